//! The ready binary: all of a program but its game.

use super::super::assembler::Assembler;
use super::super::files::{self, SourceFile};
use super::super::interface::Interface;
use super::super::stamp;
use crate::asm::Assembly;
use crate::engine::Part;
use crate::export::build::{Program, image};

/// These labels stand in for the game. Each is at one of its three jumps.
const HOOKS: &str = "game_start !fill 3, 0\ngame_frame !fill 3, 0\ngame_music !fill 3, 0\n";
/// The engine's routines that a list of a game's routines starts from, beside the calls.
const TUNE_ROUTINES: [&str; 2] = ["play_tune", "play_turn"];

/// oscar64 needs the zero page up to `$26`, so the engine's variables there move to `$b0`.
const LOW_VARIABLES: [&str; 2] = ["LOW_VARIABLES   = $02", "LOW_VARIABLES   = $b0"];

const NAME_START: &str = "engine_";
const NAME_END: &str = ".bin";

pub(crate) struct Binary {
    pub(crate) parts: Vec<Part>,
    pub(crate) assembly: Assembly,
}

impl Binary {
    /// Every variable stays in the zero page if it moves, so the memory plan is that of `program`.
    pub(crate) fn new(program: &Program, moves_low_variables: bool) -> Self {
        let mut parts = program.image.parts.clone();
        // Only the tables of the program's own game follow the plan.
        parts.truncate(parts.iter().take_while(|it| it.name != "memory_plan.asm").count() + 1);
        for part in parts.iter_mut().filter(|it| moves_low_variables && it.name == "memory.asm") {
            part.text = part.text.replace(LOW_VARIABLES[0], LOW_VARIABLES[1]).into();
        }
        Self { assembly: image::assemble(&parts, &[Part::new("hooks.asm", HOOKS)]), parts }
    }

    pub(super) fn address(&self, name: &str) -> u16 {
        self.assembly.address(name).expect("every program has this name")
    }

    /// Without a load address, since dasm cannot skip one.
    pub(super) fn bytes(&self) -> &[u8] {
        &self.assembly.prg[2..self.assembly.prg.len() - 9]
    }

    /// The name and address of each routine that plays the tune.
    pub(super) fn tune_routines(&self) -> impl Iterator<Item = (String, u16)> {
        let with_address = |name| Some((format!("ss_{name}"), self.assembly.address(name)?));
        TUNE_ROUTINES.into_iter().filter_map(with_address)
    }

    /// A checksum of all that a game is built against. It is part of the binary's name, because most
    /// assemblers cannot look into a binary. So the names of another export find no binary.
    pub(super) fn id(&self, interface: &Interface) -> u32 {
        let calls = interface.calls.iter().map(|it| (it.name, i32::from(it.address)));
        let values = interface.values.iter().map(|it| (it.name, it.number));
        let room = ["game_start", "ss_GAME_END"].map(|name| (name, self.address(name).into()));
        let lines =
            calls.chain(values).chain(room).map(|(name, number)| format!("{name} {number}\n"));
        stamp::checksum(&String::from_iter(lines))
    }

    pub(super) fn file(&self, id: u32) -> SourceFile {
        SourceFile { name: name(id), bytes: self.bytes().into(), is_generated: true }
    }

    /// Replaces the marks that any frame may have.
    pub(super) fn fill_in(&self, frame: &str, id: u32, assembler: Assembler) -> String {
        const OTHER_EXPORT: &str =
            "These files are from different exports. Export into this folder again.";
        let [begin, end] = ["game_start", "ss_GAME_END"].map(|name| self.address(name));
        let marks = [
            ("{binary}", name(id)),
            ("{id}", format!("{id:08x}")),
            ("{short_id}", (id % 0x8000).to_string()),
            ("{begin}", format!("{begin:04x}")),
            ("{end}", format!("{end:04x}")),
            ("{too_long}", files::too_long(end)),
            ("{other_export}", OTHER_EXPORT.into()),
            ("{assembler}", assembler.to_string()),
            ("{command}", assembler.command().into()),
            ("{main}", assembler.main().into()),
            ("{names}", assembler.constants().into()),
        ];
        marks.iter().fold(frame.into(), |text, (mark, value)| text.replace(mark, value))
    }
}

fn name(id: u32) -> String {
    format!("{NAME_START}{id:08x}{NAME_END}")
}

/// Whether an export would give this name to a binary.
pub(crate) fn is_name_of_binary(text: &str) -> bool {
    let digits = text.strip_prefix(NAME_START).and_then(|rest| rest.strip_suffix(NAME_END));
    digits.and_then(|it| u32::from_str_radix(it, 16).ok()).is_some_and(|id| name(id) == text)
}
