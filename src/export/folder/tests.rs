//! The names of the interface. `tests/folder` has the other tests of a folder.

use crate::export::Assembler;
use std::collections::BTreeSet;

use super::interface;
use crate::asm::{self, PrivateNames, Source};
use crate::demo::Settings;
use crate::engine::Part;
use crate::engine::tests::rig::ship_with;
use crate::export::{Extras, Program, SpriteCount};
use crate::level::Level;

/// The words that stand between backticks in `text`.
fn in_backticks(text: &str) -> BTreeSet<&str> {
    text.split('`').skip(1).step_by(2).collect()
}

#[test]
fn the_guide_describes_the_whole_interface_and_promises_no_other_name() {
    let guide = include_str!("../../../docs/your-game.md");
    let promised = in_backticks(guide.split_once("## The interface").unwrap().1);
    let of_settings = concat!(
        include_str!("../../../docs/game-parts.md"),
        include_str!("../../../docs/sprites.md")
    );
    let described = &promised | &in_backticks(of_settings);
    for name in interface::NAMES.split_whitespace() {
        assert!(described.contains(name), "the docs do not have {name}");
    }
    let program = Program::example();
    let sources: Vec<_> = program.image.parts.iter().map(Part::source).collect();
    let private = PrivateNames::of(&sources, interface::has).unwrap();
    for name in promised.iter().map(|name| format!("`{name}`")) {
        assert_eq!(private.in_comment(&name), name, "the guide promises it");
    }
}

/// Two names must not become one, and the game must find all that it uses.
#[test]
fn the_folder_gives_the_same_bytes_with_no_plain_name_of_the_engine() {
    let extras = Extras { sprites: Some(SpriteCount::TwentyFour), ..Extras::default() };
    let ship = ship_with(&Level::built_in(), &Settings::default(), &extras).unwrap();
    for program in [ship, Program::example()] {
        let files = program.source(Assembler::Acme);
        let text = |part: &Part| &files.iter().find(|it| it.name == part.name).unwrap().text;
        let generated =
            program.image.parts.iter().map(|it| Source { text: text(it), ..it.source() });
        let sources: Vec<_> = generated.chain(program.game.iter().map(Part::source)).collect();
        let assembly = asm::assemble(&sources).unwrap();
        assert!(assembly.prg == program.prg());
        assert_eq!(assembly.address("ss_scratch"), Some(program.address("scratch")));
        assert_eq!(assembly.address("scratch"), None);
    }
}
