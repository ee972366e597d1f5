//! The example game, played from its title to its end, on the built-in level and on others.

use std::collections::BTreeSet;
use std::io;

use super::{EXAMPLE, materials};
use crate::c64::ChipRevision;
use crate::c64::tests::Vice;
use crate::demo::{Joystick, Settings};
use crate::engine::Part;
use crate::engine::tests::rig::{Rig, named, with_files};
use crate::engine::tests::vice::real_levels;
use crate::export::{ExportError, Extras, Program, VideoStandard};
use crate::games::Options;
use crate::level::{Level, Selection};
use crate::run::Game;
use crate::sprite_art::SpriteArt;
use crate::support::files::{SidFile, SpdFile};
use crate::support::first_difference;
use crate::support::worlds::Recipe;
use crate::tune::Tune;

type Built = Result<Program, ExportError>;

/// For each stage of the built-in level: from which column of tiles on the ship flies in which row.
const ROUTE: [&[(u16, u8)]; 3] = [
    &[(0, 5), (108, 7), (120, 2), (134, 5)],
    &[(0, 2), (44, 7), (95, 2), (104, 7), (115, 5), (126, 2), (146, 4)],
    &[(0, 7), (29, 4), (39, 2), (76, 8), (86, 3), (96, 7), (105, 4), (114, 2), (124, 8), (134, 2)],
];

/// The game, with a player who reads its panel.
struct Player {
    rig: Rig,
    messages: Vec<String>,
}

impl Player {
    /// Stands in the first frame of the flight.
    fn start(program: Program, revision: impl Into<ChipRevision>) -> Self {
        let mut player = Self { rig: Rig::new(program, revision), messages: Vec::new() };
        player.rig.machine.stop_drawing();
        player.play(Joystick::empty());
        player.play(Joystick::FIRE);
        assert!(player.is("flying"));
        player
    }

    fn is(&mut self, phase: &str) -> bool {
        self.rig.word("phase") == self.rig.program.address(phase)
    }

    fn byte(&mut self, label: &str) -> u8 {
        self.rig.bytes(label)[0]
    }

    /// Runs a frame. It must be in time, unless a new picture is drawn in it.
    fn play(&mut self, joystick: Joystick) {
        let (start, before) = (self.rig.machine.now().elapsed, self.rig.word("phase"));
        let may_draw = ["your_title", "title", "leaving", "game_over", "ending"]
            .into_iter()
            .any(|phase| self.rig.program.assembly.address(phase) == Some(before));
        self.rig.machine.set_joystick(joystick.bits());
        self.rig.run_to("frame");
        let cycles = self.rig.machine.now().elapsed - start;
        let is_in_time = cycles < self.rig.machine.revision().cycles_per_frame() * 3 / 2;
        let has_drawn = may_draw && self.rig.word("phase") != before;
        assert!(is_in_time || has_drawn, "a frame was dropped at {}", self.rig.word("flown"));

        let place = |axis| usize::from(self.rig.program.address(&format!("MESSAGE_{axis}")));
        let row = place("ROW") + usize::from(self.rig.program.address("PANEL_FIRST_ROW"));
        let cell = 40 * row + place("COLUMN");
        let char = |&code: &u8| char::from(if code < b' ' { code + b'a' - 1 } else { code });
        let message: String =
            self.rig.bytes("PANEL_SCREEN")[cell..][..12].iter().map(char).collect();
        if !self.has_read(message.trim()) {
            self.messages.push(message.trim().into());
        }
    }

    fn has_read(&self, message: &str) -> bool {
        self.messages.iter().any(|it| it == message)
    }

    fn play_until(&mut self, phase: &str, mut keys: impl FnMut(&mut Self) -> Joystick) -> usize {
        let frames = (0..12_000).position(|_| {
            let joystick = keys(self);
            self.play(joystick);
            self.is(phase)
        });
        frames.unwrap_or_else(|| panic!("it never came to {phase}"))
    }

