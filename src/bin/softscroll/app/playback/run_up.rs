//! Starts an export where a flight is. A program starts with its ship at rest, so it takes an
//! unseen run-up to reach the speed at which the player's ship was coasting.

use softscroll::demo::{Command, Demo, Joystick};
use softscroll::level::Position;

use super::stick::Stick;
use super::{Handover, Pilot, Playback};
use crate::request::{Advice, LastProgram, Request, Subject};
use crate::show::Show;

/// The fastest preset reaches its top speed in this many frames.
const LONGEST_RUN_UP: usize = 32;
/// The keys that push back and forth along each axis.
const PUSHES: [[Joystick; 2]; 2] =
    [[Joystick::LEFT, Joystick::RIGHT], [Joystick::UP, Joystick::DOWN]];

/// A flight or an export, at the moment when another playback takes over from it.
#[derive(Clone)]
pub(crate) struct Departure {
    pub(crate) handover: Handover,
    pub(super) model: Demo,
}

impl Departure {
    pub(crate) fn start_export(
        &self,
        request: &Request,
        last: &mut LastProgram,
    ) -> Result<Playback, Advice> {
        let Handover { corner, pilot } = self.handover.clone();
        // The other pilots go on pushing the stick by themselves.
        let speed = if matches!(pilot, Pilot::Player) { speed_of(&self.model) } else { [0, 0] };
        let (start, keys) = run_up(request, corner, speed)?;
        let show = Show::of(&request.starting_at(start)?, Subject::Export, last)?;
        let mut export = Playback::new(Subject::Export, request, show, Some(pilot));
        for held in keys {
            let mut stick = Stick::default();
            stick.held = held;
            export.play_next(&mut stick);
        }
        export.first_picture = export.present().frame;
        Ok(export)
    }
}

/// The cell to start at, and the keys that bring the ship from there to the `corner` at this `speed`.
fn run_up(
    request: &Request,
    corner: Position,
    speed: [i64; 2],
) -> Result<(Position, Vec<Joystick>), Advice> {
    let (mut behind, mut keys) = (request.demo()?, Vec::new());
    behind.apply(Command::Goto(corner));
    // One trial flies backwards, to find the start. It may meet the level's edge, so another flies
    // forwards.
    let (from, mut ahead) = (camera(&behind), behind.clone());
    while keys.len() < LONGEST_RUN_UP {
        let trials = [&behind, &ahead].map(speed_of);
        let reached = [0, 1].map(|axis| trials[0][axis].abs().max(trials[1][axis].abs()));
        let moves = |axis: usize| axis == 0 || ahead.is_multidirectional();
        let slow = (0..2).filter(|&axis| moves(axis) && reached[axis] < speed[axis].abs());
        let slow = Vec::from_iter(slow);
        if slow.is_empty() {
            break;
        }
        let push = |sign: i64| {
            Joystick::from_iter(
                slow.iter().map(|&it| PUSHES[it][usize::from(speed[it] * sign > 0)]),
            )
        };
        keys.push(push(1));
        ahead.step(push(1));
        behind.step(push(-1));
    }
    let to = camera(&behind);
    let cell = |at: u32, axis: usize| (i64::from(at) + (to[axis] - from[axis]) / 8).max(0) as u32;
    Ok((Position { column: cell(corner.column, 0), row: cell(corner.row, 1) }, keys))
}

/// The pixels a frame at which the camera goes on if the stick is let go.
fn speed_of(model: &Demo) -> [i64; 2] {
    let (mut coasting, mut speed) = (model.clone(), [0_i64; 2]);
    // The camera may be held for a frame or two, so several frames are looked at.
    for _ in 0..3 {
        let before = camera(&coasting);
        coasting.step(Joystick::empty());
        for (axis, after) in camera(&coasting).into_iter().enumerate() {
            // At a seam the camera's number leaps by the level's size.
            let lap = 8 * i64::from([model.level().width(), model.level().height()][axis]);
            let moved = (after - before[axis] + lap / 2).rem_euclid(lap) - lap / 2;
            speed[axis] = std::cmp::max_by_key(speed[axis], moved, |it| it.abs());
        }
    }
    speed
}

fn camera(model: &Demo) -> [i64; 2] {
    [model.camera().x, model.camera().y].map(i64::from)
}
