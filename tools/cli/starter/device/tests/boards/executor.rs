//! Runs a task against a clock that only the test moves.

use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Wake, Waker};

use embassy_time::{Duration, MockDriver};

use crate::inputs::INPUTS;

/// There is one clock and one queue of inputs, so tests take turns.
static BOARD: Mutex<()> = Mutex::new(());

struct IsWoken(AtomicBool);

impl Wake for IsWoken {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Relaxed);
    }
}

pub struct Executor<'a> {
    task: Pin<Box<dyn Future<Output = ()> + 'a>>,
    is_woken: Arc<IsWoken>,
    _board: MutexGuard<'static, ()>,
}

impl<'a> Executor<'a> {
    pub fn new(task: impl Future + 'a) -> Self {
        let board = BOARD.lock().unwrap_or_else(PoisonError::into_inner);
        MockDriver::get().reset();
        INPUTS.clear();
        let task = Box::pin(async { _ = task.await });
        Self { task, is_woken: Arc::new(IsWoken(true.into())), _board: board }
    }

    /// Lets time pass, and returns how often the task was woken.
    pub fn run_for(&mut self, millis: u32) -> u32 {
        let waker = Waker::from(self.is_woken.clone());
        let mut wakes = 0;
        for _ in 0..millis * 10 {
            if self.is_woken.0.swap(false, Relaxed) {
                assert!(self.task.as_mut().poll(&mut Context::from_waker(&waker)).is_pending());
                wakes += 1;
            }
            MockDriver::get().advance(Duration::from_micros(100));
        }
        wakes
    }
}
