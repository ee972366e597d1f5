//! The files for an assembler. All assemblers share one file of names, which is so plain that other
//! assemblers can read it too.

use super::super::assembler::Assembler;
use super::super::files::SourceFile;
use super::super::interface::{Interface, Kind};
use super::binary::Binary;

/// How an assembler spells what the frames need.
struct Spelling {
    /// The lines that choose the processor and the load address.
    start: &'static str,
    binary: &'static str,
    byte: &'static str,
    /// Stops the build with `{message}` if `{test}` is true.
    check: &'static str,
}

const TASS: Spelling = Spelling {
    start: "* = $0801",
    binary: ".binary",
    byte: ".byte",
    check: ".cerror {test}, \"{message}\"",
};
const DASM: Spelling = Spelling {
    start: "processor 6502\n        org $0801",
    binary: "incbin",
    byte: ".byte",
    check: "if {test}\n        echo \"{message}\"\n        err\n        endif",
};
const C64STUDIO: Spelling = Spelling {
    start: "!to \"game.prg\", cbm\n        * = $0801",
    binary: "!binary",
    byte: "!byte",
    check: "!if {test} {\n        !error \"{message}\"\n        }",
};

pub(super) fn files(
    binary: &Binary,
    interface: &Interface,
    assembler: Assembler,
) -> Vec<SourceFile> {
    let spelling = match assembler {
        Assembler::Tass64 => TASS,
        Assembler::Dasm => DASM,
        _ => C64STUDIO,
    };
    let check =
        |test, message| spelling.check.replace("{test}", test).replace("{message}", message);
    let spell = |frame: &str| {
        frame
            .replace("{start}", spelling.start)
            .replace("{include_binary}", spelling.binary)
            .replace("{byte}", spelling.byte)
            .replace("{include_engine}", &assembler.include(assembler.engine()))
            .replace("{include_names}", &assembler.include(assembler.constants()))
            .replace("{include_end}", &assembler.include("end.asm"))
            .replace("{check_names}", &check("ss_EXPORT != {short_id}", "{other_export}"))
            .replace("{check_length}", &check("ss_hooks != ss_GAME_BEGIN", "{other_export}"))
            .replace("{check_end}", &check("ss_past_game > ss_GAME_END", "{too_long}"))
    };
    vec![
        SourceFile::users(assembler.main(), spell(include_str!("frames/main.asm"))),
        SourceFile::generated(assembler.engine(), spell(include_str!("frames/softscroll.asm"))),
        SourceFile::generated(assembler.constants(), names(binary, interface)),
        SourceFile::generated("end.asm", spell(include_str!("frames/end.asm"))),
    ]
}

fn names(binary: &Binary, interface: &Interface) -> String {
    let mut text = String::from(include_str!("frames/names.asm"));
    for call in &interface.calls {
        text += &format!(
            "\n{}{}",
            call.comment.marked(";"),
            definition(call.name, address(call.address.into()))
        );
    }
    for value in &interface.values {
        if !value.about.is_empty() {
            text += &format!("\n; {}.\n", value.about);
        }
        // A tile named "at" would clash with tile_at where letter case does not count. The name of
        // no other tile ends in an underscore.
        let clashes = interface.calls.iter().any(|it| it.name.eq_ignore_ascii_case(value.name));
        let name = format!("{}{}", value.name, if clashes { "_" } else { "" });
        text += &match value.kind {
            Kind::Variable(_) | Kind::Table(_) => definition(&name, address(value.number)),
            _ => definition(&name, value.number.to_string()),
        };
    }
    for (name, at) in binary.tune_routines() {
        text += &format!(
            "\n; This name is only for the label file.\n{}",
            definition(&name, address(at.into()))
        );
    }
    text
}

fn definition(name: &str, value: String) -> String {
    format!("{name:23} = {value}\n")
}

/// With four digits, some assemblers would not use the zero page.
pub(super) fn address(number: i32) -> String {
    if number < 0x100 { format!("${number:02x}") } else { format!("${number:04x}") }
}
