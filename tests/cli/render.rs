//! `render` writes the frames that the library makes from the same settings and keys.

use softscroll::demo::{Autopilot, Demo, Joystick, Mistake, Preset, Script, Settings};
use softscroll::effects::{Curve, Effect, EffectKind, EffectSettings};
use softscroll::level::{Level, Position};
use softscroll::vic::{Colour, Frame};

use crate::shell::{FRAME, Shell, world};
use crate::support::first_difference;

const SCRIPT: &str = "0:RD,14:L,20:F,21:U";
const FRAMES: u64 = 30;

fn pixels(demo: &Demo) -> Vec<u8> {
    let mut frame = Frame::new();
    demo.draw(&mut frame);
    frame.pixels().to_vec()
}

/// The demo in each frame of `script`.
fn flown(settings: &Settings, script: &str) -> Vec<Demo> {
    let mut demo = Demo::new(world().level(), settings).unwrap();
    let script: Script = script.parse().unwrap();
    let play = |frame| {
        script.play(frame, &mut demo);
        demo.clone()
    };
    (0..FRAMES).map(play).collect()
}

fn frames(demos: &[Demo]) -> Vec<u8> {
    demos.iter().map(pixels).collect::<Vec<_>>().concat()
}

#[test]
fn by_default_it_is_one_frame_of_the_built_in_level_at_rest() {
    let at_rest = Demo::new(Level::built_in(), &Settings::default()).unwrap();
    assert_eq!(first_difference(&Shell::new().run("render --out -"), &pixels(&at_rest)), None);
}

#[test]
fn each_setting_reaches_the_flight() {
    type Change = fn(&mut Settings);
    let changes: [(&str, Change); 13] = [
        ("--preset article", |it| it.preset = Preset::Article),
        ("--preset=FAST", |it| it.preset = Preset::Fast),
        ("--multi", |it| it.multidirectional = true),
        ("--stars 0", |it| it.stars = 0),
        ("--stars 912", |it| it.stars = 912),
        ("--seed 4294967295", |it| it.seed = u32::MAX),
        ("--star-colour 7", |it| it.star_colour = Colour::new(7)),
        ("--start 5,9", |it| it.start = Some(Position { column: 5, row: 9 })),
        ("--start '999, 999'", |it| it.start = Some(Position { column: 52, row: 36 })),
        ("--no-ship", |it| it.ship = false),
        ("--mistake as-printed", |it| it.mistakes = vec![Mistake::AsPrinted]),
        ("--mistake star-colour", |it| it.mistakes = vec![Mistake::StarColour]),
        ("--mistake no-erase --mistake no-blank-check", |it| {
            it.mistakes = vec![Mistake::NoErase, Mistake::NoBlankCheck];
        }),
    ];
    let (shell, plain) = (Shell::new(), frames(&flown(&Settings::default(), SCRIPT)));
    for (flags, change) in changes {
        let mut settings = Settings::default();
        change(&mut settings);
        let line = format!("render level.toml {flags} --joy {SCRIPT} --frames {FRAMES} --out -");
        let (written, _) = shell.run_with_notices(&line);
        assert!(written == frames(&flown(&settings, SCRIPT)) && written != plain, "{flags}");
    }
}

#[test]
fn american_spellings_and_ntsc_give_the_same_frames() {
    let shell = Shell::new();
    let render = |flags| shell.run(&format!("render level.toml --skip 30 --out - {flags}"));
    for (flags, same) in [
        ("--preset color", "--preset colour"),
        ("--star-color 5", "--star-colour 5"),
        ("--mistake star-color", "--mistake star-colour"),
        ("--joy 0:R,9:mistake=star-color", "--joy 0:R,9:mistake=star-colour"),
        ("--ntsc", ""),
    ] {
        assert!(render(flags) == render(same), "{flags}");
    }
}

#[test]
fn skip_and_frames_choose_a_run_of_the_same_flight() {
    let (shell, all) = (Shell::new(), frames(&flown(&Settings::default(), SCRIPT)));
    for (skip, count) in [(0, 1), (1, 1), (2, 5), (29, 1)] {
        let line =
            format!("render level.toml --joy {SCRIPT} --skip {skip} --frames {count} --out -");
        assert!(shell.run(&line) == all[skip * FRAME..][..count * FRAME], "{line}");
    }
}

#[test]
fn the_autopilot_flies_unless_there_is_a_script() {
    let mut demo = Demo::new(world().level(), &Settings::default()).unwrap();
    let (at_rest, mut autopilot) = (pixels(&demo), Autopilot::default());
    (0..=60).for_each(|_| demo.step(autopilot.steer(&demo)));
    let shell = Shell::new();
    assert!(shell.run("render level.toml --skip 60 --out -") == pixels(&demo));
    assert!(shell.run("render level.toml --skip 60 --joy 0: --out -") == at_rest);
    assert!(pixels(&demo) != at_rest);
}

