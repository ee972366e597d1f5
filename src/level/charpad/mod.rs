//! CharPad projects (`.ctm`), versions 4 to 9.
//!
//! Words are stored low byte first. Counts of chars and tiles are stored minus one; sizes are not.

mod header;

use super::draft::{Draft, check_size};
use super::error::check_file_size;
use super::info::{Colouring, Format, Origin};
use super::tables::{Colours, Tables, TileChars, Tiles};
use super::{Level, LevelError, Position, Size};
use crate::vic::Glyph;
use header::{Header, Version};

pub(super) fn read(file: &[u8]) -> Result<Level, LevelError> {
    check_file_size("the file", file)?;
    let mut reader = Reader { rest: file, part: "header" };
    let header = Header::read(&mut reader)?;
    let Body { tables, map_size } = match header.version {
        Version::Four | Version::Five => read_plain_body(&mut reader, &header, file[9])?,
        _ => read_blocks(&mut reader, &header)?,
    };

    check_size(map_size, tables.tile_size())?;
    // Whatever follows the map is ignored, as CharPad ignores it.
    let map = if header.version == Version::Four {
        reader.bytes(map_size.area())?.iter().copied().map(u16::from).collect()
    } else {
        reader.records(map_size.area())?.iter().copied().map(u16::from_le_bytes).collect()
    };
    let draft = Draft {
        origin: Origin {
            format: Format::CharPad,
            version: header.version.name(),
            colouring: tables.colours.per,
            has_tiles: header.has_tiles,
        },
        mode: header.mode,
        backgrounds: header.backgrounds,
        glyphs: tables.glyphs,
        tile_size: tables.tile_size(),
        map_size,
        map,
        start: Position::default(),
    };
    draft.finish(|tile, index| tables.cell(tile, index))
}

/// Everything between the header and the map's entries.
struct Body<'a> {
    tables: Tables<'a>,
    map_size: Size,
}

/// The tables of a project before its tiles and colour blocks are read.
fn bare_tables<'a>(header: &Header<'a>, glyphs: &'a [Glyph]) -> Tables<'a> {
    Tables {
        mode: header.mode,
        glyphs,
        tiles: None,
        colours: Colours::bytes(Colouring::Project, header.project_colour),
        remedy: "open the project in CharPad, replace it there and save again",
    }
}

/// Versions 4 and 5: all counts and sizes first, then the tables with nothing between them.
fn read_plain_body<'a>(
    reader: &mut Reader<'a>,
    header: &Header<'a>,
    flags: u8,
) -> Result<Body<'a>, LevelError> {
    let is_four = header.version == Version::Four;
    let char_count = reader.count()?;
    let count = if is_four { usize::from(reader.bytes(1)?[0]) + 1 } else { reader.count()? };
    let size = reader.tile_size()?;
    let map_size = reader.map_size()?;
    let is_expanded = if is_four { reader.bytes(5)?[0] != 0 } else { flags & 2 != 0 };

    reader.part = "chars";
    let mut tables = bare_tables(header, reader.records(char_count)?);
    reader.part = "char attributes";
    reader.colours(char_count, Colouring::Char, header, &mut tables)?;
    // Without tiles their size means nothing, and is often 0.
    if header.has_tiles {
        reader.part = "tiles";
        let chars = if is_expanded {
            TileChars::Counting
        } else {
            TileChars::Words(reader.records(count * size.area())?)
        };
        tables.tiles = Some(Tiles { count, size, chars });
    }
    if is_four {
        reader.part = "cell attributes";
        reader.colours(count * size.area(), Colouring::Cell, header, &mut tables)?;
    }
    // Descriptions of version 5 differ on whether tile colours go when tiles are turned off.
    let has_room_for_colours = reader.rest.len() == count + 2 * map_size.area();
    if header.colouring == Colouring::Tile && (header.has_tiles || has_room_for_colours) {
        reader.part = "tile colours";
        reader.colours(count, Colouring::Tile, header, &mut tables)?;
    }
    reader.part = "map";
    Ok(Body { tables, map_size })
}

