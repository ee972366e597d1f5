//! The sound device on Windows and macOS.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, Sample};
use softscroll::run::Synthesiser;

use super::{DeviceError, Source};

/// Plays until the result is dropped.
pub(super) fn open(
    mut source: Source,
    on_loss: impl Fn() + Send + 'static,
) -> Result<impl Sized, DeviceError> {
    let device = cpal::default_host().default_output_device().ok_or("there is no sound device")?;
    let mut config = device.default_output_config()?.config();
    // Windows converts the rate well. On macOS this would change the device's own rate, or fail.
    if cfg!(windows) {
        config.sample_rate = Synthesiser::SAMPLE_RATE;
    }
    let channels = usize::from(config.channels);
    let step = Synthesiser::SAMPLE_RATE as f32 / config.sample_rate as f32;
    // The device's next sample lies this `part` of the way between two of ours.
    let (mut before, mut after, mut part) = (0.0, 0.0, 0.0);
    let fill = move |out: &mut [f32], _: &_| {
        let mut samples = source.samples().map(f32::from_sample);
        for places in out.chunks_mut(channels) {
            places.fill(before + (after - before) * part);
            part += step;
            while part >= 1.0 {
                (before, after, part) = (after, samples.next().unwrap_or_default(), part - 1.0);
            }
        }
    };
    // Windows reports a new default device as an error, and goes on playing on the old one.
    let on_error = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::RealtimeDenied) {
            on_loss();
        }
    };
    let stream = device.build_output_stream(config, fill, on_error, None)?;
    stream.play()?;
    Ok(stream)
}
