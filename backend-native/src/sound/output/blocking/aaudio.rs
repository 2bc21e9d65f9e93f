//! AAudio, which Android has had since 8.0.

use std::ffi::c_void;
use std::ptr;
use std::time::Duration;

use libloading::Library;

use crate::sound::RATE;

pub(super) const LIBRARY: &str = "libaaudio.so";

const PCM_I16: i32 = 1;
const LOW_LATENCY: i32 = 12;
const TIMEOUT_NANOS: i64 = 1_000_000_000;

type Builder = *mut c_void;
type Stream = *mut c_void;

pub(super) struct Device {
    aaudio: &'static Library,
    stream: Stream,
}

impl Device {
    pub(super) fn open(aaudio: &'static Library, latency: Duration) -> Result<Self, String> {
        let (mut builder, mut stream, rate) = (ptr::null_mut(), ptr::null_mut(), RATE.get() as i32);
        let ahead = (latency.as_secs_f32() * rate as f32) as i32;
        // SAFETY: the signatures are AAudio's, and the builder and the stream are used only between
        // their making and their end.
        unsafe {
            check(
                call!(aaudio, AAudio_createStreamBuilder(&raw mut builder => *mut Builder) -> i32),
            )?;
            call!(aaudio, AAudioStreamBuilder_setFormat(builder => Builder, PCM_I16 => i32) -> ());
            call!(aaudio, AAudioStreamBuilder_setChannelCount(builder => Builder, 2 => i32) -> ());
            call!(aaudio, AAudioStreamBuilder_setSampleRate(builder => Builder, rate => i32) -> ());
            call!(aaudio, AAudioStreamBuilder_setPerformanceMode(
                builder => Builder, LOW_LATENCY => i32
            ) -> ());
            let opened = call!(aaudio, AAudioStreamBuilder_openStream(
                builder => Builder, &raw mut stream => *mut Stream
            ) -> i32);
            call!(aaudio, AAudioStreamBuilder_delete(builder => Builder) -> i32);
            check(opened)?;
            let device = Self { aaudio, stream };
            call!(aaudio, AAudioStream_setBufferSizeInFrames(stream => Stream, ahead => i32) -> i32);
            check(call!(aaudio, AAudioStream_requestStart(stream => Stream) -> i32)).map(|_| device)
        }
    }

    /// Returns how many frames it took.
    pub(super) fn write(&mut self, frames: &[[i16; 2]]) -> Result<usize, String> {
        // SAFETY: the signature is AAudio's, the stream is open, and the frames are in its format.
        check(unsafe {
            call!(self.aaudio, AAudioStream_write(
                self.stream => Stream, frames.as_ptr() => *const [i16; 2], frames.len() as i32 => i32,
                TIMEOUT_NANOS => i64
            ) -> i32)
        })
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        let Self { aaudio, stream } = *self;
        // SAFETY: the signature is AAudio's, and the stream is not used again.
        let close = || unsafe { Ok(call!(aaudio, AAudioStream_close(stream => Stream) -> i32)) };
        let _: Result<_, String> = close();
    }
}

fn check(result: i32) -> Result<usize, String> {
    result.try_into().map_err(|_| format!("AAudio: error {result}"))
}
