//! The most raster time that an export takes: a test flight, under the [`Profiler`].

use crate::c64::{Machine, VideoStandard};
use crate::demo::{Joystick, Script, Step};
use crate::run::{Landmarks, Profiler, Report};

/// About a millisecond's work.
const FRAMES_IN_A_SLICE: usize = 10;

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
}

impl Budget {
    /// Whether no row tears, and every frame leaves `reserve` cycles for the game.
    pub fn fits(&self, reserve: u32) -> bool {
        self.first_torn_row.is_none()
            && self.worst_frame_cycles.saturating_add(reserve) <= self.available_cycles
    }

    /// The longest that `step` takes; 0 if the level is too small to scroll.
    pub fn step_cycles(&self, step: Step) -> u32 {
        self.report.step_cycles(step)
    }

    /// The same in raster lines, rounded up.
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
}

impl Measurement {
    /// `flight` has the joystick for each of the engine's frames. Each call of `game_music` is
    /// made `music_cycles` longer.
    pub(crate) fn start(
        prg: &[u8],
        flight: Vec<Joystick>,
        video: VideoStandard,
        music_cycles: u32,
    ) -> Self {
        let mut machine = Machine::new(prg, video).expect("an export has a SYS line");
        machine.stop_drawing();
        let mut profiler = Profiler::new(machine, Landmarks::find(prg));
        // Music past half a frame is only added up, since to run it might wreck the program.
        let half_frame = profiler.machine.model().cycles_per_frame() / 2;
        profiler.music_cycles = u64::from(music_cycles).min(half_frame);
        Self { profiler, flight, flown: 0, video, music_cycles }
    }

    /// Does about a millisecond of the work, and returns the budget once that is all done.
    pub fn advance(&mut self) -> Option<Budget> {
        // Two more starts of a frame end the last one that the flight steers.
        let starts = self.flight.len() + 2;
        for _ in 0..FRAMES_IN_A_SLICE.min(starts - self.flown) {
            if self.profiler.run_frame().is_err() {
                // It was given so much to do that it never finished: count that as a frame.
                self.profiler.start_frame();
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
        let music_not_run = self.music_cycles - self.profiler.music_cycles as u32;
        report.worst_frame_cycles = report.worst_frame_cycles.saturating_add(music_not_run);
        report.music_cycles = self.music_cycles;
        Budget {
            video: report.video,
            available_cycles: report.available_cycles,
            every_frame_cycles: report.every_frame_cycles,
            worst_frame_cycles: report.worst_frame_cycles,
            first_torn_row: report.torn_rows.first().copied(),
            flight: script,
            report,
        }
    }
}
