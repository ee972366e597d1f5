//! Levels: a charset, tiles of coloured chars, and a map of tiles.
//!
//! There is one reader for each file format, and all give a [`Project`]: the file as it is. A
//! [`Level`] is the part of one that the chip is to show. Readers take bytes or text, never paths.
//! `docs/levels.md` describes the formats.
//!
//! ```
//! use softscroll::level::Level;
//!
//! let level = Level::from_toml(Level::STARTER_TOML, |name| std::fs::read(name))?;
//! let top_row: Vec<u8> = level.pixel_row(0).flatten().collect();
//! assert_eq!(top_row.len(), 8 * level.width() as usize);
//! # Ok::<(), softscroll::level::LevelError>(())
//! ```

mod backdrop;
mod charpad;
mod error;
mod info;
mod packing;
mod project;
mod region;
mod sky;
mod statistics;
mod tables;
#[cfg(test)]
mod tests;
mod toml_file;
mod wrap;

use std::io;

use crate::vic::{Colour, Glyph, ScreenCode, TextMode};
pub use backdrop::Backdrop;
pub(crate) use backdrop::Pattern;
pub use error::{LevelError, LevelProblem};
pub use info::Info;
use packing::Packing;
pub use project::{Material, Project, Selection, Sky, Source};
use region::Size;
pub use region::{Position, Region};
pub(crate) use sky::SkyLook;
use statistics::Statistics;
pub(crate) use tables::FileCell;
pub use wrap::Wrap;

pub(crate) const BUILT_IN_TOML: &str = include_str!("../../assets/dreadnought.toml");

const STATION_TOML: &str = include_str!("../../assets/station.toml");

pub(crate) const BLANK: Glyph = [0; 8];
pub(crate) const SOLID: Glyph = [0xff; 8];

/// What screen memory and colour RAM hold for one char of the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cell {
    pub(crate) code: ScreenCode,
    pub(crate) colour: Colour,
}

/// A level that a C64 can show in a text mode.
///
/// Chars of the same shape share one code, so that as many codes as possible stay free.
/// Positions count from the corner of the level's [region](Self::region).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    project: Project,
    selection: Selection,
    statistics: Statistics,
    pattern: Option<Pattern>,
    wrap: Wrap,
    packing: Packing,
}

impl Project {
    /// The selected part, ready to show.
    ///
    /// # Errors
    ///
    /// If the region is outside the map or has too many shapes, the sky cannot have stars, the block
    /// cannot be a backdrop, or the region cannot wrap.
    pub fn level(&self, selection: &Selection) -> Result<Level, LevelError> {
        let (statistics, distinct_cells) = Statistics::count(self, selection)?;
        let block = self.backdrop_of(selection);
        let pattern = block.map(|it| Pattern::new(it, self, &statistics.sky)).transpose()?;
        let wrap = self.wrap_of(selection);
        wrap.check(self, statistics.region)?;
        let packing = Packing::new(self, &statistics.sky, pattern.as_ref(), &distinct_cells)?;
        Ok(Level {
            project: self.clone(),
            selection: selection.clone(),
            statistics,
            pattern,
            wrap,
            packing,
        })
    }
}

impl Level {
    /// The largest file that the readers accept: 64 MiB.
    pub const MAX_FILE_BYTES: u64 = 64 << 20;

    /// A small, commented text-art level to start from.
    pub const STARTER_TOML: &str = include_str!("../../assets/starter.toml");

    /// The level that comes with softscroll.
    pub fn built_in() -> Self {
        Self::of_our_own(BUILT_IN_TOML)
    }

    /// The second level that comes with softscroll. It wraps on both axes, and has a backdrop.
    pub fn station() -> Self {
        Self::of_our_own(STATION_TOML)
    }

    fn of_our_own(text: &str) -> Self {
        Self::from_toml(text, |_| Err(io::ErrorKind::NotFound.into()))
            .expect("our own level is valid text art")
    }

