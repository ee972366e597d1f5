//! `docs/your-game.md`: its code works, and our own games keep to the interface.

use std::collections::BTreeSet;

use super::rig::{Rig, with_files, without_game};
use crate::demo::{Axes, Joystick, Settings};
use crate::export::folder::interface;
use crate::export::{Program, VideoStandard};
use crate::support::case;

const PAGE: &str = include_str!("../../../docs/your-game.md");

#[test]
fn the_ship_shoots_a_crater_into_the_target() {
    let settings = Settings { axes: Axes::X, ..Settings::default() };
    let program = Program::new(&case("materials.ctm"), &settings).unwrap();
    let mut game = program.game.clone();
    let main = game[0].text.replace("jmp ship_", "jmp my_");
    game[0].text = (main + PAGE.split("```").nth(1).unwrap().strip_prefix("asm").unwrap()).into();

    let mut rig = Rig::new(with_files(program, game), VideoStandard::Ntsc);
    let length = (rig.program.address("level_end") - rig.program.address("tile_map")).into();
    let before = rig.bytes("tile_map")[..length].to_vec();
    for (joystick, frames) in
        [(Joystick::UP, 40), (Joystick::DOWN, 70), (Joystick::RIGHT, 30)].repeat(3)
    {
        (0..frames).for_each(|_| rig.fly(joystick | Joystick::FIRE));
    }
    let after = rig.bytes("tile_map").to_vec();
    let changes = before.into_iter().zip(after).filter(|(was, now)| was != now);
    let tile = |name| rig.program.address(name) as u8;
    // Not the fake wall, which looks the same.
    let targets = ["TILE_WALL", "TILE_WALL_2", "TILE_BARRIER"];
    let expected = targets.map(|name| (tile(name), tile("TILE_CRATER")));
    assert_eq!(changes.collect::<BTreeSet<_>>(), expected.into());
}

/// They stay in people's folders, so they must outlive the engine's own names.
#[test]
fn the_ship_and_the_example_use_only_promised_names() {
    let ship = Program::new(&case("materials.ctm"), &Settings::default()).unwrap();
    for program in [ship, Program::example()] {
        let engine = without_game(program.clone()).assembly.symbols;
        let code = program.game.iter().flat_map(|part| part.text.lines());
        let code = code.filter_map(|line| line.split([';', '"']).next());
        let is_in_name = |char: char| char.is_ascii_alphanumeric() || "_@.".contains(char);
        for word in code.flat_map(|line| line.split(|char| !is_in_name(char))) {
            let is_promised = interface::has(word) || word.starts_with("ss_");
            assert!(is_promised || !engine.contains_key(word), "{word}");
        }
    }
}
