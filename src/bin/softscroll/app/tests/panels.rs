//! What the inspector shows, held against the picture and the chip.

use softscroll::demo::{Buffer, Camera, Mistake, Step};
use softscroll::level::{Level, Position};
use softscroll::vic::ScreenCell;

use super::*;
use crate::app::budgets::{self, RasterTime};
use crate::app::inspection::{self, BufferCell, Reading, StarChar};
use crate::app::minimap::Minimap;
use crate::app::view::{Layer, Mouse, View, WINDOW_SIZE};

const DIAGONAL: &str = "inspect multi no-ship joy=0:DR";

#[test]
fn the_timeline_lights_the_articles_steps_in_turn() {
    let mut app = open("preset=article joy=0:R");
    play(&mut app, 60);
    while !app.flight_demo().took(Step::Flip) {
        play(&mut app, 1);
    }
    let lit: Vec<_> =
        inspection::timeline(&app.flight).take(5).map(|it| it.steps.map(u8::from)).collect();
    assert_eq!(lit, [[0, 0, 0, 1], [0, 0, 1, 0], [0, 1, 0, 0], [1, 0, 0, 0], [0, 0, 0, 1]]);
}

#[test]
fn holds_are_counted_and_uncounted_by_going_back() {
    let mut app = open("preset=article multi joy=0:R,22:DR,41:UL");
    play(&mut app, 90);
    let in_timeline = inspection::timeline(&app.flight).filter(|work| work.held).count();
    assert!(in_timeline > 0);
    assert_eq!(app.flight.present().holds, in_timeline as u64);
    press(&mut app, Action::StepBack, 90);
    assert_eq!(app.flight.present().holds, 0);
}

#[test]
fn the_cell_under_each_pixel_holds_that_pixel_and_lies_there_in_the_level() {
    let mut app = open(DIAGONAL);
    for _ in 0..12 {
        play(&mut app, 1);
        let (pixels, demo) = (app.pixels().to_vec(), app.flight_demo());
        let (buffer, Camera { x: left, y: top }) = (demo.active_buffer(), demo.camera());
        for [x, y] in (4..196).step_by(5).flat_map(|y| (7..311).step_by(3).map(move |x| [x, y])) {
            let cell = inspection::cell_at(demo, [x, y]).unwrap();
            let [across, down] = inspection::cell_corner(demo, cell);
            let shown = BufferCell::of(demo, buffer, cell).pixels;
            assert_eq!(
                shown[(y - down) as usize][(x - across) as usize],
                pixels[(320 * y + x) as usize]
            );
            let (column, row) = ((left + x as u32 - 7) / 8, (top + y as u32 - 4) / 8);
            assert_eq!(Reading::of(demo, buffer, cell).position, Position { column, row });
        }
    }
}

#[test]
fn a_reading_gives_the_addresses_of_its_own_buffer() {
    let (app, cell) = (open(""), ScreenCell::new(2, 1).unwrap());
    let [a, b] = [Buffer::A, Buffer::B].map(|it| Reading::of(app.flight_demo(), it, cell));
    assert_eq!([a.address, b.address, a.colour_address], [0xe42a, 0xec2a, 0xd82a]);
}

#[test]
fn every_cell_that_changes_is_highlighted() {
    let (mut app, mut changes) = (open(DIAGONAL), 0);
    for _ in 0..40 {
        let before = app.flight_demo().chip().clone();
        play(&mut app, 1);
        let demo = app.flight_demo();
        for (buffer, cell) in ScreenCell::all().flat_map(|it| [(Buffer::A, it), (Buffer::B, it)]) {
            if buffer.code(&before, cell) != buffer.code(demo.chip(), cell) {
                assert!(BufferCell::of(demo, buffer, cell).was_written);
                changes += 1;
            }
        }
    }
    assert!(changes > 1000);
}

