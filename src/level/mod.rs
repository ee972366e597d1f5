//! Levels: a charset, tiles of coloured chars, and a map of tiles.
//!
//! There is one reader for each file format, and all give the same [`Level`]. They take bytes or
//! text, never paths. `docs/levels.md` describes the formats.
//!
//! ```
//! use softscroll::level::Level;
//!
//! let level = Level::from_toml(Level::STARTER_TOML, |name| std::fs::read(name))?;
//! let top_row: Vec<u8> = level.pixel_row(0).flatten().collect();
//! assert_eq!(top_row.len(), 8 * level.width() as usize);
//! # Ok::<(), softscroll::level::LevelError>(())
//! ```

mod census;
mod charpad;
mod draft;
mod error;
mod info;
mod tables;
#[cfg(test)]
mod tests;
mod toml_file;

use std::{fmt, io};

use crate::vic::{Colour, Glyph, ScreenCode, TextMode};
use census::Census;
pub use error::LevelError;
pub use info::Info;
use info::Origin;

const BUILT_IN_TOML: &str = include_str!("../../assets/dreadnought.toml");

/// The code of every cell that shows nothing but `$d021`, whatever code it had in the file.
pub(crate) const SPACE: ScreenCode = ScreenCode(0);

/// A cell of a level, counted in chars from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// Chars from the left edge.
    pub column: u32,
    /// Chars from the top edge.
    pub row: u32,
}

/// What screen memory and colour RAM hold for one char of the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cell {
    pub(crate) code: ScreenCode,
    pub(crate) colour: Colour,
}

/// The size of a tile in chars, or of a map in tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Size {
    width: u32,
    height: u32,
}

impl Size {
    /// The tile size of a level without tiles.
    const ONE_CHAR: Self = Self { width: 1, height: 1 };

    fn area(self) -> usize {
        (self.width as usize).saturating_mul(self.height as usize)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

/// A level that a C64 can show in a text mode.
///
/// Only what the map uses is kept. Chars of the same shape share one code, which leaves as many
/// codes free as there can be.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    origin: Origin,
    mode: TextMode,
    backgrounds: [Colour; 4],
    charset: Box<[Glyph; 256]>,
    tile_size: Size,
    /// Tile after tile, each row by row.
    tiles: Vec<Cell>,
    map_size: Size,
    map: Vec<u16>,
    start: Position,
    census: Census,
}

impl Level {
    /// The largest file that the readers accept: 64 MiB.
    pub const MAX_FILE_BYTES: u64 = 64 << 20;

    /// A small, commented text-art level to start from.
    pub const STARTER_TOML: &str = include_str!("../../assets/starter.toml");

    /// The level that comes with softscroll.
    pub fn built_in() -> Self {
        Self::from_toml(BUILT_IN_TOML, |_| Err(io::ErrorKind::NotFound.into()))
            .expect("the built-in level is valid text art")
    }

    /// Reads a CharPad project of version 4 to 9.
    ///
    /// # Errors
    ///
    /// If the file is damaged, past the limits, or not something that a text mode can show.
    pub fn from_ctm(bytes: &[u8]) -> Result<Self, LevelError> {
        charpad::read(bytes)
    }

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
        toml_file::read(text, &mut read_file)
    }

    /// The width in chars; never 0.
    pub fn width(&self) -> u32 {
        self.map_size.width * self.tile_size.width
    }

    /// The height in chars; never 0.
    pub fn height(&self) -> u32 {
        self.map_size.height * self.tile_size.height
    }

    /// Whether a star can shine in this cell. Everything outside the level is space.
    pub fn is_space(&self, position: Position) -> bool {
        self.cell_inside(position).is_none_or(|cell| self.has_space() && cell.code == SPACE)
    }

    /// The colour indices of pixel row `y`, from left to right, a char at a time.
    ///
    /// Rows below the level show the background colour.
    pub fn pixel_row(&self, y: u32) -> impl Iterator<Item = [u8; 8]> + '_ {
        (0..self.width()).map(move |column| {
            let Cell { code, colour } = self.cell(Position { column, row: y / 8 });
            let bits = self.charset[self.mode.shape(code)][y as usize % 8];
            self.mode.inks(self.backgrounds, code, colour).pixels(bits)
        })
    }

    /// Facts and figures about the level and the file that it came from.
    pub fn info(&self) -> Info {
        Info::of(self)
    }

    /// The cell at `position`, which may lie [outside](Self::outside) the level.
    #[inline]
    pub(crate) fn cell(&self, position: Position) -> Cell {
        self.cell_inside(position).unwrap_or_else(|| self.outside())
    }

    #[inline]
    fn cell_inside(&self, Position { column, row }: Position) -> Option<Cell> {
        let Size { width, height } = self.tile_size;
        (column < self.width() && row < self.height()).then(|| {
            let tile = self.map[(row / height * self.map_size.width + column / width) as usize];
            self.tiles
                [((u32::from(tile) * height + row % height) * width + column % width) as usize]
        })
    }

    /// What surrounds the level.
    ///
    /// If no code is left for a blank shape, code 0 is hidden by drawing it in `$d021`'s colour.
    /// Multicolour mode can only do that for the first eight colours.
    pub(crate) fn outside(&self) -> Cell {
        let colour = match self.mode {
            _ if self.charset[0] == draft::BLANK => self.main_colour(),
            TextMode::Multicolour => self.backgrounds[0].low_eight(),
            TextMode::Hires | TextMode::Ecm => self.backgrounds[0],
        };
        Cell { code: SPACE, colour }
    }

    /// The shapes by code. Those not in use are blank.
    pub(crate) fn charset(&self) -> &[Glyph; 256] {
        &self.charset
    }

    pub(crate) fn mode(&self) -> TextMode {
        self.mode
    }

    /// `$d021` to `$d024`.
    pub(crate) fn backgrounds(&self) -> [Colour; 4] {
        self.backgrounds
    }

    /// Width and height in chars.
    pub(crate) fn tile_size(&self) -> (u32, u32) {
        (self.tile_size.width, self.tile_size.height)
    }

    /// The cell that the file wants in the top left corner at first. It lies inside the level.
    pub(crate) fn start(&self) -> Position {
        self.start
    }

    /// The lowest code that neither the level nor [`SPACE`] needs.
    pub(crate) fn star_code(&self) -> Option<ScreenCode> {
        self.census.star_code
    }

    /// Whether any cell inside the level is space.
    pub(crate) fn has_space(&self) -> bool {
        self.census.space_cells > 0
    }

    /// The one colour RAM value that suits the level best.
    pub(crate) fn main_colour(&self) -> Colour {
        self.census.main_colour
    }

    /// Whether the cells that are not space differ in colour.
    pub(crate) fn has_several_colours(&self) -> bool {
        self.census.has_several_colours
    }
}
