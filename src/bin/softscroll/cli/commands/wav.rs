//! A program's sound as a `.wav` file.

use std::io::{self, Write};

use softscroll::run::{Game, Synthesiser, VideoStandard};

const SAMPLE_BYTES: u16 = 2;
/// The file's length must fit in 32 bits. This is about 11 hours of PAL.
pub(super) const MAX_FRAMES: u32 = 2_000_000;

pub(super) struct Wav<W> {
    out: W,
    synthesiser: Box<Synthesiser>,
    frames: u64,
}

impl<W: Write> Wav<W> {
    /// Writes the header, for at most [`MAX_FRAMES`].
    pub(super) fn new(frames: u32, video: VideoStandard, mut out: W) -> io::Result<Self> {
        let (pcm, channels, rate) = (1_u16, 1_u16, Synthesiser::SAMPLE_RATE);
        let bytes = Synthesiser::samples_in(frames.into(), video) as u32 * u32::from(SAMPLE_BYTES);
        let header: [&[u8]; _] = [
            b"RIFF",
            &(36 + bytes).to_le_bytes(),
            b"WAVEfmt ",
            &16_u32.to_le_bytes(),
            &pcm.to_le_bytes(),
            &channels.to_le_bytes(),
            &rate.to_le_bytes(),
            &(rate * u32::from(SAMPLE_BYTES)).to_le_bytes(),
            &SAMPLE_BYTES.to_le_bytes(),
            &(8 * SAMPLE_BYTES).to_le_bytes(),
            b"data",
            &bytes.to_le_bytes(),
        ];
        out.write_all(&header.concat())?;
        Ok(Self { out, synthesiser: Box::default(), frames: 0 })
    }

    /// Adds the frame that `game` has just finished.
    pub(super) fn add(&mut self, game: &Game) -> io::Result<()> {
        self.frames += 1;
        let until = |frames| Synthesiser::samples_in(frames, game.video());
        let mut samples = vec![0; (until(self.frames) - until(self.frames - 1)) as usize];
        self.synthesiser.play(game, &mut samples);
        samples.iter().try_for_each(|sample| self.out.write_all(&sample.to_le_bytes()))
    }
}
