//! The folder for a toolchain that cannot read the engine's source. It has the engine, the levels,
//! the art and the tune as one ready binary, the names of the interface, and a small game.
//!
//! The binary ends where the game begins. The game starts with three jumps, to `game_start`,
//! `game_frame` and `game_music`, so the binary needs none of the game's addresses.

mod assembly;
mod binary;
mod c_header;
mod cc65;
mod oscar64;

pub(super) use binary::{Binary, is_name_of_binary};

use super::assembler::Assembler;
use super::files::SourceFile;
use super::interface::{self, Interface};
use super::stamp;
use crate::export::build::Program;

const CASE_WARNING: &str = "
64tass ignores letter case, so a name of yours clashes with one of the engine's that has the same
letters. For example, `fire` clashes with `FIRE`, and `levels` with `LEVELS`.
";

pub(super) fn files(program: &Program, assembler: Assembler) -> Vec<SourceFile> {
    let binary = Binary::new(program, assembler == Assembler::Oscar64);
    let interface = Interface::of(interface::rows(), &binary.parts, &binary.assembly);
    let mut files = files_with(&binary, &interface, assembler);
    for file in files.iter_mut().filter(|file| file.name == assembler.engine()) {
        let mark = assembler.comment_mark(&file.name);
        file.bytes
            .extend(format!("\n{mark} {}\n", stamp::of_program(&program.assembly.prg)).bytes());
    }
    files
}

/// The files, before the generated ones get their stamps.
pub(super) fn files_with(
    binary: &Binary,
    interface: &Interface,
    assembler: Assembler,
) -> Vec<SourceFile> {
    let mut files = match assembler {
        Assembler::Cc65 => cc65::files(binary, interface),
        Assembler::Oscar64 => oscar64::files(binary, interface),
        _ => assembly::files(binary, interface, assembler),
    };
    let notes = match assembler {
        Assembler::Tass64 => CASE_WARNING,
        Assembler::C64Studio => include_str!("frames/c64studio.md"),
        Assembler::Cc65 => include_str!("frames/cc65.md"),
        Assembler::Oscar64 => include_str!("frames/oscar64.md"),
        _ => "",
    };
    let readme = include_str!("frames/readme.md")
        .replace("{notes}", notes)
        .replace("{calls}", &interface.list_of_calls(assembler.is_c()));
    files.insert(0, SourceFile::users("README.md", readme));
    let id = binary.id(interface);
    for file in &mut files {
        file.bytes = binary.fill_in(&file.text(), id, assembler).into();
    }
    files.push(binary.file(id));
    files
}
