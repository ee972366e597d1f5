//! An exported program on our own C64, one of the engine's frames at a time.

use crate::c64::{ChipRevision, Machine};
use crate::demo::{Demo, Joystick, Settings};
use crate::engine::Part;
use crate::export::build::image;
use crate::export::{ExportError, Extras, NamedLevel, Program, VideoStandard};
use crate::games;
use crate::level::{Level, Region, Selection};
use crate::support::first_difference;
use crate::support::window::{in_layout, layouts};
use crate::support::worlds::settings;
use crate::vic::Frame;
use proptest::prelude::*;

/// More cycles than any call takes.
const MAX_CYCLES: u64 = 3_000_000;

pub(crate) const REVISIONS: [ChipRevision; 4] =
    [ChipRevision::PAL, ChipRevision::NTSC, ChipRevision::OLD_NTSC, ChipRevision::DREAN];

/// Settings in any layout that leave time on every machine.
pub(crate) fn light_settings() -> impl Strategy<Value = Settings> {
    (settings(), layouts(), prop::bool::weighted(0.2)).prop_map(
        |(settings, layout, fixed_colour)| {
            in_layout(Settings { stars: settings.stars % 40, fixed_colour, ..settings }, layout)
        },
    )
}

pub(crate) fn videos() -> impl Strategy<Value = VideoStandard> {
    prop::sample::select(&[VideoStandard::Pal, VideoStandard::Ntsc][..])
}

/// The ship on one level.
pub(crate) fn ship_with(
    level: &Level,
    settings: &Settings,
    extras: &Extras,
) -> Result<Program, ExportError> {
    ship_on(std::slice::from_ref(level), settings, extras)
}

pub(crate) fn ship_on(
    levels: &[Level],
    settings: &Settings,
    extras: &Extras,
) -> Result<Program, ExportError> {
    games::SHIP.build(&named(levels.to_vec()), settings, extras, &Default::default())
}

pub(crate) fn named(levels: impl IntoIterator<Item = Level>) -> Vec<NamedLevel> {
    levels
        .into_iter()
        .zip(0..)
        .map(|(level, number)| NamedLevel::new(format!("level {number}"), level))
        .collect()
}

/// The same program, whose budget counts so many cycles for `game_music`.
pub(crate) fn with_music(mut program: Program, cycles: u32) -> Program {
    program.engine.extras.music_cycles = cycles;
    program
}

/// The program with another game's files, as when a user has changed its folder.
pub(crate) fn with_files(mut program: Program, game: Vec<Part>) -> Program {
    (program.assembly, program.game) = (image::assemble(&program.image.parts, &game), game);
    program
}

/// The program with this game in place of the ship.
pub(crate) fn with_game(program: Program, main: &str) -> Program {
    with_files(program, vec![Part::new("main.asm", main.to_owned())])
}

/// The program with a game that does nothing, so that a test can make its calls.
pub(crate) fn without_game(program: Program) -> Program {
    with_game(program, "game_start rts\ngame_frame rts\ngame_music rts")
}

pub(crate) struct Rig {
    pub(crate) program: Program,
    pub(crate) machine: Machine,
}

impl Rig {
    /// Stands at the start of a frame, with a whole picture behind it.
    pub(crate) fn new(program: Program, revision: impl Into<ChipRevision>) -> Self {
        let machine = Machine::new(&program.prg(), revision).unwrap();
        let mut rig = Self { program, machine };
        (0..3).for_each(|_| rig.run_to("frame"));
        rig
    }

    pub(crate) fn run_to(&mut self, label: &str) {
        self.machine.run_to(self.program.address(label), MAX_CYCLES).unwrap();
    }

    /// Runs to the start of the next frame, which must be in time.
    pub(crate) fn fly(&mut self, joystick: Joystick) {
        let start = self.machine.now().elapsed;
        self.machine.set_joystick(joystick.bits());
        self.run_to("frame");
        let frames = (self.machine.now().elapsed - start) as f64
            / self.machine.revision().cycles_per_frame() as f64;
        assert!((0.99..1.01).contains(&frames), "a frame took {frames} frames");
    }

    pub(crate) fn assert_flies_like(&mut self, demo: &mut Demo, keys: &[Joystick]) {
        let mut expected = Frame::new();
        for (frame, &joystick) in keys.iter().enumerate() {
            self.fly(joystick);
            demo.step(joystick);
            demo.draw(&mut expected);
            let difference = first_difference(self.machine.frame().pixels(), expected.pixels());
            assert_eq!(difference, None, "frame {frame}, camera {:?}", demo.camera());
        }
    }

    /// Calls a routine of the interface, and holds it to the cycles that its comment states.
    pub(crate) fn call(&mut self, label: &str, [a, x, y]: [u8; 3]) -> Answer {
        let registers = self.machine.registers_mut();
        (registers.a, registers.x, registers.y) = (a, x, y);
        let time = self.machine.call(self.program.address(label), MAX_CYCLES).unwrap();
        let registers = self.machine.registers();
        Answer {
            a: registers.a,
            x: registers.x,
            y: registers.y,
            carry: registers.carry,
            cycles: time.working + 6,
        }
    }

    pub(crate) fn bytes(&mut self, label: &str) -> &mut [u8] {
        &mut self.machine.ram_mut()[self.program.address(label).into()..]
    }

    pub(crate) fn word(&mut self, label: &str) -> u16 {
        u16::from_le_bytes(*self.bytes(label).first_chunk().unwrap())
    }

    pub(crate) fn set_word(&mut self, label: &str, value: u16) {
        self.bytes(label)[..2].copy_from_slice(&value.to_le_bytes());
    }

    pub(crate) fn set_point(&mut self, [x, y]: [u32; 2]) {
        self.set_word("point_x", x as u16);
        self.set_word("point_y", y as u16);
    }

    pub(crate) fn camera(&mut self) -> [u32; 2] {
        ["camera_x", "camera_y"].map(|label| self.word(label).into())
    }

    /// Puts bytes in free memory, and aims `pointer` at them.
    pub(crate) fn point_at(&mut self, address: u16, bytes: &[u8]) {
        self.machine.ram_mut()[address.into()..][..bytes.len()].copy_from_slice(bytes);
        self.set_word("pointer", address);
    }
}

pub(crate) struct Answer {
    pub(crate) a: u8,
    pub(crate) x: u8,
    pub(crate) y: u8,
    pub(crate) carry: bool,
    /// With the JSR, and any interrupt that came.
    pub(crate) cycles: u64,
}

/// The ship on a part of a level.
pub(crate) fn ship_in(level: &Level, region: Region) -> Result<Program, ExportError> {
    let selection = Selection { region: Some(region), ..Selection::default() };
    Program::new(&level.project().level(&selection).unwrap(), &Settings::default())
}
