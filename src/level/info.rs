//! The report on a level.

use std::fmt;

use super::Level;
use crate::vic::TextMode;

/// Where a level came from. Only the report looks at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Origin {
    pub(super) format: Format,
    pub(super) version: &'static str,
    pub(super) colouring: Colouring,
    pub(super) has_tiles: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    CharPad,
    TextArt,
    Raw,
}

/// What a file attaches a colour RAM value to, from coarse to fine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Colouring {
    Project,
    Tile,
    Char,
    /// Each char of each tile.
    Cell,
}

/// Facts and figures about a level. It displays as a report of several lines.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Info {
    /// `charpad`, `text-art` or `raw`.
    pub format: &'static str,
    /// The format's version. CharPad's are `4` to `9`, with `8-early` and `8.2`.
    pub version: &'static str,
    /// `hires`, `multicolour` or `ecm`.
    pub mode: &'static str,
    /// The level's width in chars.
    pub width: u32,
    /// The level's height in chars.
    pub height: u32,
    /// A tile's width in chars; 1 without tiles.
    pub tile_width: u32,
    /// A tile's height in chars; 1 without tiles.
    pub tile_height: u32,
    /// How many tiles the map uses; 0 if it holds chars and not tiles.
    pub tiles: u32,
    /// How many different shapes the map shows, the blank one included.
    pub shapes_used: u32,
    /// What that leaves of the 256 codes, or of 64 in ECM.
    pub free_codes: u32,
    /// How many cells are space.
    pub space_cells: u32,
    /// Their share of all cells, to the nearest whole number.
    pub space_percent: u32,
    /// What the file gives a colour to: `project`, `tile`, `char` or `cell`.
    pub colouring: &'static str,
}

impl Info {
    pub(super) fn of(level: &Level) -> Self {
        let Level { origin, census, .. } = level;
        let (tile_width, tile_height) = level.tile_size();
        let tiles = level.tiles.len() as u32 / (tile_width * tile_height);
        let cells = level.width() * level.height();
        Self {
            format: match origin.format {
                Format::CharPad => "charpad",
                Format::TextArt => "text-art",
                Format::Raw => "raw",
            },
            version: origin.version,
            mode: match level.mode {
                TextMode::Hires => "hires",
                TextMode::Multicolour => "multicolour",
                TextMode::Ecm => "ecm",
            },
            width: level.width(),
            height: level.height(),
            tile_width,
            tile_height,
            tiles: if origin.has_tiles { tiles } else { 0 },
            shapes_used: census.shapes_used,
            free_codes: level.mode.shapes() as u32 - census.shapes_used,
            space_cells: census.space_cells,
            space_percent: (100 * census.space_cells + cells / 2) / cells,
            colouring: match origin.colouring {
                Colouring::Project => "project",
                Colouring::Tile => "tile",
                Colouring::Char => "char",
                Colouring::Cell => "cell",
            },
        }
    }
}

impl fmt::Display for Info {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let format = if self.format == "charpad" { "CharPad" } else { self.format };
        writeln!(out, "Format:      {format}, version {}", self.version)?;
        writeln!(out, "Mode:        {}", self.mode)?;
        writeln!(out, "Size:        {}x{} chars", self.width, self.height)?;
        let (width, height) = (self.tile_width, self.tile_height);
        match self.tiles {
            0 => writeln!(out, "Tiles:       none")?,
            tiles => writeln!(out, "Tiles:       {tiles} in use, {width}x{height} chars each")?,
        }
        writeln!(out, "Shapes used: {}", self.shapes_used)?;
        writeln!(out, "Free codes:  {}", self.free_codes)?;
        match (self.space_cells, self.space_percent) {
            (0, _) => writeln!(out, "Space:       none")?,
            (_, 0) => writeln!(out, "Space:       under 1% of the cells")?,
            (_, percent) => writeln!(out, "Space:       {percent}% of the cells")?,
        }
        write!(out, "Colouring:   per {}", self.colouring)
    }
}
