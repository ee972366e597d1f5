//! Follows a program by its landmarks, and counts each cycle for the activity that used it.

use std::collections::VecDeque;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::activity::Activity;
use super::fault::Fault;
use super::frame_record::FrameRecord;
use super::landmarks::{Landmarks, Tag};
use super::owners::{Owner, Watch};
use super::routines::{Instruction, Routines};
use super::totals::Totals;
use crate::c64::{Cause, Machine, Stop, Time, Written};
use crate::demo::Step;
use crate::vic::FETCH_LINES;

/// After this many frames without a [sign of life](Profiler::last_progress), a program may have
/// hung.
const MAX_SILENT_FRAMES: u64 = 40;
/// We report a hang if none comes in this many more frames. That is enough for any unpacker.
const LOOK_AHEAD_FRAMES: u64 = 500;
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

/// What a measurement adds to a program, to make it as slow as a game may be.
#[derive(Clone, Default)]
pub(crate) struct ExtraLoad {
    /// Every call of `game_music` takes this much longer.
    pub(crate) music_cycles: u64,
    /// The music may have more turns in a frame, each of which takes so much longer.
    pub(crate) other_turns: u64,
    pub(crate) turn_cycles: u64,
    pub(crate) pokes: Vec<Poke>,
}

/// Changes the program's memory each time that the program reaches an address.
#[derive(Clone)]
pub(crate) struct Poke {
    pub(crate) at: u16,
    pub(crate) change: Arc<Change>,
}

type Change = dyn Fn(&mut [u8; 0x10000]) + Send + Sync + RefUnwindSafe;

#[derive(Clone)]
pub(crate) struct Profiler {
    pub(crate) machine: Machine,
    pub(super) landmarks: Option<Landmarks>,
    /// A quick filter, indexed by an address's low bits: whether the address may be a landmark.
    may_be_landmark: Arc<[bool; FILTER]>,
    load: Arc<ExtraLoad>,
    music_left: u64,

    /// The activity while no task runs.
    background: Activity,
    tasks: Vec<Task>,
    /// Each change of activity in the last two frames, with its elapsed time.
    pub(super) log: VecDeque<(u64, Activity)>,
    activity: Activity,
    counted_until: Time,
    /// This frame, and the one before.
    pub(super) records: Box<[FrameRecord; 2]>,
    pub(super) totals: Totals,

    /// Whether the engine has loaded its first level. Until then, a write to its memory is no
    /// fault.
    has_set_up: bool,
    watch: Watch,
    pub(super) faults: Vec<Fault>,
    /// Only with labels.
    pub(super) routines: Option<Routines>,
    /// The last time that the program read the raster line, other than to wait for a frame. After
    /// [`Self::check_for_hang`] has run ahead, this is in the future.
    last_sign_of_life: u64,
}

impl Profiler {
    pub(crate) fn new(machine: Machine, load: ExtraLoad) -> Self {
        let mut profiler = Self {
            landmarks: None,
            may_be_landmark: [false; FILTER].into(),
            load: load.into(),
            music_left: 0,
            background: Activity::Engine,
            tasks: Vec::new(),
            log: [(machine.now().elapsed, Activity::Engine)].into(),
            activity: Activity::Engine,
            counted_until: machine.now(),
            records: Default::default(),
            totals: Totals::default(),
            has_set_up: false,
            watch: Watch::default(),
            faults: Vec::new(),
            routines: None,
            last_sign_of_life: 0,
            machine,
        };
        profiler.look_for_landmarks();
        profiler
    }

    /// Runs until this elapsed time.
    pub(crate) fn run_until(&mut self, end: u64) -> Result<(), Stop> {
        while self.machine.now().elapsed < end {
            self.run_task(end).inspect_err(|_| self.look_for_landmarks())?;
        }
        self.machine.catch_up();
        self.look_for_landmarks();
        self.check_for_hang()
    }

    /// Runs until the engine has begun another frame. The program may unpack a level on the way.
    pub(crate) fn run_frame(&mut self) -> Result<(), Stop> {
        let (start, frame) = (self.records[0].start, self.machine.revision().cycles_per_frame());
        let end = self.machine.now().elapsed + LOOK_AHEAD_FRAMES * frame;
        while self.records[0].start == start {
            if self.machine.now().elapsed > end {
                return Err(self.hang());
            }
            self.run_task(self.machine.next_start_of(0))?;
        }
        Ok(())
    }

