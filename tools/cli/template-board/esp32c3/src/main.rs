//! An ESP32-C3 with a panel and a rotary encoder. README.md has the wiring.
#![no_std]
#![no_main]

mod app;
mod encoder;
mod inputs;
mod panel;

use embassy_executor::Spawner;
use embassy_futures::join::join;
use embassy_time::Delay;
use esp_backtrace as _;
use esp_hal::clock::CpuClock;
use esp_hal::gpio::{Input, InputConfig, Level, Output, OutputConfig, Pull};
use esp_hal::interrupt::Priority;
use esp_hal::spi::master::{self, Spi};
use esp_hal::time::Rate;
use esp_hal::timer::timg::TimerGroup;
use esp_rtos::embassy::InterruptExecutor;
use mipidsi::options::{ColorInversion, Orientation, Rotation};
use mipidsi::{Builder, models::ST7789};
use static_cell::StaticCell;

use panel::{Bus, Panel};

const SIZE: (u16, u16) = (240, 320);
const ORIENTATION: Orientation = Orientation::new().rotate(Rotation::Deg0);

// The boot loader starts no program that lacks this description.
esp_bootloader_esp_idf::esp_app_desc!();

/// Its task interrupts painting, so a slow frame loses no detent.
static INPUT_EXECUTOR: StaticCell<InterruptExecutor<1>> = StaticCell::new();

#[embassy_executor::task]
async fn read_encoder(a: Input<'static>, b: Input<'static>, button: Input<'static>) {
    join(encoder::read_turns(a, b), encoder::read_presses(button)).await;
}

#[esp_rtos::main]
async fn main(_spawner: Spawner) -> ! {
    let chip = esp_hal::init(esp_hal::Config::default().with_cpu_clock(CpuClock::max()));
    esp_rtos::start(TimerGroup::new(chip.TIMG0).timer0, chip.FROM_CPU_INTR0);
    let output = OutputConfig::default();
    let mut backlight = Output::new(chip.GPIO3, Level::Low, output);
    let mut motor = Output::new(chip.GPIO10, Level::Low, output);

    // Commands go without DMA: they are short, and may lie in flash, which it can't read.
    let config = master::Config::default()
        .with_frequency(Rate::from_mhz(40))
        .with_min_async_transfer_size(64);
    let spi = Spi::new(chip.SPI2, config).unwrap().with_sck(chip.GPIO6).with_mosi(chip.GPIO7);
    let bus = Bus {
        spi: spi.with_dma(chip.DMA_CH0).into_async(),
        chip_select: Output::new(chip.GPIO2, Level::High, output),
        data_or_command: Output::new(chip.GPIO5, Level::Low, output),
    };
    let display = Builder::new(ST7789, bus)
        .reset_pin(Output::new(chip.GPIO4, Level::High, output))
        .display_size(SIZE.0, SIZE.1)
        .orientation(ORIENTATION)
        .invert_colors(ColorInversion::Inverted)
        .init(&mut Delay)
        .unwrap();

    let pulled_up = InputConfig::default().with_pull(Pull::Up);
    let (a, b) = (Input::new(chip.GPIO0, pulled_up), Input::new(chip.GPIO1, pulled_up));
    let button = Input::new(chip.GPIO9, pulled_up);
    let executor = INPUT_EXECUTOR.init(InterruptExecutor::new(chip.FROM_CPU_INTR1));
    executor.start(Priority::Priority2).spawn(read_encoder(a, b, button).unwrap());

    app::run(Panel(display), |fan| {
        backlight.set_high();
        motor.set_level(fan.is_on.into());
    })
    .await
}
