//! Sound on Linux, through the PulseAudio protocol, which needs no library to build.

use std::sync::Mutex;

use pulseaudio::{AsPlaybackSource, Client, protocol};

use super::threads;
use crate::platform::Cue;

/// In samples a second.
const RATE: u32 = 44_100;
const BYTES_A_SAMPLE: u32 = 4;
/// A 25th of a second of sound. The server's default is two seconds, which would make a key sound late.
const BUFFER_BYTES: u32 = RATE / 25 * BYTES_A_SAMPLE;

/// The connection to the server. It is kept between sounds, and made again after one fails.
static CLIENT: Mutex<Option<Client>> = Mutex::new(None);

pub fn play(cue: Cue) {
    threads::detach(move || {
        if play_to_end(cue).is_none() {
            log::debug!("a sound could not be played");
        }
    });
}

fn play_to_end(cue: Cue) -> Option<()> {
    let client = connect()?;

    let mut bytes = cue.samples(RATE).into_iter().flat_map(f32::to_le_bytes);
    let fill = move |buffer: &mut [u8]| {
        let mut filled: usize = 0;
        for (slot, byte) in buffer.iter_mut().zip(&mut bytes) {
            *slot = byte;
            filled += 1;
        }
        filled
    };

    let played = pollster::block_on(async {
        let stream = client
            .create_playback_stream(stream_parameters(), fill.as_playback_source())
            .await
            .ok()?;
        stream.play_all().await.ok()
    });
    if played.is_none() {
        *CLIENT.lock().ok()? = None;
    }
    played
}

/// The connection that is kept, or else a new one.
fn connect() -> Option<Client> {
    let mut kept = CLIENT.lock().ok()?;
    if kept.is_none() {
        *kept = Client::from_env(c"Gangplank").ok();
    }
    kept.clone()
}

fn stream_parameters() -> protocol::PlaybackStreamParams {
    protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 1,
            sample_rate: RATE,
        },
        channel_map: protocol::ChannelMap::mono(),
        sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
        buffer_attr: protocol::stream::BufferAttr {
            target_length: BUFFER_BYTES,
            ..Default::default()
        },
        flags: protocol::stream::StreamFlags {
            adjust_latency: true,
            ..Default::default()
        },
        ..Default::default()
    }
}
