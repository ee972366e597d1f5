//! The report on a level.

use std::fmt;

use super::project::Format;
use super::tables::Per;
use super::{LevelError, Project, SOLID, Selection, Size, Statistics, Wrap};
use crate::vic::{Colour, TextMode};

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
    /// How many of the 256 codes, or of 64 in ECM, are still free; 0 if the shapes do not fit.
    pub free_codes: u32,
    /// How many cells are sky.
    pub space_cells: u32,
    /// Their share of all cells, to the nearest whole number.
    pub space_percent: u32,
    /// What the file gives a colour to: `project`, `tile`, `char`, `cell` (of a tile) or `map-cell`.
    pub colouring: &'static str,
    /// The sky's shape: `blank`, or `solid` (all `$ff`), `all-01`, `all-10` or `patterned`.
    pub sky: &'static str,
    /// The colour that the sky shows, 0 to 15.
    pub sky_colour: u8,
    /// Whether the chip can show all the shapes at once.
    pub shapes_fit: bool,
    /// The axes on which the level repeats: `none`, `x`, `y` or `both`.
    pub wrap: &'static str,
    /// The backdrop's block, as `COL,ROW,W,H`.
    pub backdrop: Option<String>,
    /// If there is no backdrop: a block whose pattern fills much of the level.
    pub likely_backdrop: Option<String>,
    /// How many percent of the cells that pattern fills.
    pub likely_backdrop_percent: u32,
}

impl Project {
    /// Facts and figures about the selected part, however many shapes it has.
    ///
    /// # Errors
    ///
    /// If the region is outside the map, or the sky cannot have stars.
    pub fn info(&self, selection: &Selection) -> Result<Info, LevelError> {
        Ok(Info::of(self, selection, &Statistics::count(self, selection)?.0))
    }
}

impl Info {
    pub(super) fn of(project: &Project, selection: &Selection, statistics: &Statistics) -> Self {
        let (origin, mode) = (project.origin, project.tables.mode);
        let Size { width: tile_width, height: tile_height } = project.tables.tile_size;
        let [width, height] = statistics.region.size();
        let (cells, codes) = (width * height, mode.shapes() as u32);
        Self {
            format: match origin.format {
                Format::CharPad => "charpad",
                Format::TextArt => "text-art",
                Format::Raw => "raw",
            },
            version: origin.version,
            mode: match mode {
                TextMode::Hires => "hires",
                TextMode::Multicolour => "multicolour",
                TextMode::Ecm => "ecm",
            },
            width,
            height,
            tile_width,
            tile_height,
            tiles: if project.has_tiles() { statistics.tiles_used } else { 0 },
            shapes_used: statistics.shapes_used,
            free_codes: codes.saturating_sub(statistics.shapes_used),
            space_cells: statistics.sky_cells,
            space_percent: (100 * statistics.sky_cells + cells / 2) / cells,
            colouring: match origin.colouring {
                Per::Project => "project",
                Per::Tile => "tile",
                Per::Char => "char",
                Per::TileCell => "cell",
                Per::MapCell => "map-cell",
            },
            sky: match statistics.sky.glyph {
                _ if !statistics.sky.is_solid() => "blank",
                SOLID => "solid",
                glyph if glyph == [0x55; 8] => "all-01",
                glyph if glyph == [0xaa; 8] => "all-10",
                _ => "patterned",
            },
            sky_colour: statistics.sky.colour.index(),
            shapes_fit: statistics.shapes_used <= codes,
            wrap: project.wrap_of(selection).name(),
            backdrop: project.backdrop_of(selection).map(|block| block.to_string()),
            likely_backdrop: None,
            likely_backdrop_percent: 0,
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
        let excess = if self.shapes_fit { "" } else { ", too many to show at once" };
        writeln!(out, "Shapes used: {}{excess}", self.shapes_used)?;
        writeln!(out, "Free codes:  {}", self.free_codes)?;
        let holes = if self.sky == "blank" { "" } else { "; a star is a hole that shows $d021" };
        let colour = Colour::new(self.sky_colour).name();
        writeln!(out, "Sky:         {} chars, {colour}{holes}", self.sky)?;
        match (self.space_cells, self.space_percent) {
            (0, _) => writeln!(out, "Space:       none")?,
            (_, 0) => writeln!(out, "Space:       under 1% of the cells")?,
            (_, percent) => writeln!(out, "Space:       {percent}% of the cells")?,
        }
        if self.wrap != Wrap::None.name() {
            writeln!(out, "Wrap:        {}", self.wrap)?;
        }
        if let Some(block) = &self.backdrop {
            writeln!(out, "Backdrop:    {block}")?;
        } else if let Some(block) = &self.likely_backdrop {
            let percent = self.likely_backdrop_percent;
            writeln!(
                out,
                "Backdrop:    none, but the pattern of the block {block} fills {percent}% of the cells"
            )?;
        }
        write!(out, "Colouring:   per {}", self.colouring)
    }
}
