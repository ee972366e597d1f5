//! Levels kept as raw binaries, which the `.toml` names and describes.

use std::io::ErrorKind;

use super::value::{Table, Value};
use super::{FORMAT, ReadFile, Settings, default_colour};
use crate::level::draft::{Draft, check_size};
use crate::level::error::{check_file_size, quoted, too_large};
use crate::level::info::{Colouring, Format, Origin};
use crate::level::tables::{Colours, Tables, TileChars, Tiles};
use crate::level::{Level, LevelError, Size};
use crate::vic::TextMode;

pub(super) const BACKSLASH_REMEDY: &str =
    "write / between folders, or put the name in 'single quotes'";

const MAP_EXAMPLE: &str = "map = { file = \"map.bin\", size = [40, 25] }";
const SIZE_EXAMPLE: &str = "size = [2, 2]";
const LOAD_ADDRESS_LENGTH: usize = 2;

pub(super) fn read(
    root: &Table<'_>,
    settings: &Settings,
    read_file: &mut ReadFile<'_>,
) -> Result<Level, LevelError> {
    let charset_name = root.require("charset", "charset = \"chars.bin\"")?;
    let map_value = root.require("map", MAP_EXAMPLE)?;
    let map_entry = Entry::sized(map_value, &["file", "size"])?;
    let tiles_entry = root.get("tiles");
    let tiles_entry = tiles_entry
        .map(|tiles| Entry::sized(tiles, &["file", "size", "load_address"]))
        .transpose()?;
    let map_size = map_entry.1;
    let tile_size = tiles_entry.map_or(Size::ONE_CHAR, |(_, size)| size);
    check_size(map_size, tile_size).map_err(|error| map_value.locate(error))?;

    let mut files = Files { read_file, has_seen_load_address: false };
    let charset = files.load(
        Entry { file: charset_name, load_address: None },
        |length| length % 8 == 0,
        "a multiple of 8 bytes",
    )?;
    let glyphs = charset.as_chunks().0;
    let map = files.load(
        map_entry.0,
        |length| length == map_size.area(),
        &format!("{} bytes for a map of {map_size}", map_size.area()),
    )?;
    let tile_chars = tiles_entry
        .map(|(entry, size)| {
            let expected = format!("a multiple of {} bytes for {size} tiles", size.area());
            files.load(entry, |length| length % size.area() == 0, &expected)
        })
        .transpose()?;
    let tiles = tile_chars.as_ref().map(|chars| Tiles {
        count: chars.len() / tile_size.area(),
        size: tile_size,
        chars: TileChars::Bytes(chars),
    });
    let (colouring, colours) = match root.get("colours") {
        Some(value) if value.is_table() => {
            files.load_colours(value, glyphs.len(), tiles.as_ref().map(|tiles| tiles.count))?
        }
        Some(value) => {
            let what = "a colour from 0 to 15, or { file = \"colours.bin\", per = \"char\" }";
            (Colouring::Project, vec![value.number(0..=15, what)? as u8])
        }
        None => {
            let colour = default_colour(settings.mode == TextMode::Multicolour);
            (Colouring::Project, vec![colour.index()])
        }
    };

    let draft = Draft {
        origin: Origin {
            format: Format::Raw,
            version: FORMAT,
            colouring,
            has_tiles: tiles.is_some(),
        },
        mode: settings.mode,
        backgrounds: settings.backgrounds,
        glyphs,
        tile_size,
        map_size,
        map: map.into_iter().map(u16::from).collect(),
        start: settings.start,
    };
    let tables = Tables {
        mode: settings.mode,
        glyphs,
        tiles,
        colours: Colours::bytes(colouring, &colours),
        remedy: "check the sizes, and export all the binaries again from the same project",
    };
    draft.finish(|tile, index| tables.cell(tile, index)).map_err(|error| map_value.locate(error))
}

/// What the text says about one binary.
#[derive(Clone, Copy)]
struct Entry<'a> {
    file: Value<'a>,
    load_address: Option<bool>,
}

impl<'a> Entry<'a> {
    fn of(table: &Table<'a>) -> Result<Self, LevelError> {
        Ok(Self {
            file: table.require("file", "file = \"level.bin\"")?,
            load_address: table.get("load_address").map(Value::boolean).transpose()?,
        })
    }

