//! ALSA's default device, which on a desktop leads to PipeWire or PulseAudio.

use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;
use std::time::Duration;

use libloading::Library;

use crate::sound::RATE;

pub(super) const LIBRARY: &str = "libasound.so.2";

const PLAYBACK: c_int = 0;
const S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const RW_INTERLEAVED: c_int = 3;

type Pcm = *mut c_void;
type Text = *const c_char;
/// The last argument is a `va_list`.
type ErrorHandler = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);

/// ALSA would print several lines at each try to open a device that is not there.
extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}

pub(super) struct Device {
    alsa: &'static Library,
    pcm: Pcm,
}

impl Device {
    pub(super) fn open(alsa: &'static Library, latency: Duration) -> Result<Self, String> {
        let mut pcm = ptr::null_mut();
        // SAFETY: the signatures are ALSA's, and the device is used only if it has opened. The
        // handler is for this thread alone, and reads no argument.
        unsafe {
            call!(alsa, snd_lib_error_set_local(ignore => ErrorHandler) -> *mut c_void);
            let opened = call!(alsa, snd_pcm_open(
                &raw mut pcm => *mut Pcm, c"default".as_ptr() => Text, PLAYBACK => c_int, 0 => c_int
            ) -> c_int);
            check(alsa, opened)?;
            let (device, may_resample) = (Self { alsa, pcm }, 1);
            let set = call!(alsa, snd_pcm_set_params(
                pcm => Pcm, S16 => c_int, RW_INTERLEAVED => c_int, 2 => c_uint, RATE.get() => c_uint,
                may_resample => c_int, latency.as_micros() as c_uint => c_uint
            ) -> c_int);
            check(alsa, set).map(|()| device)
        }
    }

    /// Returns how many frames it took.
    pub(super) fn write(&mut self, frames: &[[i16; 2]]) -> Result<usize, String> {
        let Self { alsa, pcm } = *self;
        // SAFETY: the signatures are ALSA's, the device is open, and the frames are in its format.
        unsafe {
            let written = call!(alsa, snd_pcm_writei(
                pcm => Pcm, frames.as_ptr() => *const [i16; 2], frames.len() as c_ulong => c_ulong
            ) -> c_long);
            if let Ok(written) = written.try_into() {
                return Ok(written);
            }
            // That gets over an underrun, or a computer's sleep.
            let recovered = call!(alsa, snd_pcm_recover(
                pcm => Pcm, written as c_int => c_int, 1 => c_int
            ) -> c_int);
            check(alsa, recovered).map(|()| 0)
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the signature is ALSA's, and the device is not used again.
        let close = || unsafe { Ok(call!(self.alsa, snd_pcm_close(self.pcm => Pcm) -> c_int)) };
        let _: Result<_, String> = close();
    }
}

fn check(alsa: &Library, status: c_int) -> Result<(), String> {
    if status >= 0 {
        return Ok(());
    }
    // SAFETY: the signature is ALSA's, and it gives a C string for any number.
    let cause = unsafe { CStr::from_ptr(call!(alsa, snd_strerror(status => c_int) -> Text)) };
    Err(format!("ALSA: {}", cause.to_string_lossy()))
}
