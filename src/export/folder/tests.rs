//! The names of the interface. `tests/folder` has the other tests of a folder.

use std::collections::BTreeSet;
use std::{env, fs};

use super::interface::{self, Comment, Gives, Interface, Kind, Row, Signature, reference};
use super::ready::{self, Binary};
use crate::asm::{self, Source};
use crate::demo::{Joystick, Panel, Settings};
use crate::engine::Part;
use crate::engine::tests::rig::{named, ship_with, with_game};
use crate::export::{Assembler, Extras, Program, SpriteCount, VideoStandard};
use crate::games::SHIP;
use crate::level::{Level, Selection, Wrap};
use crate::run::Game;
use crate::sprite_art::SpriteArt;
use crate::support::files::{SidFile, SpdFile};
use crate::support::{case, case_project};
use crate::tune::Tune;
use crate::vic::Frame;

/// A program with every setting that brings a name.
fn with_every_name() -> Program {
    let mut settings = Settings { panel: Some(Panel::new(3)), ..Settings::default() };
    settings.sprite_art = SpriteArt::read(&SpdFile::new(8).bytes()).ok();
    let extras = Extras {
        sprites: Some(SpriteCount::Eight),
        bullets: 4,
        tune: Tune::read(&SidFile::counting(0x1000, 0xfb, None).bytes()).ok(),
        screens: named([case("tall.ctm")]),
        markers: true,
        ..Extras::default()
    };
    let selection = Selection { wrap: Some(Wrap::X), ..Selection::default() };
    let level = case_project("materials.ctm").level(&selection).unwrap();
    SHIP.build(&named([level]), &settings, &extras, &Default::default()).unwrap()
}

fn comments(program: &Program) -> Vec<Comment<'_>> {
    program.image.parts.iter().flat_map(|part| Comment::all_in(&part.text)).collect()
}

#[test]
fn the_table_and_the_engine_have_the_same_names() {
    let program = with_every_name();
    let calls = interface::rows().filter(|row| matches!(row.kind, Kind::Call(_)));
    let described = BTreeSet::from_iter(comments(&program).into_iter().map(|it| it.label));
    assert_eq!(BTreeSet::from_iter(calls.flat_map(Row::names)), described);

    let is_macro =
        |name| program.image.parts.iter().any(|it| it.text.contains(&format!("!macro {name} ")));
    let mut in_any_case = BTreeSet::new();
    for name in interface::rows().flat_map(Row::names) {
        assert!(program.assembly.symbols.contains_key(name) || is_macro(name), "no {name}");
        assert!(in_any_case.insert(name.to_lowercase()), "{name} clashes with another name");
    }
}

#[test]
fn the_reference_page_is_up_to_date() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/interface.md");
    let page = reference::page(&comments(&with_every_name()));
    if env::var_os("SOFTSCROLL_WRITE_DOCS").is_some() {
        fs::write(path, &page).unwrap();
    }
    let is_the_same = fs::read_to_string(path).unwrap() == page;
    assert!(is_the_same, "run this test with SOFTSCROLL_WRITE_DOCS=1");
}

#[test]
fn a_new_call_appears_in_the_names_the_header_and_the_readme() {
    const SOURCE: &str = "; Does nothing new.\n;   Cycles:  6\nss_new_call\n        rts\n";
    const KIND: Kind = Kind::Call(Signature { takes: &[], gives: Gives::CarryClear });
    static ROW: Row = Row { names: "ss_new_call", kind: KIND, about: "" };
    let mut program = Program::new(&case("materials.ctm"), &Settings::default()).unwrap();
    let plan = program.image.parts.len() - 1;
    program.image.parts.insert(plan, Part::new("new.asm", SOURCE));
    let binary = Binary::new(&program, false);
    let interface = Interface::of(interface::rows().chain([&ROW]), &binary.parts, &binary.assembly);
    let address = format!("{:04x}", binary.assembly.address("ss_new_call").unwrap());

    for &assembler in Assembler::ALL.iter().filter(|it| !it.gets_source()) {
        let files = ready::files_with(&binary, &interface, assembler);
        let text = |name| files.iter().find(|file| file.name == name).unwrap().text();
        let names = text(assembler.constants());
        assert!(text("README.md").contains("### ss_new_call\n\nDoes nothing new."), "{assembler}");
        assert!(names.contains("Does nothing new."), "{assembler}");
        assert_eq!(names.contains("unsigned char ss_new_call(void)"), assembler.is_c());
        assert!((names + text(assembler.engine())).contains(&address), "{assembler}");
    }
}

/// The same game, on the engine with its first variables in both places. While fire is down, it writes
/// to a variable of the interface, and then to one of the engine's own.
fn on_both_zero_pages(program: &Program) -> [Game; 2] {
    const GAME: &str = "game_start\ngame_music rts\ngame_frame ldx #2\n ldy #1\n jsr camera_move
        lda joystick\n beq @done\n ldx point_x\n stx point_x\n ldx hidden_page\n stx hidden_page\n@done rts";
    [false, true].map(|is_moved| {
        let mut program = program.clone();
        program.image.parts = Binary::new(&program, is_moved).parts;
        Game::new(&with_game(program, GAME).prg(), VideoStandard::Pal).unwrap()
    })
}

#[test]
fn the_engine_works_and_names_faults_with_its_zero_page_moved() {
    for program in
        [Program::new(&Level::built_in(), &Settings::default()).unwrap(), with_every_name()]
    {
        let (mut games, mut frames) =
            (on_both_zero_pages(&program), [Frame::default(), Frame::default()]);
        for number in 0..130 {
            for (game, frame) in games.iter_mut().zip(&mut frames) {
                assert!(game.faults().is_empty() || number > 120);
                game.step(if number < 120 { Joystick::empty() } else { Joystick::FIRE }).unwrap();
                game.draw(frame);
            }
            assert!(frames[0].pixels() == frames[1].pixels(), "frame {number}");
        }
        let faults = games.map(|game| Vec::from_iter(game.faults().iter().map(|it| it.address)));
        assert_eq!(faults, [[0x0f], [0xbd]]);
    }
}

/// Two names must not become one, and the game must find all that it uses.
#[test]
fn the_folder_gives_the_same_bytes_with_no_plain_name_of_the_engine() {
    let extras = Extras { sprites: Some(SpriteCount::TwentyFour), ..Extras::default() };
    let ship = ship_with(&Level::built_in(), &Settings::default(), &extras).unwrap();
    for program in [ship, Program::example()] {
        let files = program.source(Assembler::Acme);
        let file = |part: &Part| files.iter().find(|it| it.name == part.name).unwrap();
        let text = |part: &Part| str::from_utf8(&file(part).bytes).unwrap();
        let generated =
            program.image.parts.iter().map(|it| Source { text: text(it), ..it.source() });
        let sources: Vec<_> = generated.chain(program.game.iter().map(Part::source)).collect();
        let assembly = asm::assemble(&sources).unwrap();
        assert!(assembly.prg == program.prg());
        assert_eq!(assembly.address("ss_scratch"), Some(program.address("scratch")));
        assert_eq!(assembly.address("scratch"), None);
    }
}
