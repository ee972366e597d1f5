//! The classic mistakes: what each looks like, and that the star properties catch it.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::subsequence;
use softscroll::demo::{Command, Demo, Mistake, Preset};

use crate::flight::*;
use crate::oracle::{Oracle, Property, Sight, empty_space, sky};
use crate::support::worlds::{Colouring, Mode, Recipe, joysticks, kinds_of_sky};
use crate::support::{seeded, window::kinds_of_layout};

const PROPERTIES: [Property; 3] = [
    Oracle::stars_are_only_on_space,
    Oracle::stars_are_in_place_and_show,
    Oracle::the_rest_is_the_level,
];

/// Flies every kind of layout over every kind of sky in each preset. In each of those flights,
/// each of the three properties must see the mistake, or must not, as `expected` says.
fn assert_caught(mistake: Mistake, expected: impl Fn(&Recipe) -> [bool; 3]) {
    for world in kinds_of_sky(48, 32) {
        let level = Arc::new(world.level());
        for layout in kinds_of_layout(4) {
            let mut flight =
                Flight { world: world.clone(), ..Flight::tour(Preset::Colour) }.in_layout(layout);
            let oracle = flight.oracle();
            for &preset in Preset::ALL {
                (flight.settings.preset, flight.settings.mistakes) = (preset, vec![mistake]);
                let (mut demo, mut caught) =
                    (Demo::new(level.clone(), &flight.settings).unwrap(), [false; 3]);
                for keys in [[UP | LEFT; 20], [DOWN | RIGHT; 20]].concat() {
                    demo.step(keys);
                    let sight = Sight::of(&demo);
                    for (caught, property) in caught.iter_mut().zip(PROPERTIES) {
                        *caught = *caught || property(&oracle, &sight).is_err();
                    }
                }
                assert_eq!(caught, expected(&world.recipe), "{preset:?}, {layout:?}, {world:?}");
            }
        }
    }
}

#[test]
fn as_printed_is_caught_moving_the_stars() {
    assert_caught(Mistake::AsPrinted, |_| [false, true, true]);
}

#[test]
fn star_colour_is_caught_losing_the_stars_unless_they_are_holes_in_a_hires_sky() {
    assert_caught(Mistake::StarColour, |recipe| {
        let shows = recipe.mode == Mode::Multicolour;
        [false, shows, shows]
    });
}

#[test]
fn no_erase_is_caught_leaving_trails() {
    assert_caught(Mistake::NoErase, |_| [false, false, true]);
}

#[test]
fn no_blank_check_is_caught_putting_stars_on_the_hull() {
    assert_caught(Mistake::NoBlankCheck, |_| [true, false, true]);
}

#[test]
fn the_mistakes_that_need_the_beam_change_nothing_in_the_model() {
    let mut flight = Flight::tour(Preset::Colour);
    flight.world.recipe.colouring = Colouring::Level;
    let mut right = flight.demo();
    flight.settings.mistakes =
        Mistake::ALL.iter().copied().filter(|it| it.needs_the_beam()).collect();
    assert_eq!(flight.settings.mistakes, [Mistake::SingleBuffer, Mistake::LateColour]);
    let mut wrong = flight.demo();
    for &keys in &flight.keys {
        [&mut right, &mut wrong].into_iter().for_each(|demo| demo.step(keys));
        assert!(right.chip() == wrong.chip());
    }
}

/// One star in empty space, and the corner of its cell when both scroll registers are 0.
fn lone_star(mistake: Mistake, colour_ram: u8) -> (Demo, (usize, usize)) {
    let mut settings = multidirectional(Preset::Article, 10);
    (settings.stars, settings.ship, settings.mistakes) = (1, false, vec![mistake]);
    let mut stars = (0..20).map(|seed| {
        settings.seed = seed;
        sky(&settings)[0]
    });
    let (x, y) = stars.find(|star| matches!(star, (30..290, 20..180))).unwrap();
    let mut world = empty_space(80, 80);
    world.colours.fill(colour_ram);
    (Demo::new(world.level(), &settings).unwrap(), (x - 7, y - 7))
}

