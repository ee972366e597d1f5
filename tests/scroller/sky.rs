//! Stars in a solid sky, where each is a hole.

use softscroll::demo::{Command, Demo, Notice, Preset, Script, Settings};
use softscroll::level::{Position, Selection, Sky};
use softscroll::vic::Colour;

use crate::flight::{Flight, RIGHT, eight_ways, fly};
use crate::oracle::{Oracle, Sight};
use crate::support::{case, case_project, window::kinds_of_layout, worlds::kinds_of_sky};

#[test]
fn stars_stand_still_in_every_kind_of_sky_and_layout_and_below_a_low_level() {
    for world in kinds_of_sky(64, 48).into_iter().chain(kinds_of_sky(64, 15)) {
        for (layout, &preset) in kinds_of_layout(4).into_iter().zip(Preset::ALL.iter().cycle()) {
            let flight =
                Flight { world: world.clone(), keys: eight_ways(10), ..Flight::tour(preset) };
            assert_eq!(
                flight.in_layout(layout).check(Oracle::star_rule),
                Ok(()),
                "{world:?}, {layout:?}"
            );
        }
    }
}

/// An all-01 sky counts as background and a star's cell does not, so each star would cut the shadow.
#[test]
fn the_shadow_is_in_front_only_over_an_all_01_sky_whose_colours_do_not_scroll() {
    for world in kinds_of_sky(64, 48) {
        for &preset in Preset::ALL {
            let flight = Flight { world: world.clone(), ..Flight::tour(preset) };
            let is_in_front = flight.demo().chip().to_bytes()[0x1b] == 0;
            assert_eq!(
                is_in_front,
                world.recipe.sky_shape == 0x55 && preset == Preset::Fast,
                "{world:?}"
            );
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

/// The notices, without the one that says that these low levels leave room for a panel.
fn notices(demo: &Demo) -> Vec<Notice> {
    demo.notices().into_iter().filter(|it| !matches!(it, Notice::RoomForPanel { .. })).collect()
}

#[test]
fn a_stray_blank_cell_does_not_silence_the_advice_and_the_advice_is_good() {
    for name in ["sky-all-10.ctm", "sky-all-01.ctm"] {
        let mut demo = Demo::new(case(name), &Settings::default()).unwrap();
        assert!(demo.level().info().space_cells > 0);
        let Notice::LikelierSky(cell) = demo.notices()[0] else { panic!("{:?}", demo.notices()) };
        demo.apply(Command::Sky(Sky::Like(cell)));
        assert_eq!(notices(&demo), []);
        assert!(demo.stars().filter(|star| star.shown).count() > 12);
    }
}

#[test]
fn a_colour_chosen_for_holes_gets_a_notice_and_a_white_background_does_not() {
    let mut settings = Settings::default();
    assert_eq!(notices(&Demo::new(case("sky-all-11.ctm"), &settings).unwrap()), []);
    settings.star_colour = Colour::new(7);
    let notices = notices(&Demo::new(case("sky-all-11.ctm"), &settings).unwrap());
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
