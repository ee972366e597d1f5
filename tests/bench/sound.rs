//! What a second of sound costs. Run with `cargo bench --bench sound`.

use divan::{Bencher, black_box};
use softscroll::demo::Joystick;
use softscroll::export::Program;
use softscroll::run::{Game, Synthesiser, VideoStandard};

fn main() {
    divan::main();
}

/// Of the example game. The 6502's own time is not counted.
#[divan::bench]
fn one_second(bencher: Bencher) {
    let mut game = Game::new(&Program::example().prg(), VideoStandard::Pal).unwrap();
    let next_frame = |_| {
        game.step(Joystick::FIRE | Joystick::RIGHT).unwrap();
        game.clone()
    };
    let frames: Vec<Game> = (0..150).map(next_frame).collect();
    let (mut synthesiser, mut samples) = (Synthesiser::default(), [0; 882]);
    bencher.bench_local(|| {
        frames[100..].iter().for_each(|game| synthesiser.play(game, black_box(&mut samples)));
    });
}
