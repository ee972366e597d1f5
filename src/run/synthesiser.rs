//! The sound of a running program.

use super::Game;
use crate::c64::VideoStandard;
use crate::sid::{self, Sid, State};

/// Makes a [`Game`]'s sound, a frame at a time: mono, with 16 bits.
///
/// It is not part of the game's snapshot. If a frame does not follow the last one, as after a
/// rewind, it starts again with the notes that sound in that frame.
///
/// ```
/// use softscroll::run::{Game, Synthesiser, VideoStandard};
/// use softscroll::{demo::Joystick, export::Program};
///
/// let mut game = Game::new(&Program::example().prg(), VideoStandard::Pal)?;
/// let (mut synthesiser, mut samples) = (Synthesiser::default(), Vec::new());
/// while game.frames() < 50 {
///     game.step(Joystick::empty())?;
///     let start = samples.len();
///     samples.resize(Synthesiser::samples_in(game.frames(), game.video()) as usize, 0);
///     synthesiser.play(&game, &mut samples[start..]);
/// }
/// assert!(samples.iter().any(|&sample| sample > 1000));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Synthesiser {
    /// The chip, with the cycle and the state at which its last frame ended.
    playing: Option<(Sid, u64, State)>,
}

impl Synthesiser {
    /// Samples in a second.
    pub const SAMPLE_RATE: u32 = sid::SAMPLE_RATE;

    /// How many samples this many frames last on a real C64, rounded down.
    pub fn samples_in(frames: u64, video: VideoStandard) -> u64 {
        let cycles =
            u128::from(frames) * u128::from(u32::from(video.lines()) * video.cycles_per_line());
        (cycles * u128::from(Self::SAMPLE_RATE) / u128::from(video.cycles_per_second())) as u64
    }

    /// Fills `samples` with the sound of the last frame that `game` has finished. The number of
    /// samples changes the tempo but not the pitch, so a player can keep in step with its sound
    /// device.
    pub fn play(&mut self, game: &Game, samples: &mut [i16]) {
        if !game.has_sound() {
            return samples.fill(0);
        }
        let (log, cycles) = game.last_sound();
        let before = log.state_before(cycles.start);
        let mut sid = match self.playing.take() {
            Some((sid, end, state)) if end == cycles.start && state == before => sid,
            _ => {
                Sid::new(game.sound_chip(), game.video().cycles_per_second(), &before, cycles.start)
            }
        };
        sid.play(log.writes(cycles.clone()), cycles.clone(), samples);
        self.playing = Some((sid, cycles.end, log.state_before(cycles.end)));
    }
}

impl std::fmt::Debug for Synthesiser {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Synthesiser").finish_non_exhaustive()
    }
}
