//! What the boards of `cargo stagelet new --board` run above their HALs, on simulated hardware.
#![expect(unreachable_pub, reason = "a firmware has no such lint")]

#[path = "../../../../template-board/src/app.rs"]
mod app;
#[path = "../../../../template-board/esp32c3/src/encoder.rs"]
mod encoder;
#[path = "../../../../template-board/src/inputs.rs"]
mod inputs;
#[expect(unsafe_code, reason = "`mipidsi` lends its bus by an unsafe call")]
#[path = "../../../../template-board/src/panel.rs"]
mod panel;
#[path = "../../../../template-board/rp2040/src/touch.rs"]
mod touch;

mod controls;
mod executor;
mod painting;
mod sensors;
mod st7789;