#[test]
fn registers_are_decoded() {
    let mut app = open("start=0,0 joy=0:R,1:");
    play(&mut app, 20);
    assert_eq!(app.flight_demo().camera(), Camera { x: 2, y: 0 });
    let lines = inspection::registers(app.flight_demo())
        .map(|it| format!("{:x} {:x} {}; {}", it.address, it.value, it.moving, it.fixed));
    let expected = [
        "d016 15 XSCROLL 5; 38 columns, multicolour on",
        "d011 17 YSCROLL 7; 24 rows, display on, ECM off",
        "d018 9c screen $e400; charset $f000, in bank $c000",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn the_stars_bit_walks_and_stays_put_unless_it_is_as_printed() {
    let mut app = open(DIAGONAL);
    let watch = |app: &mut App| {
        let stars = (0..30).map(|_| {
            play(app, 1);
            StarChar::of(app.flight_demo()).unwrap()
        });
        let sets: (std::collections::HashSet<_>, std::collections::HashSet<_>) =
            stars.map(|star| (star.bit, star.on_screen())).unzip();
        sets
    };
    let (bits, places) = watch(&mut app);
    assert!(bits.len() > 1);
    assert_eq!(places, [[7, 7]].into());
    app.act(Action::Toggle(Mistake::AsPrinted));
    assert!(watch(&mut app).1.len() > 1);
}

fn measure(app: &mut App) {
    app.pass_time(Duration::ZERO);
    while matches!(
        app.budgets.raster_time(app.flight_demo(), app.request.values.video()),
        RasterTime::Measuring
    ) {
        assert!(app.work());
    }
}

#[test]
fn the_raster_bar_has_this_frames_steps_or_the_reason_why_not() {
    let mut app = open("inspect ntsc preset=article joy=0:R");
    while !app.flight_demo().took(Step::ShiftLower) {
        play(&mut app, 1);
    }
    measure(&mut app);
    let RasterTime::Known { budget, steps } =
        app.budgets.raster_time(app.flight_demo(), app.request.values.video())
    else {
        panic!("the built-in level has no budget");
    };
    let cycles = budget.step_cycles(Step::ShiftLower);
    assert_eq!(
        (budget.report.video.name(), &steps[..]),
        ("NTSC", &[(Step::ShiftLower, cycles)][..])
    );
    assert_eq!(
        budgets::frame_cycles(budget, &steps),
        budget.report.every_frame_cycles
            + budget.report.split_cycles
            + budget.report.music_cycles
            + cycles
    );

    app.act(Action::Toggle(Mistake::NoErase));
    measure(&mut app);
    let time = app.budgets.raster_time(app.flight_demo(), app.request.values.video());
    assert!(matches!(time, RasterTime::Unknown { why } if app.word(&why).contains("no-erase")));
}

#[test]
fn a_click_on_the_minimap_goes_there() {
    let (mut app, mut view) = (open("inspect"), View::new());
    play(&mut app, 1);
    view.draw(&mut app, WINDOW_SIZE);
    let mut click = |point| {
        for event in [Mouse::Move(point), Mouse::Press, Mouse::Release, Mouse::Move([900, 300])] {
            view.point(&mut app, event);
        }
        let (camera, level) = (app.flight_demo().camera(), app.flight_demo().level());
        [level.width() - 38 - camera.x / 8, level.height() - 24 - camera.y / 8]
    };
    assert_eq!(click([1263, 354]), [0, 0]);
    assert_eq!(click([300, 200]), [0, 0]);
    let (middle, corner) = (click([976, 317]), click([688, 280]));
    assert!((0..2).all(|axis| middle[axis].abs_diff(corner[axis] / 2) <= 1), "{middle:?}");
}

#[test]
fn a_level_of_any_shape_has_a_minimap_that_reaches_both_ends() {
    for [width, height] in [[1, 1], [3, 200], [60_000, 1], [1, 60_000], [500, 500]] {
        let toml = format!(
            "format = 1\nmode = 'hires'\nbackground = [0]\ncharset = 'chars'\ncolours = 1\n\
             map = {{ file = 'map', size = [{width}, {height}] }}"
        );
        let read = |name: &str| {
            Ok(if name == "map" { vec![0; (width * height) as usize] } else { vec![0xff; 8] })
        };
        let map = Minimap::of(&Level::from_toml(&toml, read).unwrap(), [576, 76]);
        assert!((0..2).all(|axis| (8..=map.room[axis]).contains(&map.size[axis])));
        assert!(map.pixels == vec![[0xff; 3]; (map.size[0] * map.size[1]) as usize]);
        let last = Position {
            column: u32::saturating_sub(width, 38),
            row: u32::saturating_sub(height, 24),
        };
        assert_eq!(
            [[0, 0], map.size].map(|it| map.corner_for(it, [304, 192])),
            [Position::default(), last]
        );
        assert_eq!(map.seen_by(last.into(), [304, 192]).map(|span| span.end), map.size);
    }
}

#[test]
fn a_window_of_any_size_shows_the_picture_at_a_whole_scale_and_changes_nothing() {
    let (mut app, mut view) = (open("inspect mistake=no-erase"), View::new());
    play(&mut app, 30);
    let chip = app.flight_demo().chip().clone();
    for action in [Action::Grid, Action::Help, Action::Inspector] {
        app.act(action);
        for window in [[0, 0], [1, 900], [333, 211], [1279, 669], [2560, 1440]] {
            view.point(&mut app, Mouse::Move(window.map(|length| length / 4)));
            let layers = view.draw(&mut app, window);
            let is_picture = |layer: &Layer| match layer {
                Layer::Image { size: [320, 200], scale, .. } => scale.fract() == 0.0,
                _ => false,
            };
            assert!(layers.iter().any(is_picture), "{window:?}");
        }
    }
    assert!(*app.flight_demo().chip() == chip);
}
