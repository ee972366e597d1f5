//! The colours and names that the beam view's panels share.

use softscroll::run::{Activity, Cycle, Game, Unmeasurable};
use softscroll::vic::Frame;

use crate::app::view::canvas::{Area, Canvas, Rgba};
use crate::app::view::theme::*;

pub(super) const LATE: Rgba = RED;
pub(super) const BEAM: Rgba = WHITE;

/// The colour and the name of a cycle of this `game`.
pub(super) fn named(game: &Game, cycle: Cycle) -> (Rgba, &'static str) {
    let (colour, name) = look(cycle);
    let is_foreign = || matches!(game.report(), Err(Unmeasurable::NoLandmarks));
    let is_engines = cycle == Cycle::Processor(Activity::Engine);
    (colour, if is_engines && is_foreign() { "Program" } else { name })
}

pub(super) fn look(cycle: Cycle) -> (Rgba, &'static str) {
    match cycle {
        Cycle::Processor(Activity::Step(step)) => (
            STEPS[step as usize],
            ["Shift upper", "Shift lower", "Draw edges", "Flip"][step as usize],
        ),
        Cycle::Processor(Activity::Split) => (SPLIT, "Interrupts"),
        Cycle::Processor(Activity::Game) => (GREEN, "Game"),
        Cycle::Processor(Activity::Music) => (MUSIC, "Music"),
        Cycle::Processor(Activity::Idle) => (WELL, "Idle"),
        Cycle::Processor(part) if Activity::OPTIONAL.contains(&part) => (YELLOW, "Extras"),
        Cycle::BadLine => (BLACK, "Bad lines"),
        Cycle::Sprites => (WHITE, "Sprites"),
        _ => (DIM, "Engine"),
    }
}

/// Fills `area`, which is a whole multiple of the frame's size.
pub(super) fn picture(canvas: &mut Canvas, area: Area, frame: &Frame) {
    let scale = area.w / Frame::WIDTH as i32;
    for (y, row) in (area.y..area.bottom()).zip(0..) {
        let from = &frame.pixels()[(row / scale) as usize * Frame::WIDTH..][..Frame::WIDTH];
        let to = &mut canvas.pixels[(y * canvas.size[0] + area.x) as usize..];
        to.chunks_mut(scale as usize).zip(from).for_each(|(dots, &index)| dots.fill(c64(index)));
    }
}

/// A square of `colour` before a word. Returns the x at which the word ends.
pub(super) fn key(
    canvas: &mut Canvas,
    [x, y]: [i32; 2],
    colour: Rgba,
    ink: Rgba,
    word: &str,
) -> i32 {
    let square = Area::new(x, y + 1, 8, 8);
    canvas.fill(square.grown(1), RULE);
    canvas.fill(square, colour);
    canvas.text([x + 14, y], ink, word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::tests::request;

    #[test]
    fn only_a_program_on_the_engine_has_cycles_of_the_engine() {
        let name = |prg: &[u8]| {
            let mut game = Game::new(prg, softscroll::run::VideoStandard::Pal).unwrap();
            (0..40).for_each(|_| _ = game.step(Default::default()));
            named(&game, Cycle::Processor(Activity::Engine)).1
        };
        assert_eq!(name(&request("").export().ok().unwrap().program.prg()), "Engine");
        assert_eq!(name(b"\x01\x08\x0b\x08\x0a\x00\x9e2061\0\0\0\x78\x4c\x0e\x08"), "Program");
    }
}
