//! Times the engine's frames and steps on the [`Machine`].

use super::machine::{Machine, Time};
use super::{VideoStandard, engine};
use crate::demo::{Joystick, Script, Step};

/// From the end of a frame's work until the engine has seen the beam on its line, at worst.
const POLLING_CYCLES: u64 = 15;
/// For what the test flight may not meet all in one frame: map reads that cross a page, and the
/// slow branches of ship and camera.
pub(super) const MARGIN_CYCLES: u64 = 200;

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
    /// The longest frame.
    pub worst_frame_cycles: u32,
    /// The highest screen row whose colours are written after the beam has fetched them.
    pub first_torn_row: Option<usize>,
    /// The flight that was measured.
    pub flight: Script,
    pub(super) worst_frame: Time,
    steps: [Time; Step::ALL.len()],
}

impl Budget {
    /// Whether no row tears, and every frame leaves `reserve` cycles for the game.
    pub fn fits(&self, reserve: u32) -> bool {
        self.first_torn_row.is_none()
            && self.worst_frame_cycles.saturating_add(reserve) <= self.available_cycles
    }

    /// The longest that `step` takes; 0 if the level is too small to scroll.
    pub fn step_cycles(&self, step: Step) -> u32 {
        self.steps[step as usize].working as u32
    }

    /// The same in raster lines, rounded up.
    pub fn step_lines(&self, step: Step) -> u32 {
        lines(self.steps[step as usize], self.video)
    }

    /// The longest frame in raster lines, rounded up.
    pub fn worst_frame_lines(&self) -> u32 {
        lines(self.worst_frame, self.video)
    }
}

/// A [`Budget`] in the making, for a caller that cannot wait for all of it at once.
pub struct Measurement {
    machine: Machine,
    stopwatch: Stopwatch,
    flight: Vec<Joystick>,
    flown: usize,
    at_rest: Time,
    video: VideoStandard,
}

impl Measurement {
    pub(super) fn start(prg: &[u8], flight: Vec<Joystick>, video: VideoStandard) -> Self {
        let mut machine = Machine::start(&with_blank_tiles(prg), video);
        let mut stopwatch = Stopwatch::new();
        let at_rest = stopwatch.time_frame(&mut machine);
        Self { machine, stopwatch, flight, flown: 0, at_rest, video }
    }

    /// Does about a millisecond of the work, and returns the budget once that is all done.
    pub fn advance(&mut self) -> Option<Budget> {
        for &joystick in self.flight[self.flown..].iter().take(10) {
            self.machine.board().joystick = joystick;
            self.stopwatch.time_frame(&mut self.machine);
            self.flown += 1;
        }
        (self.flown == self.flight.len()).then(|| self.budget())
    }

    fn budget(&mut self) -> Budget {
        let Self { machine, stopwatch, at_rest, video, .. } = self;
        let mut script = Script::default();
        (0..).zip(&self.flight).for_each(|(frame, &joystick)| script.record(frame, &[], joystick));
        let frame_cycles = u64::from(video.lines()) * u64::from(video.cycles_per_line());
        let stolen_cycles = at_rest.elapsed - at_rest.working;
        Budget {
            video: *video,
            available_cycles: (frame_cycles - stolen_cycles - POLLING_CYCLES - MARGIN_CYCLES)
                as u32,
            every_frame_cycles: stopwatch.outside_steps as u32,
            worst_frame_cycles: stopwatch.frame.working as u32,
            worst_frame: stopwatch.frame,
            first_torn_row: machine.board().first_torn_row,
            flight: script,
            steps: stopwatch.steps,
        }
    }
}

fn lines(time: Time, video: VideoStandard) -> u32 {
    (time.elapsed as u32).div_ceil(video.cycles_per_line())
}

/// Makes the whole level space, so that the figures hold wherever the player flies.
fn with_blank_tiles(prg: &[u8]) -> Vec<u8> {
    let offset = |label: &str| usize::from(engine::label(label) - engine::LOAD_ADDRESS) + 2;
    let length = &prg[offset("codes_to_colours")..];
    let mut prg = prg.to_vec();
    prg[offset("tile_codes")..][..u16::from_le_bytes([length[0], length[1]]).into()].fill(0);
    prg
}

/// The longest times so far.
pub(super) struct Stopwatch {
    pub(super) frame: Time,
    pub(super) steps: [Time; Step::ALL.len()],
    outside_steps: u64,
    step_labels: [u16; Step::ALL.len()],
    frame_labels: [u16; 2],
}

impl Stopwatch {
    pub(super) fn new() -> Self {
        Self {
            frame: Time::default(),
            steps: Default::default(),
            outside_steps: 0,
            step_labels: Step::ALL.map(|step| engine::label(step.name())),
            frame_labels: ["frame", "wait_for_frame"].map(engine::label),
        }
    }

    /// Runs from the start of a frame to the start of the next, and returns how long that was.
    pub(super) fn time_frame(&mut self, machine: &mut Machine) -> Time {
        let [first_instruction, done] = self.frame_labels;
        let (start, mut in_steps) = (machine.now(), 0);
        while machine.program_counter() != done {
            match self.step_labels.iter().position(|&label| label == machine.program_counter()) {
                Some(step) => {
                    let time = time_subroutine(machine);
                    self.steps[step] = longer(self.steps[step], time);
                    in_steps += time.working;
                }
                None => machine.step(),
            }
        }
        let time = machine.now() - start;
        self.frame = longer(self.frame, time);
        self.outside_steps = self.outside_steps.max(time.working - in_steps);

        machine.skip_idle_lines();
        machine.run_to(first_instruction);
        machine.now() - start
    }
}

fn time_subroutine(machine: &mut Machine) -> Time {
    let (start, depth) = (machine.now(), machine.stack_pointer());
    while machine.stack_pointer() <= depth {
        machine.step();
    }
    machine.now() - start
}

fn longer(a: Time, b: Time) -> Time {
    Time { working: a.working.max(b.working), elapsed: a.elapsed.max(b.elapsed) }
}
