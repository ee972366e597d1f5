//! Levels kept as raw binaries, which the `.toml` names and describes.

use super::binaries::{Entry, Files};
use super::value::{Table, Value};
use super::{ReadFile, SharedKeys, default_colour};
use crate::level::project::{Format, Map};
use crate::level::tables::{Attribute, Per, Tables, TileChars, Tiles};
use crate::level::{LevelError, Project, Size};
use crate::vic::{Glyph, TextMode};

const MAP_EXAMPLE: &str = "map = { file = \"map.bin\", size = [40, 25] }";
const REMEDY: &str = "check the sizes, and export all the binaries again from the same project";

/// The values of `per` for colours and materials, each with the words that messages use for it.
const PER_CHOICES: [(&str, Per, &str); 4] = [
    ("char", Per::Char, "char"),
    ("tile", Per::Tile, "tile"),
    ("tile-cell", Per::TileCell, "cell of each tile"),
    ("cell", Per::MapCell, "cell of the map"),
];

/// How a file with a byte for each cell of each tile is arranged.
#[derive(Clone, Copy, Default)]
enum Order {
    /// All cells of one tile, and then those of the next tile.
    #[default]
    ByTile,
    /// One table for each cell, with a byte for every tile. C64Studio exports tiles so.
    ByCell,
}

impl Order {
    fn of(tiles: &Table<'_>) -> Result<Self, LevelError> {
        let choices = [("by-tile", Self::ByTile), ("by-cell", Self::ByCell)];
        tiles.get("order").map_or(Ok(Self::default()), |order| order.choice(&choices))
    }

    /// The same bytes, one tile after another.
    fn by_tile(self, bytes: Vec<u8>, tile_size: Size) -> Vec<u8> {
        let (cells, tiles) = (tile_size.area(), bytes.len() / tile_size.area());
        match self {
            Self::ByTile => bytes,
            Self::ByCell => {
                (0..bytes.len()).map(|at| bytes[at % cells * tiles + at / cells]).collect()
            }
        }
    }
}

pub(super) fn read(
    root: &Table<'_>,
    shared: &SharedKeys,
    read_file: &mut ReadFile<'_>,
) -> Result<Project, LevelError> {
    let charset = root.require("charset", "charset = \"chars.bin\"")?;
    let map_value = root.require("map", MAP_EXAMPLE)?;
    let (map_table, map_size) = sized(map_value, &["file", "size"])?;
    let tiles = root.get("tiles");
    let tiles = tiles
        .map(|it| sized(it, &["file", "size", "load_address", "interleave", "order"]))
        .transpose()?;
    let order = tiles.as_ref().map(|(table, _)| Order::of(table)).transpose()?.unwrap_or_default();
    let tile_size = tiles.as_ref().map_or(Size::ONE_CHAR, |&(_, size)| size);
    Map::check_size(map_size, tile_size).map_err(|error| map_value.locate(error))?;

    let mut files = Files::new(read_file);
    let mut tables = Tables {
        mode: shared.mode,
        glyphs: read_charset(charset, &mut files)?,
        tile_size,
        tiles: None,
        colours: Attribute::constant(default_colour(shared.mode == TextMode::Multicolour).index()),
        materials: Attribute::constant(0),
        backgrounds: None,
    };
    let entries = read_map(&map_table, map_size, &mut files)?;
    tables.tiles =
        tiles.map(|(table, _)| read_tiles(&table, order, &tables, &mut files)).transpose()?;
    read_attributes(root, map_size, order, &mut tables, &mut files)?;

    let map = Map::new(map_size, entries, &tables, REMEDY).map_err(|it| map_value.locate(it))?;
    let project = shared.project(Format::Raw, tables.colours.per, tables, map);
    check_chars(&project).map_err(|error| map_value.locate(error))?;
    Ok(project)
}

fn sized<'a>(value: Value<'a>, keys: &[&str]) -> Result<(Table<'a>, Size), LevelError> {
    let table = value.table("{ file = \"name.bin\", size = [width, height] }")?;
    table.allow_only(keys)?;
    let size = table.require("size", "size = [2, 2]")?.size()?;
    Ok((table, size))
}

fn read_charset(name: Value<'_>, files: &mut Files<'_, '_>) -> Result<Vec<Glyph>, LevelError> {
    let fits = |length| length % 8 == 0;
    let bytes = files.load(Entry::bare(name), fits, "a multiple of 8 bytes", |_| None)?;
    Ok(bytes.as_chunks().0.into())
}

/// An entry has 8 or 16 bits, as the length shows.
fn read_map(
    table: &Table<'_>,
    size: Size,
    files: &mut Files<'_, '_>,
) -> Result<Vec<u16>, LevelError> {
    let (area, width) = (size.area(), size.width as usize);
    let expected = format!("{area} bytes for a map of {size}, or {} for 16 bits", 2 * area);
    let would_fit = |length: usize| {
        let rows = (length > 0 && length.is_multiple_of(width)).then_some(length / width)?;
        let in_words = format!(", or [{width}, {}] as a 16-bit map", rows / 2);
        Some(format!("size = [{width}, {rows}]{}", if rows % 2 == 0 { &in_words } else { "" }))
    };
    // Two 16-bit entries are as long as two 8-bit entries with a load address. We assume the
    // latter.
    let fits = |length| length == area || (length == 2 * area && area != 2);
    let bytes = files.load(Entry::of(table)?, fits, &expected, would_fit)?;
    Ok(if bytes.len() == area {
        bytes.into_iter().map(u16::from).collect()
    } else {
        bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect()
    })
}

