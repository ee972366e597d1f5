//! The keys for star layers, the backdrop and the station, and the inspector on a level that wraps.

use softscroll::demo::{Camera, Demo};
use softscroll::level::{Level, Position};
use softscroll::run::{Activity, VideoStandard};
use softscroll::vic::ScreenCell;

use super::*;
use crate::app::inspection::{self, BufferCell};
use crate::app::minimap::Minimap;

fn type_key(app: &mut App, key: char) {
    app.act(Action::of_character(key).unwrap());
}

#[test]
fn d_steps_through_the_star_layers_and_a_rewind_takes_that_back() {
    let mut app = open("joy=0:R");
    play(&mut app, 40);
    for layers in [2, 3, 1, 2] {
        type_key(&mut app, 'd');
        let mut twin = open(&format!("joy=0:R star-layers={layers}"));
        play(&mut twin, 40);
        assert_eq!(
            (app.request().values.star_layers, app.flight.present().frame),
            (layers, twin.flight.present().frame)
        );
        assert!(app.pixels() == twin.pixels(), "{layers} layers");
    }
    press(&mut app, Action::StepBack, 5);
    assert_eq!(app.request().values.star_layers, 1);
}

#[test]
fn w_goes_to_the_station_and_back_but_leaves_the_users_level_open() {
    let mut app = open("start=100,30 region=0,0,200,80");
    type_key(&mut app, 'w');
    play(&mut app, 5);
    let demo = app.flight_demo();
    assert!(*demo.level() == Level::station());
    assert!(demo.star_layers() == 3 && demo.is_multidirectional());
    type_key(&mut app, 'w');
    assert!(*app.flight_demo().level() == Level::built_in());
    assert_eq!(app.request().values, request("").values);

    let mut app = open_over(file(Role::Level, "tall.ctm", case_bytes("tall.ctm")), "");
    let before = app.request().values.clone();
    type_key(&mut app, 'w');
    assert_eq!(app.request().values, before);
    assert!(messages(&app, Tone::News)[0].contains("tall.ctm"));
}

#[test]
fn j_takes_the_pattern_that_is_pointed_at_and_switches_it_off_again() {
    let mut app = open("station backdrop=none");
    let (floor, deck) = (Position { column: 14, row: 12 }, Position { column: 20, row: 4 });
    let mut press_at = |cell| {
        app.pointed = cell;
        type_key(&mut app, 'j');
        (app.flight_demo().backdrop_codes().count(), messages(&app, Tone::News).concat())
    };
    assert_eq!(press_at(None), (0, "first point at a cell of the level".into()));
    assert!(matches!(press_at(Some(deck)), (0, news) if news.contains("no pattern")));
    assert!(matches!(press_at(Some(floor)), (8, news) if news.contains("14,12,4,2")));
    assert_eq!(press_at(Some(deck)).0, 8);
    assert_eq!(press_at(Some(floor)).0, 0);
}

#[test]
fn the_minimap_of_a_level_that_wraps_reaches_over_its_seams() {
    let map = Minimap::of(&Level::station(), [80, 60]);
    assert_eq!(map.size, [80, 60]);
    assert_eq!(map.corner_for([0, 0], [304, 192]), Position { column: 61, row: 48 });
    assert_eq!(map.corner_for([500, 59], [304, 192]), Position { column: 60, row: 47 });
    assert_eq!(map.seen_by(Camera { x: 632, y: 472 }, [304, 192]), [79..117, 59..83]);
}

#[test]
fn each_moving_star_is_marked_in_its_buffer_and_lies_in_its_marked_cell() {
    let (mut app, mut seen) = (open("station multi star-layers=3 joy=0:UL"), [0; 3]);
    for _ in 0..60 {
        play(&mut app, 1);
        let demo: &Demo = app.flight_demo();
        let layer_in = |cell| BufferCell::of(demo, demo.active_buffer(), cell).star_layer;
        let shown = Vec::from_iter(demo.stars().filter(|star| star.shown));
        assert_eq!(ScreenCell::all().filter_map(layer_in).count(), shown.len());
        for star in shown.iter().filter(|it| demo.layout().playfield().contains(it.pixel())) {
            let (x, y) = star.pixel();
            assert_eq!(inspection::cell_at(demo, [x as i32, y as i32]), Some(star.cell));
            assert_eq!(layer_in(star.cell), Some(star.layer));
            seen[star.layer] += 1;
        }
    }
    assert!(seen.iter().all(|&stars| stars > 60), "{seen:?}");
}

#[test]
fn the_station_that_w_shows_fits_the_raster_time_of_pal_and_ntsc() {
    let mut app = open("inspect");
    type_key(&mut app, 'w');
    app.pass_time(Duration::ZERO);
    for video in [VideoStandard::Pal, VideoStandard::Ntsc] {
        while app.budgets.verdict(video).is_none() {
            assert!(app.work());
        }
        let verdict = app.budgets.verdict(video).unwrap();
        assert_eq!(verdict.problem, None, "{video:?}");
        assert!(
            [Activity::Layers, Activity::Backdrop].iter().all(|&it| verdict.report.cycles(it) > 0)
        );
    }
}