    /// The record of this frame so far, and that of the frame before.
    pub(super) fn records_so_far(&self) -> [FrameRecord; 2] {
        let mut records = *self.records.clone();
        records[0].cost.add(self.activity, (self.machine.now() - self.counted_until).working);
        records
    }

    /// Until the engine runs, an unpacker may still be writing the table or moving it.
    fn look_for_landmarks(&mut self) {
        if !self.has_set_up && self.records[0].start == 0 {
            self.landmarks = Landmarks::find(self.machine.ram());
            let filter = Arc::make_mut(&mut self.may_be_landmark);
            let entries = self.landmarks.iter().flat_map(Landmarks::entries);
            for address in entries.chain(self.load.pokes.iter().map(|poke| poke.at)) {
                filter[usize::from(address) % FILTER] = true;
            }
        }
    }

    /// A program is alive while it starts frames, reads the joystick or looks at the beam.
    fn last_progress(&self) -> u64 {
        self.last_sign_of_life.max(self.records[0].start).max(self.machine.joystick_used())
    }

    /// An unpacker shows no sign of life for seconds. To tell it from a hang, a copy of the machine
    /// runs ahead at full speed.
    fn check_for_hang(&mut self) -> Result<(), Stop> {
        let (now, frame) = (self.machine.now().elapsed, self.machine.revision().cycles_per_frame());
        if now < self.last_progress() + MAX_SILENT_FRAMES * frame {
            return Ok(());
        }
        let (mut ahead, end) = (self.clone(), now + LOOK_AHEAD_FRAMES * frame);
        ahead.machine.stop_drawing();
        ahead.routines = None;
        while ahead.last_progress() <= now && ahead.run_task(ahead.machine.next_start_of(0)).is_ok()
        {
            if ahead.machine.now().elapsed > end {
                return Err(self.hang());
            }
        }
        self.last_sign_of_life = ahead.machine.now().elapsed;
        Ok(())
    }

    fn hang(&self) -> Stop {
        Stop { address: self.main_address(), cause: Cause::Hangs }
    }

    /// Where the main program is. If an interrupt is running, this is the address that it returns
    /// to.
    fn main_address(&self) -> u16 {
        let mut machine = self.machine.clone();
        let interrupt = self.tasks.iter().find(|task| task.activity == Activity::Split);
        let end = machine.now().elapsed + machine.revision().cycles_per_frame();
        while interrupt.is_some_and(|task| machine.registers().sp <= task.sp) {
            if machine.step().is_err() || machine.now().elapsed > end {
                return self.machine.registers().pc;
            }
        }
        machine.registers().pc
    }

    /// Runs at least one step, and then until a task may have begun or ended.
    fn run_task(&mut self, end: u64) -> Result<(), Stop> {
        let (pc, sp) = (self.machine.registers().pc, self.machine.registers().sp);
        let (frame_start, beam_used) = (self.records[0].start, self.machine.beam_used());
        if self.machine.is_interrupted() {
            self.enter(Activity::Split, sp.wrapping_sub(INTERRUPT_BYTES));
            self.records[0].cost.interrupts += u64::from(!self.is_in_later_frames_interrupt());
        } else {
            self.handle_landmark(pc, sp);
            if self.activity == Activity::Music && self.music_left > 0 {
                self.music_left = self.music_left.saturating_sub(2);
                self.machine.spend_two_cycles();
                return Ok(());
            }
        }
        let end = if self.records[0].start == frame_start { end } else { 0 };
        let (activity, highest_sp) =
            (self.activity, self.tasks.last().map_or(u8::MAX, |task| task.sp));
        let goes_on = |it: &Self| {
            let (machine, pc) = (&it.machine, usize::from(it.machine.registers().pc));
            machine.registers().sp <= highest_sp
                && !it.may_be_landmark[pc % FILTER]
                && !machine.is_interrupted()
                && machine.now().elapsed < end
        };
        match activity {
            Activity::Idle => while self.machine.step_in_wait(end).map(|()| goes_on(self))? {},
            Activity::Step(_) | Activity::Layers | Activity::Bullets => {
                while self.step_checking_beam().map(|()| goes_on(self))? {}
            }
            _ => while self.step_checking_writes().map(|()| goes_on(self))? {},
        }
        let is_engines_wait =
            !matches!(activity, Activity::Game | Activity::Engine) && frame_start > 0;
        if self.machine.beam_used() != beam_used && !is_engines_wait {
            self.last_sign_of_life = self.last_sign_of_life.max(self.machine.beam_used());
        }
        if self.machine.registers().sp > highest_sp {
            self.leave();
        }
        Ok(())
    }

