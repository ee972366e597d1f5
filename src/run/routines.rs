//! Follows the calls that a game and its music make, and counts the cycles of each routine.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::labels::Labels;

const JSR: u8 = 0x20;
const JMP: u8 = 0x4c;

/// One of a game's routines, with its cycles in its worst frame.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Routine {
    /// Its label.
    pub name: String,
    /// The cycles of all its calls in that frame, with the routines that it calls and without
    /// interrupts.
    pub cycles: u32,
}

/// A routine that has not returned.
#[derive(Clone, Copy)]
struct Call {
    address: u16,
    /// It has returned when the stack pointer rises above this.
    sp: u8,
    /// Its thread's cycles when it began.
    start: u32,
}

/// The game or its music. The music's cycles are not those of the routine that it interrupts.
#[derive(Clone, Default)]
struct Thread {
    calls: Vec<Call>,
    cycles: u32,
}

#[derive(Clone, Default)]
pub(super) struct Routines {
    pub(super) labels: Arc<Labels>,
    threads: [Thread; 2],
    in_this_frame: BTreeMap<u16, u32>,
    in_worst_frame: BTreeMap<u16, u32>,
    /// For each thread: the recent changes of its innermost routine, as time and address.
    logs: [VecDeque<(u64, u16)>; 2],
}

/// One instruction of the game or the music, after it has run.
#[derive(Clone, Copy)]
pub(super) struct Instruction {
    pub(super) is_music: bool,
    /// `None` if it is the engine's, whose inner routines are not listed.
    pub(super) opcode: Option<u8>,
    pub(super) cycles: u32,
    pub(super) pc: u16,
    pub(super) sp: u8,
    pub(super) now: u64,
}

impl Routines {
    pub(super) fn new(labels: Arc<Labels>) -> Self {
        Self { labels, ..Self::default() }
    }

    /// The engine has called `game_frame` or `game_music`.
    pub(super) fn begin(&mut self, is_music: bool, address: u16, sp: u8, now: u64) {
        self.threads[usize::from(is_music)] =
            Thread { calls: vec![Call { address, sp, start: 0 }], cycles: 0 };
        self.logs[usize::from(is_music)].push_back((now, address));
    }

    pub(super) fn follow(
        &mut self,
        Instruction { is_music, opcode, cycles, pc, sp, now }: Instruction,
    ) {
        let thread = &mut self.threads[usize::from(is_music)];
        thread.cycles = thread.cycles.wrapping_add(cycles);
        let depth = thread.calls.len();
        while let Some(call) = thread.calls.pop_if(|call| call.sp < sp) {
            // A routine that calls itself counts once.
            if thread.calls.iter().all(|outer| outer.address != call.address) {
                let cycles = self.in_this_frame.entry(call.address).or_default();
                *cycles = cycles.saturating_add(thread.cycles.wrapping_sub(call.start));
            }
        }
        // A game on a ready binary is called through three jumps, which are no routines of its own.
        if let [first] = &mut thread.calls[..]
            && (opcode, thread.cycles) == (Some(JMP), cycles)
            && !self.labels.has(first.address)
            && self.labels.has(pc)
        {
            first.address = pc;
            self.logs[usize::from(is_music)].push_back((now, pc));
        }
        // A jump to a label is a call too, which ends with the routine that made it.
        let is_new_label = || self.labels.has(pc) && thread.calls.iter().all(|it| it.address != pc);
        let is_call = opcode == Some(JSR) || opcode == Some(JMP) && is_new_label();
        if is_call && thread.calls.len() < usize::from(u8::MAX) {
            thread.calls.push(Call { address: pc, sp, start: thread.cycles });
        }
        if let Some(call) = thread.calls.last().filter(|_| thread.calls.len() != depth) {
            self.logs[usize::from(is_music)].push_back((now, call.address));
        }
    }

    /// A frame that does not count is forgotten.
    pub(super) fn end_frame(&mut self, counts: bool) {
        for (address, cycles) in
            std::mem::take(&mut self.in_this_frame).into_iter().filter(|_| counts)
        {
            let worst = self.in_worst_frame.entry(address).or_default();
            *worst = cycles.max(*worst);
        }
    }

    pub(super) fn forget_before(&mut self, time: u64) {
        for log in &mut self.logs {
            while log.get(1).is_some_and(|&(since, _)| since < time) {
                log.pop_front();
            }
        }
    }

    /// All routines, the slowest first.
    pub(super) fn all(&self) -> Vec<Routine> {
        let routine = |(&address, &cycles)| Routine { name: self.labels.name(address), cycles };
        let mut routines = Vec::from_iter(self.in_worst_frame.iter().map(routine));
        routines.sort_by_key(|routine| std::cmp::Reverse(routine.cycles));
        routines
    }

    /// The innermost routine of the game or the music at this time.
    pub(super) fn name_at(&self, is_music: bool, time: u64) -> Option<String> {
        let log = &self.logs[usize::from(is_music)];
        let last = log.partition_point(|&(since, _)| since <= time).checked_sub(1)?;
        Some(self.labels.name(log[last].1))
    }
}
