//! What a game's frames have cost.

use super::activity::{Activity, Cost};
use super::fault::Fault;
use super::profiler::Profiler;
use super::routines::Routine;
use crate::c64::VideoStandard;
use crate::demo::Step;
use crate::vic::ScreenCell;

/// The raster time that a program took in the frames that it was run for.
///
/// A [`Game`](super::Game)'s report is not an upper bound, because other joystick input may cause a
/// slower frame. Each figure is the most in any one frame, so the parts may add up to more than the
/// whole.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The machine that this is for.
    pub video: VideoStandard,
    /// How many frames the engine finished.
    pub frames: u64,
    /// The cycles in a frame, less bad lines, sprites and a small margin.
    pub available_cycles: u32,
    /// The longest frame, with its interrupts.
    pub worst_frame_cycles: u32,
    /// The number of the picture that the longest frame prepared.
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
    /// The game's first write to each thing that the engine owns.
    pub faults: Vec<Fault>,
    /// The game's routines, the slowest first. It is empty without labels.
    pub routines: Vec<Routine>,
    most: Cost,
    /// The same in the frames without a flip, and in those that start with one.
    by_flip: [Cost; 2],
}

/// Why there is no [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unmeasurable {
    /// The program has no table of landmarks: it is not built on this engine, or is still packed.
    #[error(
        "this program runs but cannot be measured, since it is not built on this version of the engine"
    )]
    NoLandmarks,
    /// It has not run for long enough.
    #[error("the engine has not finished a frame yet")]
    NoFrame,
}

impl Report {
    pub(crate) fn of(profiler: &Profiler, video: VideoStandard) -> Self {
        let totals = &profiler.totals;
        let most = totals.most[0].max(&totals.most[1]);
        Self {
            video,
            frames: totals.frames,
            available_cycles: totals.available_cycles(&profiler.machine) as u32,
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
            faults: profiler.faults.clone(),
            routines: profiler.routines.as_ref().map(|it| it.all()).unwrap_or_default(),
            most,
            by_flip: totals.most,
        }
    }

    /// What the longest frame left over. It is negative if that frame was too long.
    pub fn left_cycles(&self) -> i64 {
        i64::from(self.available_cycles) - i64::from(self.worst_frame_cycles)
    }

    /// The most that an activity took in one frame, without the others that came in between.
    pub fn cycles(&self, activity: Activity) -> u32 {
        self.most.of(activity) as u32
    }

    /// The most that `step` took in one frame, without the interrupts in it.
    pub fn step_cycles(&self, step: Step) -> u32 {
        self.most.of(Activity::Step(step)) as u32
    }

    /// The same among the frames that start with a flip, or among the others.
    pub(crate) fn step_cycles_if(&self, has_flipped: bool, step: Step) -> u32 {
        self.by_flip[usize::from(has_flipped)].of(Activity::Step(step)) as u32
    }

    /// The cycles of the worst frame that did not start with a flip, plus those of the slowest flip.
    pub(crate) fn build_and_flip_cycles(&self) -> u32 {
        self.by_flip[0].whole.working as u32 + self.step_cycles(Step::Flip)
    }

    /// The most raster lines that `step` lasted, rounded up.
    pub fn step_lines(&self, step: Step) -> u32 {
        self.video.lines_for(self.most.step_elapsed[step as usize])
    }

    /// The same for the longest frame.
    pub fn worst_frame_lines(&self) -> u32 {
        self.video.lines_for(self.most.whole.elapsed)
    }
}