fn read_tiles(
    table: &Table<'_>,
    order: Order,
    tables: &Tables,
    files: &mut Files<'_, '_>,
) -> Result<Tiles, LevelError> {
    let (size, chars) = (tables.tile_size, tables.entries());
    let interleave = table.get("interleave");
    let (count, chars) = match (table.get("file"), interleave) {
        (Some(_), Some(interleave)) => {
            let cause = "only tiles without a `file` can be interleaved";
            return Err(interleave.key_error(cause, "remove one of the two"));
        }
        (Some(_), None) => {
            let expected = format!("a multiple of {} bytes for {size} tiles", size.area());
            let fits = |length| length % size.area() == 0;
            let bytes = files.load(Entry::of(table)?, fits, &expected, |_| None)?;
            (bytes.len() / size.area(), TileChars::Bytes(order.by_tile(bytes, size)))
        }
        (None, _) => {
            let what = "the distance from one char of a tile to the next, such as 64";
            match interleave.map_or(Ok(1), |it| it.number(1..=u16::MAX.into(), what))? as usize {
                1 => (chars.div_ceil(size.area()), TileChars::Consecutive),
                distance => (distance.min(chars), TileChars::Interleaved(distance)),
            }
        }
    };
    Ok(Tiles { count, chars, names: Vec::new() })
}

fn read_attributes(
    root: &Table<'_>,
    map_size: Size,
    order: Order,
    tables: &mut Tables,
    files: &mut Files<'_, '_>,
) -> Result<(), LevelError> {
    match root.get("colours") {
        Some(value) if value.is_table() => {
            let table = value.table("a table")?;
            table.allow_only(&["file", "per", "load_address"])?;
            let (per, bytes) = read_attribute(&table, map_size, order, tables, files)?;
            // CharPad keeps the material in the high bits. In a copy of colour RAM they are random.
            if per != Per::MapCell {
                tables.materials = Attribute::high_bits(per, &bytes);
            }
            tables.colours = Attribute::low_bits(per, bytes);
        }
        Some(value) => {
            let what = "a colour from 0 to 15, or { file = \"colours.bin\", per = \"char\" }";
            tables.colours = Attribute::constant(value.number(0..=15, what)? as u8);
        }
        None => {}
    }
    if let Some(value) = root.get("materials") {
        let table = value.table("{ file = \"materials.bin\", per = \"char\" }")?;
        table.allow_only(&["file", "per", "bits", "load_address"])?;
        let bits = table.get("bits").map(|bits| bits.choice(&[("low", false), ("high", true)]));
        let (per, bytes) = read_attribute(&table, map_size, order, tables, files)?;
        tables.materials = match bits.transpose()? {
            Some(true) => Attribute::high_bits(per, &bytes),
            _ => Attribute::low_bits(per, bytes),
        };
    }
    Ok(())
}

fn read_attribute(
    table: &Table<'_>,
    map_size: Size,
    order: Order,
    tables: &Tables,
    files: &mut Files<'_, '_>,
) -> Result<(Per, Vec<u8>), LevelError> {
    let (tiles, area) = (tables.tiles.as_ref().map(|tiles| tiles.count), tables.tile_size.area());
    let count = |per: Per| match per {
        Per::Tile => tiles,
        Per::TileCell => tiles.map(|tiles| tiles.saturating_mul(area)),
        Per::MapCell => Some(map_size.area() * area),
        Per::Char | Per::Project => Some(tables.glyphs.len()),
    };
    let value = table.require("per", "per = \"char\"")?;
    let (name, per, each) = value.choice(&PER_CHOICES.map(|choice| (choice.0, choice)))?;
    let Some(bytes) = count(per) else {
        let cause = format!("the table is per {name}, but the level has no `tiles`");
        return Err(value.error(cause, "add them, or write per = \"char\""));
    };
    // Some editors, such as VChar64, write a colour for every number that a byte can hold.
    let fits = |length| length == bytes || (per <= Per::Char && length == 256);
    let would_fit = |length| {
        let choices = PER_CHOICES.iter().filter(|&&(_, per, _)| count(per) == Some(length));
        let names: Vec<_> = choices.map(|(name, ..)| format!("per = \"{name}\"")).collect();
        (!names.is_empty()).then(|| names.join(" or "))
    };
    let expected = format!("{bytes} bytes, one for each {each}");
    let bytes = files.load(Entry::of(table)?, fits, &expected, would_fit)?;
    Ok((per, if per == Per::TileCell { order.by_tile(bytes, tables.tile_size) } else { bytes }))
}

/// If the map uses a char that the charset lacks, a size is wrong or the files do not belong
/// together.
fn check_chars(project: &Project) -> Result<(), LevelError> {
    let is_missing = |&position: &_| project.drawn(position).shape.is_none();
    let Some(position) = project.whole().positions().find(is_missing) else { return Ok(()) };
    let source = project.source(position);
    let user = source.tile.map_or("the map".into(), |tile| format!("tile {tile}"));
    Err(LevelError::out_of_range(
        &user,
        "char",
        source.char as usize,
        project.glyphs().len(),
        REMEDY,
    ))
}
