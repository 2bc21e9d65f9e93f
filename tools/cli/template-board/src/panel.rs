//! A panel on SPI. `mipidsi` starts it and sets its windows, and the pixels go by DMA.

use core::convert::Infallible;

use embassy_futures::join::join;
use embedded_graphics_core::{geometry::OriginDimensions, pixelcolor::Rgb565};
use embedded_hal::digital::OutputPin;
use embedded_hal::spi::SpiBus;
use embedded_hal_async::spi::SpiBus as AsyncSpiBus;
use mipidsi::interface::{Interface, InterfaceKind};
use mipidsi::{Display, models::Model};
use stagelet::{PixelRect, Screen};
use stagelet_embedded::{Update, format::Rgb565Be};

/// 16 rows of 240 pixels. There is no framebuffer.
const STRIP_BYTES: usize = 16 * 240 * 2;

/// One is painted while the other is sent. At an even address, they are filled twice as fast.
#[repr(align(4))]
pub struct Strips(pub [[u8; STRIP_BYTES]; 2]);

impl Strips {
    pub const fn new() -> Self {
        Self([[0; STRIP_BYTES]; 2])
    }
}

/// A bus whose `async` writes go by DMA.
pub trait Spi: SpiBus + AsyncSpiBus {}
impl<T: SpiBus + AsyncSpiBus> Spi for T {}

pub trait Pin: OutputPin<Error = Infallible> {}
impl<T: OutputPin<Error = Infallible>> Pin for T {}

/// The wires to the panel, which has the bus to itself.
pub struct Bus<S, P> {
    pub spi: S,
    pub chip_select: P,
    pub data_or_command: P,
}

impl<S: Spi, P: Pin> Bus<S, P> {
    fn write(&mut self, bytes: &[u8]) -> Result<(), S::Error> {
        if !bytes.is_empty() {
            SpiBus::write(&mut self.spi, bytes)?;
        }
        // The pins must not change until the last bit is out.
        SpiBus::flush(&mut self.spi)
    }

    async fn write_by_dma(&mut self, bytes: &[u8]) -> Result<(), S::Error> {
        AsyncSpiBus::write(&mut self.spi, bytes).await?;
        AsyncSpiBus::flush(&mut self.spi).await
    }
}

impl<S: Spi, P: Pin> Interface for Bus<S, P> {
    type Word = u8;
    type Error = S::Error;

    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, command: u8, parameters: &[u8]) -> Result<(), S::Error> {
        // The panel stays selected until the next command, since pixels may follow this one.
        let Ok(()) = self.chip_select.set_high();
        let Ok(()) = self.data_or_command.set_low();
        let Ok(()) = self.chip_select.set_low();
        self.write(&[command])?;
        let Ok(()) = self.data_or_command.set_high();
        self.write(parameters)
    }

    fn send_pixels<const N: usize>(
        &mut self,
        pixels: impl IntoIterator<Item = [u8; N]>,
    ) -> Result<(), S::Error> {
        pixels.into_iter().try_for_each(|pixel| self.write(&pixel))
    }

    fn send_repeated_pixel<const N: usize>(
        &mut self,
        pixel: [u8; N],
        count: u32,
    ) -> Result<(), S::Error> {
        self.send_pixels((0..count).map(|_| pixel))
    }
}

pub struct Panel<S: Spi, P: Pin, M: Model<ColorFormat = Rgb565>>(pub Display<Bus<S, P>, M, P>);

impl<S: Spi, P: Pin, M: Model<ColorFormat = Rgb565>> Panel<S, P, M> {
    /// Its size, as it is turned.
    pub fn screen(&self) -> Screen {
        let size = self.0.size();
        Screen::panel(size.width, size.height)
    }

    /// Paints and sends what has changed.
    pub async fn show(
        &mut self,
        mut update: Update<'_, Rgb565Be>,
        Strips([front, back]): &mut Strips,
    ) -> Result<(), S::Error> {
        let (mut front, mut back) = (front, back);
        let mut paint = |buffer: &mut [u8]| {
            let strip = update.next_strip(buffer).expect("a strip holds a pixel");
            strip.map(|strip| (strip.area(), strip.bytes().len()))
        };
        let mut painted = paint(front);
        while let Some((area, length)) = painted {
            let sent;
            (sent, painted) = join(self.send(area, &front[..length]), async { paint(back) }).await;
            sent?;
            (front, back) = (back, front);
        }
        Ok(())
    }

    /// Its first wait is for the pixels. If it awaited the commands, they would not start until
    /// the next strip had been painted.
    async fn send(&mut self, area: PixelRect, pixels: &[u8]) -> Result<(), S::Error> {
        let [left, top, right, bottom] =
            [area.left, area.top, area.right - 1, area.bottom - 1].map(i16::cast_unsigned);
        self.0.set_pixels(left, top, right, bottom, [])?;
        // SAFETY: these are the pixels of the window that the driver has just set, and no command.
        unsafe { self.0.dcs() }.write_by_dma(pixels).await
    }
}
