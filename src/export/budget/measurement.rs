//! Flies a program's trial under the [`Profiler`].

use super::figures::Budget;
use super::{slowest, test_flight};
use crate::asm::Assembly;
use crate::c64::{Machine, VideoStandard};
use crate::demo::{Joystick, Script};
use crate::export::build::Program;
use crate::export::build::engine::Engine;
use crate::export::build::game::{Player, Trial, Variables};
use crate::export::build::race::UNROLLED_STARS;
use crate::run::{ExtraLoad, Profiler, Report, Stop};

/// About a millisecond's work.
const FRAMES_IN_A_SLICE: usize = 10;
/// Music that is longer than this is not run but added to the result, since no frame would fit.
const MOST_MUSIC_RUN: u32 = 12_000;

/// The test flight may not meet all slow cases in one frame, such as reads that cross a page.
pub(crate) const MARGIN_CYCLES: u32 = 100;

/// What a sprite takes: 5 cycles on each of its lines, its registers, and its part in planning the
/// exact split.
const SPRITE_FETCH_CYCLES: u32 = 105;
const SPRITE_SET_UP_CYCLES: u32 = 50;
const SPRITE_SPLIT_CYCLES: u32 = 60;
/// A bullet that lies across a seam takes this much longer to locate, on each axis that wraps.
const SEAM_BULLET_CYCLES: u32 = 22;
/// In the fast preset, a star that does not show takes this much longer to colour.
const HIDDEN_STAR_CYCLES: u32 = 3;

impl Program {
    /// Runs the program on a 6502 core, over a flight that meets its slowest frames. That takes about
    /// a tenth of a second.
    pub fn measure(&self, video: VideoStandard) -> Budget {
        Measurement::new(self, video).finish()
    }
}

/// A [`Budget`] in the making, for a caller that has frames to draw and no thread.
pub struct Measurement {
    profiler: Profiler,
    /// The joystick for each of the engine's frames. A player's keys are added as they come.
    flight: Vec<Joystick>,
    player: Option<(Player, Assembly)>,
    frames: usize,
    flown: usize,
    video: VideoStandard,
    music_cycles: u32,
    cycles_not_run: u32,
    stop: Option<Stop>,
    sprite_cycles: u32,
    has_late_rows: bool,
    hidden_star_cycles: u32,
    /// A flip and a build can share a frame, but the level may be too small for the flight to meet that.
    adds_flip_to_build: bool,
}

impl Measurement {
    /// Starts to measure `program`.
    pub fn new(program: &Program, video: VideoStandard) -> Self {
        let measurement = match program.trial {
            Trial::LikeTheModel => {
                let model = slowest::model(program);
                let (flight, load) = (test_flight::plan(model), slowest::load(program, video));
                let adds_flip_to_build =
                    !model.scroller.preset.scrolls_colour() && test_flight::has_little_room(model);
                Self {
                    adds_flip_to_build,
                    ..Self::of_flight(&slowest::prg(program), flight, video, load)
                }
            }
            Trial::Played { frames, player } => {
                let (prg, load) = (slowest::silent_prg(program), slowest::music(program, video));
                let player = Some((player, program.assembly.clone()));
                Self { frames, player, ..Self::of_flight(&prg, Vec::new(), video, load) }
            }
        };
        measurement.of_engine(&program.engine)
    }

