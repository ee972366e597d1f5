//! The real assemblers give the same bytes as ours, for every construct and opcode.

use std::{env, fs, process::Command};

use super::{SUBSET, assemble, source};
use crate::asm::{resolve_ifs, to_ca65, to_kickassembler};

/// [`SUBSET`] with its `!if`s resolved, every instruction that we accept, and a table of 40,000
/// bytes. Also returns the bytes that our assembler makes of it.
fn program() -> (String, Vec<u8>) {
    let operands = "|#1|2|2,x|2,y|$1234|$1234,x|$1234,y|($1234)|(2,x)|(2),y|* + 5".split('|');
    let letters = || b'a'..=b'z';
    let mnemonics = letters()
        .flat_map(|a| letters().flat_map(move |b| letters().map(move |c| [a, b, c])))
        .filter_map(|name| crate::asm::opcodes::Opcodes::of(str::from_utf8(&name).unwrap()));
    let lines =
        mnemonics.flat_map(|it| operands.clone().map(|op| format!(" {} {op}\n", it.mnemonic())));
    let mut opcodes = std::collections::HashSet::new();
    let is_legal = |line: &String| {
        assemble(&format!(" * = $4000\n{line}")).map(|it| opcodes.insert(it.prg[2])).is_ok()
    };
    let row = |row: usize| format!(" !byte {}$ff\n", format!("{},", row % 251).repeat(15));
    let text = lines.filter(is_legal).chain((0..2500).map(row)).collect::<String>();
    let text = SUBSET.to_owned() + &text;
    assert_eq!(opcodes.len(), 151);
    let assembly = assemble(&text).unwrap();
    (resolve_ifs(source(&text), &assembly).unwrap(), assembly.prg)
}

/// Runs a command that assembles `in.s` to `out`.
fn build(text: &str, program: &str, arguments: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.s"), text).unwrap();
    let run = Command::new(program).args(arguments).current_dir(&folder).output().expect(program);
    let messages = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
    assert!(run.status.success() && !messages.contains("Warning"), "{messages}");
    fs::read(folder.path().join("out")).unwrap()
}

#[test]
#[ignore = "needs ACME"]
fn acme_agrees() {
    let (text, prg) = program();
    assert_eq!(build(&text, "acme", &["-f", "cbm", "-o", "out", "in.s"]), prg);
}

#[test]
#[ignore = "needs cc65"]
fn ca65_agrees() {
    let (text, prg) = program();
    let text = to_ca65(&[source(&text)]).unwrap().concat();
    let text = format!(".macpack cbm\n{text}");
    let arguments = ["-C", "c64-asm.cfg", "-o", "out", "in.s"];
    assert_eq!(build(&text, "cl65", &arguments), prg);
}

#[test]
#[ignore = "needs Java, and the path of KickAss.jar in KICKASS_JAR"]
fn kickassembler_agrees() {
    let (text, prg) = program();
    let text = to_kickassembler(&[source(&text)]).unwrap().concat();
    let jar = env::var("KICKASS_JAR").expect("KICKASS_JAR");
    assert_eq!(build(&text, "java", &["-jar", &jar, "in.s", "-o", "out"]), prg);
}