    fn follow_route(&mut self) -> Joystick {
        let column = (self.rig.word("flown") + 44) / 16;
        let turns = ROUTE[usize::from(self.byte("stage"))].iter();
        let row = turns.rev().find(|turn| turn.0 <= column).unwrap().1;
        let lane = self.rig.program.address("FIRST_LANE") as u8 + 8 * row - 5;
        let way = lane.cmp(&self.byte("ship_lane")) as i8;
        let is_on_runway = column < 24 && self.byte("stage") == 0;
        Joystick::pushing([0, way]) | if is_on_runway { Joystick::empty() } else { Joystick::FIRE }
    }

    /// The materials of all cells of the map, which has tiles of one char.
    fn count(&mut self, material: u8) -> usize {
        let tiling = self.rig.program.image.tilings[0].clone();
        let length = self.rig.program.level_data().len();
        let map = &self.rig.bytes("level")[length - tiling.map.len()..length];
        map.iter().filter(|&&tile| tiling.tiles[usize::from(tile)][0].material == material).count()
    }
}

/// A level of single chars. Each has the material that `material` gives for its column and row.
fn level([width, height]: [u32; 2], material: impl Fn(u32, u32) -> u8) -> Level {
    let row = |y| (0..width).map(|x| format!("m{} ", material(x, y))).collect::<String>() + "\n";
    let tile = |it: u8| {
        let art = format!("{it:08b}\n").replace('0', ".").replace('1', "#").repeat(8);
        format!("[tiles.m{it}]\nmaterials = {it}\nart = '''\n{art}'''\n")
    };
    let (map, tiles): (String, String) =
        ((0..height).map(row).collect(), (0..16).map(tile).collect());
    let text = format!(
        "format = 1\nmode = 'hires'\nbackground = [0]\ncolours = 1\nmap = '''\n{map}'''\n{tiles}"
    );
    Level::from_toml(&text, |_| Err(io::ErrorKind::NotFound.into())).unwrap()
}

/// The same picture for both directions: by the step along the flight, and the lane.
fn both_ways(material: impl Fn(u32, u32) -> u8) -> [Level; 2] {
    [level([120, 21], &material), level([40, 120], |x, y| material(119 - y, x))]
}

/// Each text is an enemy, a material's role, or else the title.
fn choosing(texts: &[&str]) -> Options {
    let title = texts.iter().find(|it| !it.contains('=')).map(|it| it.to_string());
    let enemies = texts.iter().filter_map(|it| it.parse().ok()).collect();
    let materials = texts.iter().filter_map(|it| it.parse().ok()).collect();
    Options { title, enemies, materials, ..Options::default() }
}

fn build(level: &Level, settings: &Settings, extras: &Extras, options: &Options) -> Built {
    EXAMPLE.build(&named([level.clone()]), settings, extras, options)
}

fn example_with(level: &Level, choices: &[&str]) -> Program {
    build(level, &Settings::default(), &Extras::default(), &choosing(choices)).unwrap()
}

fn example_on(level: &Level) -> Program {
    example_with(level, &[])
}

fn summary(program: &Program) -> String {
    program.summary().unwrap().into()
}

/// A tune that takes about 2,000 cycles, and keeps the third voice silent.
fn slow_tune() -> Extras {
    let wait = [0xa2, 200, 0xca, 0xd0, 0xfd];
    let play = [&wait[..], &wait, &[0x8e, 0x12, 0xd4, 0x60]].concat();
    let tune = Tune::read(&SidFile::new(0x1000, &[0x60], &play).bytes()).unwrap();
    Extras { tune: Some(tune), ..Extras::default() }
}

fn with_sheet(file: &SpdFile) -> Settings {
    Settings { sprite_art: Some(SpriteArt::read(&file.bytes()).unwrap()), ..Settings::default() }
}

