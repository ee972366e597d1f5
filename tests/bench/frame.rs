//! What a frame costs, beside a plain fill of its 64,000 bytes. Run with `cargo bench`.

use divan::{Bencher, black_box};
use softscroll::demo::{Autopilot, Demo, Panel, Preset, Settings};
use softscroll::level::Level;
use softscroll::vic::Frame;

fn main() {
    divan::main();
}

fn start(preset: Preset, panel_rows: u8) -> Demo {
    let mut settings = Settings::default();
    settings.panel = (panel_rows > 0).then(|| Panel::new(panel_rows));
    (settings.preset, settings.multidirectional) = (preset, true);
    Demo::new(Level::built_in(), &settings).unwrap()
}

#[divan::bench(sample_size = 100)]
fn fill(bencher: Bencher) {
    let mut pixels = vec![0_u8; Frame::WIDTH * Frame::HEIGHT];
    bencher.bench_local(|| black_box(&mut pixels).fill(black_box(6)));
}

#[divan::bench(args = Preset::ALL, sample_size = 1000)]
fn step(bencher: Bencher, preset: &Preset) {
    let (mut demo, mut pilot) = (start(*preset, 0), Autopilot::default());
    bencher.bench_local(|| demo.step(pilot.steer(black_box(&demo))));
}

/// Over the frames of a flight, so that every scroll position counts.
#[divan::bench(args = [0, 3], sample_size = 100)]
fn draw(bencher: Bencher, panel_rows: u8) {
    let (mut demo, mut pilot) = (start(Preset::default(), panel_rows), Autopilot::default());
    let next_frame = |_| {
        demo.step(pilot.steer(&demo));
        demo.clone()
    };
    let (flight, mut frame): (Vec<Demo>, _) = ((0..100).map(next_frame).collect(), Frame::new());
    let mut flight = flight.iter().cycle();
    bencher.bench_local(|| flight.next().unwrap().draw(black_box(&mut frame)));
}