#[test]
fn a_script_in_a_file_flies_like_a_typed_one() {
    let shell = Shell::new();
    shell.write("my flight.joy", "\u{feff}# Saved on Windows\r\n0:rd\r\n\r\n14:L, 20:F\r\n21:U");
    let line = format!("render level.toml --joy '@my flight.joy' --frames {FRAMES} --out -");
    assert!(shell.run(&line) == frames(&flown(&Settings::default(), SCRIPT)));
}

#[test]
fn a_bad_script_file_is_refused_with_its_name_and_line() {
    let shell = Shell::new();
    shell.write("bad.joy", "0:R\n10:X\n");
    shell.write("wide.joy", b"\xff\xfe0\0:\0R\0");
    shell.refuses("render --joy @bad.joy --out a.png", 1, &["bad.joy", "line 2", "10:X"]);
    shell.refuses("render --joy @wide.joy --out a.png", 1, &["wide.joy", "UTF-8"]);
    shell.refuses("render --joy @none.joy --out a.png", 1, &["none.joy", "no such file"]);
    shell.refuses("render --joy bad.joy --out a.png", 2, &["@bad.joy"]);
    shell.refuses("render --joy @ bad.joy --out a.png", 2, &["after the @"]);
}

#[test]
fn the_trace_has_a_row_for_each_frame_written() {
    let (shell, script) = (Shell::new(), "0:L,8:F,9:RD,20:preset=colour");
    let mut settings = Settings::default();
    (settings.preset, settings.start) = (Preset::Article, Some(Position { column: 9, row: 5 }));
    let flight = format!("render level.toml --preset article --start 9,5 --joy {script}");
    shell.run(&format!("{flight} --skip 2 --frames 28 --trace trace.csv --out flight.idx"));

    let mut expected = String::from("frame,x,y,held,multi,preset\n");
    for (frame, demo) in flown(&settings, script).iter().enumerate().skip(2) {
        let (camera, held, multi) = (demo.camera(), u8::from(demo.held()), u8::from(frame >= 8));
        let preset = if frame < 20 { "article" } else { "colour" };
        expected += &format!("{frame},{},{},{held},{multi},{preset}\n", camera.x, camera.y);
    }
    assert_eq!(shell.text("trace.csv"), expected);
    assert!(expected.contains("\n2,72,40,1,0,article\n3,71,40,0,0,article\n"), "{expected}");
    assert_eq!(
        shell.print(&format!("{flight} --skip 2 --frames 28 --trace - --out a.vic")),
        expected
    );
}

#[test]
fn the_keys_of_one_frame_first_show_in_the_next() {
    let mut demo = Demo::new(world().level(), &Settings::default()).unwrap();
    let at_rest = pixels(&demo);
    (0..2).for_each(|_| demo.step(Joystick::RIGHT));
    let written = Shell::new().run("render level.toml --joy 5:R --skip 5 --frames 2 --out -");
    assert!(written == [at_rest, pixels(&demo)].concat() && demo.camera().x == 1);
}

#[test]
fn a_notice_names_the_level_on_standard_error_and_the_frames_still_come() {
    let (frame, said) = Shell::new().run_with_notices("render level.toml --preset fast --out -");
    assert_eq!((frame.len(), said.lines().count()), (FRAME, 1));
    assert!(said.starts_with("softscroll: level.toml: ") && said.contains("--preset colour"));
}

#[test]
fn each_effect_gets_its_settings_and_starts_at_its_first_frame() {
    type Change = fn(&mut EffectSettings);
    let cases: [(&str, EffectKind, Change); 6] = [
        ("wilhelm", EffectKind::Wilhelm, |_| {}),
        ("Wilhelm --seed 7", EffectKind::Wilhelm, |it| it.seed = 7),
        ("beisert --stars 50", EffectKind::Beisert, |it| it.stars = Some(50)),
        ("cytron --stars 2000", EffectKind::Cytron, |it| it.stars = Some(2000)),
        ("cytron --curve linear", EffectKind::Cytron, |it| it.curve = Curve::Linear),
        ("cytron --trails", EffectKind::Cytron, |it| it.trails = true),
    ];
    let shell = Shell::new();
    for (flags, kind, change) in cases {
        let mut settings = EffectSettings::default();
        change(&mut settings);
        let mut effect = Effect::new(kind, &settings).unwrap();
        let expected = [(); 4].map(|()| {
            let mut pixels = Vec::new();
            effect.draw(&mut pixels);
            effect.step();
            pixels
        });
        let render = |range| shell.run(&format!("render --effect {flags} {range} --out -"));
        assert!(render("--frames 4") == expected.concat(), "{flags}");
        assert!(render("--skip 3") == expected[3], "{flags}");
    }
}