#[test]
fn a_scripted_flight_wins_and_drops_no_frame_on_the_slowest_machine() {
    let program = Program::example();
    assert_eq!(
        summary(&program),
        "The game has 3 stages, flown sideways, with a panel of 4 rows, the preset \"article\" and 16 \
         sprites. The materials give 766 wall cells, 27 targets, 3 runways, no enemy positions."
    );
    assert_eq!(program.notices(), []);
    assert_eq!(program.address("SHIP"), 0, "a crowd of sprites could hide the ship");
    let mut player = Player::start(program, ChipRevision::OLD_NTSC);
    player.play_until("landed", Player::follow_route);
    assert_eq!(player.byte("lives"), 6);
    player.play_until("ending", Player::follow_route);
    assert!(player.has_read("stage clear") && !player.has_read("hit a wall"));
    assert!(player.rig.word("score") > 0x0200);

    (0..150).for_each(|_| player.play(Joystick::empty()));
    player.play_until("title", |_| Joystick::FIRE);
}

#[test]
fn a_player_who_does_nothing_lives_for_half_a_minute_and_then_loses() {
    let mut player = Player::start(Program::example(), VideoStandard::Pal);
    (0..1500).for_each(|_| player.play(Joystick::empty()));
    assert!(player.byte("lives") >= 5);
    player.play_until("title", |_| Joystick::empty());
    assert!(player.has_read("hit a wall") && player.has_read("game  over"));
}

#[test]
fn the_ship_starts_clear_of_walls_and_is_let_through_those_that_leave_no_way() {
    let is_wall = |step, lane| step < 30 && !(3..7).contains(&lane) || (60..80).contains(&step);
    for level in both_ways(|step, lane| is_wall(step, lane).into()) {
        let program = example_on(&level);
        assert!(summary(&program).contains("In 1 place the walls leave no way past"));
        let mut player = Player::start(program, VideoStandard::Ntsc);
        player.rig.bytes("shield")[0] = 0;
        player.play_until("leaving", |player| {
            player.rig.bytes("wave_timer")[0] = 2;
            Joystick::empty()
        });
        assert!(player.has_read("shield on") && !player.has_read("hit a wall"));
    }
}

#[test]
fn a_wall_that_has_a_gap_is_deadly_whichever_material_has_that_role() {
    for (material, choice, is_deadly) in [(1, "", true), (1, "1=none", false), (9, "9=wall", true)]
    {
        for level in both_ways(|step, lane| material * u8::from(step == 50 && lane > 4)) {
            let mut player = Player::start(example_with(&level, &[choice]), VideoStandard::Pal);
            (0..420).for_each(|_| player.play(Joystick::FIRE));
            assert_eq!(player.has_read("hit a wall"), is_deadly);
        }
    }
}

#[test]
fn one_shot_wrecks_a_whole_target_and_a_mark_brings_its_enemy() {
    let material = |step, lane| match (step, lane) {
        (17, 9..=20) | (50, 0) => 7,
        (45, 3) => 1,
        _ => 0,
    };
    for (level, axis) in both_ways(material).into_iter().zip(0..) {
        let program = example_with(&level, &["7=target", "1=mine"]);
        assert!(
            summary(&program).contains("no wall cells, 2 targets, no runways, 1 enemy position")
        );
        let mut player = Player::start(program, VideoStandard::Pal);
        assert_eq!(player.count(7), 13);
        for frame in 0..260 {
            player.rig.bytes("wave_timer")[0] = 2;
            player.play(if frame == 0 { Joystick::FIRE } else { Joystick::empty() });
        }
        assert_eq!(player.count(7), 1);

        // A mine stays where it is on the ground.
        let mine = player.rig.bytes("enemy_kind").iter().position(|&kind| kind == 4).unwrap();
        player.rig.call("point_at_sprite", [0, mine as u8, 0]);
        let cell = ["point_x", "point_y"].map(|it| player.rig.word(it) / 8);
        assert_eq!(cell, [[45, 3], [3, 119 - 45]][axis]);
    }
}

