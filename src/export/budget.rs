//! The most raster time that an export takes: a test flight, under the [`Profiler`].

use super::engine::Engine;
use super::timetable::UNROLLED_STARS;
use crate::c64::{Machine, VideoStandard};
use crate::demo::{Demo, Joystick, Script, Step};
use crate::run::{ExtraLoad, Profiler, Report, Stop};
use crate::scroller::Axis;

/// About a millisecond's work.
const FRAMES_IN_A_SLICE: usize = 10;
/// Music that is longer than this is not run but added to the result, since no frame would fit.
const MOST_MUSIC_RUN: u32 = 12_000;

/// The test flight may not meet all slow cases in one frame, such as reads that cross a page.
pub(super) const MARGIN_CYCLES: u32 = 100;

/// What a sprite takes: 5 cycles on each of its lines, its registers, and its part in planning the
/// exact split.
const SPRITE_FETCH_CYCLES: u32 = 105;
const SPRITE_SET_UP_CYCLES: u32 = 50;
const SPRITE_SPLIT_CYCLES: u32 = 60;
/// In the fast preset, a star that does not show takes this much longer to colour.
const HIDDEN_STAR_CYCLES: u32 = 3;

/// The most raster time that a [`Program`](super::Program) takes.
///
/// Cycles are the processor's own. Lines are what the beam covers meanwhile, so they include the
/// time that the VIC-II takes for bad lines and sprites. Every star counts as shown, which is the
/// slowest case.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Budget {
    /// The machine that this is for.
    pub video: VideoStandard,
    /// What a frame has once bad lines, the ship's sprites and a small margin are taken out.
    pub available_cycles: u32,
    /// The work outside the steps: joystick, ship, camera, registers and the star's glyph.
    pub every_frame_cycles: u32,
    /// The longest frame, with its interrupts and its music.
    pub worst_frame_cycles: u32,
    /// The highest screen row that is written after the beam has fetched it.
    pub first_torn_row: Option<usize>,
    /// The flight that was measured.
    pub flight: Script,
    /// All that was measured on that flight. Its music is as long as it was said to be.
    pub report: Report,
    /// Why the flight ended early. That is a fault in softscroll, and nothing fits then.
    pub stop: Option<Stop>,
    /// The most that each sprite beside the ship's two takes from a frame, wherever it is. It is 0
    /// with a multiplexer, since the budget has then counted all sprites.
    pub sprite_cycles: u32,
    has_late_rows: bool,
    /// What a flip takes more where the level hides all stars. The frame as a whole is no slower then.
    hidden_star_cycles: u32,
}

impl Budget {
    /// Whether no row tears, and every frame leaves `reserve` cycles for the game.
    pub fn fits(&self, reserve: u32) -> bool {
        self.first_torn_row.is_none()
            && self.stop.is_none()
            && self.report.dropped_frames == 0
            && self.worst_frame_cycles.saturating_add(reserve) <= self.available_cycles
    }

    /// The longest that `step` takes; 0 if the level is too small to scroll.
    pub fn step_cycles(&self, step: Step) -> u32 {
        self.with_hidden_stars(step, self.report.step_cycles(step))
    }

    fn with_hidden_stars(&self, step: Step, cycles: u32) -> u32 {
        cycles + if step == Step::Flip && cycles > 0 { self.hidden_star_cycles } else { 0 }
    }

    /// The steps that the engine works on in the frame that `demo` shows, each with its most cycles.
    /// They are not always those that the model took: the engine moves work to a shorter frame.
    pub fn steps_in(&self, demo: &Demo) -> Vec<(Step, u32)> {
        let (has_flipped, will_flip) =
            (demo.took(Step::Flip), demo.scroller.axes.map(Axis::crossing) != [0, 0]);
        let is_due = |step: Step| match step {
            Step::ShiftLower if self.has_late_rows => has_flipped,
            Step::Flip => has_flipped || will_flip,
            _ => demo.took(step),
        };
        let cycles = |step| {
            (step, self.with_hidden_stars(step, self.report.step_cycles_if(has_flipped, step)))
        };
        Step::ALL
            .into_iter()
            .filter(|&step| is_due(step))
            .map(cycles)
            .filter(|it| it.1 > 0)
            .collect()
    }

