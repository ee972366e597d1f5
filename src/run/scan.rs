//! The timing of one frame, line by line, for the inspector.

use std::ops::Range;

use super::activity::{Activity, Cost};
use super::frame_record::FrameRecord;
use super::profiler::Profiler;
use super::sprites::{self, SpriteUse};
use crate::c64::{BAD_LINE_CYCLES, Cycles, Fetch};
use crate::vic::{Frame, ScreenCell};

/// Who had the bus in one cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cycle {
    /// The processor.
    Processor(Activity),
    /// The VIC-II, to fetch a row's codes and colours.
    BadLine,
    /// The VIC-II, to fetch sprites.
    Sprites,
}

/// When one screen row was written by the engine, and read by the beam.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RowTimes {
    /// From the first write to the last, in the screen that the picture shows.
    pub codes: Option<Range<i64>>,
    /// The same in the other buffer.
    pub hidden_codes: Option<Range<i64>>,
    /// The same in colour RAM.
    pub colours: Option<Range<i64>>,
    /// The time of the row's bad line, which may be in the future.
    pub fetched: Option<i64>,
}

impl RowTimes {
    /// Whether the beam had fetched the row before all of it was written.
    pub fn is_late(&self) -> bool {
        let last_write = [&self.codes, &self.colours].into_iter().flatten().map(|it| it.end).max();
        last_write.zip(self.fetched).is_some_and(|(written, fetched)| written > fetched)
    }
}

/// The picture that the beam is on, or has just finished, with the work that went into it.
///
/// Times are cycles from the start of that frame's line 0. The work begins before it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scan {
    /// The picture's number, or `None` before frame 0 is begun.
    pub frame: Option<u64>,
    /// From the start of the engine's work for it to the end of the picture.
    pub span: Range<i64>,
    /// When the engine began its frame. Only the colours of the upper rows may have moved before.
    pub start: i64,
    /// The current time.
    pub now: i64,
    /// The cycles of every raster line, as the beam last passed it. Where the work for the next
    /// picture has already begun, they are from one frame earlier, when this picture's work began.
    pub lines: Vec<Vec<Cycle>>,
    /// All 25, or none if the engine has not begun a frame.
    pub rows: Vec<RowTimes>,
    /// The picture's rows as they are in memory now, without scrolling or sprites.
    pub memory: Frame,
    /// For each of [`Self::lines`], the routine that the game or its music spent most of it in.
    /// It is empty without labels.
    pub routines: Vec<Option<String>>,
    /// The sprites of a game with a multiplexer that are in view. It is empty for any other.
    pub sprites: Vec<SpriteUse>,
    cost: Cost,
}

impl Scan {
    /// `ahead` is the same machine at the picture's `end`, and `top` is its line 0.
    pub(super) fn new(present: &Profiler, ahead: &Profiler, [top, end]: [u64; 2]) -> Self {
        let time = |elapsed: u64| elapsed as i64 - top as i64;
        let fetches = ahead.machine.fetches();
        let mut memory = Frame::new();
        for (row, fetch) in fetches.iter().enumerate().filter(|(_, fetch)| fetch.time >= top) {
            present.machine.draw_row(row, fetch, &mut memory);
        }
        let records = present.records_so_far();
        let record = records.iter().find(|record| record.picture < end).unwrap_or(&records[1]);
        let length = present.machine.revision().cycles_per_frame();
        let has_begun = record.start > 0;
        let row =
            |row: usize| row_times(record, row, &fetches[row], present.totals.screens_shown, time);
        // The colours of the upper rows may have been moved before the frame began.
        let start = record.colours.iter().flatten().map(|it| it.start).fold(record.start, u64::min);
        let next_work = if records[0].start > record.start { records[0].start } else { u64::MAX };
        Self {
            frame: (top / length).checked_sub(1),
            span: time(if has_begun { start } else { end.saturating_sub(length) })..time(end),
            start: time(record.start),
            now: time(present.machine.now().elapsed),
            lines: lines(present, next_work),
            rows: (0..ScreenCell::ROWS).filter(|_| has_begun).map(row).collect(),
            memory,
            routines: routines(present, next_work),
            sprites: sprites::match_up(record.sprites.clone(), ahead.machine.sprite_starts()),
            cost: record.cost,
        }
    }

    /// What the engine's frame has so far spent on `activity`.
    pub fn cycles(&self, activity: Activity) -> u32 {
        self.cost.of(activity) as u32
    }
}

fn row_times(
    record: &FrameRecord,
    row: usize,
    fetch: &Fetch,
    screens_shown: u16,
    time: impl Fn(u64) -> i64,
) -> RowTimes {
    let times =
        |writes: &Option<Range<u64>>| writes.as_ref().map(|it| time(it.start)..time(it.end));
    let shown = FrameRecord::screen_number(fetch.screen);
    let mut hidden =
        (0..record.codes.len()).filter(|&it| it != shown && screens_shown >> it & 1 == 1);
    RowTimes {
        codes: times(&record.codes[shown][row]),
        hidden_codes: hidden.find_map(|screen| times(&record.codes[screen][row])),
        colours: times(&record.colours[row]),
        fetched: Some(time(fetch.time)).filter(|&time| time >= 0),
    }
}

fn lines(profiler: &Profiler, next_work: u64) -> Vec<Vec<Cycle>> {
    let line = |(number, held): (u16, &Cycles)| {
        let cycle =
            |(cycle, time): (u32, u64)| match (held >> cycle & 1, BAD_LINE_CYCLES >> cycle & 1) {
                (1, 1) => Cycle::BadLine,
                (1, _) => Cycle::Sprites,
                _ => Cycle::Processor(activity_at(profiler, time)),
            };
        (1..).zip(times_of(profiler, number, next_work)).map(cycle).collect()
    };
    (0..).zip(profiler.machine.held_lines()).map(line).collect()
}

fn routines(profiler: &Profiler, next_work: u64) -> Vec<Option<String>> {
    let Some(routines) = &profiler.routines else { return Vec::new() };
    let in_line = |line: u16| {
        let is_users = |&time: &u64| activity_at(profiler, time).is_users();
        let times = Vec::from_iter(times_of(profiler, line, next_work).filter(is_users));
        let middle = *times.get(times.len() / 2)?;
        routines.name_at(activity_at(profiler, middle) == Activity::Music, middle)
    };
    (0..profiler.machine.revision().lines).map(in_line).collect()
}

/// The time of each cycle of a line, as the beam last passed it before `next_work` began.
fn times_of(profiler: &Profiler, line: u16, next_work: u64) -> impl Iterator<Item = u64> {
    let (machine, revision) = (&profiler.machine, profiler.machine.revision());
    let frame = revision.cycles_per_frame();
    // The beam is at the start of its own line, so that one too was last passed a frame ago.
    let frames_ago = 1 + u64::from(line == machine.line());
    let start = machine.next_start_of(line).checked_sub(frames_ago * frame);
    let times =
        (0..revision.cycles_per_line).map(move |it| start.map_or(0, |at| at + u64::from(it)));
    times.map(move |time| if time < next_work { time } else { time.saturating_sub(frame) })
}

fn activity_at(profiler: &Profiler, time: u64) -> Activity {
    let changes = profiler.log.partition_point(|&(since, _)| since <= time);
    changes.checked_sub(1).map_or(Activity::Idle, |last| profiler.log[last].1)
}