#[test]
fn further_levels_are_stages_and_the_first_screen_is_the_title() {
    let tiny = level([3, 2], |_, _| 3);
    let extras = Extras { screens: named([tiny.clone()]), ..Extras::default() };
    let (settings, options) = Default::default();
    let program = EXAMPLE
        .build(&named([tiny, level([50, 10], |_, _| 5)]), &settings, &extras, &options)
        .unwrap();
    let mut rig = Rig::new(program.clone(), VideoStandard::Pal);
    assert_eq!(rig.word("phase"), program.address("your_title"));
    assert_eq!(rig.bytes("BUFFER_A")[40 * 24 + 15..][..5], b"PRESS".map(|it| it % 64));

    let mut player = Player::start(program, VideoStandard::Pal);
    for width in [3, 50] {
        assert_eq!(player.byte("level_size_low"), width);
        player.rig.bytes("to_go")[0] = 1;
        player.play_until("leaving", |_| Joystick::empty());
        player.play_until(if width == 3 { "flying" } else { "ending" }, |_| Joystick::empty());
    }
}

#[test]
fn only_the_named_enemies_come_from_the_sheet_and_effects_take_a_voice_from_a_tune() {
    let (sheet, options) = (SpdFile::new(256), choosing(&["drone=9", "drone=250-252", "mine=252"]));
    let program =
        build(&level([200, 21], |_, _| 0), &with_sheet(&sheet), &slow_tune(), &options).unwrap();
    assert_eq!(program.engine.shapes.loaded[..4], [0, 250, 251, 252].map(|it| sheet.sprites[it]));
    let [first, own, sprite] =
        ["FIRST_ART_SHAPE", "ENEMY_SHAPE", "LAST_ENEMY"].map(|it| program.address(it) as u8);
    assert_eq!(program.address("ART_SHAPES"), 4);

    let mut player = Player::start(program, VideoStandard::Ntsc);
    assert_eq!(
        player.rig.bytes("first_shapes")[..5],
        [first + 1, own + 2, own + 4, own + 6, first + 3]
    );
    (0..200).for_each(|_| player.play(Joystick::empty()));
    let looks = (0..40).map(|_| {
        player.play(Joystick::empty());
        ["sprite_shape", "sprite_colour"].map(|it| player.rig.bytes(it)[usize::from(sprite)])
    });
    let expected = [1, 2, 3].map(|it| [first + it, sheet.sprites[249 + usize::from(it)][63]]);
    assert_eq!(BTreeSet::from_iter(looks), expected.into());

    // The tune writes 0 to the voice in each frame, and the laser's wave is $21 and then $20.
    let frames = (0..9).flat_map(|frame| {
        let start = player.rig.machine.now().elapsed;
        player.play(if frame < 2 { Joystick::FIRE } else { Joystick::empty() });
        Vec::from_iter(player.rig.machine.sid().writes(start..u64::MAX))
    });
    let waves = frames.filter(|it| it.register == 0x12).map(|it| it.value);
    let waves = Vec::from_iter(waves.skip_while(|&it| it == 0));
    assert_eq!(waves[..6], [0x21, 0x21, 0x21, 0x21, 0x20, 0]);
}

