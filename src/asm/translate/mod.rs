//! Translates a program for another assembler, line by line. It keeps the names, comments and
//! columns.

mod ca65;
mod dialect;
mod kickassembler;
mod scope;
mod term;

use super::listing::Listing;
use super::parse::parse;
use super::syntax::{Error, Field, Line, Source};
use dialect::Dialect;
use scope::Names;

/// Translates each of `sources`, which together make one program.
pub(crate) fn to_kickassembler(sources: &[Source]) -> Result<Vec<String>, Error> {
    translate::<kickassembler::KickAssembler>(sources)
}

/// The same for ca65. The result needs `.macpack cbm` for screen codes.
pub(crate) fn to_ca65(sources: &[Source]) -> Result<Vec<String>, Error> {
    translate::<ca65::Ca65>(sources)
}

fn translate<D: Dialect>(sources: &[Source]) -> Result<Vec<String>, Error> {
    let files: Vec<_> = sources.iter().copied().map(parse).collect::<Result<_, _>>()?;
    let mut names = Names::new(&files);
    let texts = files.iter().map(|lines| {
        let mut listing = Listing::default();
        for (index, line) in lines.iter().enumerate() {
            names.enter(&lines[index..], index == 0);
            write::<D>(&mut listing, line, &names);
            names.leave(line);
        }
        listing.0
    });
    Ok(texts.collect())
}

fn write<D: Dialect>(listing: &mut Listing, line: &Line, names: &Names) {
    let label = line.label.map(|name| D::label(name, names)).unwrap_or_default();
    let code = D::statement(line, names);
    let mut texts = code.split('\n').map(|text| Field { text, ..line.code });
    let mut comment = line.comment;
    if let (Some(comment), Some(_)) = (&mut comment, line.constant()) {
        comment.column += D::CONSTANT_INDENT;
    }
    listing.line(&label, texts.next().unwrap_or(line.code), D::COMMENT, comment);
    texts.for_each(|text| listing.line("", text, "", None));
}
