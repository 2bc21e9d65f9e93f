//! The bindings of `js/host.js`, which keeps a player's canvas and frame requests, and of
//! `js/input.js`. That part is in JavaScript, where it is a smaller download than through `web-sys`.

use js_sys::Object;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ImageBitmap};

use crate::driver::Driver;

#[wasm_bindgen]
extern "C" {
    /// The time at this instant, in milliseconds.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub(crate) fn clock() -> f64;
}

#[wasm_bindgen(module = "/js/host.js")]
extern "C" {
    /// The elements that match, if the selector is valid and there are any.
    pub(crate) fn select(selector: &str) -> Option<js_sys::Array>;

    /// The element of class `stagelet` that is meant for this program, and has no game yet.
    #[wasm_bindgen(js_name = freeContainer)]
    pub(crate) fn free_container() -> Option<Element>;

    #[wasm_bindgen(js_name = isCanvas)]
    pub(crate) fn is_canvas(element: &Element) -> bool;

    /// Has every player on the page measure its container again.
    pub(crate) fn refresh();

    /// Shows why the game could not start, in the [`free_container`] if there is one, and logs it.
    pub(crate) fn report(message: &str);

    /// Stops every player of this program, and shows the message in the place of each.
    pub(crate) fn panicked(message: &str, file: &str, line: u32);

    #[derive(Clone)]
    pub(crate) type Host;

    /// Makes a canvas for `container`, but leaves the page as it is until `start`.
    #[wasm_bindgen(constructor)]
    pub(crate) fn new(container: &Element) -> Host;

    /// The canvas's opaque `"webgl2"` or `"2d"` context.
    #[wasm_bindgen(method)]
    pub(crate) fn context(this: &Host, kind: &str) -> Option<Object>;

    #[wasm_bindgen(method)]
    pub(crate) fn start(this: &Host, driver: Driver);

    /// The time of the current frame or event, in milliseconds. It never goes back.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn time(this: &Host) -> f64;

    /// The decoded and premultiplied image. The first call starts the decoding; frames wait for
    /// it, and then the driver is told.
    #[wasm_bindgen(method)]
    pub(crate) fn bitmap(this: &Host, png: &[u8]) -> Option<ImageBitmap>;

    /// Asks for a frame at or after this [`time`](Host::time), which may be infinite.
    #[wasm_bindgen(method)]
    pub(crate) fn wake(this: &Host, time: f64);

    /// Runs a frame at once.
    #[wasm_bindgen(method)]
    pub(crate) fn frame(this: &Host);

    /// Stops, and shows the message in the canvas's place.
    #[wasm_bindgen(method)]
    pub(crate) fn fail(this: &Host, message: &str);

    /// Stops, leaves the container as it was found, and frees the driver.
    #[wasm_bindgen(method)]
    pub(crate) fn destroy(this: &Host);
}

#[wasm_bindgen(module = "/js/input.js")]
extern "C" {
    /// Passes input on to the host's driver, from its start until it stops.
    pub(crate) fn listen(host: &Host, page_scroll: u8);
}

/// A time of the host's.
pub(crate) fn duration(millis: f64) -> std::time::Duration {
    std::time::Duration::from_micros((millis * 1000.0) as u64)
}
