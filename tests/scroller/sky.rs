//! Stars in a solid sky, where each is a hole.

use softscroll::demo::{Command, Demo, Mistake, Notice, Preset, Script, Settings};
use softscroll::level::{Level, Position, Selection, Sky};
use softscroll::vic::Colour;

use crate::flight::{LEFT, RIGHT, check, eight_way, fly};
use crate::oracle::{Oracle, Sight};
use crate::support::{case, case_project};

/// Each with `$d021`.
fn solid_skies() -> impl Iterator<Item = (Level, u8)> {
    ["sky-hires.ctm", "sky-all-11.ctm", "sky-all-10.ctm", "sky-all-01.ctm"].into_iter().map(
        |name| {
            let mut selection = Selection::default();
            // Only an all-`$ff` sky is found unasked.
            selection.sky = name.contains('0').then_some(Sky::Like(Position { column: 5, row: 0 }));
            let level = case_project(name).level(&selection).unwrap();
            let registers =
                Demo::new(level.clone(), &Settings::default()).unwrap().chip().to_bytes();
            (level, registers[0x21])
        },
    )
}

fn without_ship(preset: Preset) -> Settings {
    let mut settings = eight_way(preset, 0);
    (settings.ship, settings.stars) = (false, 200);
    settings
}

fn there_and_back() -> Vec<softscroll::demo::Joystick> {
    [[RIGHT; 90], [LEFT; 90]].concat()
}

#[test]
fn holes_stand_still_in_every_kind_of_sky_and_below_a_low_level() {
    for (level, hole) in solid_skies() {
        for &preset in Preset::ALL {
            let settings = without_ship(preset);
            let oracle = Oracle::from_map(&level, &settings).with_holes(Some(hole));
            let mut demo = Demo::new(level.clone(), &settings).unwrap();
            assert_eq!(Sight::of(&demo).at((8, 195)), 0, "the slab below the level");
            let property = match preset {
                Preset::Fast => Oracle::stars_and_space_are_right,
                _ => Oracle::star_rule,
            };
            assert_eq!(
                check(&mut demo, &there_and_back(), &oracle, property),
                Ok(()),
                "{preset:?}"
            );
        }
    }
}

#[test]
fn the_mistakes_show_in_a_solid_sky_too() {
    for (level, hole) in solid_skies() {
        for &mistake in &Mistake::ALL[..4] {
            let mut settings = without_ship(Preset::Colour);
            settings.mistakes = vec![mistake];
            let oracle = Oracle::from_map(&level, &settings).with_holes(Some(hole));
            let mut demo = Demo::new(level.clone(), &settings).unwrap();
            let verdict = check(&mut demo, &there_and_back(), &oracle, Oracle::star_rule);
            // A hole in a hires sky needs no colour of its own.
            let is_harmless = mistake == Mistake::StarColour && level.info().mode == "hires";
            assert_eq!(verdict.is_ok(), is_harmless, "{mistake:?} over {}", level.info().sky);
        }
    }
}

#[test]
fn the_shadow_shows_on_the_hull_and_not_on_a_blue_sky() {
    let mut selection = Selection::default();
    selection.sky = Some(Sky::Like(Position::default()));
    let level = case_project("sky-blue-over-blank.ctm").level(&selection).unwrap();
    let mut demo = Demo::new(level, &Settings::default()).unwrap();
    let mut darkened = [0; 2];
    for frame in 0..150 {
        demo.step(if frame < 14 { softscroll::demo::Joystick::UP } else { RIGHT });
        let mut bare = demo.clone();
        bare.apply(Command::Ship(false));
        let [with, without] = [&demo, &bare].map(Sight::of);
        for pixel in (4..196).flat_map(|y| (7..311).map(move |x| (x, y))) {
            let is_dark = with.at(pixel) == 0 && without.at(pixel) != 0;
            let camera = demo.camera();
            let [column, row] =
                [camera.x + pixel.0 as u32 - 7, camera.y + pixel.1 as u32 - 4].map(|it| it / 8);
            let is_blue = demo.level().is_space(Position { column, row }) && without.at(pixel) == 6;
            darkened[usize::from(is_blue)] += usize::from(is_dark);
        }
    }
    assert!(darkened[0] > 100 && darkened[1] == 0, "{darkened:?}");
}

#[test]
fn a_stray_blank_cell_does_not_silence_the_advice_and_the_advice_is_good() {
    for name in ["sky-all-10.ctm", "sky-all-01.ctm"] {
        let mut demo = Demo::new(case(name), &Settings::default()).unwrap();
        assert!(demo.level().info().space_cells > 0);
        let Notice::LikelierSky(cell) = demo.notices()[0] else { panic!("{:?}", demo.notices()) };
        demo.apply(Command::Sky(Sky::Like(cell)));
        assert_eq!(demo.notices(), []);
        assert!(demo.stars().filter(|star| star.shown).count() > 12);
    }
}

#[test]
fn a_colour_chosen_for_holes_gets_a_notice_and_a_white_background_does_not() {
    let mut settings = Settings::default();
    assert_eq!(Demo::new(case("sky-all-11.ctm"), &settings).unwrap().notices(), []);
    settings.star_colour = Colour::new(7);
    let notices = Demo::new(case("sky-all-11.ctm"), &settings).unwrap().notices();
    assert_eq!(notices, [Notice::StarsAreHoles(Colour::WHITE)]);
}

#[test]
fn a_script_switches_the_stars_the_ship_and_the_sky() {
    let text = "0:R,5:stars=off,5:ship=off,20:stars=on,20:ship=on,20:sky=blank,30:sky=3/0";
    let script: Script = text.to_uppercase().parse().unwrap();
    assert_eq!(script.to_string(), text);

    let mut plain = Settings::default();
    (plain.stars, plain.ship) = (0, false);
    let [mut demo, mut bare, mut usual] = [&Settings::default(), &plain, &Settings::default()]
        .map(|settings| Demo::new(case("sky-all-11.ctm"), settings).unwrap());
    for frame in 0..40 {
        script.play(frame, &mut demo);
        [&mut bare, &mut usual].into_iter().for_each(|demo| fly(demo, RIGHT, 1));
        let looks_like = |other| Sight::of(&demo).frame.pixels() == Sight::of(other).frame.pixels();
        let expected = [(5..20).contains(&frame), !(5..30).contains(&frame)];
        assert_eq!([&bare, &usual].map(looks_like), expected, "frame {frame}");
    }
}
