//! Spreads the music's turns over the raster lines, for a tune that plays several times in a frame.

use std::ops::{Range, RangeInclusive};

use super::music::MACHINES;

/// A turn comes after the interrupt above the picture, and on a line that `$d012` alone can name.
const LINES: RangeInclusive<usize> = 24..=248;
/// With a multiplexer, a turn can start so many lines late.
const LATENESS: usize = 14;

/// Sets of `count` lines outside the `split`, those that are most evenly spread first.
pub(super) fn spread(count: usize, split: Range<usize>) -> Vec<Vec<usize>> {
    let outside_split = |line: usize| match split.contains(&line) {
        true if line - split.start < split.end - line => split.start - 1,
        true => split.end,
        false => line,
    };
    let even =
        MACHINES.map(|it| usize::from(it.lines())).iter().sum::<usize>() / MACHINES.len() / count;
    let starts = LINES
        .step_by(4)
        .flat_map(|first| (even * 3 / 4..even * 5 / 4).step_by(4).map(move |gap| (first, gap)));
    let sets = starts.map(|(first, gap)| {
        Vec::from_iter((0..count).map(|turn| outside_split(first + turn * gap)))
    });
    let mut sets =
        Vec::from_iter(sets.filter(|lines| lines.iter().all(|line| LINES.contains(line))));
    sets.sort_by(|one, other| shortest_gap(other).total_cmp(&shortest_gap(one)));
    sets
}

/// Whether each gap is at least two thirds of what it would be if all were even.
pub(super) fn are_apart(lines: &[usize]) -> bool {
    let least = 2.0 / 3.0 / lines.len() as f64;
    let lateness = if lines.len() == 2 { LATENESS as f64 / 312.0 } else { 0.0 };
    shortest_gap(lines) >= least + lateness
}

/// As a part of a frame, on the machine on which that is least.
fn shortest_gap(lines: &[usize]) -> f64 {
    let gaps = MACHINES.into_iter().flat_map(|machine| {
        let frame = usize::from(machine.lines());
        let next = lines[1..].iter().copied().chain([lines[0] + frame]);
        lines.iter().zip(next).map(move |(line, next)| (next - line) as f64 / frame as f64)
    });
    gaps.fold(1.0, f64::min)
}
