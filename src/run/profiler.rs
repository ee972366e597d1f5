//! Follows a program from landmark to landmark, and books each cycle to what it was spent on.

use std::collections::VecDeque;

use super::activity::{Activity, Cost};
use super::landmarks::Landmarks;
use super::race::Race;
use crate::c64::{Cause, Machine, Stop, Time};
use crate::demo::Step;
use crate::vic::FETCH_LINES;

/// From the end of a frame's work until the engine has seen that the next is due, at worst.
const POLLING_CYCLES: u64 = 15;
/// For what a flight may not meet all in one frame: reads that cross a page, and slow branches.
pub(crate) const MARGIN_CYCLES: u64 = 100;
/// A program that shows no sign of life for this many frames has hung.
const PATIENCE: u64 = 40;
/// What an interrupt puts on the stack.
const INTERRUPT_BYTES: u8 = 3;
const FILTER: usize = 0x1000;

/// A subroutine or an interrupt that has not returned.
#[derive(Clone, Copy)]
struct Task {
    activity: Activity,
    /// It is over when the stack pointer rises above this.
    sp: u8,
    start: u64,
}

/// What is known of the frames that have ended.
#[derive(Clone, Debug, Default)]
pub(crate) struct Totals {
    pub(crate) frames: u64,
    pub(crate) most: Cost,
    /// The number of the picture that the longest frame worked for.
    pub(crate) worst_frame_number: u64,
    pub(crate) dropped_frames: u64,
    /// A bit for each.
    pub(crate) torn_rows: u32,
    pub(crate) torn_frames: u64,
    /// The most cycles in one frame for which the VIC-II asked.
    held: u64,
    /// Moved on by every redraw, as if that had taken no time.
    first_start: Option<u64>,
}

#[derive(Clone)]
pub(crate) struct Profiler {
    pub(crate) machine: Machine,
    pub(super) landmarks: Option<Landmarks>,
    /// By an address's low bits, whether it may be a landmark.
    may_be_landmark: [bool; FILTER],
    /// Work that every call of `game_music` is made to do first, and what is left of that.
    pub(crate) music_cycles: u64,
    music_left: u64,

    /// What goes on when no task does.
    background: Activity,
    tasks: Vec<Task>,
    /// Each change of activity in the last two frames, with its elapsed time.
    pub(super) log: VecDeque<(u64, Activity)>,
    activity: Activity,
    booked_until: Time,
    /// This frame's, and the one before.
    races: Box<[Race; 2]>,
    /// A bit for each screen in the bank that the engine has shown.
    pub(super) screens_shown: u16,
    pub(crate) totals: Totals,
}

impl Profiler {
    pub(crate) fn new(machine: Machine, landmarks: Option<Landmarks>) -> Self {
        let mut may_be_landmark = [false; FILTER];
        for address in landmarks.iter().flat_map(Landmarks::all) {
            may_be_landmark[usize::from(address) % FILTER] = true;
        }
        Self {
            landmarks,
            may_be_landmark,
            music_cycles: 0,
            music_left: 0,
            background: Activity::Engine,
            tasks: Vec::new(),
            log: [(machine.now().elapsed, Activity::Engine)].into(),
            activity: Activity::Engine,
            booked_until: machine.now(),
            screens_shown: 0,
            races: Default::default(),
            totals: Totals::default(),
            machine,
        }
    }

    /// Runs until this elapsed time.
    pub(crate) fn run_until(&mut self, end: u64) -> Result<(), Stop> {
        while self.machine.now().elapsed < end {
            self.run_task(end)?;
        }
        self.machine.catch_up();
        self.check_pulse()
    }

    /// Runs until the engine has begun another frame.
    pub(crate) fn run_frame(&mut self) -> Result<(), Stop> {
        let start = self.races[0].start;
        while self.races[0].start == start {
            self.run_task(self.machine.next_start_of(0))?;
            self.check_pulse()?;
        }
        Ok(())
    }

    /// What a frame has, less what the VIC-II took at worst and a small margin.
    pub(crate) fn available_cycles(&self) -> u64 {
        self.machine.model().cycles_per_frame() - self.totals.held - POLLING_CYCLES - MARGIN_CYCLES
    }

    /// This frame's race up to now, and the one before.
    pub(super) fn races_so_far(&self) -> [Race; 2] {
        let mut races = *self.races.clone();
        races[0].cost.add(self.activity, (self.machine.now() - self.booked_until).working);
        races
    }

    /// A game that waits for the joystick is alive, though its frame does not end.
    fn check_pulse(&self) -> Result<(), Stop> {
        let machine = &self.machine;
        let frame = self.landmarks.map_or(machine.beam_used(), |_| self.races[0].start);
        let patience = PATIENCE * machine.model().cycles_per_frame();
        if machine.now().elapsed < frame.max(machine.joystick_used()) + patience {
            return Ok(());
        }
        Err(Stop { address: self.main_address(), cause: Cause::Hangs })
    }

    /// Where the program is, once a passing interrupt has returned.
    fn main_address(&self) -> u16 {
        let mut machine = self.machine.clone();
        let interrupt = self.tasks.iter().find(|task| task.activity == Activity::Split);
        let end = machine.now().elapsed + machine.model().cycles_per_frame();
        while interrupt.is_some_and(|task| machine.registers().sp <= task.sp) {
            if machine.step().is_err() || machine.now().elapsed > end {
                return self.machine.registers().pc;
            }
        }
        machine.registers().pc
    }

