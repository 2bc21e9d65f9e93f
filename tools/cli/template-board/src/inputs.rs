//! Carries what the user does from the task that reads it to the one that paints.

use embassy_sync::{blocking_mutex::raw::CriticalSectionRawMutex, channel::Channel};
use embassy_time::Instant;
use stagelet::Input;

/// Each input has its time, so a swipe keeps its speed however long it waits here.
pub static INPUTS: Channel<CriticalSectionRawMutex, (Instant, Input), 32> = Channel::new();

/// Passes on something that has just happened.
pub async fn report(input: Input) {
    INPUTS.send((Instant::now(), input)).await;
}