    /// Runs an instruction of a step, and checks that its write is ahead of the beam. A game's own
    /// writes are not checked: one behind the beam just shows in the next picture.
    #[inline(always)]
    fn step_checking_beam(&mut self) -> Result<(), Stop> {
        if let Some(written) = self.machine.step()? {
            let is_early = self.background == Activity::Idle;
            self.records[0].note(
                written,
                self.machine.now().elapsed,
                self.machine.fetches(),
                is_early,
            );
        }
        Ok(())
    }

    /// Runs an instruction that may be the user's.
    #[inline(always)]
    fn step_checking_writes(&mut self) -> Result<(), Stop> {
        let (pc, before) = (self.machine.registers().pc, self.machine.now());
        let written = self.machine.step()?;
        let is_users = self.landmarks.as_ref().is_some_and(|it| !it.is_engines_code(pc));
        if let Some(written) = written.filter(|_| is_users && self.has_set_up) {
            self.check_write(written, pc);
        }
        if self.routines.is_some() && self.activity.is_users() {
            let (now, registers) = (self.machine.now(), self.machine.registers());
            let counts = !self.is_in_later_frames_interrupt();
            let instruction = Instruction {
                is_music: self.activity == Activity::Music,
                opcode: is_users.then(|| self.machine.ram()[usize::from(pc)]),
                cycles: if counts { (now - before).working as u32 } else { 0 },
                pc: registers.pc,
                sp: registers.sp,
                now: now.elapsed,
            };
            self.routines.iter_mut().for_each(|routines| routines.follow(instruction));
        }
        Ok(())
    }

    /// Records the first write to each thing that the engine owns.
    fn check_write(&mut self, written: Written, instruction: u16) {
        let Some(landmarks) = &self.landmarks else { return };
        self.watch.has_begun = self.records[0].start > 0;
        let (is_music, ram) = (self.activity == Activity::Music, self.machine.ram());
        if let Some((address, Owner { name: owner, remedy })) =
            self.watch.owner(written, instruction, is_music, landmarks, ram)
            && self.faults.iter().all(|fault| fault.owner != owner)
        {
            let label = self.routines.as_ref().map(|it| it.labels.name(instruction));
            let label = label.filter(|label| !label.starts_with('$'));
            self.faults.push(Fault {
                frame: self.machine.pictures(),
                address,
                owner,
                remedy,
                instruction,
                label,
            });
        }
    }

    fn handle_landmark(&mut self, pc: u16, sp: u8) {
        let Some(it) = &self.landmarks else { return };
        for poke in self.load.pokes.iter().filter(|poke| poke.at == pc) {
            (poke.change)(self.machine.ram_mut());
        }
        if pc == it.hide_playfield {
            (self.records[0].is_redraw, self.has_set_up) = (true, true);
        }
        if self.activity.is_users() {
            return;
        }
        let step = Step::ALL.into_iter().find(|&step| it.steps[step as usize] == pc);
        let step = step.or((pc == it.start_flip).then_some(Step::Flip));
        let optional = it.optional_routines().find(|&(address, _)| address == pc);
        if pc == it.game_frame && self.activity != Activity::Split {
            self.enter(Activity::Game, sp);
        } else if pc == it.game_music {
            self.music_left = self.load.music_cycles;
            self.enter(Activity::Music, sp);
        } else if Some(pc) == it.get(Tag::MusicTurn) {
            self.music_left = self.load.turn_cycles;
            self.enter(Activity::Music, sp);
        } else if let Some(step) = step.map(Activity::Step).filter(|&step| step != self.activity) {
            self.records[0].has_flipped |=
                step == Activity::Step(Step::Flip) && pc != it.start_flip;
            self.enter(step, sp);
        } else if let Some((_, part)) = optional.filter(|&(_, part)| part != self.activity) {
            self.enter(part, sp);
        } else if pc == it.frame {
            self.start_frame();
        } else if pc == it.wait_for_frame && self.background == Activity::Engine {
            self.records[0].cost.whole.elapsed = self.machine.now().elapsed - self.records[0].start;
            self.background = Activity::Idle;
            self.switch_activity();
        }
    }