    /// `flight` has the joystick for each of the engine's frames.
    pub(crate) fn of_flight(
        prg: &[u8],
        flight: Vec<Joystick>,
        video: VideoStandard,
        mut load: ExtraLoad,
    ) -> Self {
        let mut machine = Machine::new(prg, video).expect("an export has a SYS line");
        machine.stop_drawing();
        let of_music = |load: &ExtraLoad| load.music_cycles + load.other_turns * load.turn_cycles;
        let music_cycles = of_music(&load).try_into().unwrap_or(u32::MAX);
        let most_in_turn = u64::from(MOST_MUSIC_RUN) / (load.other_turns + 1);
        load.music_cycles = load.music_cycles.min(most_in_turn);
        load.turn_cycles = load.turn_cycles.min(most_in_turn);
        let music_not_run = music_cycles - of_music(&load) as u32;
        Self {
            profiler: Profiler::new(machine, load),
            frames: flight.len(),
            flight,
            player: None,
            flown: 0,
            video,
            music_cycles,
            cycles_not_run: music_not_run,
            stop: None,
            sprite_cycles: 0,
            has_late_rows: false,
            hidden_star_cycles: 0,
            adds_flip_to_build: false,
        }
    }

    /// Adds what the run alone does not show.
    fn of_engine(self, engine: &Engine) -> Self {
        let (timetable, scroller) = (&engine.timetable, &engine.model.scroller);
        // On PAL, a sprite with a y of 55 or less is fetched again below the picture.
        let fetches = SPRITE_FETCH_CYCLES * if self.video == VideoStandard::Pal { 2 } else { 1 };
        let split = if timetable.has_exact_split { SPRITE_SPLIT_CYCLES } else { 0 };
        let sprite_cycles =
            if engine.multiplexes() { 0 } else { fetches + SPRITE_SET_UP_CYCLES + split };
        // See `colour_star` in stars.asm.
        let stars = if scroller.preset.scrolls_colour() { 0 } else { scroller.stars.cells.len() };
        let hidden_star_cycles = HIDDEN_STAR_CYCLES * stars.min(UNROLLED_STARS) as u32;
        let seams = engine.features.wraps.iter().filter(|&&wraps| wraps).count();
        let cycles_not_run = self
            .cycles_not_run
            .saturating_add(SEAM_BULLET_CYCLES * (seams * engine.extras.bullets) as u32);
        Self {
            cycles_not_run,
            sprite_cycles,
            has_late_rows: timetable.late_rows > 0,
            hidden_star_cycles,
            ..self
        }
    }

    /// Does about a millisecond of the work, and returns the budget once that is all done.
    pub fn advance(&mut self) -> Option<Budget> {
        // Two more starts of a frame end the last one that the flight steers.
        let starts = self.frames + 2;
        for _ in 0..FRAMES_IN_A_SLICE.min(starts - self.flown) {
            self.stop = self.profiler.run_frame().err();
            if self.stop.is_some() {
                self.flown = starts;
                break;
            }
            if let Some((player, assembly)) =
                self.player.as_ref().filter(|_| self.flown < self.frames)
            {
                let ram = self.profiler.machine.ram_mut();
                self.flight.push(player(self.flown, &mut Variables { assembly, ram }));
            }
            let joystick = self.flight.get(self.flown).copied().unwrap_or_default();
            self.profiler.machine.set_joystick(joystick.bits());
            self.flown += 1;
        }
        (self.flown == starts).then(|| self.budget())
    }

    /// Does the rest of the work at once.
    pub(crate) fn finish(mut self) -> Budget {
        loop {
            if let Some(budget) = self.advance() {
                return budget;
            }
        }
    }

    fn budget(&self) -> Budget {
        let mut script = Script::default();
        (0..).zip(&self.flight).for_each(|(frame, &joystick)| script.record(frame, &[], joystick));
        let mut report = Report::of(&self.profiler, self.video);
        if self.adds_flip_to_build {
            report.worst_frame_cycles =
                report.worst_frame_cycles.max(report.build_and_flip_cycles());
        }
        report.worst_frame_cycles = report.worst_frame_cycles.saturating_add(self.cycles_not_run);
        report.available_cycles -= MARGIN_CYCLES;
        report.music_cycles = self.music_cycles;
        Budget {
            flight: script,
            report,
            stop: self.stop,
            sprite_cycles: self.sprite_cycles,
            has_late_rows: self.has_late_rows,
            hidden_star_cycles: self.hidden_star_cycles,
        }
    }
}
