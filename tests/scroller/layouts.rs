//! Panels and axes: what is open, what is around it, and what is refused.

use proptest::prelude::*;
use softscroll::demo::{Axes, Command, Demo, Layout, Panel, PanelPlace, Preset, Script};
use softscroll::demo::{Settings, SettingsError, Step};
use softscroll::level::Level;
use softscroll::vic::{Frame, ScreenCell};

use crate::flight::*;
use crate::oracle::{Oracle, Sight};
use crate::support::seeded;
use crate::support::window::{Window, every_layout, in_layout, kinds_of_layout, layouts};
use crate::support::worlds::{Colouring, World, joysticks, worlds};

fn pixels() -> impl Iterator<Item = (usize, usize)> {
    (0..Frame::HEIGHT).flat_map(|y| (0..Frame::WIDTH).map(move |x| (x, y)))
}

/// The first pixel outside the playfield that is neither the panel's picture nor black.
fn stray_outside(sight: &Sight, window: &Window, art: &World) -> Option<(usize, usize)> {
    let expected = |(x, y): (usize, usize)| match window.panel_y.contains(&y) {
        true => art.pixel(x as u32, (y - window.panel_y.start) as u32, None),
        false => 0,
    };
    pixels().find(|&pixel| !window.contains(pixel) && sight.at(pixel) != expected(pixel))
}

#[test]
fn every_layout_says_where_its_playfield_and_its_split_are() {
    assert_eq!(every_layout().len(), 51);
    for layout in every_layout() {
        let settings = in_layout(Settings::default(), layout);
        let (window, open) = (Window::of(&settings), layout.playfield());
        assert_eq!(settings.layout().unwrap(), layout);
        assert_eq!(
            [open.x..open.x + open.width, open.y..open.y + open.height],
            [window.x.clone(), window.y.clone()]
        );
        assert!(pixels().all(|pixel| open.contains(pixel) == window.contains(pixel)));

        let columns = if layout.axes() == Axes::Y { 40 } else { 39 };
        let scrolls =
            |cell: ScreenCell| cell.column() < columns && window.rows.contains(&cell.row());
        assert!(ScreenCell::all().all(|cell| layout.scrolls(cell) == scrolls(cell)));

        let (y, panel) = (window.y, window.panel_y);
        let gap = if panel.start == 0 { panel.end..y.start } else { y.end..panel.start };
        let lines = gap.start as u16 + 51..gap.end as u16 + 51;
        assert_eq!(layout.gap(), layout.panel().map(|_| lines));
    }
}

#[test]
fn the_star_rule_holds_in_every_layout_with_its_sky_full() {
    for (layout, &preset) in every_layout().into_iter().zip(Preset::ALL.iter().cycle()) {
        let mut flight = Flight::tour(preset);
        (flight.settings.stars, flight.keys) = (Settings::MAX_STARS, eight_ways(10));
        assert_eq!(flight.in_layout(layout).check(Oracle::star_rule), Ok(()), "{layout:?}");
    }
}

#[test]
fn our_own_panel_stands_still_under_all_64_scroll_pairs() {
    for layout in [1, 12].into_iter().flat_map(|rows| kinds_of_layout(rows).into_iter().skip(3)) {
        let flight = Flight::tour(Preset::Article).in_layout(layout);
        let (mut demo, window) = (flight.demo(), flight.window());
        let panel = |demo: &Demo| {
            Sight::of(demo).frame.pixels()[320 * window.panel_y.start..320 * window.panel_y.end]
                .to_vec()
        };
        let (at_first, mut pairs) = (panel(&demo), std::collections::HashSet::new());
        assert!(demo.chip().is_split() && at_first.iter().filter(|&&it| it != 0).count() > 500);
        for frames in 1..=24 {
            for keys in [RIGHT, DOWN, LEFT, UP].map(|keys| vec![keys; frames]).concat() {
                demo.step(keys);
                if pairs.insert(camera(&demo).map(|pixel| pixel % 8)) {
                    assert!(panel(&demo) == at_first, "{layout:?} at {:?}", demo.camera());
                }
            }
        }
        assert_eq!(pairs.len(), if layout.axes() == Axes::Both { 64 } else { 8 });
    }
}

