//! A contact on a pin, and a touch sensor on I²C.

use std::cell::{Cell, RefCell};
use std::convert::Infallible;
use std::future::poll_fn;
use std::task::{Poll, Waker};

use embedded_hal::{digital, i2c};
use mipidsi::options::Orientation;

use crate::touch::Touch;

/// An input with a pull-up.
#[derive(Default)]
pub struct Line {
    is_low: Cell<bool>,
    waker: RefCell<Option<Waker>>,
}

impl Line {
    pub fn pull_low(&self, is_low: bool) {
        self.is_low.set(is_low);
        self.waker.take().into_iter().for_each(Waker::wake);
    }

    async fn wait(&self, for_low: bool) -> Result<(), Infallible> {
        poll_fn(|context| {
            self.waker.replace(Some(context.waker().clone()));
            if self.is_low.get() == for_low { Poll::Ready(Ok(())) } else { Poll::Pending }
        })
        .await
    }
}

impl digital::ErrorType for &Line {
    type Error = Infallible;
}

impl digital::InputPin for &Line {
    fn is_high(&mut self) -> Result<bool, Infallible> {
        Ok(!self.is_low.get())
    }

    fn is_low(&mut self) -> Result<bool, Infallible> {
        Ok(self.is_low.get())
    }
}

impl embedded_hal_async::digital::Wait for &Line {
    async fn wait_for_high(&mut self) -> Result<(), Infallible> {
        self.wait(false).await
    }

    async fn wait_for_low(&mut self) -> Result<(), Infallible> {
        self.wait(true).await
    }

    async fn wait_for_rising_edge(&mut self) -> Result<(), Infallible> {
        self.wait(true).await.and(self.wait(false).await)
    }

    async fn wait_for_falling_edge(&mut self) -> Result<(), Infallible> {
        self.wait(false).await.and(self.wait(true).await)
    }

    async fn wait_for_any_edge(&mut self) -> Result<(), Infallible> {
        self.wait(!self.is_low.get()).await
    }
}

#[derive(Default)]
pub struct Cst816 {
    registers: Cell<[u8; 7]>,
    interrupt: Line,
    pub is_unplugged: Cell<bool>,
}

impl Cst816 {
    const ADDRESS: u8 = 0x15;

    pub fn driver(&self, orientation: Orientation) -> Touch<&Self, &Line> {
        let (address, interrupt) = (Self::ADDRESS, &self.interrupt);
        Touch { i2c: self, address, interrupt, size: (240, 320), orientation }
    }

    pub fn touch(&self, column: u16, row: u16) {
        let ([x_high, x_low], [y_high, y_low]) = (column.to_be_bytes(), row.to_be_bytes());
        // The high bits hold the kind of event, and the finger's number.
        self.registers.set([0, 0, 1, 0x80 | x_high, x_low, 0x10 | y_high, y_low]);
        self.interrupt.pull_low(true);
    }

    pub fn release(&self) {
        self.registers.take();
        self.interrupt.pull_low(false);
    }
}

impl i2c::ErrorType for &Cst816 {
    type Error = i2c::ErrorKind;
}

impl embedded_hal_async::i2c::I2c for &Cst816 {
    async fn transaction(
        &mut self,
        address: u8,
        operations: &mut [i2c::Operation<'_>],
    ) -> Result<(), Self::Error> {
        if address != Cst816::ADDRESS || self.is_unplugged.get() {
            return Err(i2c::ErrorKind::NoAcknowledge(i2c::NoAcknowledgeSource::Address));
        }
        let [i2c::Operation::Write([first]), i2c::Operation::Read(bytes)] = operations else {
            panic!("registers are only read")
        };
        bytes.copy_from_slice(&self.registers.get()[usize::from(*first)..][..bytes.len()]);
        Ok(())
    }
}
