//! The files for oscar64. Each call is an inline function, so it costs little more than in assembly.

use super::super::assembler::Assembler;
use super::super::files::SourceFile;
use super::super::interface::{Call, Gives, Interface, Place};
use super::binary::Binary;
use super::c_header::{Compiler, volatile};
use crate::export::build::memory_plan::LOAD_ADDRESS;
use crate::run::PIECE_PREFIX;

const COMPILER: Compiler = Compiler {
    opening: include_str!("frames/oscar64.h"),
    pragmas: "\n// Without these, oscar64 keeps 5 kB for its stack and its heap.\n\
              #pragma stacksize(512)\n#pragma heapsize(0)\n",
    function,
    variable: |it, of| format!("#define {} (*({})0x{:x})", it.name, volatile(of, "*"), it.number),
    table: |it, of| {
        let pointer = volatile(of, &format!("*const {}", it.name));
        format!("static {pointer} = ({})0x{:x};", volatile(of, "*"), it.number)
    },
};

pub(super) fn files(binary: &Binary, interface: &Interface) -> Vec<SourceFile> {
    let engine = include_str!("frames/engine.c").replace("{pieces}", &pieces(binary, interface));
    let mut files = COMPILER.files(interface);
    files.push(SourceFile::generated(Assembler::Oscar64.engine(), engine));
    files
}

fn function(Call { name, address, signature, .. }: &Call) -> String {
    let (mut before, mut code) = (String::new(), Vec::new());
    for parameter in signature.takes {
        match parameter.place {
            Place::Pointer => before = format!("    pointer = {};\n", parameter.name),
            Place::In(register) => code.push(format!("ld{} {}", register.letter(), parameter.name)),
        }
    }
    code.push(format!("jsr 0x{address:04x}"));
    match signature.gives {
        // C finishes this result, so that the compiler can leave that out where nobody uses it.
        Gives::CarryClear => code.push("rol".into()),
        gives => code.extend(gives.into_a("done")),
    }
    let (result, store, after) = match signature.gives {
        Gives::Nothing => ("", "", ""),
        Gives::Register(_) => ("return ", "        sta accu\n", ""),
        Gives::RegisterOr(..) => ("return ", "    done:\n        sta accu\n", ""),
        Gives::CarryClear => {
            ("unsigned char ss_carry = ", "        sta accu\n", "    return ~ss_carry & 1;\n")
        }
    };
    let code = String::from_iter(code.iter().map(|line| format!("        {line}\n")));
    let head = signature.in_c(name);
    format!(
        "static inline {head}\n{{\n{before}    {result}__asm volatile {{\n{code}{store}    }};\n{after}}}"
    )
}

/// oscar64 writes a label only for an object. So the binary is cut into one array for each call.
fn pieces(binary: &Binary, interface: &Interface) -> String {
    let calls = interface.calls.iter().map(|call| (call.name.to_owned(), call.address));
    let mut starts = Vec::from_iter(calls.chain(binary.tune_routines()));
    starts.push(("ss_engine".into(), LOAD_ADDRESS));
    starts.sort_by_key(|&(_, start)| start);
    starts.dedup_by_key(|&mut (_, start)| start);
    let ends = starts.iter().skip(1).map(|&(_, start)| start).chain([binary.address("game_start")]);
    let piece = |((name, start), end): (&(String, u16), u16)| {
        include_str!("frames/piece.c")
            .replace("{piece}", &format!("ss_piece_{start:04x}"))
            .replace("{array}", &format!("{PIECE_PREFIX}{name}"))
            .replace("{addresses}", &format!("0x{start:04x}, 0x{end:04x}"))
            .replace("{part}", &format!("{} {}", end - start, start - LOAD_ADDRESS))
    };
    starts.iter().zip(ends).map(piece).collect()
}
