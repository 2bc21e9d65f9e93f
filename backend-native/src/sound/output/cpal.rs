//! Windows, macOS and iOS.

use std::num::NonZero;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use rodio::conversions::{ChannelCountConverter, SampleRateConverter};

use crate::sound::mix::Mix;
use crate::sound::{RATE, STEREO};

pub(crate) struct Output {
    _stream: cpal::Stream,
}

impl Output {
    pub(in crate::sound) fn open(
        mix: Mix,
        lost: impl Fn(String) + Send + 'static,
    ) -> Result<Self, String> {
        let text = |error: cpal::Error| error.to_string();
        let device = cpal::default_host().default_output_device().ok_or("the system has none")?;
        let config = device.default_output_config().map_err(text)?.config();
        let rate = NonZero::new(config.sample_rate).ok_or("it has no rate")?;
        let channels = NonZero::new(config.channels).ok_or("it has no channels")?;

        let blocks = std::iter::repeat_with(move || {
            let mut block = [0.0; 256];
            mix.fill(&mut block);
            // The converter would keep only the left.
            if channels.get() == 1 {
                block
                    .as_chunks_mut::<2>()
                    .0
                    .iter_mut()
                    .for_each(|it| it[0] = (it[0] + it[1]) / 2.0);
            }
            block
        });
        let samples = SampleRateConverter::new(blocks.flatten(), RATE, rate, STEREO);
        let mut samples = ChannelCountConverter::new(samples, STEREO, channels);
        let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
            buffer.fill_with(|| samples.next().unwrap_or(0.0));
        };
        let fail = move |error: cpal::Error| match error.kind() {
            ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied | ErrorKind::Xrun => {}
            _ => lost(text(error)),
        };
        let stream = device.build_output_stream(config, fill, fail, None).map_err(text)?;
        stream.play().map_err(text)?;
        Ok(Self { _stream: stream })
    }
}
