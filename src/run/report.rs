//! What a game's frames have cost.

use super::activity::{Activity, Cost};
use super::profiler::Profiler;
use crate::c64::VideoStandard;
use crate::demo::Step;
use crate::vic::ScreenCell;

/// The raster time that a program took in the frames that it was run for.
///
/// That of a [`Game`](super::Game) is no upper bound: another joystick may find a slower frame.
/// Each figure is the most in any one frame, so the parts may exceed the whole.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The machine that this is for.
    pub video: VideoStandard,
    /// How many frames the engine finished.
    pub frames: u64,
    /// What a frame has once bad lines, sprites and a small margin are taken out.
    pub available_cycles: u32,
    /// The longest frame, with its interrupts.
    pub worst_frame_cycles: u32,
    /// The number of the picture that it prepared.
    pub worst_frame_number: u64,
    /// The four steps, the camera and the registers.
    pub engine_cycles: u32,
    /// The work outside the steps and the interrupts, the game's included.
    pub every_frame_cycles: u32,
    /// The interrupts, apart from the music.
    pub split_cycles: u32,
    /// How many interrupts those are.
    pub interrupts: u32,
    /// `game_frame`, with the engine's routines that it calls.
    pub game_cycles: u32,
    /// `game_music`.
    pub music_cycles: u32,
    /// Pictures for which the engine did not start a frame.
    pub dropped_frames: u64,
    /// Screen rows that the engine wrote after the beam had fetched them, from the top.
    pub torn_rows: Vec<usize>,
    /// Frames with such a row.
    pub torn_frames: u64,
    most: Cost,
}

/// Why there is no [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unmeasurable {
    /// The program was made with softscroll 0.1, or is packed, or is not on the engine at all.
    #[error(
        "this program cannot be measured: it lacks the table of addresses that the engine has had \
         since softscroll 0.2"
    )]
    NoLandmarks,
    /// It has not run for long enough.
    #[error("the engine has not finished a frame yet")]
    NoFrame,
}

impl Report {
    pub(crate) fn of(profiler: &Profiler, video: VideoStandard) -> Self {
        let (totals, most) = (&profiler.totals, profiler.totals.most);
        Self {
            video,
            frames: totals.frames,
            available_cycles: profiler.available_cycles() as u32,
            worst_frame_cycles: most.whole.working as u32,
            worst_frame_number: totals.worst_frame_number,
            engine_cycles: most.scrolling as u32,
            every_frame_cycles: most.outside_steps as u32,
            split_cycles: most.of(Activity::Split) as u32,
            interrupts: most.interrupts as u32,
            game_cycles: most.of(Activity::Game) as u32,
            music_cycles: most.of(Activity::Music) as u32,
            dropped_frames: totals.dropped_frames,
            torn_rows: (0..ScreenCell::ROWS)
                .filter(|row| totals.torn_rows >> row & 1 == 1)
                .collect(),
            torn_frames: totals.torn_frames,
            most,
        }
    }

    /// What the longest frame left over. It is negative if that frame was too long.
    pub fn left_cycles(&self) -> i64 {
        i64::from(self.available_cycles) - i64::from(self.worst_frame_cycles)
    }

    /// The longest that `step` took, without the interrupts in it.
    pub fn step_cycles(&self, step: Step) -> u32 {
        self.most.of(Activity::Step(step)) as u32
    }

    /// The raster lines that the beam covered meanwhile, rounded up.
    pub fn step_lines(&self, step: Step) -> u32 {
        self.video.lines_for(self.most.step_elapsed[step as usize])
    }

    /// The same for the longest frame.
    pub fn worst_frame_lines(&self) -> u32 {
        self.video.lines_for(self.most.whole.elapsed)
    }
}
