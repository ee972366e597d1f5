//! Joystick scripts: reading, writing, recording and playing.

use proptest::prelude::*;
use proptest::sample::select;
use softscroll::demo::{Command, Joystick, Mistake, Preset, Script};
use softscroll::level::Position;

use crate::flight::*;
use crate::support::worlds::{positions, presets};
use crate::support::{seeded, window::layouts};

const FROZEN: &str = include_str!("../data/scripts/frozen.joy");

fn script(text: &str) -> Script {
    text.parse().unwrap()
}

#[test]
fn the_last_frame_is_that_of_the_last_keys_or_command() {
    let texts = ["", "9:R, 4:preset=fast", "9:R, 12:preset=fast, 3:"];
    assert_eq!(texts.map(|text| script(text).last_frame()), [0, 9, 12]);
}

#[test]
fn the_frozen_script_keeps_its_meaning() {
    let script = script(FROZEN);
    let keys = [
        (0, 39, RIGHT),
        (40, 89, UP | RIGHT),
        (90, 90, Joystick::FIRE),
        (91, 99, NONE),
        (100, 139, DOWN | LEFT),
        (140, (1 << 32) - 1, Joystick::all()),
        (1 << 32, u64::MAX, LEFT),
    ];
    for (first, last, held) in keys {
        assert_eq!([first, last].map(|frame| script.joystick(frame)), [held; 2], "from {first}");
    }
    let commands =
        (0..200).flat_map(|frame| script.commands(frame).iter().map(move |&it| (frame, it)));
    let expected = [
        (110, Command::Preset(Preset::Article)),
        (120, Command::Preset(Preset::Fast)),
        (120, Command::Goto(Position { column: 40, row: 8 })),
        (130, Command::Make(Mistake::NoErase)),
        (130, Command::Make(Mistake::StarColour)),
        (140, Command::Fix(Mistake::NoErase)),
    ];
    assert_eq!(Vec::from_iter(commands), expected);
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    for (how, text) in [
        ("CRLF", FROZEN.replace('\n', "\r\n")),
        ("CR", FROZEN.replace('\n', "\r")),
        ("BOM", format!("\u{feff}{FROZEN}")),
        ("upper case", FROZEN.to_uppercase()),
        ("lower case", FROZEN.to_lowercase()),
        ("blank lines", FROZEN.replace('\n', "\n\n \t\n")),
        ("no last newline", FROZEN.trim_end().into()),
        ("no-break spaces", FROZEN.replace(' ', "\u{a0}")),
        ("spaces around signs", FROZEN.replace('=', " = ").replace('/', " / ")),
    ] {
        assert_eq!(script(&text), script(FROZEN), "{how}");
    }
}

#[test]
fn no_key_is_held_before_the_first_entry() {
    assert_eq!(script("5:R").joystick(4), NONE);
    assert_eq!(script(""), Script::default());
}

#[test]
fn an_error_gives_the_line_the_entry_and_the_remedy() {
    for (entry, remedy) in [
        ("R", "FRAME:KEYS"),
        ("-1:R", "whole number"),
        ("1.5:R", "whole number"),
        (":R", "whole number"),
        ("99999999999999999999:R", "whole number"),
        ("5:X", "U, D, L, R and F"),
        ("5:R 6:L", "commas"),
        ("5:R;6:L", "commas"),
        ("0:L", "already has other keys"),
        ("5:preset=slow", "article, colour and fast"),
        ("5:goto=4", "COLUMN/ROW"),
        ("5:mistake=none", "no-blank-check"),
        ("5:speed=2", "preset, goto, mistake, fix, stars, layers, ship, sky and layout"),
    ] {
        for newline in ["\n", "\r\n", "\r"] {
            let error = ["0:R", "", entry].join(newline).parse::<Script>().unwrap_err().to_string();
            assert!(error.starts_with("line 3") && error.contains(entry), "{error}");
            assert!(error.contains(remedy), "{error}");
        }
    }
}

#[test]
fn an_error_quotes_only_the_start_of_a_long_entry() {
    assert!("é".repeat(10_000).parse::<Script>().unwrap_err().to_string().len() < 200);
}

#[test]
fn recording_keeps_only_changes_and_drops_what_was_rewound() {
    let mut recording = Script::default();
    for (frame, keys) in (0..).zip([NONE, RIGHT, RIGHT, UP, NONE]) {
        recording.record(frame, &[], keys);
    }
    recording.record(5, &[Command::Preset(Preset::Fast)], LEFT);
    assert_eq!(recording.to_string(), "1:R,3:U,4:,5:preset=fast,5:L");
    recording.record(3, &[], RIGHT);
    assert_eq!(recording.to_string(), "1:R");
}

fn commands() -> impl Strategy<Value = Vec<Command>> {
    let command = prop_oneof![
        presets().prop_map(Command::Preset),
        positions().prop_map(Command::Goto),
        layouts().prop_map(Command::Layout),
        select(Mistake::ALL).prop_map(Command::Make),
        select(Mistake::ALL).prop_map(Command::Fix),
    ];
    prop_oneof![9 => Just(Vec::new()), 1 => prop::collection::vec(command, 1..4)]
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_recording_survives_as_text_and_replays_to_the_same_frames(
        flight in flights(80),
        commands in prop::collection::vec(commands(), 80),
    ) {
        let (mut demo, mut recording, mut chips) = (flight.demo(), Script::default(), Vec::new());
        for (frame, (&keys, commands)) in (0..).zip(flight.keys.iter().zip(&commands)) {
            commands.iter().for_each(|&command| demo.apply(command));
            demo.step(keys);
            recording.record(frame, commands, keys);
            chips.push(demo.chip().clone());
        }
        let (mut replay, script) = (flight.demo(), script(&recording.to_string()));
        prop_assert_eq!(&script, &recording);
        for (frame, chip) in (0..).zip(&chips) {
            script.play(frame, &mut replay);
            prop_assert!(replay.chip() == chip, "frame {frame}");
        }
    }

    #[test]
    fn any_text_is_a_script_or_an_error_of_one_line(text in "[0-9UDRf:,=/# \r\né]{0,12}") {
        match text.parse::<Script>() {
            Ok(read) => prop_assert_eq!(script(&read.to_string()), read),
            Err(error) => prop_assert!(!error.to_string().contains(['\r', '\n'])),
        }
    }
}