    /// The longest that `step` takes in raster lines, rounded up.
    pub fn step_lines(&self, step: Step) -> u32 {
        self.report.step_lines(step)
    }

    /// The longest frame in raster lines, rounded up.
    pub fn worst_frame_lines(&self) -> u32 {
        self.report.worst_frame_lines()
    }
}

/// A [`Budget`] in the making, for a caller that cannot wait for all of it at once.
pub struct Measurement {
    profiler: Profiler,
    flight: Vec<Joystick>,
    flown: usize,
    video: VideoStandard,
    music_cycles: u32,
    stop: Option<Stop>,
    sprite_cycles: u32,
    has_late_rows: bool,
    hidden_star_cycles: u32,
}

impl Measurement {
    /// `flight` has the joystick for each of the engine's frames.
    pub(crate) fn start(
        prg: &[u8],
        flight: Vec<Joystick>,
        video: VideoStandard,
        mut load: ExtraLoad,
    ) -> Self {
        let mut machine = Machine::new(prg, video).expect("an export has a SYS line");
        machine.stop_drawing();
        let music_cycles = load.music_cycles as u32;
        load.music_cycles = load.music_cycles.min(MOST_MUSIC_RUN.into());
        let profiler = Profiler::new(machine, load);
        Self {
            profiler,
            flight,
            flown: 0,
            video,
            music_cycles,
            stop: None,
            sprite_cycles: 0,
            has_late_rows: false,
            hidden_star_cycles: 0,
        }
    }

    /// Adds what the run alone does not show.
    pub(super) fn of_engine(self, engine: &Engine) -> Self {
        let (timetable, scroller) = (&engine.timetable, &engine.model.scroller);
        // On PAL, a sprite with a y of 55 or less is fetched again below the picture.
        let fetches = SPRITE_FETCH_CYCLES * if self.video == VideoStandard::Pal { 2 } else { 1 };
        let split = if timetable.has_exact_split { SPRITE_SPLIT_CYCLES } else { 0 };
        let sprite_cycles =
            if engine.multiplexes() { 0 } else { fetches + SPRITE_SET_UP_CYCLES + split };
        // See `colour_star` in stars.asm.
        let stars = if scroller.preset.scrolls_colour() { 0 } else { scroller.stars.cells.len() };
        let hidden_star_cycles = HIDDEN_STAR_CYCLES * stars.min(UNROLLED_STARS) as u32;
        Self { sprite_cycles, has_late_rows: timetable.late_rows > 0, hidden_star_cycles, ..self }
    }

    /// Does about a millisecond of the work, and returns the budget once that is all done.
    pub fn advance(&mut self) -> Option<Budget> {
        // Two more starts of a frame end the last one that the flight steers.
        let starts = self.flight.len() + 2;
        for _ in 0..FRAMES_IN_A_SLICE.min(starts - self.flown) {
            self.stop = self.profiler.run_frame().err();
            if self.stop.is_some() {
                self.flown = starts;
                break;
            }
            let joystick = self.flight.get(self.flown).copied().unwrap_or_default();
            self.profiler.machine.set_joystick(joystick.bits());
            self.flown += 1;
        }
        (self.flown == starts).then(|| self.budget())
    }

    fn budget(&self) -> Budget {
        let mut script = Script::default();
        (0..).zip(&self.flight).for_each(|(frame, &joystick)| script.record(frame, &[], joystick));
        let mut report = Report::of(&self.profiler, self.video);
        let music_not_run = self.music_cycles.saturating_sub(MOST_MUSIC_RUN);
        report.worst_frame_cycles = report.worst_frame_cycles.saturating_add(music_not_run);
        report.available_cycles -= MARGIN_CYCLES;
        report.music_cycles = self.music_cycles;
        Budget {
            video: report.video,
            available_cycles: report.available_cycles,
            every_frame_cycles: report.every_frame_cycles,
            worst_frame_cycles: report.worst_frame_cycles,
            first_torn_row: report.torn_rows.first().copied(),
            flight: script,
            report,
            stop: self.stop,
            sprite_cycles: self.sprite_cycles,
            has_late_rows: self.has_late_rows,
            hidden_star_cycles: self.hidden_star_cycles,
        }
    }
}
