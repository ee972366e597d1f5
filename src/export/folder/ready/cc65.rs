//! The files for cc65. Its functions take their arguments on a stack, so each call has a few
//! instructions that move them to the registers.

use super::super::assembler::Assembler;
use super::super::files::SourceFile;
use super::super::interface::{Call, Gives, Interface, Kind, Place, Register, Type, Value};
use super::assembly::address;
use super::binary::Binary;
use super::c_header::{Compiler, volatile};

const COMPILER: Compiler = Compiler {
    opening: include_str!("frames/cc65.h"),
    pragmas: "",
    function: |call| format!("{};", call.signature.in_c(call.name)),
    variable: |value, of| declaration(value, volatile(of, value.name)),
    table: |value, of| match of {
        // cc65 2.19 loses the high byte when it adds an element of a signed array to a word.
        Type::SignedByte => {
            format!("#define {} (({})0x{:x})", value.name, of.in_c("*"), value.number)
        }
        _ => declaration(value, of.in_c(&format!("{}[]", value.name))),
    },
};

pub(super) fn files(binary: &Binary, interface: &Interface) -> Vec<SourceFile> {
    let mut glue = String::new();
    for Value { name, kind, number, .. } in &interface.values {
        if matches!(kind, Kind::Variable(_) | Kind::Table(_)) {
            let export = if *number < 0x100 { ".exportzp" } else { ".export" };
            glue += &format!("        {export} _{name} := {}\n", address(*number));
        }
    }
    for (name, at) in binary.tune_routines() {
        glue += &format!("{name} := ${at:04x}\n");
    }
    glue.extend(interface.calls.iter().map(function));
    let mut files = COMPILER.files(interface);
    files.extend([
        SourceFile::users(Assembler::LINKER_LAYOUT, include_str!("frames/game.cfg").into()),
        SourceFile::generated(
            Assembler::Cc65.engine(),
            include_str!("frames/engine.s").replace("{glue}", &glue),
        ),
    ]);
    files
}

fn declaration(value: &Value, object: String) -> String {
    let zero_page = (value.number < 0x100).then(|| format!("\n#pragma zpsym(\"{}\")", value.name));
    format!("extern {object};{}", zero_page.unwrap_or_default())
}

/// The last argument comes in A and X, and the others on the stack. A result goes back in A and X.
fn function(Call { name, address, signature, .. }: &Call) -> String {
    let (mut code, mut loads) = (Vec::<String>::new(), Vec::new());
    for (index, parameter) in signature.takes.iter().enumerate().rev() {
        if index + 1 < signature.takes.len() {
            code.push(
                if matches!(parameter.place, Place::Pointer) { "jsr popax" } else { "jsr popa" }
                    .into(),
            );
        }
        match parameter.place {
            Place::Pointer => code.extend(["sta _pointer".into(), "stx _pointer + 1".into()]),
            Place::In(Register::A) if index == 0 => {}
            Place::In(register) if index == 0 => code.push(format!("ta{}", register.letter())),
            Place::In(register) => {
                code.push(format!("sta tmp{index}"));
                loads.push(format!("ld{} tmp{index}", register.letter()));
            }
        }
    }
    code.extend(loads);
    let done = match signature.gives {
        Gives::Nothing => {
            code.push(format!("jmp {name}"));
            ""
        }
        gives => {
            code.push(format!("jsr {name}"));
            code.extend(gives.into_a("@done"));
            "@done:  ldx #0\n        rts\n"
        }
    };
    let code = String::from_iter(code.iter().map(|line| format!("        {line}\n")));
    format!("\n{name} := ${address:04x}\n        .export _{name}\n_{name}:\n{code}{done}")
}