#[test]
fn a_choice_that_cannot_work_is_refused_and_an_invisible_sprite_is_named() {
    let mut sheet = SpdFile::new(256);
    sheet.sprites[41][63] = 0;
    for (choice, words) in [
        ("wasp=250-256", "wasp=250-256 cannot be shown, since the sheet has sprites 0 to 255"),
        ("wasp=1-200", "have 201 sprites, and memory has room for"),
        ("wasp=40-42", "Sprite 41 of the wasp cannot be seen on the black sky of level 0."),
        ("Caf\u{e9}", "have no '\u{e9}'"),
        ("Twentyoneletterslongg", "too long"),
    ] {
        let built = build(
            &level([40, 21], |_, _| 0),
            &with_sheet(&sheet),
            &Extras::default(),
            &choosing(&[choice]),
        );
        let text = built.map_or_else(|error| error.to_string(), |it| summary(&it));
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn each_size_of_title_shows_its_letters_in_either_case_and_leaves_the_font_whole() {
    let picture = |title: &str| {
        let program = example_with(&EXAMPLE.level(), &[title]);
        assert_eq!(program.notices(), []);
        Rig::new(program, VideoStandard::Pal).machine.frame().pixels()[..32 * 320].to_vec()
    };
    // An L has 19 dots, and a dot has 16, 8 or 4 pixels.
    for (title, pixels) in [("l", 16), ("lllll LLLLLL", 11 * 8), ("LLLLLLLLLLL llllllllll", 21 * 4)]
    {
        assert_eq!(picture(title).iter().filter(|&&it| it != 0).count(), 19 * pixels);
    }
    assert!(picture("abcdefghijkmnopqrstu vwxyz0123456789&?+/").contains(&7));
}

#[test]
fn a_text_in_capitals_prints_as_one_in_small_letters() {
    let mut files = Program::example().game;
    let title = files.iter_mut().find(|it| it.text.contains("texts_end")).unwrap();
    title.text = title.text.replace(r#"!scr " get ready"#, r#"!text " GET READY"#).into();
    title.text =
        title.text.replace("far end.\", 0, 0", "far end.\", 0, 0\nlast !text \"Z\"").into();
    let mut player = Player::start(with_files(Program::example(), files), VideoStandard::Pal);
    (0..9).for_each(|_| player.play(Joystick::empty()));
    assert!(player.has_read("get ready"), "{:?}", player.messages);
    assert_eq!(player.byte("last"), 26);
}

#[test]
fn the_stages_are_the_strips_with_most_to_see_and_start_near_it() {
    let is_drawn = |x, y| x >= 104 && (63..84).contains(&y);
    let level =
        level(
            [200, 126],
            |x, y| if is_drawn(x, y) { 3 + x as u8 % 2 * 2 } else { 7 * u8::from(y < 21) },
        );
    let program = example_on(&level);
    assert_eq!(program.address("ss_STAGES"), 1);
    assert_eq!(Player::start(program, VideoStandard::Pal).rig.camera().map(|it| it / 8), [85, 63]);
    let tall = self::level([40, 200], |x, y| if y < 96 { 3 + x as u8 % 2 * 2 } else { 0 });
    let mut player = Player::start(example_on(&tall), VideoStandard::Pal);
    assert!((80..96).contains(&(player.rig.camera()[1] / 8)));
    let listed = materials(&level, &choosing(&["5=wall"]));
    assert_eq!(
        Vec::from_iter(listed.iter().map(|it| it.role.name())),
        ["none", "none", "wall", "none"]
    );
    let only_named = Options { ignores_materials: true, ..choosing(&["4=runway"]) };
    let listed_again = materials(&EXAMPLE.level(), &only_named);
    assert!(listed_again.iter().map(|it| it.role.name()).eq(["none", "none", "none", "runway"]));
    assert_eq!((listed[2].cells, listed[2].piece.to_string()), (48 * 21, "105,63,6,4".into()));
}

#[test]
fn a_level_that_leaves_the_game_no_room_is_refused_with_a_region_that_plays() {
    let level = Recipe::sized(1700, 22).world().level();
    let (settings, extras, options) = Default::default();
    assert!(Program::new(&level, &settings).is_ok());
    let error = build(&level, &settings, &extras, &options).unwrap_err();
    let selection = Selection { region: error.fitting_region(), ..Selection::default() };
    let program = example_on(&level.project().level(&selection).unwrap());
    let mut player = Player::start(program, VideoStandard::Pal);
    (0..50).for_each(|_| player.play(Joystick::FIRE));
    assert!(player.rig.camera()[0] > 40);
}

/// The files of a folder in `tests/data`.
macro_rules! kept {
    ($folder:literal: $($name:literal),*) => {
        vec![$(Part::new(concat!($name, ".asm"), include_str!(concat!("../../../tests/data/", $folder, "/", $name, ".asm")))),*]
    };
}

/// Our assembler is given the engine, so the main file needs no lines that fetch it.
fn with_kept_game(engine: Program, mut game: Vec<Part>) -> Program {
    let lines = game[0].text.lines().filter(|line| !line.contains("!ifndef"));
    game[0].text = lines.collect::<Vec<_>>().join("\n").into();
    with_files(engine, game)
}

#[test]
fn a_game_from_the_example_of_0_3_0_can_still_be_won() {
    let game = kept![
        "folder-0.3.0/example":
        "main", "sound", "status", "objects", "player", "enemies", "ground", "title", "shapes"
    ];
    let mut player = Player::start(with_kept_game(Program::example(), game), VideoStandard::Ntsc);
    player.play_until("ending", Player::follow_route);
}

#[test]
#[ignore = "needs the real levels in SOFTSCROLL_LEVELS"]
fn no_frame_is_dropped_on_any_real_level() {
    let mut flown = 0;
    for (level, turn) in real_levels("").zip(0..) {
        let loads = [Default::default(), (with_sheet(&SpdFile::new(40)), slow_tune())];
        for (settings, extras) in loads {
            let enemies = if settings.sprite_art.is_some() { "drone=1-39" } else { "" };
            let Ok(program) = build(&level, &settings, &extras, &choosing(&[enemies])) else {
                continue;
            };
            assert!(super::trial::has_time(&program), "{}", summary(&program));
            let flies_up = program.address("ss_FLIES_UP") == 1;
            let video = [VideoStandard::Ntsc, VideoStandard::Ntsc, VideoStandard::Pal][turn % 3];
            let mut player = Player::start(program, video);
            // The late waves, with hardly a pause.
            player.rig.bytes("wave")[0] = 30;
            player.rig.bytes("wave_pause")[0] = 10;
            for frame in 0..1200 {
                player.rig.bytes("lives")[0] = 5;
                let across = [1, -1, -1, 1][frame / 40 % 4];
                let keys = if flies_up { [across, -1] } else { [1, across] };
                player.play(Joystick::pushing(keys) | Joystick::FIRE);
            }
            flown += 1;
        }
    }
    assert!(flown > 40, "{flown}");
}

#[test]
#[ignore = "needs VICE"]
fn vice_shows_the_same_game() {
    for video in [VideoStandard::Pal, VideoStandard::Ntsc] {
        let mut rig = Rig::new(Program::example(), video);
        let (mut vice, start) =
            (Vice::run(&rig.program.prg(), video), rig.program.address("frame"));
        (0..3).for_each(|_| vice.run_to(start));
        for frame in 0..900 {
            let keys = Joystick::pushing([1, [1, -1, -1, 1][frame / 25 % 4]]) | Joystick::FIRE;
            let joystick = if frame < 20 { Joystick::empty() } else { keys };
            vice.joystick(joystick);
            if frame % 7 == 0 {
                vice.run_to_line(253);
                let difference = first_difference(&vice.window(), rig.machine.frame().pixels());
                assert_eq!(difference, None, "{video:?}, frame {frame}");
            }
            vice.run_to(start);
            rig.machine.set_joystick(joystick.bits());
            rig.run_to("frame");
        }
    }
}

#[test]
fn the_black_frames_of_a_launch_are_not_measured() {
    let mut game = Game::new(&Program::example().prg(), VideoStandard::Ntsc).unwrap();
    while game.frames() < 200 {
        game.step(if game.frames() < 80 { Joystick::empty() } else { Joystick::FIRE }).unwrap();
    }
    let report = game.report().unwrap();
    assert!(report.dropped_frames == 0 && report.left_cycles() > 0, "{report:?}");
    assert!((80..170).contains(&report.frames), "{report:?}");
}