#[test]
fn the_two_shifts_share_the_rows_that_scroll() {
    for layout in every_layout() {
        let flight = Flight::tour(Preset::Article).in_layout(layout);
        let (mut demo, rows) = (flight.demo(), flight.window().rows);
        let middle = (rows.start + rows.end).div_ceil(2);
        let (keys, last) = if layout.axes() == Axes::Y { (DOWN, 1) } else { (RIGHT, 0) };
        for (step, half) in
            [(Step::ShiftUpper, rows.start..middle), (Step::ShiftLower, middle..rows.end - last)]
        {
            assert!((0..SECOND).any(|_| {
                demo.step(keys);
                demo.took(step)
            }));
            let was_written =
                |&row: &usize| demo.wrote(inactive(&demo), ScreenCell::new(5, row).unwrap());
            assert!((0..25).filter(was_written).eq(half), "{layout:?}, {step:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn around_the_playfield_is_the_top_left_of_the_art_and_black(
        mut flight in flights(40),
        art in worlds(),
    ) {
        flight.settings.ship = true;
        flight.settings.panel.iter_mut().for_each(|panel| panel.art = Some(art.level().into()));
        let (mut demo, window) = (flight.demo(), flight.window());
        prop_assert_eq!(demo.chip().is_split(), flight.settings.panel.is_some());
        for &keys in &flight.keys {
            demo.step(keys);
            prop_assert_eq!(stray_outside(&Sight::of(&demo), &window, &art), None);
        }
    }

    #[test]
    fn another_layout_keeps_the_camera_and_the_art_and_leaves_nothing_of_the_old_one(
        mut flight in flights(60),
        art in worlds(),
        layout in layouts(),
        after in joysticks(40),
    ) {
        flight.settings.panel.iter_mut().for_each(|panel| panel.art = Some(art.level().into()));
        let (mut demo, has_art) = (flight.demo(), flight.settings.panel.is_some());
        flight.keys.iter().for_each(|&keys| demo.step(keys));
        let before = camera(&demo).map(|pixel| pixel as u32);
        demo.apply(Command::Layout(layout));

        let flight = flight.in_layout(layout);
        prop_assert_eq!(demo.layout(), layout);
        prop_assert_eq!(demo.camera(), flight.camera_at(before));
        prop_assert_eq!(check(&mut demo, &after, &flight.oracle(), Oracle::star_rule), Ok(()));
        demo.apply(Command::Ship(true));
        if has_art || layout.panel().is_none() {
            prop_assert_eq!(stray_outside(&Sight::of(&demo), &flight.window(), &art), None);
        }
    }

    #[test]
    fn how_colour_scrolls_changes_no_motion(mut flight in flights(200)) {
        let [mut fixed, mut scrolled] = [true, false].map(|fixed_colour| {
            flight.settings.fixed_colour = fixed_colour;
            flight.demo()
        });
        prop_assert!(!fixed.scrolls_colour());
        for &keys in &flight.keys {
            prop_assert_eq!(step(&mut fixed, keys), step(&mut scrolled, keys));
            prop_assert_eq!(Step::ALL.map(|it| fixed.took(it)), Step::ALL.map(|it| scrolled.took(it)));
        }
    }
}

#[test]
fn a_level_of_one_colour_scrolls_colour_only_on_request() {
    let mut flight = Flight::tour(Preset::Colour);
    assert!(flight.demo().scrolls_colour());
    flight.world.recipe.colouring = Colouring::Level;
    assert!(!flight.demo().scrolls_colour());
    flight.settings.scroll_colour = true;
    assert!(flight.demo().scrolls_colour());
    assert_eq!(flight.check(Oracle::star_rule), Ok(()));
}

#[test]
fn settings_that_do_not_go_together_are_refused_with_the_facts() {
    use SettingsError::*;
    let refusal = |change: &dyn Fn(&mut Settings)| {
        let mut settings = Settings::default();
        change(&mut settings);
        let error = Demo::new(Level::built_in(), &settings).err();
        assert!(error.iter().all(|error| !error.to_string().contains("--")));
        error
    };
    let mut top = Panel::new(3);
    top.at = PanelPlace::Top;
    for rows in [0, 13, 255] {
        assert!(
            matches!(refusal(&|it| it.panel = Some(Panel::new(rows))), Some(PanelRows(it)) if it == rows)
        );
    }
    for axes in [Axes::Both, Axes::Y] {
        let error = refusal(&|it| (it.panel, it.axes) = (Some(top.clone()), axes));
        assert!(matches!(error, Some(TopPanelNeedsAxesX(it)) if it == axes));
        assert!(refusal(&|it| (it.multidirectional, it.axes) = (true, axes)).is_none());
    }
    let error = refusal(&|it| (it.multidirectional, it.axes) = (true, Axes::X));
    assert!(matches!(error, Some(MultidirectionalWithAxesX)));
    for stars in [799, 1000] {
        let error = refusal(&|it| (it.panel, it.stars) = (Some(Panel::new(3)), stars));
        assert!(matches!(error, Some(NoRoomForStars { stars: it, room: 798 }) if it == stars));
    }
    let error = refusal(&|it| (it.scroll_colour, it.fixed_colour) = (true, true));
    assert!(matches!(error, Some(ScrollAndFixedColour)));
    let error = refusal(&|it| (it.scroll_colour, it.preset) = (true, Preset::Fast));
    assert!(matches!(error, Some(PresetCannotScrollColour(Preset::Fast))));
}

#[test]
fn a_script_names_a_layout_by_axes_rows_and_place() {
    let script: Script = "0:layout=Y, 1:LAYOUT = both / 3, 2:layout=X/8/Top".parse().unwrap();
    assert_eq!(script.to_string(), "0:layout=y,1:layout=both/3/bottom,2:layout=x/8/top");
    let top = Layout::new(Axes::X, Some((8, PanelPlace::Top))).unwrap();
    assert_eq!(script.commands(2), [Command::Layout(top)]);
    for bad in ["", "z", "x/0", "x/13", "both/3/top", "x/3/left", "x/3/top/1"] {
        let error = format!("0:layout={bad}").parse::<Script>().unwrap_err();
        assert!(error.to_string().contains("AXES/ROWS/PLACE"), "{error}");
    }
}
