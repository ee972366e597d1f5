//! The level `.toml`, and the keys that its two kinds share.

mod art;
mod binaries;
mod outline;
mod raw;
mod text_art;
mod value;

use std::{io, sync::Arc};

use toml::de::{DeTable, DeValue};

use super::error::check_file_size;
use super::project::{Format, Map, Origin};
use super::tables::{Per, Tables};
use super::{Backdrop, LevelError, Position, Project, Region, Sky, Wrap};
use crate::vic::{Colour, TextMode};
use outline::Outline;
use value::{Table, Value};

/// The only value of `format` so far.
const FORMAT: &str = "1";

type ReadFile<'a> = dyn FnMut(&str) -> io::Result<Vec<u8>> + 'a;

impl Project {
    /// Reads a level `.toml`, which either holds its art as text or names raw binaries.
    ///
    /// `read_file` fetches each binary, by its name as typed in `text`.
    ///
    /// # Errors
    ///
    /// If the text or a binary is wrong, past the limits, or cannot be read. The message gives
    /// the line and column.
    pub fn from_toml(
        text: &str,
        mut read_file: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self, LevelError> {
        read(text, &mut read_file)
    }
}

fn read(text: &str, read_file: &mut ReadFile<'_>) -> Result<Project, LevelError> {
    check_file_size("the file", text.as_bytes())?;
    // An editor does not count the byte order mark as a column.
    let outline = Outline::of(text.trim_start_matches('\u{feff}'))?;
    let document = DeTable::parse(&outline.text).map_err(|error| bad_syntax(&outline, &error))?;
    let document = DeValue::Table(document.into_inner());
    let root = Value::root(&outline, &document).table("keys and values")?;

    // Check the format first, because a newer format may have keys that we do not know.
    check_format(&root)?;
    let shared_keys = ["format", "mode", "background", "start", "sky", "backdrop", "wrap"];
    root.allow_only(
        &[&shared_keys[..], &["colours", "materials", "charset", "tiles", "map"]].concat(),
    )?;
    let shared = SharedKeys::read(&root)?;
    if root.get("charset").is_some() || root.get("map").is_some_and(Value::is_table) {
        raw::read(&root, &shared, read_file)
    } else {
        text_art::read(&root, &shared)
    }
}

fn bad_syntax(outline: &Outline<'_>, error: &toml::de::Error) -> LevelError {
    let offset = outline.source_span(error.span().unwrap_or_default()).start;
    let (before, rest) = outline.source.split_at_checked(offset).unwrap_or_default();
    let remedy = if rest.starts_with('$') {
        "write hexadecimal as in 0x0e"
    } else if rest.starts_with(';') || rest.starts_with("//") {
        "start a comment with #"
    } else if rest.starts_with(|letter: char| !letter.is_ascii()) {
        "retype it with plain spaces and straight quotes, and quote any word with accents"
    } else if before.ends_with('\\') {
        binaries::BACKSLASH_REMEDY
    } else {
        "correct the text there"
    };
    let cause = format!("not valid TOML: {}", error.message().replace('\n', " "));
    LevelError::new(cause, remedy).at(outline.source, offset)
}

fn check_format(root: &Table<'_>) -> Result<(), LevelError> {
    let format = root.require("format", "format = 1")?;
    match format.number(1..=u32::MAX, "the number 1")? {
        1 => Ok(()),
        newer => Err(format.error(
            format!("the level is in format {newer}, and this softscroll reads format {FORMAT}"),
            "install a newer softscroll",
        )),
    }
}

/// The keys that both kinds of level have.
struct SharedKeys {
    mode: TextMode,
    backgrounds: [Colour; 4],
    start: Position,
    sky: Option<Sky>,
    backdrop: Option<Backdrop>,
    wrap: Wrap,
}

impl SharedKeys {
    fn read(root: &Table<'_>) -> Result<Self, LevelError> {
        let mode = root.require("mode", "mode = \"multicolour\"")?.choice(&[
            ("hires", TextMode::Hires),
            ("multicolour", TextMode::Multicolour),
            ("ecm", TextMode::Ecm),
        ])?;

        let background = root.require("background", "background = [0, 12, 11]")?;
        let values = background.items().unwrap_or_else(|| vec![background]);
        if !(1..=4).contains(&values.len()) {
            return Err(background.expected("one to four colours, for $d021 onwards"));
        }
        let mut backgrounds = [Colour::BLACK; 4];
        for (register, value) in backgrounds.iter_mut().zip(values) {
            *register = value.colour()?;
        }

        let [column, row] = match root.get("start") {
            Some(start) => start.pair(0, "[column, row], counted from 0")?,
            None => [0, 0],
        };
        let sky = root.get("sky").map(sky).transpose()?;
        let backdrop = root.get("backdrop").map(backdrop).transpose()?;
        let wraps = Vec::from_iter(Wrap::ALL.iter().map(|&wrap| (wrap.name(), wrap)));
        let wrap = root.get("wrap").map(|it| it.choice(&wraps)).transpose()?.unwrap_or_default();
        Ok(Self { mode, backgrounds, start: Position { column, row }, sky, backdrop, wrap })
    }

    fn project(&self, format: Format, colouring: Per, tables: Tables, map: Arc<Map>) -> Project {
        let Self { backgrounds, start, sky, backdrop, wrap, .. } = *self;
        let origin = Origin { format, version: FORMAT, colouring };
        Project { origin, backgrounds, tables: Arc::new(tables), map, start, sky, backdrop, wrap }
    }
}

fn sky(value: Value<'_>) -> Result<Sky, LevelError> {
    value.choice(&[("blank", Sky::Blank)]).or_else(|_| {
        let [column, row] = value.pair(0, "[column, row] of a cell of sky, or \"blank\"")?;
        Ok(Sky::Like(Position { column, row }))
    })
}

fn backdrop(value: Value<'_>) -> Result<Backdrop, LevelError> {
    let what = "[column, row, width, height] of a block of chars";
    let numbers =
        value.items().unwrap_or_default().into_iter().map(|it| it.number(0..=u32::MAX, what));
    let &[column, row, width, height] = &numbers.collect::<Result<Vec<_>, _>>()?[..] else {
        return Err(value.expected(what));
    };
    Ok(Backdrop::Block(Region { corner: Position { column, row }, width, height }))
}

/// Colour RAM where the file gives none: white, in either kind of cell.
fn default_colour(is_multicolour: bool) -> Colour {
    if is_multicolour { Colour::new(9) } else { Colour::WHITE }
}
