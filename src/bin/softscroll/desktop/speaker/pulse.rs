//! The sound device on Linux: PulseAudio, or PipeWire in its place. It needs no C library.

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};
use softscroll::run::Synthesiser;

use super::{DeviceError, Source};

const SAMPLE_BYTES: usize = size_of::<i16>();
/// All that the server may hold. It would otherwise hold two seconds.
const BUFFER_MILLISECONDS: u32 = 40;

/// Plays until the result is dropped. The server itself moves the sound to another device.
pub(super) fn open(
    mut source: Source,
    _on_loss: impl Fn() + Send + 'static,
) -> Result<impl Sized, DeviceError> {
    let sample_rate = Synthesiser::SAMPLE_RATE;
    let target_length = sample_rate * BUFFER_MILLISECONDS / 1000 * SAMPLE_BYTES as u32;
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::S16Le, channels: 1, sample_rate },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let fill = move |bytes: &mut [u8]| {
        for (place, sample) in bytes.as_chunks_mut().0.iter_mut().zip(source.samples()) {
            *place = sample.to_le_bytes();
        }
        bytes.len()
    };
    let client = Client::from_env(c"softscroll")?;
    let stream = client.create_playback_stream(parameters, fill.as_playback_source());
    Ok((futures_executor::block_on(stream)?, client))
}
