//! A ship from the user's sheet of sprites.

use softscroll::demo::{Command, Demo, Joystick, Settings};
use softscroll::level::Level;
use softscroll::sprite_art::SpriteArt;
use softscroll::vic::{Colour, Frame};

use crate::flight::*;
use crate::support::files::SpdFile;
use crate::support::first_difference;

/// Sprite 0 is blank, 1 is hires, 2 is multicolour, and 4 has 5 as its overlay.
fn settings(ship_sprite: Option<usize>) -> Settings {
    let mut file = SpdFile::new(6);
    file.sprites[0][..63].fill(0);
    file.sprites[4][63] |= SpdFile::OVERLAY;
    let mut settings = Settings::default();
    settings.sprite_art = Some(SpriteArt::read(&file.bytes()).unwrap());
    (settings.ship_sprite, settings.stars) = (ship_sprite, 0);
    settings
}

/// The ship flies over blank chars on grey, where its shadow shows.
fn demo(settings: &Settings) -> Demo {
    let mut settings = settings.clone();
    settings.fixed_colour = true;
    Demo::new(grey_space(), &settings).unwrap()
}

fn grey_space() -> Level {
    let mut world = crate::oracle::empty_space(200, 30);
    world.recipe.backgrounds[0] = 12;
    world.level()
}

fn assert_shows(demo: &Demo, sheet: &SpriteArt, number: usize, is_mirrored: bool) {
    let ([left, top], has_shadow) = (difference(sprite(demo, 0), [24, 50]), number != 4);
    let pixel = |x: i32, y: i32| {
        let x = if is_mirrored { 23 - x } else { x };
        sheet.pixel(number, x.try_into().ok()?, y.try_into().ok()?)
    };
    let (mut actual, mut empty, mut hidden) = (Frame::new(), Frame::new(), demo.clone());
    demo.draw(&mut actual);
    hidden.apply(Command::Ship(false));
    hidden.draw(&mut empty);
    let expected = (0..).zip(empty.pixels()).map(|(at, &behind)| {
        let (x, y) = (at % 320 - left, at / 320 - top);
        let shadow = pixel(x - 8, y - 8).filter(|_| has_shadow).map(|_| Colour::BLACK);
        pixel(x, y).or(shadow).map_or(behind, Colour::index)
    });
    assert_eq!(first_difference(actual.pixels(), &expected.collect::<Vec<_>>()), None, "{number}");
}

#[test]
fn it_is_as_drawn_facing_right_and_mirrored_from_the_middle_of_the_turn() {
    for (choice, number) in [(None, 1), (Some(2), 2), (Some(4), 4)] {
        let settings = settings(choice);
        let (mut demo, sheet) = (demo(&settings), settings.sprite_art.unwrap());
        fly(&mut demo, Joystick::LEFT, 8);
        assert_shows(&demo, &sheet, number, false);
        demo.step(Joystick::LEFT);
        assert_shows(&demo, &sheet, number, true);
        demo.apply(Command::Layout(demo.layout()));
        assert_shows(&demo, &sheet, number, true);
    }
}

#[test]
fn it_moves_as_our_own_ship_does() {
    let [mut ours, mut theirs] = [Settings::default(), settings(None)].map(|it| demo(&it));
    for keys in eight_ways(30) {
        assert_eq!(step(&mut ours, keys), step(&mut theirs, keys));
        assert_eq!([0, 1].map(|it| sprite(&ours, it)), [0, 1].map(|it| sprite(&theirs, it)));
    }
}

#[test]
fn a_sprite_that_is_not_there_is_refused() {
    let refusal = |settings: &Settings| Demo::new(grey_space(), settings).unwrap_err().to_string();
    let mut settings = settings(Some(6));
    assert!(refusal(&settings).contains("sprites 0 to 5"));
    settings.sprite_art = None;
    assert!(refusal(&settings).contains("from a sheet"));
}
