mod assembling;
mod others;
mod printing;

use super::{Assembly, Source, syntax::Error};

const SUBSET: &str = include_str!("subset.asm");

fn source(text: &str) -> Source<'_> {
    Source { name: "test.asm", text }
}

fn assemble(text: &str) -> Result<Assembly, Error> {
    super::assemble(&[source(text)])
}
