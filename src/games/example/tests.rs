//! The example game, played from its title to its end, on the built-in level and on others.

use std::io;

use super::EXAMPLE;
use crate::c64::ChipRevision;
use crate::c64::tests::Vice;
use crate::demo::{Joystick, Settings};
use crate::engine::Part;
use crate::engine::tests::rig::{Rig, named, with_files};
use crate::engine::tests::vice::real_levels;
use crate::export::{Extras, Program, VideoStandard};
use crate::games::Options;
use crate::level::{Level, Selection};
use crate::run::Game;
use crate::sprite_art::SpriteArt;
use crate::support::files::{SidFile, SpdFile};
use crate::support::first_difference;
use crate::support::worlds::Recipe;
use crate::tune::Tune;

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
        for _ in 0..2 {
            if !player.is("flying") {
                player.play(Joystick::empty());
                player.play(Joystick::FIRE);
            }
        }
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

fn example_on(level: &Level) -> Program {
    let (settings, extras, options) = Default::default();
    EXAMPLE.build(&named([level.clone()]), &settings, &extras, &options).unwrap()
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
fn a_wall_that_has_a_gap_is_deadly_unless_materials_are_ignored() {
    for level in both_ways(|step, lane| (step == 50 && lane > 4).into()) {
        for ignores_materials in [false, true] {
            let (settings, extras) = Default::default();
            let options = Options { ignores_materials, ..Default::default() };
            let program =
                EXAMPLE.build(&named([level.clone()]), &settings, &extras, &options).unwrap();
            let mut player = Player::start(program, VideoStandard::Pal);
            (0..420).for_each(|_| player.play(Joystick::FIRE));
            assert_eq!(player.has_read("hit a wall"), !ignores_materials);
        }
    }
}

#[test]
fn one_shot_wrecks_a_whole_target_and_a_mark_brings_its_enemy() {
    let material = |step, lane| match (step, lane) {
        (17, 9..=20) | (50, 0) => 4,
        (45, 3) => 12,
        _ => 0,
    };
    for (level, axis) in both_ways(material).into_iter().zip(0..) {
        let program = example_on(&level);
        assert!(
            summary(&program).contains("no wall cells, 2 targets, no runways, 1 enemy position")
        );
        let mut player = Player::start(program, VideoStandard::Pal);
        assert_eq!(player.count(4), 13);
        for frame in 0..260 {
            player.rig.bytes("wave_timer")[0] = 2;
            player.play(if frame == 0 { Joystick::FIRE } else { Joystick::empty() });
        }
        assert_eq!(player.count(4), 1);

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

    let mut player = Player::start(program, VideoStandard::Pal);
    for width in [3, 50] {
        assert_eq!(player.byte("level_size_low"), width);
        player.rig.bytes("to_go")[0] = 1;
        player.play_until("leaving", |_| Joystick::empty());
        player.play_until(if width == 3 { "flying" } else { "ending" }, |_| Joystick::empty());
    }
}

#[test]
fn the_enemies_come_from_the_sheet_and_effects_sound_over_a_tune() {
    let sheet = SpdFile { animations: vec![(0, 1, 4), (5, 7, 4)], ..SpdFile::new(200) };
    let (level, options) = (level([200, 21], |_, _| 0), Default::default());
    let program = EXAMPLE
        .build(&named([level.clone()]), &with_sheet(&sheet), &slow_tune(), &options)
        .unwrap();
    assert!(summary(&program).ends_with("sprites of the sheet fit."), "{}", summary(&program));
    let first = program.address("FIRST_ART_SHAPE") as u8;
    let sprite = usize::from(program.address("LAST_ENEMY"));

    let mut player = Player::start(program, VideoStandard::Ntsc);
    (0..200).for_each(|_| player.play(Joystick::empty()));
    let shapes = (0..40).map(|_| {
        player.play(Joystick::empty());
        player.rig.bytes("sprite_shape")[sprite] - first
    });
    assert_eq!(shapes.collect::<std::collections::BTreeSet<_>>(), [5, 6, 7].into());

    let mut wave_after = |joystick| {
        (0..4).for_each(|_| player.play(joystick));
        let writes = player.rig.machine.sid().writes(0..u64::MAX);
        writes.filter(|write| write.register == 0x12).last().unwrap().value
    };
    assert_eq!([Joystick::empty(), Joystick::FIRE].map(&mut wave_after), [0, 0x21]);
}

#[test]
fn a_level_that_leaves_the_game_no_room_is_refused_with_a_region_that_plays() {
    let level = Recipe::sized(1700, 22).world().level();
    let (settings, extras, options) = Default::default();
    assert!(Program::new(&level, &settings).is_ok());
    let error = EXAMPLE.build(&named([level.clone()]), &settings, &extras, &options).unwrap_err();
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
            let options = Default::default();
            let Ok(program) = EXAMPLE.build(&named([level.clone()]), &settings, &extras, &options)
            else {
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
