//! Makes the files of a folder from the parts of a program.

use super::assembler::Assembler;
use super::{interface, stamp};
use crate::asm::{self, Assembly, PrivateNames, Source};
use crate::engine::Part;
use crate::export::build::Program;

const TOO_LONG: &str = "The program runs past {last}, the end of its free memory. Shorten your code \
                        and data, or export a smaller region of the level.";
const OVERLAPS: &str = "Your last block lies in the engine or the level. Move it past the end that \
                        softscroll export prints.";
const ASSEMBLED: &str = "the parts have been assembled";

/// The column of comments beside code.
const COMMENT_COLUMN: usize = 40;

/// One file of a program's source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceFile {
    /// Without a folder, such as `main.asm`.
    pub name: String,
    /// What the file holds.
    pub text: String,
    /// Whether it is made anew for each program. The others are for people to edit.
    pub is_generated: bool,
}

impl Program {
    /// The files from which this assembler makes the same bytes.
    pub fn source(&self, assembler: Assembler) -> Vec<SourceFile> {
        files(assembler, &self.image.parts, &self.game, &self.assembly)
    }
}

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

    /// In Markdown, each routine whose comment states its cycles.
    fn calls(&self) -> impl Iterator<Item = String> {
        let paragraphs = self.text.split("\n\n").filter(|text| text.contains(";   Cycles:"));
        paragraphs.map(|paragraph| {
            let comment = paragraph.lines().map_while(|line| line.strip_prefix("; "));
            let label = paragraph.lines().nth(comment.clone().count()).unwrap_or("");
            let (facts, about): (Vec<_>, Vec<_>) = comment.partition(|line| line.starts_with(' '));
            format!("### {label}\n\n{}\n\n  {}", about.join("\n"), facts.join("\n  "))
        })
    }
}

/// The folder for a program. `assembly` was made of `generated` and then `users`, of which the
/// first is the main file.
fn files(
    assembler: Assembler,
    generated: &[Part],
    users: &[Part],
    assembly: &Assembly,
) -> Vec<SourceFile> {
    let sources: Vec<_> = generated.iter().map(Part::source).collect();
    let private = PrivateNames::of(&sources, interface::has).expect(ASSEMBLED);
    let mut texts = texts(assembler, generated, users, assembly, &private);
    texts[generated.len()] = main(assembler, &texts[generated.len()]);
    let file =
        |name: &str, text, is_generated| SourceFile { name: name.into(), text, is_generated };

    let mut files = vec![
        file("README.md", readme(assembler, generated, users, &private), false),
        file(assembler.engine(), engine(assembler, generated, assembly), true),
    ];
    if assembler == Assembler::Ca65 {
        files.push(file("game.cfg", linker_layout(assembly), false));
    }
    for (index, (part, text)) in generated.iter().chain(users).zip(texts).enumerate() {
        files.push(file(&part.name_for(assembler), text, index < generated.len()));
    }
    for file in &mut files {
        // Comments name files too.
        for part in generated.iter().chain(users).filter(|_| assembler == Assembler::Ca65) {
            file.text = file.text.replace(part.name, &part.name_for(assembler));
        }
        if file.is_generated {
            file.text = stamp::add(assembler, &file.text);
        }
    }
    files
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
        Assembler::Acme => texts,
        Assembler::KickAssembler => asm::to_kickassembler(&sources).expect(ASSEMBLED),
        Assembler::Ca65 => asm::to_ca65(&sources).expect(ASSEMBLED),
    }
}

/// `text`, with the command and the engine after its first paragraph.
fn main(assembler: Assembler, text: &str) -> String {
    let (mark, command) = (assembler.comment_mark(), assembler.command());
    let include = assembler.include(assembler.engine());
    let include = match assembler {
        Assembler::Acme => format!(
            "; engine.asm lays down the engine and the level, then reads the rest of this file.
        !ifndef .is_inside {include}
        !ifndef .is_inside !eof"
        ),
        Assembler::KickAssembler | Assembler::Ca65 => include,
    };
    let (about, rest) = text.split_once("\n\n").unwrap_or((text, ""));
    format!("{about}\n{mark}\n{mark}     {command}\n\n        {include}\n\n{rest}")
}

fn engine(assembler: Assembler, generated: &[Part], assembly: &Assembly) -> String {
    let include = |part: &Part| {
        let statement = format!("        {}", assembler.include(&part.name_for(assembler)));
        format!("{statement:COMMENT_COLUMN$}{} {}", assembler.comment_mark(), part.job())
    };
    let frame = match assembler {
        Assembler::Acme => include_str!("frames/acme.asm"),
        Assembler::KickAssembler => include_str!("frames/kickass.asm"),
        Assembler::Ca65 => include_str!("frames/ca65.s"),
    };
    let frame = frame.replace("{includes}", &lines(generated, include));
    let last = assembly.address("ss_GAME_END").expect(ASSEMBLED) - 1;
    let too_long = TOO_LONG.replace("{last}", &format!("${last:04x}"));
    let frame = frame.replace("{too_long}", &too_long).replace("{overlaps}", OVERLAPS);
    format!("{frame}\n{} {}\n", assembler.comment_mark(), stamp::of_program(&assembly.prg))
}

fn readme(
    assembler: Assembler,
    generated: &[Part],
    users: &[Part],
    private: &PrivateNames,
) -> String {
    let row = |part: &Part| format!("| `{}` | {} |", part.name, part.job());
    let calls: Vec<_> = generated.iter().flat_map(Part::calls).collect();
    include_str!("frames/readme.md")
        .replace("{assembler}", &assembler.to_string())
        .replace("{command}", assembler.command())
        .replace("{engine}", assembler.engine())
        .replace("{users}", &lines(users, row))
        .replace("{calls}", &private.in_comment(&calls.join("\n\n")))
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
