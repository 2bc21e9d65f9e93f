//! A Raspberry Pi Pico with a touch panel. README.md has the wiring.
#![no_std]
#![no_main]

mod app;
mod inputs;
mod panel;
mod touch;

use core::fmt::{self, Write};
use core::panic::PanicInfo;

use embassy_executor::{InterruptExecutor, Spawner};
use embassy_rp::gpio::{Input, Level, Output, Pull};
use embassy_rp::i2c::{self, I2c};
use embassy_rp::interrupt::{InterruptExt, Priority};
use embassy_rp::peripherals::{DMA_CH0, I2C1};
use embassy_rp::spi::{self, Spi};
use embassy_rp::uart::{self, UartTx};
use embassy_rp::{Peripherals, bind_interrupts, dma, interrupt};
use embassy_time::{Delay, Timer};
use mipidsi::options::{ColorInversion, Orientation, Rotation};
use mipidsi::{Builder, models::ST7789};

use panel::{Bus, Panel};
use touch::Touch;

const SIZE: (u16, u16) = (240, 320);
const ORIENTATION: Orientation = Orientation::new().rotate(Rotation::Deg0);
/// A CST816's. An FT6x36 has 0x38.
const TOUCH_ADDRESS: u8 = 0x15;

bind_interrupts!(struct Interrupts {
    DMA_IRQ_0 => dma::InterruptHandler<DMA_CH0>;
    I2C1_IRQ => i2c::InterruptHandler<I2C1>;
});

/// Its task interrupts painting, so a slow frame loses no tap.
static INPUT_EXECUTOR: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn SWI_IRQ_1() {
    // SAFETY: this is the executor's interrupt, which is masked until the executor starts.
    unsafe { INPUT_EXECUTOR.on_interrupt() }
}

#[embassy_executor::task]
async fn read_touch(touch: Touch<I2c<'static, I2C1, i2c::Async>, Input<'static>>) -> ! {
    touch.run().await
}

#[embassy_executor::main]
async fn main(_spawner: Spawner) -> ! {
    let chip = embassy_rp::init(Default::default());
    let mut backlight = Output::new(chip.PIN_13, Level::Low);
    let mut motor = Output::new(chip.PIN_25, Level::Low);

    let mut touch_reset = Output::new(chip.PIN_16, Level::Low);
    Timer::after_millis(10).await;
    touch_reset.set_high();

    let mut config = spi::Config::default();
    // A quarter of the chip's clock. Short wires may take twice this.
    config.frequency = 31_250_000;
    // In mode 3, this chip leaves no gap between bytes.
    config.polarity = spi::Polarity::IdleHigh;
    config.phase = spi::Phase::CaptureOnSecondTransition;
    let bus = Bus {
        spi: Spi::new_txonly(chip.SPI1, chip.PIN_10, chip.PIN_11, chip.DMA_CH0, Interrupts, config),
        chip_select: Output::new(chip.PIN_9, Level::High),
        data_or_command: Output::new(chip.PIN_8, Level::Low),
    };
    // This takes 0.3 s, in which the touch sensor starts too.
    let display = Builder::new(ST7789, bus)
        .reset_pin(Output::new(chip.PIN_15, Level::High))
        .display_size(SIZE.0, SIZE.1)
        .orientation(ORIENTATION)
        .invert_colors(ColorInversion::Inverted)
        .init(&mut Delay)
        .unwrap();

    let touch = Touch {
        i2c: I2c::new_async(chip.I2C1, chip.PIN_7, chip.PIN_6, Interrupts, Default::default()),
        address: TOUCH_ADDRESS,
        interrupt: Input::new(chip.PIN_17, Pull::Up),
        size: SIZE,
        orientation: ORIENTATION,
    };
    interrupt::SWI_IRQ_1.set_priority(Priority::P3);
    INPUT_EXECUTOR.start(interrupt::SWI_IRQ_1).spawn(read_touch(touch).unwrap());

    app::run(Panel(display), |fan| {
        backlight.set_high();
        motor.set_level(fan.is_on.into());
    })
    .await
}

struct Serial(UartTx<'static, uart::Blocking>);

impl Write for Serial {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.blocking_write(text.as_bytes()).map_err(|_| fmt::Error)
    }
}

/// Writes the message to GP0, at 115,200 baud.
#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    cortex_m::interrupt::disable();
    // SAFETY: nothing else runs from here on.
    let chip = unsafe { Peripherals::steal() };
    let mut serial = Serial(UartTx::new_blocking(chip.UART0, chip.PIN_0, Default::default()));
    _ = write!(serial, "{info}\r\n");
    loop {
        cortex_m::asm::wfi();
    }
}
