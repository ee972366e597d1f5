//! Levels on which stars or colours cannot work as usual still play, and say why.

use softscroll::demo::{Axes, Command, Layout, Notice, PanelPlace, Preset};
use softscroll::level::Position;
use softscroll::vic::Colour;

use crate::flight::{Flight, check};
use crate::oracle::Oracle;
use crate::support::window::kinds_of_layout;
use crate::support::worlds::{Colouring, Mode, Recipe};

/// A tour of a level that uses this many shapes, of which one may be blank.
fn with_shapes(recipe: Recipe, shapes: usize, has_space: bool) -> Flight {
    let mut world = recipe.world();
    let shape = |number| [number as u8, 1, 2, 4, 8, 16, 32, 64];
    world.charset = (0..shapes).map(shape).collect();
    if has_space {
        world.charset[5] = [0; 8];
    }
    world.tiles = (0..=255).collect();
    world.map = (0..world.map.len()).map(|at| (at * 11 % shapes) as u8).collect();
    world.map[..100].fill(5);
    Flight { world, ..Flight::tour(Preset::Colour) }
}

fn assert_plays_without_stars(flight: &Flight) {
    let oracle = flight.oracle().without_stars();
    assert_eq!(check(&mut flight.demo(), &flight.keys, &oracle, Oracle::star_rule), Ok(()));
}

#[test]
fn one_free_code_is_enough_for_stars() {
    for (mode, shapes) in [(Mode::Multicolour, 255), (Mode::Ecm, 63)] {
        let flight = with_shapes(Recipe { mode, ..Recipe::sized(64, 48) }, shapes, true);
        assert_eq!(flight.demo().notices(), []);
        assert_eq!(flight.check(Oracle::star_rule), Ok(()));
    }
}

#[test]
fn a_level_with_no_free_code_plays_without_stars() {
    for (mode, shapes) in [(Mode::Multicolour, 256), (Mode::Ecm, 64)] {
        let flight = with_shapes(Recipe { mode, ..Recipe::sized(64, 48) }, shapes, true);
        assert_eq!(flight.demo().notices(), [Notice::NoFreeCode]);
        assert_plays_without_stars(&flight);
    }
}

#[test]
fn a_level_with_too_few_codes_shows_the_slower_layers() {
    for (mode, codes) in [(Mode::Multicolour, 256), (Mode::Ecm, 64)] {
        for free in 1..=3 {
            let recipe = Recipe { mode, ..Recipe::sized(64, 48) };
            let mut flight = with_shapes(recipe, codes - free, true);
            flight.settings.star_layers = 3;
            let notice = (free < 3).then_some(Notice::TooFewCodesForLayers(free));
            assert_eq!(flight.demo().notices(), notice.as_slice());
            let oracle = flight.oracle().with_only_layers(free);
            assert_eq!(check(&mut flight.demo(), &flight.keys, &oracle, Oracle::star_rule), Ok(()));
        }
    }
}

#[test]
fn a_level_with_no_space_plays_without_stars() {
    let flight = with_shapes(Recipe::sized(64, 48), 40, false);
    assert_eq!(flight.demo().notices(), [Notice::NoSpace]);
    assert_plays_without_stars(&flight);
}

#[test]
fn a_small_level_with_no_blank_shape_still_has_plain_background_around_it() {
    for mode in [Mode::Hires, Mode::Multicolour] {
        for (&preset, [width, height]) in
            Preset::ALL.iter().flat_map(|it| [(it, [60, 10]), (it, [10, 60])])
        {
            let recipe = Recipe { mode, backgrounds: [6, 1, 2, 3], ..Recipe::sized(width, height) };
            let mut flight = with_shapes(recipe, 256, false);
            flight.settings.preset = preset;
            assert_plays_without_stars(&flight);
        }
    }
}

#[test]
fn stars_in_the_colour_of_the_background_are_pointed_out() {
    let mut flight = Flight::tour(Preset::Colour);
    flight.world.recipe.backgrounds[0] = 1;
    assert_eq!(flight.demo().notices(), [Notice::StarsLikeBackground(Colour::WHITE)]);
    flight.settings.star_colour = Colour::BLACK;
    assert_eq!(flight.demo().notices(), []);
}

#[test]
fn nothing_is_said_about_stars_that_nobody_asked_for() {
    let recipe = Recipe { backgrounds: [1; 4], ..Recipe::sized(64, 48) };
    let mut flight = with_shapes(recipe, 256, false);
    assert!(flight.demo().notices().len() > 1);
    flight.settings.stars = 0;
    assert_eq!(flight.demo().notices(), []);
}

#[test]
fn the_fast_preset_names_its_one_colour_if_the_level_has_more() {
    let mut flight = Flight::tour(Preset::Colour);
    let mut demo = flight.demo();
    demo.apply(Command::Preset(Preset::Fast));
    assert_eq!(demo.notices(), [Notice::OneColour(Colour::new(flight.world.one_colour()))]);

    flight.world.recipe.colouring = Colouring::Level;
    demo.set_level(flight.world.level());
    assert_eq!(demo.notices(), []);
}

#[test]
fn fixed_colour_names_its_one_colour_too() {
    let mut flight = Flight::tour(Preset::Colour);
    flight.settings.fixed_colour = true;
    assert_eq!(
        flight.demo().notices(),
        [Notice::OneColour(Colour::new(flight.world.one_colour()))]
    );
}

#[test]
fn a_low_level_is_told_which_panels_it_leaves_room_for_until_it_has_one() {
    let demo = |rows| {
        Flight { world: Recipe::sized(64, rows).world(), ..Flight::tour(Preset::Colour) }.demo()
    };
    assert_eq!([24, 25, 300].map(|rows| demo(rows).notices()), [[], [], []]);
    for (level_rows, below, above) in [(23, 1, 2), (17, 7, 8), (12, 12, 12), (1, 12, 12)] {
        let [below, above] = [(below, PanelPlace::Bottom), (above, PanelPlace::Top)]
            .map(|panel| Layout::new(Axes::X, Some(panel)).unwrap());
        let mut demo = demo(level_rows);
        assert_eq!(demo.notices(), [Notice::RoomForPanel { level_rows, below, above }]);
        demo.apply(Command::Layout(below));
        assert_eq!(demo.notices(), []);
    }
}

#[test]
fn each_notice_is_one_line_that_names_no_flag() {
    let (below, above) = (kinds_of_layout(7)[4], kinds_of_layout(8)[6]);
    for (notice, words) in [
        (Notice::NoSpace, "blank char"),
        (Notice::LikelierSky(Position { column: 5, row: 2 }), "5,2"),
        (Notice::NoFreeCode, "254 shapes"),
        (Notice::StarsLikeBackground(Colour::WHITE), "star colour"),
        (Notice::StarsLikeBackground(Colour::BLACK), "star colour"),
        (Notice::OneColour(Colour::new(9)), "colour 9"),
        (Notice::RoomForPanel { level_rows: 17, below, above }, "a panel of height 7"),
    ] {
        let text = notice.to_string();
        assert!(text.contains(words) && !text.contains('\n') && !text.contains("--"), "{text}");
    }
}
