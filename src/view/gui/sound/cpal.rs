//! Sound on Windows and macOS.

use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

/// Blocks until the sound has been played.
pub fn play(samples: impl FnOnce(u32) -> Vec<f32>) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (channels, mut samples) = (
        usize::from(config.channels).max(1),
        samples(config.sample_rate).into_iter(),
    );
    let seconds = samples.len() as f32 / config.sample_rate.max(1) as f32;
    let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
        buffer
            .chunks_mut(channels)
            .for_each(|frame| frame.fill(samples.next().unwrap_or(0.0)));
    };
    let stream = device
        .build_output_stream(config, fill, |_| (), None)
        .ok()?;
    stream.round().ok()?;
    std::thread::sleep(Duration::from_secs_f32(seconds + 0.2));
    Some(())
}
