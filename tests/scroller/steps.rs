//! The four steps are really done in the chip's memory, and the demo reports them correctly.

use proptest::prelude::*;
use proptest::sample::select;
use softscroll::demo::{Autopilot, Buffer, Command, Demo, Preset, Step};
use softscroll::level::Position;
use softscroll::vic::{Frame, ScreenCell};

use crate::flight::*;
use crate::support::{seeded, window::kinds_of_layout};

/// The numbers of the steps taken in this frame, such as "123".
fn steps_taken(demo: &Demo) -> String {
    ('1'..).zip(Step::ALL).filter(|&(_, step)| demo.took(step)).map(|(number, _)| number).collect()
}

#[test]
fn each_preset_packs_the_steps_into_frames_as_documented() {
    let packings = [
        (Preset::Article, &["1", "2", "3", "4"][..]),
        (Preset::Colour, &["123", "4"]),
        (Preset::Fast, &["1234"]),
    ];
    for (preset, packing) in packings {
        assert_eq!(i32::from(preset.top_speed()), top_speed(preset));
        for keys in [STRAIGHTS, DIAGONALS].concat() {
            let mut demo = far_from_edges(preset);
            fly(&mut demo, keys, 2 * SECOND);
            let flipped = (0..4).any(|_| {
                demo.step(keys);
                demo.took(Step::Flip)
            });
            assert!(flipped);
            for expected in packing.repeat(3) {
                demo.step(keys);
                assert_eq!(steps_taken(&demo), expected, "{preset:?}, {keys:?}");
            }
        }
    }
}

#[test]
fn the_three_building_steps_write_the_upper_half_the_lower_half_and_the_edges() {
    for keys in [STRAIGHTS, DIAGONALS].concat() {
        let mut flight = Flight::tour(Preset::Article);
        flight.settings.stars = 0;
        let mut demo = flight.demo();
        fly(&mut demo, keys, 28);
        let [across, down] = heading(keys);
        let step_of = |cell: ScreenCell| match (cell.column(), cell.row()) {
            (39, _) => None,
            (column, row)
                if [(-1, 0), (1, 38)].contains(&(across, column))
                    || [(-1, 0), (1, 24)].contains(&(down, row)) =>
            {
                Some(Step::DrawEdges)
            }
            (_, ..13) => Some(Step::ShiftUpper),
            _ => Some(Step::ShiftLower),
        };
        for _ in 0..4 {
            demo.step(keys);
            assert_eq!(steps_taken(&demo).len(), 1);
            for cell in ScreenCell::all() {
                let is_due = step_of(cell).is_some_and(|step| demo.took(step));
                assert_eq!(demo.wrote(inactive(&demo), cell), is_due, "{keys:?}, {cell:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn only_the_hidden_buffer_is_written_and_each_change_is_reported(flight in flights(150)) {
        let mut demo = flight.demo();
        for &keys in &flight.keys {
            let before = demo.chip().clone();
            demo.step(keys);
            let (active, hidden) = (demo.active_buffer(), inactive(&demo));
            for cell in ScreenCell::all() {
                let changed = |it: Buffer| it.code(&before, cell) != it.code(demo.chip(), cell);
                prop_assert!(!changed(active) && !demo.wrote(active, cell));
                prop_assert!(!changed(hidden) || demo.wrote(hidden, cell));
            }
        }
    }

    #[test]
    fn a_build_of_one_frame_is_done_only_when_it_is_needed_next(
        mut flight in flights(300),
        preset in select(&[Preset::Colour, Preset::Fast][..]),
    ) {
        flight.settings.preset = preset;
        let mut demo = flight.demo();
        for &keys in &flight.keys {
            let has_built = demo.took(Step::DrawEdges);
            demo.step(keys);
            prop_assert_eq!(demo.took(Step::Flip), has_built);
        }
    }

    #[test]
    fn cells_that_do_not_scroll_are_left_alone(flight in flights(60)) {
        let mut demo = flight.demo();
        flight.keys.iter().for_each(|&keys| demo.step(keys));
        for cell in ScreenCell::all().filter(|&cell| !demo.layout().scrolls(cell)) {
            prop_assert_eq!([Buffer::A, Buffer::B].map(|it| it.code(demo.chip(), cell).0), [0, 0]);
        }
    }

    #[test]
    fn the_buffers_flip_when_the_camera_enters_another_cell(flight in flights(300)) {
        let mut demo = flight.demo();
        let cell = ScreenCell::new(5, flight.window().rows.start + 3).unwrap();
        for &keys in &flight.keys {
            let (corner, active) = (camera(&demo).map(|pixel| pixel / 8), demo.active_buffer());
            demo.step(keys);
            let [column, row] = camera(&demo).map(|pixel| pixel / 8);
            prop_assert_eq!(demo.took(Step::Flip), corner != [column, row]);
            prop_assert_eq!(demo.took(Step::Flip), demo.active_buffer() != active);

            let (active, chip) = (demo.active_buffer(), demo.chip());
            prop_assert_eq!(0xc000 + chip.memory_pointers().screen(), active.address());
            prop_assert_eq!(active.code(chip, cell), chip.code(cell));
            let expected = Position { column: column as u32 + 5, row: row as u32 + 3 };
            prop_assert_eq!(demo.position_under(cell), expected);
        }
    }
}

#[test]
fn the_border_closes_to_38_columns_by_24_rows() {
    let mut flight = Flight::tour(Preset::Colour);
    flight.world.recipe.backgrounds[0] = 6;
    let (mut demo, mut frame) = (flight.demo(), Frame::new());
    for &keys in &flight.keys {
        demo.step(keys);
        demo.draw(&mut frame);
        for (y, row) in frame.pixels().chunks(Frame::WIDTH).enumerate() {
            let border = if (4..196).contains(&y) { [&row[..7], &row[311..]] } else { [row, &[]] };
            assert!(border.concat().iter().all(|&pixel| pixel == 0), "row {y}");
        }
    }
}

#[test]
fn a_step_and_a_draw_allocate_nothing() {
    let mut flight = Flight::tour(Preset::Colour);
    flight.settings.ship = true;
    let (mut demo, mut frame, mut autopilot) = (flight.demo(), Frame::new(), Autopilot::default());
    for (layout, &preset) in kinds_of_layout(3).into_iter().zip(Preset::ALL.iter().cycle()) {
        demo.apply(Command::Layout(layout));
        demo.apply(Command::Preset(preset));
        let allocations = allocation_counter::measure(|| {
            for &keys in &flight.keys {
                demo.step(keys);
                demo.step(autopilot.steer(&demo));
                demo.draw(&mut frame);
            }
        });
        assert_eq!(allocations.count_total, 0, "{layout:?}, {preset:?}");
    }
}

#[test]
fn presets_and_steps_keep_their_names() {
    assert_eq!(Step::ALL.map(Step::name), ["shift_upper", "shift_lower", "draw_edges", "flip"]);
    assert!(Preset::ALL.iter().map(|preset| preset.name()).eq(["article", "colour", "fast"]));
    assert!(Preset::ALL.iter().all(|&preset| Preset::from_name(preset.name()) == Some(preset)));
    assert_eq!(Preset::from_name("COLOR"), Some(Preset::Colour));
    assert_eq!(Preset::from_name("slow"), None);
}
