//! A real program as the app plays it: a flight that can also stop between two raster lines.

use softscroll::export::{Game, VideoStandard};
use softscroll::vic::Frame;

use super::flight::{Flight, Pilot};
use super::show::Show;
use crate::craft::{ProgramFile, Run};
use crate::picture::Format;
use crate::setup::Options;

pub(crate) struct Running {
    pub(crate) origin: Origin,
    pub(crate) flight: Flight<Run>,
    /// While the beam stands short of the end of the flight's present frame.
    partway: Option<Partway>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Origin {
    File(ProgramFile),
    /// The level that is being flown, with these settings. `None` once its file has changed.
    Export(Option<Box<Options>>),
}

struct Partway {
    game: Game,
    lines_to_go: i32,
    picture: Frame,
}

impl Running {
    /// An export is flown to its first picture, so that a key shows what it did even in a pause.
    pub(super) fn new(origin: Origin, run: Run, pilot: Pilot) -> Self {
        let mut flight = Flight::new(run, pilot);
        while flight.present().craft.is_starting() {
            flight.forward();
        }
        Self { origin, flight, partway: None }
    }

    pub(crate) fn game(&self) -> &Game {
        self.partway.as_ref().map_or(&self.flight.present().craft.game, |it| &it.game)
    }

    /// From the beam to `line`, within the present frame.
    pub(super) fn lines_until(&self, line: u16) -> i32 {
        let end = &self.flight.present().craft.game;
        let to_go =
            (i32::from(end.line()) - i32::from(line)).rem_euclid(end.video().lines().into());
        self.partway.as_ref().map_or(0, |it| it.lines_to_go) - to_go
    }

    /// Moves the beam on or back by less than a frame, as far as the history reaches.
    pub(super) fn step_lines(&mut self, lines: i32) {
        let in_frame = i32::from(self.game().video().lines());
        let mut to_go = self.partway.take().map_or(0, |it| it.lines_to_go) - lines;
        if to_go < 0 {
            let frame = self.frame();
            self.flight.forward();
            to_go = if self.frame() > frame { to_go + in_frame } else { 0 };
        } else if to_go >= in_frame && self.flight.back() {
            to_go -= in_frame;
        }
        let mut frames = self.flight.frames();
        let (Some(present), Some(before), 1..) = (frames.next(), frames.next(), to_go) else {
            return;
        };
        let mut game = before.craft.game.clone();
        // A stop is the present frame's too, and shows as that.
        _ = (to_go..in_frame).try_for_each(|_| game.step_line(present.joystick));
        self.partway = Some(Partway { game, lines_to_go: to_go, picture: Frame::new() });
    }
}

impl Show for Running {
    fn forward(&mut self) {
        if self.partway.take().is_none() {
            self.flight.forward();
        }
    }

    fn back(&mut self) -> bool {
        self.partway = None;
        self.flight.back()
    }

    fn restart(&mut self) {
        self.partway = None;
        self.flight.restart();
    }

    fn frame(&self) -> u64 {
        self.flight.frame()
    }

    fn frames_per_second(&self, video: VideoStandard) -> f64 {
        self.flight.frames_per_second(video)
    }

    fn format(&self) -> Format {
        self.flight.format()
    }

    fn pixels(&mut self) -> &[u8] {
        let Some(Partway { game, picture, .. }) = &mut self.partway else {
            return self.flight.pixels();
        };
        game.draw(picture);
        picture.pixels()
    }
}
