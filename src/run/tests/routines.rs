//! Label files, and the cycles of each routine.

use super::{ENGINE, RTS, program};
use crate::demo::Joystick;
use crate::run::{Game, Labels, NoLabels, VideoStandard};

const JSR: u32 = 6;

#[test]
fn labels_are_read_as_each_assembler_writes_them() {
    let files = [
        // ACME's --vicelabels and --symbollist.
        "al C:0810 .SPEED\n\nal C:0810 .start\nal C:0810 .ss_end\n\nal C:0820 .loop\n",
        "\tstart\t= $810\t; ?\n\tloop\t= $820\t; unused\n\tHUGE\t= $12345\n",
        // KickAssembler's -vicesymbols and its .sym, on Windows.
        "\u{feff}al C:810 .start\r\nbreak 815\r\nal C:820 .loop\r\n",
        ".label start=$810\r\n.label loop=$820 {\r\n}\r\n",
        // ld65's -Ln.
        "al 000820 .loop\nal 000822 .@wait\nal 000810 .start\nal 000810 .__CODE_RUN__\n",
    ];
    for file in files {
        let labels: Labels = file.parse().unwrap();
        let names = [0x0810, 0x0823, 0x080f, 0x4000].map(|address| labels.describe(address));
        assert_eq!(names, ["$0810 (start)", "$0823 (loop+3)", "$080f", "$4000"], "{file}");
    }
    for text in ["", "al", "al C:zz .start", "al C:0810 .", "= $10", "lda #1"] {
        assert_eq!(text.parse::<Labels>(), Err(NoLabels), "{text}");
    }
}

/// The toy engine with this game, after 12 frames.
fn labelled(game: &str, routines: &[&str]) -> Game {
    let assembly = program(&format!("{ENGINE}flip rts\n{game}"));
    let names = ["game_frame", "game_music"].iter().chain(routines);
    let line = |name: &&str| format!("al C:{:04x} .{name}\n", assembly.address(name).unwrap());
    let labels: Labels = names.map(line).collect::<String>().parse().unwrap();
    let mut game = Game::new(&assembly.prg, VideoStandard::Pal).unwrap().with_labels(labels);
    (0..12).for_each(|_| game.step(Joystick::empty()).unwrap());
    game
}

fn cycles(game: &Game) -> Vec<(String, u32)> {
    game.report().unwrap().routines.into_iter().map(|it| (it.name, it.cycles)).collect()
}

#[test]
fn a_routine_counts_all_its_calls_and_what_they_call_but_no_interrupt() {
    // The second game is too slow, and meets the music twice.
    for hundreds in [60, 140] {
        let game = labelled(
            &format!(
                "game_frame jsr aliens | jsr aliens | jmp score\n\
                 aliens jsr alien | rts\nalien +spend {hundreds} | rts\nscore +spend 1 | rts\n\
                 game_music jsr player | rts\nplayer +spend 4 | rts"
            ),
            &["aliens", "alien", "score", "player"],
        );
        let alien = 2 * (100 * hundreds + RTS);
        let aliens = alien + 2 * (JSR + RTS);
        let expected = [
            ("game_frame", aliens + 2 * JSR + 3 + 106),
            ("aliens", aliens),
            ("alien", alien),
            ("game_music", 406 + JSR + RTS),
            ("player", 406),
            ("score", 106),
        ];
        assert_eq!(cycles(&game), expected.map(|(name, cycles)| (name.into(), cycles)));
    }
}

#[test]
fn a_routine_is_listed_by_its_worst_frame_and_once_if_it_calls_itself() {
    let game = labelled(
        "game_frame inc 2 | ldx 2 | cpx #4 | bne @done | jsr count\n@done rts\n\
         count dex | beq @done | jsr count\n@done rts\ngame_music rts",
        &["count"],
    );
    assert_eq!(cycles(&game)[1], ("count".into(), 3 * (4 + JSR + RTS) + 5 + RTS));
}

#[test]
fn a_scan_names_the_routine_on_each_line() {
    let game = labelled(
        "game_frame +spend 10 | jsr aliens | rts\naliens +spend 110 | rts\n\
         game_music jmp player\nplayer +spend 4 | rts",
        &["aliens", "player"],
    );
    let routines = game.scan().routines;
    let names = [255, 265, 20, 103, 115, 200].map(|line| routines[line].as_deref().unwrap_or(""));
    assert_eq!(names, ["", "game_frame", "aliens", "player", "aliens", ""]);
}