    /// Reads the whole of a CharPad project: see [`Project::from_ctm`].
    ///
    /// # Errors
    ///
    /// If the file is damaged, past the limits, or not something that a text mode can show.
    pub fn from_ctm(bytes: &[u8]) -> Result<Self, LevelError> {
        Project::from_ctm(bytes)?.level(&Selection::default())
    }

    /// Reads the whole of a level `.toml`: see [`Project::from_toml`].
    ///
    /// # Errors
    ///
    /// If the text or a binary is wrong, past the limits, or cannot be read.
    pub fn from_toml(
        text: &str,
        read_file: impl FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self, LevelError> {
        Project::from_toml(text, read_file)?.level(&Selection::default())
    }

    /// The file that the level is from.
    pub fn project(&self) -> &Project {
        &self.project
    }

    /// What was selected from the [project](Self::project).
    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    /// The part of the [project](Self::project) that the level is.
    pub fn region(&self) -> Region {
        self.statistics.region
    }

    /// All of the level, counted from its own corner.
    pub(crate) fn whole(&self) -> Region {
        Region { corner: Position::default(), ..self.region() }
    }

    /// The width in chars; never 0.
    pub fn width(&self) -> u32 {
        self.region().width
    }

    /// The height in chars; never 0.
    pub fn height(&self) -> u32 {
        self.region().height
    }

    /// The axes on which the level repeats.
    pub fn wrap(&self) -> Wrap {
        self.wrap
    }

    /// The block whose chars are the backdrop, counted from the corner of the whole project.
    pub fn backdrop(&self) -> Option<Region> {
        self.pattern.as_ref().map(|pattern| pattern.block)
    }

    pub(crate) fn pattern(&self) -> Option<&Pattern> {
        self.pattern.as_ref()
    }

    /// The level's width and height in chars, on the axes on which it repeats.
    pub(crate) fn laps(&self) -> [Option<u32>; 2] {
        [0, 1].map(|axis| self.wrap.axes()[axis].then(|| self.region().size()[axis]))
    }

    /// The cell of the level that shows at a position which may lie past a seam.
    #[inline]
    pub(crate) fn wrapped(&self, Position { column, row }: Position) -> Position {
        let [across, down] = self.laps();
        Position {
            column: across.map_or(column, |lap| column % lap),
            row: down.map_or(row, |lap| row % lap),
        }
    }

    /// Whether the level is made to scroll up and down: no wider than the screen, and higher.
    pub fn is_tall(&self) -> bool {
        self.width() <= 40 && self.height() > 26
    }

    /// Whether this cell is sky, where a star can show. Every cell outside the level is sky.
    pub fn is_space(&self, position: Position) -> bool {
        self.drawn(position).is_none_or(|drawn| self.sky().includes(&drawn))
    }

    /// What the file says about a cell, or `None` outside the level.
    pub fn source(&self, position: Position) -> Option<Source<'_>> {
        Some(self.project.source(self.region().in_project(position)?))
    }

