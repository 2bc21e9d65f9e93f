//! Reads a rotary encoder and its button. Each contact pulls its pin low.

use core::convert::Infallible;
use core::mem;

use embassy_futures::select::select;
use embassy_time::Timer;
use embedded_hal::digital::InputPin;
use embedded_hal_async::digital::Wait;
use stagelet::{Input, Key};

use crate::inputs::report;

const BOUNCE_MILLIS: u64 = 20;

pub trait Contact: InputPin<Error = Infallible> + Wait {}
impl<T: InputPin<Error = Infallible> + Wait> Contact for T {}

/// Reports each detent, at which both contacts are open. Clockwise, A closes first.
pub async fn read_turns(mut a: impl Contact, mut b: impl Contact) -> ! {
    let (mut last_phase, mut quarters) = (0, 0_i32);
    loop {
        let (Ok(a_is_high), Ok(b_is_high)) = (a.is_high(), b.is_high());
        let phase = match (a_is_high, b_is_high) {
            (true, true) => 0,
            (false, true) => 1,
            (false, false) => 2,
            (true, false) => 3,
        };
        // A bounce goes back and forth, so it adds up to nothing.
        quarters += match (4 + phase - mem::replace(&mut last_phase, phase)) % 4 {
            1 => 1,
            3 => -1,
            _ => 0,
        };
        if phase == 0 {
            // Half of the four quarters will do, since a fast turn can skip a phase.
            let detents = (mem::take(&mut quarters) / 2).signum();
            if detents != 0 {
                report(Input::Encoder(detents)).await;
            }
        }
        select(change(&mut a, a_is_high), change(&mut b, b_is_high)).await;
    }
}

/// Waits for the other level, as an edge might have come since the pin was read.
async fn change(contact: &mut impl Contact, was_high: bool) {
    let Ok(()) =
        if was_high { contact.wait_for_low().await } else { contact.wait_for_high().await };
}

/// Reports the button as Enter.
pub async fn read_presses(mut button: impl Contact) -> ! {
    loop {
        let Ok(()) = button.wait_for_low().await;
        report(Input::KeyDown(Key::Enter)).await;
        Timer::after_millis(BOUNCE_MILLIS).await;
        let Ok(()) = button.wait_for_high().await;
        report(Input::KeyUp(Key::Enter)).await;
        Timer::after_millis(BOUNCE_MILLIS).await;
    }
}
