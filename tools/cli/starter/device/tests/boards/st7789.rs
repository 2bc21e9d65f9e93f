//! A panel that turns the bytes on its wires back into a picture.

use std::cell::RefCell;
use std::convert::Infallible;
use std::mem;

use embassy_time::Timer;
use embedded_hal::{delay::DelayNs, digital, spi};
use mipidsi::{Builder, models::ST7789, options::Orientation};

use crate::panel::{Bus, Panel};

pub const WIDTH: usize = 240;
pub const HEIGHT: usize = 320;

pub const WRITE_MEMORY: u8 = 0x2c;

#[derive(Default)]
pub struct St7789 {
    /// RGB565, row by row as the glass has them.
    pub memory: Vec<u16>,
    pub commands: Vec<u8>,
    /// The address of each buffer that DMA was given.
    pub transfers: Vec<usize>,
    is_selected: bool,
    is_data: bool,
    /// A write may return before its bytes are out. They arrive when the bus is flushed.
    in_flight: Vec<u8>,
    address_mode: u8,
    columns: [usize; 2],
    rows: [usize; 2],
}

impl St7789 {
    fn receive(&mut self) {
        let bytes = mem::take(&mut self.in_flight);
        assert!(self.is_selected);
        let words = bytes.as_chunks().0.iter().map(|&word| u16::from_be_bytes(word));
        let range = || [0, 1].map(|end| usize::from(words.clone().nth(end).unwrap()));
        match self.commands.last() {
            _ if !self.is_data => self.commands.extend(&bytes),
            Some(0x2a) => self.columns = range(),
            Some(0x2b) => self.rows = range(),
            Some(0x36) => self.address_mode = bytes[0],
            Some(0x3a) => assert_eq!(bytes, [0x55], "16 bits a pixel"),
            Some(&WRITE_MEMORY) if !bytes.is_empty() => self.fill_window(words.collect()),
            _ => {}
        }
    }

    fn fill_window(&mut self, pixels: Vec<u16>) {
        let ([left, right], [top, bottom]) = (self.columns, self.rows);
        assert_eq!(pixels.len(), (right + 1 - left) * (bottom + 1 - top));
        let places = (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y)));
        let [flips_rows, flips_columns, swaps] =
            [0x80, 0x40, 0x20].map(|bit| self.address_mode & bit != 0);
        for ((x, y), pixel) in places.zip(pixels) {
            let (column, row) = if swaps { (y, x) } else { (x, y) };
            assert!(column < WIDTH && row < HEIGHT);
            let column = if flips_columns { WIDTH - 1 - column } else { column };
            let row = if flips_rows { HEIGHT - 1 - row } else { row };
            self.memory[row * WIDTH + column] = pixel;
        }
    }
}

/// Starts the panel as a board does.
pub fn connect(
    chip: &RefCell<St7789>,
    orientation: Orientation,
) -> Panel<Spi<'_>, Wire<'_>, ST7789> {
    chip.borrow_mut().memory = vec![0; WIDTH * HEIGHT];
    let bus = Bus {
        spi: Spi(chip),
        chip_select: Wire(chip, |chip, is_high| chip.is_selected = !is_high),
        data_or_command: Wire(chip, |chip, is_high| chip.is_data = is_high),
    };
    let builder = Builder::new(ST7789, bus).reset_pin(Wire(chip, |_, _| {}));
    Panel(builder.orientation(orientation).init(&mut NoDelay).unwrap())
}

struct NoDelay;

impl DelayNs for NoDelay {
    fn delay_ns(&mut self, _: u32) {}
}

pub struct Wire<'a>(&'a RefCell<St7789>, fn(&mut St7789, bool));

impl digital::ErrorType for Wire<'_> {
    type Error = Infallible;
}

impl digital::OutputPin for Wire<'_> {
    fn set_low(&mut self) -> Result<(), Infallible> {
        self.set_state(false.into())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.set_state(true.into())
    }

    fn set_state(&mut self, state: digital::PinState) -> Result<(), Infallible> {
        let chip = &mut *self.0.borrow_mut();
        assert!(chip.in_flight.is_empty(), "a pin changed during a transfer");
        self.1(chip, state.into());
        Ok(())
    }
}

pub struct Spi<'a>(&'a RefCell<St7789>);

impl spi::ErrorType for Spi<'_> {
    type Error = Infallible;
}

macro_rules! no_reading {
    ($($async:ident)?) => {
        $($async)? fn read(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
            panic!("the panel only listens")
        }

        $($async)? fn transfer(&mut self, _: &mut [u8], _: &[u8]) -> Result<(), Infallible> {
            panic!("the panel only listens")
        }

        $($async)? fn transfer_in_place(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
            panic!("the panel only listens")
        }
    };
}

impl spi::SpiBus for Spi<'_> {
    no_reading!();

    fn write(&mut self, bytes: &[u8]) -> Result<(), Infallible> {
        self.0.borrow_mut().in_flight.extend(bytes);
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        self.0.borrow_mut().receive();
        Ok(())
    }
}

impl embedded_hal_async::spi::SpiBus for Spi<'_> {
    no_reading!(async);

    async fn write(&mut self, bytes: &[u8]) -> Result<(), Infallible> {
        self.0.borrow_mut().transfers.push(bytes.as_ptr().addr());
        // At 32 MHz.
        Timer::after_micros(bytes.len().div_ceil(4) as u64).await;
        spi::SpiBus::write(self, bytes)
    }

    async fn flush(&mut self) -> Result<(), Infallible> {
        spi::SpiBus::flush(self)
    }
}
