//! A program that plays one steady note, and how to find that note in a recording.

/// Of [`prg`], on PAL.
pub(crate) const HERTZ: f64 = 481.1;

/// It writes to the SID, and then watches the beam for ever.
pub(crate) fn prg() -> Vec<u8> {
    let sys_line_and_sei = b"\x01\x08\x0b\x08\x0a\0\x9e2061\0\0\0\x78";
    // A triangle. The control register is written at one of its mirrors.
    let writes = [(1, 0x20), (6, 0xf0), (0x24, 0x11), (0x18, 15)];
    let stores =
        writes.into_iter().flat_map(|(register, value)| [0xa9, value, 0x8d, register, 0xd4]);
    let watch_the_beam = [0xad, 0x12, 0xd0, 0x18, 0x90, 0xfa];
    sys_line_and_sei.iter().copied().chain(stores).chain(watch_the_beam).collect()
}

/// Whether the samples hold 100 waves in a row at this pitch, each right to a third of a sample.
pub(crate) fn is_in(samples: &[i16], hertz: f64) -> bool {
    let samples = Vec::from_iter(samples.iter().copied().map(f64::from));
    let rises = samples.windows(2).enumerate().filter(|(_, it)| it[0] < 0.0 && it[1] >= 0.0);
    let times = Vec::from_iter(rises.map(|(at, it)| at as f64 + it[0] / (it[0] - it[1])));
    let is_right = |from: &f64, to: &f64| (to - from - 44_100.0 / hertz).abs() < 0.3;
    times.chunk_by(is_right).any(|waves| waves.len() > 100)
}
