//! Reads one finger from a CST816 or an FT6x36, which have the same registers for it.

use embassy_time::Timer;
use embedded_hal_async::{digital::Wait, i2c::I2c};
use mipidsi::options::{Orientation, Rotation};
use stagelet::{Input, Point, PointerId};

use crate::inputs::report;

const FINGER: PointerId = PointerId::Touch(0);
/// The number of fingers. The first one's x and y follow, in 12 bits each.
const STATUS_REGISTER: u8 = 0x02;
const POLL_MILLIS: u64 = 10;

pub struct Touch<I, W> {
    pub i2c: I,
    pub address: u8,
    /// It goes low at a touch.
    pub interrupt: W,
    /// The panel's width and height, before it is turned.
    pub size: (u16, u16),
    pub orientation: Orientation,
}

impl<I: I2c, W: Wait> Touch<I, W> {
    /// Reports every touch. Between them, the bus is silent.
    pub async fn run(mut self) -> ! {
        loop {
            self.interrupt.wait_for_low().await.unwrap();
            self.follow_finger().await;
            Timer::after_millis(POLL_MILLIS).await;
        }
    }

    async fn follow_finger(&mut self) {
        let Ok(Some(mut last)) = self.read().await else { return };
        report(Input::Down(FINGER, last)).await;
        loop {
            Timer::after_millis(POLL_MILLIS).await;
            match self.read().await {
                Ok(Some(point)) if point == last => {}
                Ok(Some(point)) => {
                    last = point;
                    report(Input::Move(FINGER, point)).await;
                }
                Ok(None) => return report(Input::Up(FINGER, last)).await,
                // A fault on the bus must not count as a tap.
                Err(_) => return report(Input::Cancel(FINGER)).await,
            }
        }
    }

    async fn read(&mut self) -> Result<Option<Point>, I::Error> {
        let mut registers = [0; 5];
        self.i2c.write_read(self.address, &[STATUS_REGISTER], &mut registers).await?;
        let [fingers, x_high, x_low, y_high, y_low] = registers;
        let [x, y] = [[x_high, x_low], [y_high, y_low]].map(|it| u16::from_be_bytes(it) & 0xfff);
        Ok(matches!(fingers & 0xf, 1 | 2).then(|| self.on_screen(x, y)))
    }

    /// The centre of the pixel that shows at this column and row of the glass.
    fn on_screen(&self, column: u16, row: u16) -> Point {
        let (last_column, last_row) = (self.size.0 - 1, self.size.1 - 1);
        let (column, top) = (column.min(last_column), row.min(last_row));
        let left = if self.orientation.mirrored { last_column - column } else { column };
        let (right, bottom) = (last_column - left, last_row - top);
        let (x, y) = match self.orientation.rotation {
            Rotation::Deg0 => (left, top),
            Rotation::Deg90 => (top, right),
            Rotation::Deg180 => (right, bottom),
            Rotation::Deg270 => (bottom, left),
        };
        Point::new(f32::from(x) + 0.5, f32::from(y) + 0.5)
    }
}
