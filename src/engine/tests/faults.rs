//! What a game does wrong on the real engine is named, and nothing else is.

use super::rig::{ship_with, with_game};
use crate::demo::{Joystick, Panel, Settings};
use crate::export::{Extras, Program, SpriteCount};
use crate::level::Level;
use crate::run::{Game, Labels, Stop, VideoStandard};

fn export(sprites: SpriteCount) -> Program {
    let settings = Settings { panel: Some(Panel::new(3)), ..Settings::default() };
    let extras = Extras { sprites: Some(sprites), ..Extras::default() };
    ship_with(&Level::built_in(), &settings, &extras).unwrap()
}

/// A game of these three routines, in which a `|` starts another line.
fn with_code(program: &Program, [start, frame, music]: [&str; 3]) -> Program {
    let code =
        format!("game_start {start} | rts\ngame_frame {frame} | rts\ngame_music {music} | rts");
    with_game(program.clone(), &code.replace(" | ", "\n        "))
}

fn fly(program: &Program, frames: u64) -> (Game, Option<Stop>) {
    let label = |name| format!("al C:{:04x} .{name}\n", program.address(name));
    let labels: Labels = ["game_frame", "game_music"].map(label).concat().parse().unwrap();
    let mut game = Game::new(&program.prg(), VideoStandard::Pal).unwrap().with_labels(labels);
    let keys = Joystick::RIGHT | Joystick::DOWN | Joystick::FIRE;
    let stop = (0..frames).find_map(|_| game.step(keys).err());
    (game, stop)
}

#[test]
fn music_with_a_pointer_in_the_engines_zero_page_is_named_once() {
    let music = "lda #$12 | sta $80 | sta $81";
    let program = with_code(&export(SpriteCount::Eight), ["nop", "nop", music]);
    let (game, _) = fly(&program, 40);
    let [fault] = game.faults() else { panic!("{:?}", game.faults()) };
    let (frame, at) = (fault.frame, program.address("game_music") + 2);
    let expected = format!(
        "in frame {frame}, the instruction at ${at:04x} (game_music+2) wrote to $0080, \
         which belongs to the engine's variables"
    );
    assert_eq!(fault.to_string(), expected);
    assert_eq!([frame, frame + 1].map(|frames| fly(&program, frames).0.faults().len()), [0, 1]);
}

#[test]
fn each_thing_of_the_engines_is_named() {
    let plain = export(SpriteCount::Eight);
    let (code, timer) = (plain.address("set_tile"), plain.address("SPLIT_TIMER"));
    for (address, owner) in [
        (0x000f, "variables"),
        (0x00a7, "variables"),
        (code, "code"),
        (0xe3c0, "blank sprite"),
        (0xe400, "screen buffers"),
        (0xefff, "screen buffers"),
        (0xf000, "charset"),
        (0xfa00, "tables"),
        (0xfffe, "interrupt"),
        (0xd012, "interrupt"),
        (0xd01a, "interrupt"),
        (0xd011, "interrupt"),
        (0xdc0d, "interrupt"),
        (0xd052, "interrupt"),
        (0xd019, "interrupt"),
        (0xd016, "scroll"),
        (0xd018, "memory registers"),
        (0xdd00, "memory registers"),
        (0xdd02, "memory registers"),
        (0xd021, "split"),
        (0xd024, "split"),
        (0xd000, "sprite registers"),
        (0xd015, "sprite registers"),
        (0xd02e, "sprite registers"),
        (0xdd0d, "exact timing"),
        (timer, "timer"),
        (timer + 1, "timer"),
        (timer + 10, "timer"),
    ] {
        let frame = format!("lda #$81 | sta {address}");
        let (game, _) = fly(&with_code(&plain, ["nop", &frame, "nop"]), 25);
        let fault = game.faults().first();
        assert!(
            fault.is_some_and(|it| it.address == address && it.owner.contains(owner)),
            "{address:04x}: {fault:?}"
        );
    }
}

