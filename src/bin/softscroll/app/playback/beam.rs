//! Stopping a program between two raster lines.

use softscroll::run::Game;

use super::Playback;
use crate::show::Show;

/// The present frame, played only up to a line.
pub(super) struct Partway {
    pub(super) show: Show,
    lines_to_go: i32,
}

impl Playback {
    /// The program, with its beam where the user has put it.
    pub(crate) fn game(&self) -> Option<&Game> {
        let show = self.partway.as_ref().map_or(self.show(), |partway| &partway.show);
        show.run().map(|run| &run.game)
    }

    /// From the beam to `line`, within the present frame.
    pub(crate) fn lines_until(&self, line: u16) -> Option<i32> {
        let end = &self.show().run()?.game;
        let to_go = i32::from(end.line()) - i32::from(line);
        Some(self.lines_to_go() - to_go.rem_euclid(end.video().lines().into()))
    }

    /// Moves the beam on or back by less than a frame, as far as the history reaches.
    pub(crate) fn step_lines(&mut self, lines: i32) {
        let in_frame = self.game().map_or(0, |game| game.video().lines().into());
        let mut to_go = self.lines_to_go() - lines;
        self.finish_frame();
        if to_go < 0 {
            to_go = if self.forward() { to_go + in_frame } else { 0 };
        } else if to_go >= in_frame && self.back() {
            to_go -= in_frame;
        }
        self.stop_before_end(to_go);
    }

    pub(crate) fn finish_frame(&mut self) {
        self.partway = None;
    }

    /// After a step by a whole frame, puts the beam on the same line again.
    pub(super) fn keep_line(&mut self) {
        self.stop_before_end(self.lines_to_go());
    }

    fn lines_to_go(&self) -> i32 {
        self.partway.as_ref().map_or(0, |partway| partway.lines_to_go)
    }

    fn stop_before_end(&mut self, lines_to_go: i32) {
        let before = self.frames().nth(1).filter(|_| lines_to_go > 0);
        let mut show = before.map(|moment| moment.show.clone());
        if let Some(Show::Program(run)) = &mut show {
            let (lines, joystick) = (run.game.video().lines().into(), self.present().joystick);
            // If the program stops on the way, the present frame reports that.
            _ = (lines_to_go..lines).try_for_each(|_| run.game.step_line(joystick));
        }
        self.partway = show.map(|show| Partway { show, lines_to_go });
    }
}