    fn sized(value: Value<'a>, keys: &[&str]) -> Result<(Self, Size), LevelError> {
        let table = value.table("{ file = \"name.bin\", size = [width, height] }")?;
        table.allow_only(keys)?;
        Ok((Self::of(&table)?, table.require("size", SIZE_EXAMPLE)?.size()?))
    }
}

struct Files<'a, 'b> {
    read_file: &'a mut ReadFile<'b>,
    has_seen_load_address: bool,
}

impl Files<'_, '_> {
    fn read<'a>(&mut self, file: Value<'a>) -> Result<(&'a str, Vec<u8>), LevelError> {
        let what = "a file's name in quotes";
        let name = file.string(what)?;
        if name.is_empty() {
            return Err(file.expected(what));
        }
        // Such as the tab in "gfx\tiles.bin".
        if name.contains(char::is_control) {
            let cause = format!("TOML reads the backslash in {} as an escape", quoted(name));
            return Err(file.error(cause, BACKSLASH_REMEDY));
        }
        let bytes = (self.read_file)(name).map_err(|error| {
            let cause = match error.kind() {
                ErrorKind::NotFound => format!("there is no file {}", quoted(name)),
                ErrorKind::IsADirectory => format!("{} is a folder", quoted(name)),
                ErrorKind::FileTooLarge => return file.locate(too_large(&quoted(name))),
                _ => format!("cannot read {} ({error})", quoted(name)),
            };
            file.error(cause, "check the name, which is relative to the .toml")
        })?;
        check_file_size(&quoted(name), &bytes).map_err(|error| file.locate(error))?;
        Ok((name, bytes))
    }

    /// The binary without its load address. It has one if it `fits` only when two bytes shorter.
    fn load(
        &mut self,
        Entry { file, load_address }: Entry<'_>,
        fits: impl Fn(usize) -> bool,
        expected: &str,
    ) -> Result<Vec<u8>, LevelError> {
        let (name, mut bytes) = self.read(file)?;
        let length = bytes.len();
        let fits_after = |skipped| length > skipped && fits(length - skipped);
        let fits_bare = fits_after(0) && load_address != Some(true);
        let fits_addressed = fits_after(LOAD_ADDRESS_LENGTH) && load_address != Some(false);
        let has_load_address = match (fits_bare, fits_addressed) {
            (false, false) => {
                return Err(file.error(
                    format!(
                        "expected {expected} (2 more with a load address), but {} has {length}",
                        quoted(name)
                    ),
                    "correct the level's sizes, or export the file again",
                ));
            }
            (true, true) if is_named_as_a_program(name) => true,
            (true, true) if self.has_seen_load_address => {
                return Err(file.error(
                    format!("{} fits both with and without a load address", quoted(name)),
                    "add `load_address = true` or `load_address = false` beside `file`",
                ));
            }
            (fits_bare, _) => !fits_bare,
        };
        if has_load_address {
            self.has_seen_load_address = true;
            bytes.drain(..LOAD_ADDRESS_LENGTH);
        }
        Ok(bytes)
    }

    fn load_colours(
        &mut self,
        value: Value<'_>,
        char_count: usize,
        tile_count: Option<usize>,
    ) -> Result<(Colouring, Vec<u8>), LevelError> {
        let table = value.table("a table")?;
        table.allow_only(&["file", "per", "load_address"])?;
        let per = table.require("per", "per = \"char\"")?;
        let colouring = per.choice(&[("char", Colouring::Char), ("tile", Colouring::Tile)])?;
        let (count, each) = match (colouring, tile_count) {
            (Colouring::Tile, Some(count)) => (count, "tile"),
            (Colouring::Tile, None) => {
                let cause = "the colours are per tile, but the level has no `tiles`";
                return Err(per.error(cause, "add them, or write per = \"char\""));
            }
            _ => (char_count, "char"),
        };
        // Some editors, such as VChar64, write a colour for every number that a byte can hold.
        let fits = |length| length == count || length == 256;
        let expected = format!("{count} bytes, one for each {each}");
        Ok((colouring, self.load(Entry::of(&table)?, fits, &expected)?))
    }
}

fn is_named_as_a_program(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.ends_with(".prg") || name.ends_with(".64c")
}