#[test]
fn a_register_is_a_fault_only_in_the_layouts_in_which_a_write_is_lost() {
    let (eight, many) = (export(SpriteCount::Eight), export(SpriteCount::Sixteen));
    let plain = Program::new(&Level::built_in(), &Settings::default()).unwrap();
    let owner =
        |program, code| fly(&with_code(program, code), 25).0.faults().first().map(|it| it.owner);
    for register in [0xd017, 0xd01d, 0xd01b, 0xd01c] {
        let write = &*format!("lda #2 | sta {register}").leak();
        assert_eq!(owner(&eight, ["nop", write, "nop"]), None);
        assert!(owner(&many, ["nop", write, "nop"]).unwrap().contains("multiplexer"));
    }
    assert_eq!(owner(&many, ["nop", "lda #0 | sta $d017", "nop"]), None);
    assert_eq!(owner(&plain, ["nop", "sta $d021 | sta $d024", "nop"]), None);
    assert_eq!(owner(&eight, ["sta $d021", "nop", "nop"]), Some("the panel's split"));
    let own_picture = "lda #$1b | sta $d011 | sta $d021 | lda #$0b | sta $d011";
    assert_eq!(owner(&eight, [own_picture, "nop", "nop"]), None);
}

#[test]
fn a_stop_gives_its_label_and_the_fault_before_it() {
    let jams = with_code(&export(SpriteCount::Eight), ["nop", "sta $40 | !byte 2", "nop"]);
    let (game, stop) = fly(&jams, 25);
    let words = game.explain(stop.unwrap());
    assert!(words.contains("(game_frame+2): it jams") && words.contains("$0040"), "{words}");
}

#[test]
fn a_game_that_keeps_to_the_interface_has_no_fault() {
    // A tune may set a timer when it starts, and a keyboard scan uses the joystick's port.
    let start = "lda #$63 | sta $dc04 | lda #$26 | sta $dc05";
    let frame = "lda #0 | sta point_x | sta pointer + 1 | sta FIRST_FREE_ZERO_PAGE | sta $0400 \
                 | sta sprite_y + SPRITES - 1 | sta sprite_colour + SPRITES - 1 | sta BORDER \
                 | sta $dc00 | sta $dc02 | sta $cfff";
    let mut programs = vec![Program::example()];
    for ship in SpriteCount::ALL.iter().map(|&sprites| export(sprites)) {
        programs.extend([with_code(&ship, [start, frame, "sta $d400 | sta $fb"]), ship]);
    }
    for program in programs {
        let (game, stop) = fly(&program, 150);
        assert_eq!((game.faults(), stop), (&[][..], None));
    }
    assert_eq!(export(SpriteCount::Sixteen).measure(VideoStandard::Ntsc).report.faults, []);
}

#[test]
fn a_scan_tells_which_sprite_draws_which_and_which_are_left_out() {
    // Ten on one line, and four far below them.
    let start = "ldx #13\n@next txa | asl | asl | asl | asl | adc #24 | sta sprite_x_low,x \
                 | lda #FIRST_SHAPE | sta sprite_shape,x | lda #80 | cpx #10 | bcc @row | lda #160\n\
                 @row sta sprite_y,x | dex | bpl @next";
    let program = with_code(&export(SpriteCount::Sixteen), [start, "nop", "nop"]);
    let sprites = fly(&program, 30).0.scan().sprites;
    assert!(sprites.iter().map(|it| it.number).eq(0..14), "{sprites:?}");
    let mut upper = Vec::from_iter(sprites[..10].iter().filter_map(|it| it.hardware));
    upper.sort_unstable();
    assert!(upper.into_iter().eq(0..8), "{sprites:?}");
    assert!([0, 10, 11, 12, 13].iter().all(|&it| sprites[it].hardware.is_some()), "{sprites:?}");
    assert_eq!(fly(&export(SpriteCount::Eight), 30).0.scan().sprites, []);
}
