//! `.vic` chip states, written and drawn.

use crate::pictures::{enlarged, png};
use crate::shell::Shell;
use crate::support::sha256;

const RECORDED: &[u8] = include_bytes!("../data/vic/multi-38x24-x4-y4.vic");

#[test]
fn a_saved_state_draws_the_last_frame_of_its_flight() {
    let (shell, flight) = (Shell::new(), "render level.toml --multi --joy 0:RD");
    shell.run(&format!("{flight} --skip 20 --frames 8 --out state.vic"));
    assert_eq!(shell.read("state.vic").len(), 47 + 1000 + 16384);
    assert!(
        shell.run("render state.vic --out -") == shell.run(&format!("{flight} --skip 27 --out -"))
    );

    shell.run("render state.vic --out copy.vic");
    assert!(shell.read("copy.vic") == shell.read("state.vic"));
}

#[test]
fn a_recorded_state_draws_as_vice_drew_it() {
    let shell = Shell::new();
    shell.write("STATE.VIC", RECORDED);
    let frame = shell.run("render STATE.VIC --out -");
    let line = format!("{}  multi-38x24-x4-y4.", sha256(&frame));
    assert!(include_str!("../data/vic/frames.sha256").contains(&line));

    shell.run("render STATE.VIC --scale 2 --out state.png");
    assert!(png(&shell.read("state.png")).pixels == enlarged(&frame, 320, 2));
}

#[test]
fn a_bitmap_state_is_drawn_and_a_cut_one_is_refused_by_name() {
    let shell = Shell::new();
    shell.write("picture.vic", include_bytes!("../data/vic/bitmaps/multi-40x25-x3-y6.vic"));
    shell.write("cut.vic", &RECORDED[..1234]);
    let hash = sha256(&shell.run("render picture.vic --out -"));
    assert!(include_str!("../data/vic/bitmaps/frames.sha256").contains(&hash));
    shell.refuses("render cut.vic --out a.png", 1, &["cut.vic", "1234"]);
}

#[test]
fn a_state_is_no_level() {
    let shell = Shell::new();
    shell.write("state.vic", RECORDED);
    shell.refuses("map state.vic --out a.png", 1, &["state.vic", "not a level"]);
}
