mod fetches;
mod probe;
mod processor;
mod stops;
mod timing;
mod vice;
mod vice_monitor;

use proptest::test_runner::{Config, RngSeed};
pub(crate) use vice_monitor::Vice;

use crate::asm::{Assembly, Source, assemble};

/// Where the code of a [`program`] starts.
pub(crate) const START: u16 = 0x080d;
pub(crate) const SYS_LINE: &[u8] = b"\x01\x08\x0b\x08\x0a\x00\x9e2061\0\0\0";

/// Assembles `code` behind a SYS line. A `|` starts another line.
pub(crate) fn program(code: &str) -> Assembly {
    let text = format!("        * = {START}\n{}\n", code.replace(" | ", "\n        "));
    let mut assembly = assemble(&[Source { name: "test", text: &text }]).unwrap();
    assembly.prg.splice(..2, SYS_LINE.iter().copied());
    assembly
}

fn noise() -> impl Iterator<Item = u8> {
    let next = |state: &u32| Some(state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223));
    std::iter::successors(Some(1), next).map(|state| (state >> 24) as u8)
}

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    let rng_seed = RngSeed::Fixed(6502);
    Config { cases, rng_seed, failure_persistence: None, max_shrink_iters: 8, ..Config::default() }
}
