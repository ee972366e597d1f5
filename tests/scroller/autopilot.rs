//! The autopilot tours any level without end.

use proptest::prelude::*;
use softscroll::demo::{Autopilot, Axes, Demo, Joystick, Settings};
use softscroll::level::Level;

use crate::flight::{SECOND, camera, flights, sprite};
use crate::support::{case, seeded};

/// The least and greatest camera on each axis over `frames` frames.
fn tour(demo: &mut Demo, autopilot: &mut Autopilot, frames: usize) -> [(i32, i32); 2] {
    let mut reach = [(i32::MAX, 0); 2];
    for _ in 0..frames {
        let keys = autopilot.steer(demo);
        assert!(
            !keys.contains(Joystick::FIRE)
                || demo.level().is_tall() && demo.layout().axes() == Axes::Both
        );
        demo.step(keys);
        for ((least, greatest), pixel) in reach.iter_mut().zip(camera(demo)) {
            (*least, *greatest) = (pixel.min(*least), pixel.max(*greatest));
        }
    }
    reach
}

#[test]
fn the_built_in_level_is_toured_from_end_to_end_again_and_again() {
    let mut settings = Settings::default();
    settings.multidirectional = true;
    let (mut demo, mut autopilot) =
        (Demo::new(Level::built_in(), &settings).unwrap(), Autopilot::default());
    let limits = [demo.level().width() - 38, demo.level().height() - 24].map(|it| 8 * it as i32);
    for _ in 0..3 {
        assert_eq!(tour(&mut demo, &mut autopilot, 90 * SECOND), limits.map(|limit| (0, limit)));
    }
}

#[test]
fn a_tall_level_is_toured_from_top_to_bottom_with_no_setting() {
    let mut demo = Demo::new(case("tall.ctm"), &Settings::default()).unwrap();
    let [_, down] = tour(&mut demo, &mut Autopilot::default(), 10 * SECOND);
    assert!(demo.is_multidirectional());
    assert_eq!(down, (0, 8 * (200 - 24)));
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn any_level_is_toured_wherever_the_pilot_left_off(flight in flights(60)) {
        let (mut demo, mut autopilot) = (flight.demo(), Autopilot::default());
        flight.keys.iter().for_each(|&keys| demo.step(keys));
        let limits = flight.reach();
        for _ in 0..2 {
            let [across, down] = tour(&mut demo, &mut autopilot, 50 * SECOND);
            prop_assert_eq!(across, limits[0]);
            prop_assert!(down == limits[1] || !demo.is_multidirectional(), "{down:?}");
        }
    }

    #[test]
    fn the_picture_never_stands_still_for_a_second(flight in flights(1)) {
        let (mut demo, mut autopilot) = (flight.demo(), Autopilot::default());
        for _ in 0..20 {
            let places = [(); SECOND].map(|()| {
                demo.step(autopilot.steer(&demo));
                (demo.camera(), sprite(&demo, 0))
            });
            prop_assert!(places.iter().any(|&place| place != places[0]));
        }
    }
}