    /// The colour indices of pixel row `y`, from left to right, a char at a time.
    ///
    /// Rows below the level show the sky.
    pub fn pixel_row(&self, y: u32) -> impl Iterator<Item = [u8; 8]> + '_ {
        (0..self.width()).map(move |column| {
            let Cell { code, colour } = if y / 8 < self.height() {
                self.cell(Position { column, row: y / 8 })
            } else {
                self.outside()
            };
            let bits = self.charset()[self.mode().shape(code)][y as usize % 8];
            self.mode().cell_colours(self.backgrounds(), code, colour).pixels(bits)
        })
    }

    /// Facts and figures about the level and the file that it came from.
    pub fn info(&self) -> Info {
        let likely = self.pattern.is_none().then(|| self.likely_backdrop()).flatten();
        Info {
            likely_backdrop: likely.map(|(block, _)| block.to_string()),
            likely_backdrop_percent: likely.map_or(0, |(_, percent)| percent),
            ..Info::of(&self.project, &self.selection, &self.statistics)
        }
    }

    /// The cell at `position`, which may lie [outside](Self::outside) the level.
    #[inline]
    pub(crate) fn cell(&self, position: Position) -> Cell {
        match self.drawn(position) {
            Some(drawn) => Cell { code: self.code_of(&drawn), colour: drawn.colour },
            None => self.outside(),
        }
    }

    /// The screen code of a cell. It is meaningless for a shape that the level does not show.
    #[inline]
    pub(crate) fn code_of(&self, drawn: &FileCell) -> ScreenCode {
        self.packing.code(drawn, self.sky())
    }

    #[inline]
    pub(crate) fn drawn(&self, position: Position) -> Option<FileCell> {
        Some(self.project.drawn(self.region().in_project(self.wrapped(position))?))
    }

    /// The cell that is shown outside the level.
    ///
    /// If no code is left for the sky's shape, code 0 is hidden by drawing it in `$d021`'s colour.
    /// Multicolour mode can only do that for the first eight colours.
    pub(crate) fn outside(&self) -> Cell {
        let colour = match self.mode() {
            _ if self.charset()[0] == self.sky().glyph => {
                return Cell { code: self.sky().code, colour: self.main_colour() };
            }
            TextMode::Multicolour => self.backgrounds()[0].low_eight(),
            TextMode::Hires | TextMode::Ecm => self.backgrounds()[0],
        };
        Cell { code: ScreenCode(0), colour }
    }

    /// The shapes by code. Those not in use are blank.
    pub(crate) fn charset(&self) -> &[Glyph; 256] {
        &self.packing.charset
    }

    pub(crate) fn mode(&self) -> TextMode {
        self.project.tables.mode
    }

    /// `$d021` to `$d024`.
    pub(crate) fn backgrounds(&self) -> [Colour; 4] {
        self.project.backgrounds
    }

    /// Width and height in chars.
    pub(crate) fn tile_size(&self) -> [u32; 2] {
        let Size { width, height } = self.project.tables.tile_size;
        [width, height]
    }

    /// The cell that the file puts in the top left corner at the start. It lies inside the level.
    pub(crate) fn start(&self) -> Position {
        let Position { column, row } = self.region().relative(self.project.start);
        Position { column: column.min(self.width() - 1), row: row.min(self.height() - 1) }
    }

    pub(crate) fn sky(&self) -> &SkyLook {
        &self.statistics.sky
    }

    /// The lowest code that neither the level nor the sky needs.
    pub(crate) fn star_code(&self) -> Option<ScreenCode> {
        self.free_codes().next()
    }

    /// All such codes, on the sky's background.
    pub(crate) fn free_codes(&self) -> impl Iterator<Item = ScreenCode> + use<> {
        let background = self.sky().code.0;
        self.packing.free.clone().map(move |shape| ScreenCode(shape as u8 | background))
    }

    /// Whether so little of the level is sky that hardly any star can show.
    pub(crate) fn lacks_sky(&self) -> bool {
        self.statistics.lacks_sky()
    }

    /// A cell of the project that would give more sky, if it were chosen as the sky.
    pub(crate) fn likelier_sky(&self) -> Option<Position> {
        self.statistics.likelier_sky
    }

    /// The first cell that uses a char which the file does not have, and that char's number.
    pub(crate) fn missing_char(&self) -> Option<(Position, u32)> {
        self.statistics.missing_char
    }

    /// The single colour RAM value that suits the level best, and does not change the sky.
    pub(crate) fn main_colour(&self) -> Colour {
        self.statistics.main_colour
    }

    /// Whether any cell would look different in the [main colour](Self::main_colour).
    pub(crate) fn has_several_colours(&self) -> bool {
        self.statistics.has_several_colours
    }
}