/// Versions 6 to 9: a block for each table, with its own count.
fn read_blocks<'a>(reader: &mut Reader<'a>, header: &Header<'a>) -> Result<Body<'a>, LevelError> {
    reader.open_block("chars")?;
    let char_count = reader.count()?;
    let mut tables = bare_tables(header, reader.records(char_count)?);

    reader.open_block("char attributes")?;
    if header.version <= Version::Seven {
        reader.colours(char_count, Colouring::Char, header, &mut tables)?;
    } else {
        reader.bytes(char_count)?;
        if header.colouring == Colouring::Char {
            reader.open_block("char colours")?;
            reader.colours(char_count, Colouring::Char, header, &mut tables)?;
        }
    }

    if header.has_tiles {
        reader.open_block("tiles")?;
        let count = reader.count()?;
        let size = reader.tile_size()?;
        let chars = TileChars::Words(reader.records(count * size.area())?);
        tables.tiles = Some(Tiles { count, size, chars });
        if header.colouring == Colouring::Tile {
            reader.open_block("tile colours")?;
            reader.colours(count, Colouring::Tile, header, &mut tables)?;
        }
        reader.open_block("tile tags")?;
        reader.bytes(count)?;
        reader.open_block("tile names")?;
        for _ in 0..count {
            reader.skip_name()?;
        }
    }

    reader.open_block("map")?;
    Ok(Body { tables, map_size: reader.map_size()? })
}

/// Hands out slices of the file, so a count that lies can never cause an allocation.
struct Reader<'a> {
    rest: &'a [u8],
    /// What is being read, for messages.
    part: &'static str,
}

impl<'a> Reader<'a> {
    fn bytes(&mut self, length: usize) -> Result<&'a [u8], LevelError> {
        self.rest.split_off(..length).ok_or_else(|| cut_short(self.part))
    }

    fn records<const LENGTH: usize>(
        &mut self,
        count: usize,
    ) -> Result<&'a [[u8; LENGTH]], LevelError> {
        Ok(self.bytes(count.saturating_mul(LENGTH))?.as_chunks().0)
    }

    fn word(&mut self) -> Result<u16, LevelError> {
        Ok(u16::from_le_bytes(self.records(1)?[0]))
    }

    fn count(&mut self) -> Result<usize, LevelError> {
        Ok(usize::from(self.word()?) + 1)
    }

    fn tile_size(&mut self) -> Result<Size, LevelError> {
        let [width, height] = self.records(1)?[0].map(u32::from);
        Ok(Size { width, height })
    }

    fn map_size(&mut self) -> Result<Size, LevelError> {
        Ok(Size { width: self.word()?.into(), height: self.word()?.into() })
    }

    fn skip_name(&mut self) -> Result<(), LevelError> {
        let letters = self.rest.iter().take_while(|&&letter| letter != 0).count();
        self.bytes(letters + 1).map(drop)
    }

    /// A marker's low four bits only count the blocks, so a writer that miscounts does no harm.
    fn open_block(&mut self, part: &'static str) -> Result<(), LevelError> {
        self.part = part;
        match self.bytes(2)? {
            [0xda, 0xb0..=0xbf] => Ok(()),
            _ => Err(damaged(format!("the marker in front of its {part} is missing"))),
        }
    }

    /// Reads a table of colours, and keeps it if it is the one that the project is coloured by.
    fn colours(
        &mut self,
        count: usize,
        per: Colouring,
        header: &Header<'a>,
        tables: &mut Tables<'a>,
    ) -> Result<(), LevelError> {
        let record_length = if header.version == Version::EarlyEight { 4 } else { 1 };
        let records = self.bytes(count * record_length)?;
        if per == header.colouring && (header.has_tiles || per == Colouring::Char) {
            tables.colours = Colours { per, records, record_length };
        }
        Ok(())
    }
}

fn cut_short(part: &str) -> LevelError {
    LevelError::new(
        format!("the file is cut short: it ends in its {part}"),
        "save it again from CharPad, or restore a whole copy",
    )
}

fn damaged(cause: String) -> LevelError {
    LevelError::new(
        format!("the file is damaged: {cause}"),
        "save it again from CharPad, or restore a good copy",
    )
}
