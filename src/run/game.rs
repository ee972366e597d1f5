//! A `.prg`, running.

use std::ops::Range;
use std::sync::Arc;

use super::fault::Fault;
use super::labels::Labels;
use super::landmarks::Tag;
use super::profiler::{ExtraLoad, Profiler};
use super::report::{Report, Unmeasurable};
use super::routines::Routines;
use super::scan::Scan;
use crate::c64::{LoadError, Machine, Stop, VideoStandard};
use crate::demo::Joystick;
use crate::sid;
use crate::vic::Frame;

/// A running program, on an emulated 6502 and VIC-II. A clone is a snapshot.
///
/// ```
/// use softscroll::demo::{Joystick, Settings};
/// use softscroll::run::{Game, VideoStandard};
/// use softscroll::{export::Program, level::Level, vic::Frame};
///
/// let prg = Program::new(&Level::built_in(), &Settings::default())?.prg();
/// let mut game = Game::new(&prg, VideoStandard::Pal)?;
/// while game.frames() < 50 {
///     game.step(Joystick::RIGHT)?;
/// }
/// let mut frame = Frame::new();
/// game.draw(&mut frame);
/// assert!(frame.pixels().iter().any(|&colour| colour != 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game {
    profiler: Profiler,
    video: VideoStandard,
    stop: Option<Stop>,
}

impl Game {
    /// Loads a `.prg` that starts with a SYS line. It will start at that line's address.
    ///
    /// # Errors
    ///
    /// If it has no such line, or does not fit in memory.
    pub fn new(prg: &[u8], video: VideoStandard) -> Result<Self, LoadError> {
        let profiler = Profiler::new(Machine::new(prg, video)?, ExtraLoad::default());
        Ok(Self { profiler, video, stop: None })
    }

    /// Adds names for the program's addresses, so that the time of each routine can be reported.
    #[must_use]
    pub fn with_labels(mut self, labels: impl Into<Arc<Labels>>) -> Self {
        self.profiler.routines = Some(Routines::new(labels.into()));
        self
    }

    /// Runs until the beam has finished the next picture, which is on line 252. The first picture
    /// is that of frame 0, the first whole frame after the program starts. The joystick is set on
    /// line 0.
    ///
    /// # Errors
    ///
    /// If the program does something that is not emulated, or hangs. Every later call gives the
    /// same error.
    pub fn step(&mut self, joystick: Joystick) -> Result<(), Stop> {
        self.run_until(self.picture_end(self.frames()), joystick)
    }

    /// Like [`Self::step`], but runs only until the next raster line starts.
    ///
    /// # Errors
    ///
    /// As for [`Self::step`].
    pub fn step_line(&mut self, joystick: Joystick) -> Result<(), Stop> {
        let next = (self.line() + 1) % self.video.lines();
        self.run_until(self.profiler.machine.next_start_of(next), joystick)
    }

    /// Draws each line as the beam last drew it. So the lines below the beam are from the frame
    /// before.
    pub fn draw(&self, frame: &mut Frame) {
        self.profiler.machine.draw(frame);
    }

    /// How many pictures the beam has finished.
    pub fn frames(&self) -> u64 {
        self.profiler.machine.pictures()
    }

    /// The raster line that the beam is about to draw.
    pub fn line(&self) -> u16 {
        self.profiler.machine.line()
    }

    /// The machine that it runs on.
    pub fn video(&self) -> VideoStandard {
        self.video
    }

    /// What the frames so far have cost.
    ///
    /// # Errors
    ///
    /// If the program does not say where its frames start, or has not finished one.
    pub fn report(&self) -> Result<Report, Unmeasurable> {
        self.profiler.landmarks.as_ref().ok_or(Unmeasurable::NoLandmarks)?;
        if self.profiler.totals.frames == 0 {
            return Err(Unmeasurable::NoFrame);
        }
        Ok(Report::of(&self.profiler, self.video))
    }

    /// The game's first write to each thing that the engine owns, so far.
    pub fn faults(&self) -> &[Fault] {
        &self.profiler.faults
    }

    /// Says why the program has stopped, with a label for the address. If there was a fault, that
    /// may be the real cause. The text then gives the fault, and does not suggest VICE.
    pub fn explain(&self, stop: Stop) -> String {
        let labels =
            self.profiler.routines.as_ref().map(|it| it.labels.clone()).unwrap_or_default();
        let what =
            format!("the program stopped at {}: it {}", labels.describe(stop.address), stop.cause);
        match self.faults().first() {
            None if self.profiler.landmarks.is_none() => {
                format!("{what}. It is damaged, or not built on this engine{}", stop.cause.advice())
            }
            Some(fault) => format!("{what}. Before that, {fault}"),
            None => what + stop.cause.advice(),
        }
    }

    /// What the processor and the beam did for the picture that is being drawn, or was just finished.
    pub fn scan(&self) -> Scan {
        let machine = &self.profiler.machine;
        let next_end = machine.next_start_of(Machine::PICTURE_DONE);
        let is_finished = self.line() == Machine::PICTURE_DONE;
        let end = if is_finished { next_end - self.frame_cycles() } else { next_end };
        // A copy runs to the end of the picture, to learn which buffer is shown. If it stops on the
        // way, the rows that it has not reached are those of the picture before.
        let mut ahead = self.profiler.clone();
        ahead.machine.stop_drawing();
        _ = ahead.run_until(end);
        Scan::new(&self.profiler, &ahead, [end - end % self.frame_cycles(), end])
    }

    /// Whether the program has written anything but 0 to the SID. Until then it is silent.
    pub fn has_sound(&self) -> bool {
        self.profiler.machine.sid().has_sound()
    }

    /// The SID that the program's tune is written for.
    pub(super) fn sound_chip(&self) -> sid::Model {
        let wants_8580 = self.profiler.landmarks.as_ref().is_some_and(|it| it.has(Tag::For8580));
        if wants_8580 { sid::Model::Mos8580 } else { sid::Model::Mos6581 }
    }

    /// The writes to the SID, and the cycles of the frame that ended with the last finished
    /// picture.
    pub(super) fn last_sound(&self) -> (&sid::Log, Range<u64>) {
        let end = self.picture_end(self.frames()) - self.frame_cycles();
        (self.profiler.machine.sid(), end.saturating_sub(self.frame_cycles())..end)
    }

    fn run_until(&mut self, end: u64, joystick: Joystick) -> Result<(), Stop> {
        self.stop.map_or(Ok(()), Err)?;
        let (profiler, mut result) = (&mut self.profiler, Ok(()));
        let top = profiler.machine.next_start_of(0);
        if top <= end {
            result = profiler.run_until(top);
            profiler.machine.set_joystick(joystick.bits());
        }
        result.and_then(|()| profiler.run_until(end)).inspect_err(|&stop| self.stop = Some(stop))
    }

    /// In elapsed cycles.
    fn picture_end(&self, frame: u64) -> u64 {
        let in_frame = u32::from(Machine::PICTURE_DONE) * self.video.cycles_per_line();
        (frame + 1) * self.frame_cycles() + u64::from(in_frame)
    }

    fn frame_cycles(&self) -> u64 {
        self.profiler.machine.revision().cycles_per_frame()
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Game").field("frames", &self.frames()).finish_non_exhaustive()
    }
}