    /// Runs at least a step, and on for as long as no task can have begun or ended.
    fn run_task(&mut self, end: u64) -> Result<(), Stop> {
        let (pc, sp) = (self.machine.registers().pc, self.machine.registers().sp);
        let frame_start = self.races[0].start;
        if self.machine.is_interrupted() {
            self.races[0].cost.interrupts += 1;
            self.enter(Activity::Split, sp.wrapping_sub(INTERRUPT_BYTES));
        } else {
            self.arrive(pc, sp);
            if self.activity == Activity::Music && self.music_left > 0 {
                self.music_left = self.music_left.saturating_sub(2);
                self.machine.mark_time();
                return Ok(());
            }
        }
        let end = if self.races[0].start == frame_start { end } else { 0 };
        let highest_sp = self.tasks.last().map_or(u8::MAX, |task| task.sp);
        // What a game changes behind the beam is whole in the next picture. That is no tear.
        let is_racing = !self.activity.is_users();
        let is_idle = self.activity == Activity::Idle;
        let (machine, race) = (&mut self.machine, &mut self.races[0]);
        loop {
            if let Some(written) = machine.step()?.filter(|_| is_racing) {
                race.note(written, machine.now().elapsed, machine.fetches());
            }
            if machine.registers().sp > highest_sp {
                self.leave();
                return Ok(());
            }
            if is_idle {
                machine.skip_wait();
            }
            let is_near = self.may_be_landmark[usize::from(machine.registers().pc) % FILTER];
            if is_near || machine.is_interrupted() || machine.now().elapsed >= end {
                return Ok(());
            }
        }
    }

    fn arrive(&mut self, pc: u16, sp: u8) {
        self.races[0].is_redraw |= self.landmarks.is_some_and(|it| it.hide_playfield == pc);
        let Some(landmarks) = self.landmarks.filter(|_| !self.activity.is_users()) else { return };
        let step = Step::ALL.into_iter().find(|&step| landmarks.steps[step as usize] == pc);
        if pc == landmarks.game_frame && self.activity != Activity::Split {
            self.enter(Activity::Game, sp);
        } else if pc == landmarks.game_music {
            self.music_left = self.music_cycles;
            self.enter(Activity::Music, sp);
        } else if let Some(step) = step.map(Activity::Step).filter(|&step| step != self.activity) {
            self.enter(step, sp);
        } else if pc == landmarks.frame {
            self.start_frame();
        } else if pc == landmarks.wait_for_frame && self.background == Activity::Engine {
            self.races[0].cost.whole.elapsed = self.machine.now().elapsed - self.races[0].start;
            self.background = Activity::Idle;
            self.book();
        }
    }

    fn enter(&mut self, activity: Activity, sp: u8) {
        // A routine that jumps to another has ended.
        self.end_tasks(|task| task.sp <= sp);
        self.tasks.push(Task { activity, sp, start: self.machine.now().elapsed });
        self.book();
    }

    fn leave(&mut self) {
        let sp = self.machine.registers().sp;
        self.end_tasks(|task| task.sp < sp);
        self.book();
    }

    fn end_tasks(&mut self, is_over: impl Fn(&Task) -> bool) {
        while let Some(task) = self.tasks.pop_if(|task| is_over(task)) {
            if let Activity::Step(step) = task.activity {
                self.races[0].cost.step_elapsed[step as usize] +=
                    self.machine.now().elapsed - task.start;
            }
        }
    }

    /// Books the time so far to the old activity, and turns to the new.
    fn book(&mut self) {
        let now = self.machine.now();
        self.races[0].cost.add(self.activity, (now - self.booked_until).working);
        self.activity = self.tasks.last().map_or(self.background, |task| task.activity);
        self.booked_until = now;
        self.log.push_back((now.elapsed, self.activity));
        let kept = 2 * self.machine.model().cycles_per_frame();
        while self.log.get(1).is_some_and(|&(time, _)| time + kept < now.elapsed) {
            self.log.pop_front();
        }
    }

    /// Ends one frame, and begins the next.
    pub(crate) fn start_frame(&mut self) {
        self.background = Activity::Engine;
        self.book();
        let (now, length) = (self.machine.now().elapsed, self.machine.model().cycles_per_frame());
        let (race @ Race { cost, .. }, totals) = (&self.races[0], &mut self.totals);
        if let Some(first_start) = totals.first_start.as_mut().filter(|_| race.is_redraw) {
            *first_start += now - race.start;
        } else if let Some(first_start) = totals.first_start {
            if cost.whole.working > totals.most.whole.working {
                totals.worst_frame_number = (race.picture / length).saturating_sub(1);
            }
            totals.frames += 1;
            totals.most = totals.most.max(cost);
            let beam_frames = (now - first_start + length / 2) / length;
            totals.dropped_frames = beam_frames.saturating_sub(totals.frames);
            totals.torn_rows |= race.torn_rows;
            totals.torn_frames += u64::from(race.torn_rows != 0);
            let held = self.machine.held_lines().iter().map(|cycles| cycles.count_ones());
            totals.held = totals.held.max(held.sum::<u32>().into());
            for fetch in self.machine.fetches().iter().filter(|fetch| fetch.time >= race.picture) {
                self.screens_shown |= 1 << Race::screen_number(fetch.screen);
            }
        }
        totals.first_start.get_or_insert(now);
        self.races.swap(0, 1);
        let picture = self.machine.next_start_of(*FETCH_LINES.start());
        self.races[0] = Race { start: now, picture, ..Race::default() };
    }
}