    fn enter(&mut self, activity: Activity, sp: u8) {
        // A routine that jumps to another has ended.
        self.end_tasks(|task| task.sp <= sp);
        let start = self.machine.now().elapsed;
        self.tasks.push(Task { activity, sp, start });
        self.switch_activity();
        if let Some(routines) = self.routines.as_mut().filter(|_| activity.is_users()) {
            routines.begin(activity == Activity::Music, self.machine.registers().pc, sp, start);
        }
    }

    fn leave(&mut self) {
        let sp = self.machine.registers().sp;
        self.end_tasks(|task| task.sp < sp);
        self.switch_activity();
    }

    fn end_tasks(&mut self, is_over: impl Fn(&Task) -> bool) {
        self.count_cycles();
        while let Some(task) = self.tasks.pop_if(|task| is_over(task)) {
            if let Activity::Step(step) = task.activity {
                let (record, now) = (&mut self.records[0], self.machine.now().elapsed);
                record.cost.step_elapsed[step as usize] += now - task.start;
                // Step 4 may call step 2, and that time is not its own.
                let outer =
                    self.tasks.last_mut().filter(|it| matches!(it.activity, Activity::Step(_)));
                outer.into_iter().for_each(|outer| outer.start += now - task.start);
                if self.background == Activity::Idle {
                    record.cost.whole.elapsed += now - task.start;
                    record.early_flip_end = now;
                }
            }
        }
    }

    /// A frame that takes too long also gets the next frame's interrupts. We do not count those for
    /// it.
    fn is_in_later_frames_interrupt(&self) -> bool {
        let next_frame = self.records[0].start + self.machine.revision().cycles_per_frame();
        let interrupt = self.tasks.iter().find(|task| task.activity == Activity::Split);
        interrupt.is_some_and(|task| task.start >= next_frame)
    }

    fn count_cycles(&mut self) {
        let now = self.machine.now();
        if !self.is_in_later_frames_interrupt() {
            self.records[0].cost.add(self.activity, (now - self.counted_until).working);
        }
        self.counted_until = now;
    }

    /// Counts the time so far for the old activity, and switches to the new one.
    fn switch_activity(&mut self) {
        self.count_cycles();
        let now = self.counted_until.elapsed;
        self.activity = self.tasks.last().map_or(self.background, |task| task.activity);
        self.log.push_back((now, self.activity));
        let oldest = now.saturating_sub(2 * self.machine.revision().cycles_per_frame());
        while self.log.get(1).is_some_and(|&(time, _)| time < oldest) {
            self.log.pop_front();
        }
        self.routines.iter_mut().for_each(|routines| routines.forget_before(oldest));
    }

    /// Ends one frame, and begins the next.
    fn start_frame(&mut self) {
        self.background = Activity::Engine;
        self.switch_activity();
        let now = self.machine.now().elapsed;
        let lateness = self.totals.lateness_after_wait(&self.records[0], &self.machine);
        let counts = self.totals.add(&self.records[0], &self.machine);
        self.routines.iter_mut().for_each(|routines| routines.end_frame(counts));
        self.records.swap(0, 1);
        let picture = self.machine.next_start_of(*FETCH_LINES.start());
        self.records[0] = self.records[1].next(now, picture);
        self.records[0].cost.add(Activity::Engine, lateness);
        if let Some(tables) = self.landmarks.as_ref().map(|it| it.sprites) {
            self.records[0].sprites = tables.multiplexed(self.machine.ram());
        }
    }
}
