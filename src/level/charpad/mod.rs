//! CharPad projects (`.ctm`), file versions 4 to 9.
//!
//! Words are stored low byte first. Counts of chars and tiles are stored minus one; sizes are not.

mod header;

use std::sync::Arc;

use super::error::check_file_size;
use super::project::{Format, Map, Origin};
use super::tables::{Attribute, Per, Tables, TileChars, Tiles};
use super::{LevelError, Position, Project, Size};
use crate::vic::Glyph;
use header::{Header, Version};

/// CharPad allows 32 letters. We cut a name at this length, so a damaged file cannot fill memory.
const LONGEST_NAME: usize = 255;

impl Project {
    /// Reads a CharPad project of file version 4 to 9.
    ///
    /// # Errors
    ///
    /// If the file is damaged, past the limits, or not in a text mode.
    pub fn from_ctm(bytes: &[u8]) -> Result<Self, LevelError> {
        check_file_size("the file", bytes)?;
        let mut reader = Reader { rest: bytes, part: "header" };
        let header = Header::read(&mut reader)?;
        let (tables, size) = match header.version {
            Version::Four | Version::Five => read_plain_body(&mut reader, &header, bytes[9])?,
            _ => read_blocks(&mut reader, &header)?,
        };

        Map::check_size(size, tables.tile_size)?;
        // Whatever follows the map is ignored, as CharPad ignores it.
        let entries = if header.version == Version::Four {
            reader.bytes(size.area())?.iter().copied().map(u16::from).collect()
        } else {
            reader.records(size.area())?.iter().copied().map(u16::from_le_bytes).collect()
        };
        let remedy = "open the project in CharPad, replace it there and save again";
        Ok(Self {
            origin: Origin {
                format: Format::CharPad,
                version: header.version.name(),
                colouring: tables.colours.per,
            },
            backgrounds: header.backgrounds,
            map: Map::new(size, entries, &tables, remedy)?,
            tables: Arc::new(tables),
            start: Position::default(),
            sky: None,
            backdrop: None,
            wrap: Default::default(),
        })
    }
}

/// The tables of a project before its tiles and attributes are read.
fn bare_tables(header: &Header, glyphs: &[Glyph]) -> Tables {
    Tables {
        mode: header.mode,
        glyphs: glyphs.into(),
        tile_size: Size::ONE_CHAR,
        tiles: None,
        colours: Attribute::constant(header.project_colour),
        materials: Attribute::constant(0),
        backgrounds: None,
    }
}

/// Versions 4 and 5: all counts and sizes first, then the tables with nothing between them.
/// Also returns the map's size.
fn read_plain_body(
    reader: &mut Reader<'_>,
    header: &Header,
    flags: u8,
) -> Result<(Tables, Size), LevelError> {
    let is_four = header.version == Version::Four;
    let char_count = reader.count()?;
    let count = if is_four { usize::from(reader.bytes(1)?[0]) + 1 } else { reader.count()? };
    let size = reader.tile_size()?;
    let map_size = reader.map_size()?;
    let is_expanded = if is_four { reader.bytes(5)?[0] != 0 } else { flags & 2 != 0 };

    reader.part = "chars";
    let mut tables = bare_tables(header, reader.records(char_count)?);
    reader.part = "char attributes";
    let attributes = reader.colours(char_count, Per::Char, header, &mut tables)?;
    tables.materials = Attribute::high_bits(Per::Char, attributes);
    // Without tiles their size means nothing, and is often 0.
    if header.has_tiles {
        reader.part = "tiles";
        let chars = if is_expanded {
            TileChars::Consecutive
        } else {
            reader.tile_chars(count * size.area())?
        };
        (tables.tile_size, tables.tiles) = (size, Some(Tiles { count, chars, names: Vec::new() }));
    }
    if is_four {
        reader.part = "cell attributes";
        let attributes = reader.colours(count * size.area(), Per::TileCell, header, &mut tables)?;
        if header.colouring == Per::TileCell {
            tables.materials = Attribute::high_bits(Per::TileCell, attributes);
        }
    }
    // Descriptions of version 5 disagree on whether a file without tiles has tile colours. The
    // file's length tells us.
    let has_room_for_colours = reader.rest.len() == count + 2 * map_size.area();
    if header.colouring == Per::Tile && (header.has_tiles || has_room_for_colours) {
        reader.part = "tile colours";
        reader.colours(count, Per::Tile, header, &mut tables)?;
    }
    reader.part = "map";
    Ok((tables, map_size))
}

/// Versions 6 to 9: a block for each table, with its own count. Also returns the map's size.
fn read_blocks(reader: &mut Reader<'_>, header: &Header) -> Result<(Tables, Size), LevelError> {
    reader.open_block("chars")?;
    let char_count = reader.count()?;
    let mut tables = bare_tables(header, reader.records(char_count)?);

    reader.open_block("char attributes")?;
    if header.version <= Version::Seven {
        let attributes = reader.colours(char_count, Per::Char, header, &mut tables)?;
        tables.materials = Attribute::high_bits(Per::Char, attributes);
    } else {
        tables.materials = Attribute::low_bits(Per::Char, reader.bytes(char_count)?.to_vec());
        if header.colouring == Per::Char {
            reader.open_block("char colours")?;
            reader.colours(char_count, Per::Char, header, &mut tables)?;
        }
    }

    if header.has_tiles {
        reader.open_block("tiles")?;
        let count = reader.count()?;
        tables.tile_size = reader.tile_size()?;
        let chars = reader.tile_chars(count * tables.tile_size.area())?;
        if header.colouring == Per::Tile {
            reader.open_block("tile colours")?;
            reader.colours(count, Per::Tile, header, &mut tables)?;
        }
        reader.open_block("tile tags")?;
        reader.bytes(count)?;
        reader.open_block("tile names")?;
        let names = (0..count).map(|_| reader.name()).collect::<Result<_, _>>()?;
        tables.tiles = Some(Tiles { count, chars, names });
    }

    reader.open_block("map")?;
    Ok((tables, reader.map_size()?))
}

/// Returns only slices of the file, so a wrong count in it can never cause a large allocation.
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

    fn tile_chars(&mut self, count: usize) -> Result<TileChars, LevelError> {
        let words = self.records(count)?.iter();
        Ok(TileChars::Numbers(words.map(|&word| u16::from_le_bytes(word).into()).collect()))
    }

    fn name(&mut self) -> Result<String, LevelError> {
        let letters = self.rest.iter().take_while(|&&letter| letter != 0).count();
        Ok(String::from_utf8_lossy(&self.bytes(letters + 1)?[..letters.min(LONGEST_NAME)]).into())
    }

    /// The low four bits of a marker number the blocks. We ignore them, so a wrong number is
    /// harmless.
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
        per: Per,
        header: &Header,
        tables: &mut Tables,
    ) -> Result<&'a [u8], LevelError> {
        let length = if header.version == Version::EarlyEight { 4 } else { 1 };
        let records = self.bytes(count * length)?;
        if per == header.colouring && (header.has_tiles || per == Per::Char) {
            let colours = records.chunks(length).map(|record| record[length - 1]);
            tables.colours = Attribute::low_bits(per, colours);
        }
        Ok(records)
    }
}

fn cut_short(part: &str) -> LevelError {
    LevelError::new(
        format!("the file is cut short: it ends in the middle of its {part}"),
        "save it again from CharPad, or use a backup",
    )
}

fn damaged(cause: String) -> LevelError {
    LevelError::new(
        format!("the file is damaged: {cause}"),
        "save it again from CharPad, or restore a good copy",
    )
}
