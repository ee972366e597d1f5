//! The folder for an assembler that gets the source of the whole program.

use super::assembler::Assembler;
use super::files::{SourceFile, too_long};
use super::interface::{self, Interface};
use super::stamp;
use crate::asm::{self, Assembly, PrivateNames, Source};
use crate::engine::Part;

const OVERLAPS: &str = "Your last block lies in the engine or the level. Move it past the end that \
                        softscroll export prints.";
const VS64_NOTE: &str = "
The VS64 extension of Visual Studio Code runs ACME from the folder above this one, where ACME does not
find the other files. Give ACME `-I` and the path of this folder there.
";
const ASSEMBLED: &str = "the parts have been assembled";

/// The column of comments beside code.
const COMMENT_COLUMN: usize = 40;

impl Part {
    fn name_for(&self, assembler: Assembler) -> String {
        if assembler == Assembler::Ca65 {
            self.name.replace(".asm", ".s")
        } else {
            self.name.into()
        }
    }

    /// The first sentence of its first line.
    fn job(&self) -> &str {
        let line = self.text.lines().next().and_then(|line| line.strip_prefix("; ")).unwrap_or("");
        line.split(". ").next().unwrap_or(line).trim_end_matches('.')
    }
}

/// The folder for a program. `assembly` was made of `generated` and then `users`, of which the
/// first is the main file.
pub(super) fn files(
    assembler: Assembler,
    generated: &[Part],
    users: &[Part],
    assembly: &Assembly,
) -> Vec<SourceFile> {
    let sources: Vec<_> = generated.iter().map(Part::source).collect();
    let private = PrivateNames::of(&sources, interface::has).expect(ASSEMBLED);
    let mut texts = texts(assembler, generated, users, assembly, &private);
    texts[generated.len()] = main(assembler, &texts[generated.len()]);

    let interface = Interface::of(interface::rows(), generated, assembly);
    let mut files = vec![
        ("README.md".to_owned(), readme(assembler, users, &interface, &private), false),
        (assembler.engine().into(), engine(assembler, generated, assembly), true),
    ];
    if assembler == Assembler::Ca65 {
        files.push((Assembler::LINKER_LAYOUT.into(), linker_layout(assembly), false));
    }
    for (index, (part, text)) in generated.iter().chain(users).zip(texts).enumerate() {
        files.push((part.name_for(assembler), text, index < generated.len()));
    }
    let file = |(name, mut text, is_generated): (String, String, bool)| {
        // Comments name files too.
        for part in generated.iter().chain(users).filter(|_| assembler == Assembler::Ca65) {
            text = text.replace(part.name, &part.name_for(assembler));
        }
        SourceFile { name, bytes: text.into(), is_generated }
    };
    files.into_iter().map(file).collect()
}

/// The text of each part. The user's files keep their `!if`s, since the settings may change later.
fn texts(
    assembler: Assembler,
    generated: &[Part],
    users: &[Part],
    assembly: &Assembly,
    private: &PrivateNames,
) -> Vec<String> {
    let resolved = generated.iter().map(|part| {
        let text = &asm::resolve_ifs(part.source(), assembly).expect(ASSEMBLED);
        private.in_source(Source { name: part.name, text }).expect(ASSEMBLED)
    });
    let texts: Vec<String> =
        resolved.chain(users.iter().map(|part| part.text.to_string())).collect();
    let named = generated.iter().chain(users).zip(&texts);
    let sources: Vec<_> = named.map(|(part, text)| Source { name: part.name, text }).collect();
    match assembler {
        Assembler::KickAssembler => asm::to_kickassembler(&sources).expect(ASSEMBLED),
        Assembler::Ca65 => asm::to_ca65(&sources).expect(ASSEMBLED),
        _ => texts,
    }
}

/// `text`, with the command and the engine after its first paragraph.
fn main(assembler: Assembler, text: &str) -> String {
    let (mark, command) = (assembler.comment_mark(assembler.engine()), assembler.command());
    let include = assembler.include(assembler.engine());
    let include = match assembler {
        Assembler::Acme => format!(
            "; engine.asm lays down the engine and the level, then reads the rest of this file.
        !ifndef .is_inside {include}
        !ifndef .is_inside !eof"
        ),
        _ => include,
    };
    let (about, rest) = text.split_once("\n\n").unwrap_or((text, ""));
    format!("{about}\n{mark}\n{mark}     {command}\n\n        {include}\n\n{rest}")
}

fn engine(assembler: Assembler, generated: &[Part], assembly: &Assembly) -> String {
    let include = |part: &Part| {
        let statement = format!("        {}", assembler.include(&part.name_for(assembler)));
        format!(
            "{statement:COMMENT_COLUMN$}{} {}",
            assembler.comment_mark(assembler.engine()),
            part.job()
        )
    };
    let frame = match assembler {
        Assembler::KickAssembler => include_str!("frames/kickass.asm"),
        Assembler::Ca65 => include_str!("frames/ca65.s"),
        _ => include_str!("frames/acme.asm"),
    };
    let frame = frame.replace("{includes}", &lines(generated, include));
    let too_long = too_long(assembly.address("ss_GAME_END").expect(ASSEMBLED));
    let frame = frame.replace("{too_long}", &too_long).replace("{overlaps}", OVERLAPS);
    format!(
        "{frame}\n{} {}\n",
        assembler.comment_mark(assembler.engine()),
        stamp::of_program(&assembly.prg)
    )
}

fn readme(
    assembler: Assembler,
    users: &[Part],
    interface: &Interface,
    private: &PrivateNames,
) -> String {
    let row = |part: &Part| format!("| `{}` | {} |", part.name, part.job());
    include_str!("frames/readme.md")
        .replace("{assembler}", &assembler.to_string())
        .replace("{command}", assembler.command())
        .replace("{notes}", if assembler == Assembler::Acme { VS64_NOTE } else { "" })
        .replace("{engine}", assembler.engine())
        .replace("{users}", &lines(users, row))
        .replace("{calls}", &private.in_comment(&interface.list_of_calls(false)))
}

fn lines(parts: &[Part], line: impl Fn(&Part) -> String) -> String {
    parts.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// ca65's zero page segment must start above the variables of the ship or the example.
fn linker_layout(assembly: &Assembly) -> String {
    let start = assembly.address("FREE_ZERO_PAGE").unwrap_or(0xd0);
    (include_str!("frames/game.cfg").replace("{zero_page}", &format!("{start:02x}")))
        .replace("{zero_page_size}", &format!("{:02x}", 0x100 - start))
}