fn scroll_registers(demo: &Demo) -> (usize, usize) {
    (demo.chip().control2().x_scroll().into(), demo.chip().control1().y_scroll().into())
}

/// In VICE, the star of cell (20, 12) runs from (160, 93) to (174, 107).
#[test]
fn as_printed_moves_stars_at_twice_the_scroll_speed() {
    let (mut demo, (left, top)) = lone_star(Mistake::AsPrinted, 9);
    let mut seen = [[false; 8]; 2];
    for keys in eight_ways(6).repeat(4) {
        demo.step(keys);
        let (x_scroll, y_scroll) = scroll_registers(&demo);
        assert_eq!(Sight::of(&demo).lit(), [(left + 2 * x_scroll, top + 2 * y_scroll)]);
        (seen[0][x_scroll], seen[1][y_scroll]) = (true, true);
    }
    assert_eq!(seen, [[true; 8]; 2]);
}

/// In VICE, that star is at x 166-167 in `$d022`'s colour, and next at 167-168 in `$d023`'s.
#[test]
fn star_colour_makes_stars_flicker_on_multicolour_space() {
    let (mut demo, (left, top)) = lone_star(Mistake::StarColour, 9);
    let mut seen = [false; 2];
    for _ in 0..20 {
        demo.step(RIGHT);
        let (sight, odd) = (Sight::of(&demo), scroll_registers(&demo).0 % 2);
        assert_eq!(sight.lit(), [(left + 6 + odd, top + 7), (left + 7 + odd, top + 7)]);
        assert_eq!(sight.at((left + 7, top + 7)), [11, 12][odd]);
        seen[odd] = true;
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn no_erase_leaves_a_star_in_each_cell_passed() {
    let (mut demo, (left, top)) = lone_star(Mistake::NoErase, 9);
    while demo.camera().x < 8 * 12 {
        demo.step(RIGHT);
    }
    assert_eq!(Sight::of(&demo).lit(), [16, 8, 0].map(|behind| (left + 7 - behind, top + 7)));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn switching_mistakes_off_heals_the_screen_at_once(
        flight in flights(100),
        mistakes in subsequence(Mistake::ALL, 1..=4),
        after in joysticks(40),
    ) {
        let mut demo = flight.demo();
        // A mistake that was switched on twice is switched off by one `Fix`.
        mistakes.repeat(2).into_iter().for_each(|mistake| demo.apply(Command::Make(mistake)));
        prop_assert_eq!(demo.mistakes(), &mistakes);
        flight.keys.iter().for_each(|&keys| demo.step(keys));
        for (fixed, &mistake) in mistakes.iter().enumerate() {
            demo.apply(Command::Fix(mistake));
            prop_assert_eq!(demo.mistakes(), &mistakes[fixed + 1..]);
        }
        prop_assert_eq!(check(&mut demo, &after, &flight.oracle(), Oracle::star_rule), Ok(()));
    }
}

#[test]
fn each_mistake_has_its_name_and_says_what_goes_wrong() {
    let expected = [
        ("as-printed", "twice"),
        ("star-colour", "flicker"),
        ("no-erase", "trails"),
        ("no-blank-check", "holes"),
        ("single-buffer", "tears"),
        ("late-colour", "lag"),
    ];
    assert_eq!(Mistake::ALL.len(), expected.len());
    for (&mistake, (name, symptom)) in Mistake::ALL.iter().zip(expected) {
        assert_eq!((mistake.name(), Mistake::from_name(name)), (name, Some(mistake)));
        assert!(mistake.explanation().contains(symptom));
    }
    assert_eq!(Mistake::from_name("Star-Color"), Some(Mistake::StarColour));
    assert_eq!(Mistake::from_name("erase"), None);
}
