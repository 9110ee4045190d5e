//! Sound on Linux, through the PulseAudio protocol, which needs no library to build.

use std::sync::Mutex;

use pulseaudio::{AsPlaybackSource, Client, protocol};

use crate::platform::Cue;

const RATE: u32 = 44_100;

/// Kept between sounds, and made again after one fails.
static CLIENT: Mutex<Option<Client>> = Mutex::new(None);

pub fn play(cue: Cue) {
    super::threads::detach(move || {
        if play_through(cue).is_none() {
            log::debug!("a sound could not be played");
        }
    });
}

fn play_through(cue: Cue) -> Option<()> {
    let client = {
        let mut kept = CLIENT.lock().ok()?;
        *kept = kept.take().or_else(|| Client::from_env(c"Gangplank").ok());
        kept.clone()?
    };
    let mut bytes = cue.samples(RATE).into_iter().flat_map(f32::to_le_bytes);
    let fill = move |buffer: &mut [u8]| {
        buffer
            .iter_mut()
            .zip(&mut bytes)
            .map(|(slot, byte)| *slot = byte)
            .count()
    };
    let parameters = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 1,
            sample_rate: RATE,
        },
        channel_map: protocol::ChannelMap::mono(),
        sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
        // The server's default is two seconds of buffer, which would make a key sound late.
        buffer_attr: protocol::stream::BufferAttr {
            target_length: RATE / 25 * 4,
            ..Default::default()
        },
        flags: protocol::stream::StreamFlags {
            adjust_latency: true,
            ..Default::default()
        },
        ..Default::default()
    };
    let played = pollster::block_on(async {
        let stream = client
            .create_playback_stream(parameters, fill.as_playback_source())
            .await
            .ok()?;
        stream.play_all().await.ok()
    });
    if played.is_none() {
        *CLIENT.lock().ok()? = None;
    }
    played
}
