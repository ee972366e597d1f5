//! Cuts a level into the tiles and map that the engine reads.
//!
//! The file's own numbers are kept if they fit. If not, the tiles in use get new numbers. If that
//! is not enough, so do the chars, and finally the materials are dropped.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::codes::{Codes, TileCell};
use super::error::{Excess, MAX_LENGTH, MAX_TILES, Refusal};
use super::features::Features;
use super::span::Span;
use crate::level::{FileCell, Position, Region};
use crate::scroller::Scroller;
use crate::vic::ScreenCode;

/// No tile keeps its number.
const PACKED: &[Vec<FileCell>] = &[];

#[derive(Clone, Debug)]
pub(crate) struct Tiling {
    pub(crate) spans: [Span; 2],
    pub(crate) codes: Codes,
    /// The cells of each tile, row by row.
    pub(crate) tiles: Vec<Vec<TileCell>>,
    pub(crate) map: Vec<u8>,
    pub(crate) has_materials: bool,
    /// Whether tile n of the file is tile n.
    pub(crate) has_the_files_tiles: bool,
    /// For each tile of the file that the program has, its first number in the program.
    pub(crate) tile_numbers: BTreeMap<usize, u8>,
    /// The same for the chars on the map.
    pub(crate) char_codes: BTreeMap<u32, ScreenCode>,
}

impl Tiling {
    /// `room` is the bytes that are left for tiles and map.
    pub(crate) fn new(
        scroller: &Scroller,
        features: Features,
        room: usize,
    ) -> Result<Self, Refusal> {
        let missing = Codes::packed(scroller, features).missing(features);
        if missing > 0 {
            return Err(Refusal::TooFewCodes { missing, bullet_codes: features.bullet_codes });
        }
        let region = scroller.level.whole();
        let cutter = Cutter { scroller, features, spans: Span::pair(scroller, region), room };
        cutter.keeping_most().map_err(|excess| {
            let fitting = fitting(&cutter, region);
            Refusal::TooBig { excess, fitting }
        })
    }
}

/// The largest part of the region that fits. The same limit is applied to both sides, so the longer
/// side is cut first.
fn fitting(whole: &Cutter, region: Region) -> Region {
    let level = &whole.scroller.level;
    // Only whole tiles can wrap.
    let step = |axis: usize| if level.wrap().axes()[axis] { level.tile_size()[axis] } else { 1 };
    let part = |side: u32| {
        region.at_most([0, 1].map(|axis| side.max(step(axis)) / step(axis) * step(axis)))
    };
    let fits = |side: u32| {
        let cutter = Cutter { spans: Span::pair(whole.scroller, part(side)), ..*whole };
        cutter.check_map().is_ok() && cutter.smallest().is_ok()
    };
    let (mut longest_fit, mut shortest_too_big) = (1, region.width.max(region.height));
    while shortest_too_big - longest_fit > 1 {
        let side = longest_fit.midpoint(shortest_too_big);
        if fits(side) {
            longest_fit = side;
        } else {
            shortest_too_big = side;
        }
    }
    part(longest_fit)
}

struct Cutter<'a> {
    scroller: &'a Scroller,
    features: Features,
    spans: [Span; 2],
    room: usize,
}

impl Cutter<'_> {
    /// The checks that need only the map's size.
    fn check_map(&self) -> Result<(), Excess> {
        let [across, down] = self.spans;
        let (length, bytes) =
            (across.length.max(down.length), (across.tiles() * down.tiles()) as usize);
        if bytes > self.room {
            Err(Excess::Map { bytes, room: self.room })
        } else if length > MAX_LENGTH {
            Err(Excess::Length(length))
        } else {
            Ok(())
        }
    }

    fn keeping_most(&self) -> Result<Tiling, Excess> {
        self.check_map()?;
        let tiles = self.tiles_of_file();
        let own_codes =
            Codes::of_file(self.scroller, self.features, &self.cells_of_file(tiles.as_deref()));
        let packed_codes = Codes::packed(self.scroller, self.features);
        let attempts = [
            own_codes.as_ref().zip(tiles.as_deref()),
            own_codes.as_ref().zip(Some(PACKED)),
            Some((&packed_codes, PACKED)),
        ];
        let mut cuts =
            attempts.into_iter().flatten().map(|(codes, kept)| self.cut(codes, kept, true));
        cuts.find(Result::is_ok).unwrap_or_else(|| self.smallest())
    }

    fn smallest(&self) -> Result<Tiling, Excess> {
        self.cut(&Codes::packed(self.scroller, self.features), PACKED, false)
    }

    /// The file's tiles that a map byte can name, used or not. Gives `None` if tiles are cut into
    /// parts, or differ from place to place. Without tiles, each char counts as a tile.
    fn tiles_of_file(&self) -> Option<Vec<Vec<FileCell>>> {
        let (level, project) = (&self.scroller.level, self.scroller.level.project());
        let are_whole = self.spans.map(|span| span.tile_side) == level.tile_size();
        let count = project.tile_count().min(MAX_TILES);
        let are_enough = self.positions().all(|position| project.entry(position) < count);
        (are_whole && are_enough).then(|| (0..count).map(|tile| project.tile(tile)).collect())?
    }

    /// The cells whose char numbers must not be used for the star.
    fn cells_of_file(&self, tiles: Option<&[Vec<FileCell>]>) -> Vec<FileCell> {
        let project = self.scroller.level.project();
        if let Some(tiles) = tiles.filter(|_| project.has_tiles()) {
            return tiles.concat();
        }
        let mut seen = BTreeSet::new();
        let cells = self.positions().map(|position| project.drawn(position));
        cells.filter(|cell| seen.insert((cell.char, cell.colour.index()))).collect()
    }

    /// The tiles in `kept` keep their numbers, and the others follow as they occur.
    fn cut(
        &self,
        codes: &Codes,
        kept: &[Vec<FileCell>],
        has_materials: bool,
    ) -> Result<Tiling, Excess> {
        let (scroller, project) = (self.scroller, self.scroller.level.project());
        let cell = |drawn: &FileCell| {
            let cell = codes.cell(scroller, drawn);
            TileCell { material: if has_materials { cell.material } else { 0 }, ..cell }
        };
        let mut numbering = Numbering::new(kept.iter().map(|tile| tile.iter().map(cell).collect()));
        let (mut map, mut char_codes, mut tile) = (Vec::new(), BTreeMap::new(), Vec::new());
        for positions in self.entries() {
            let mut in_file = None;
            tile.clear();
            for position in positions {
                let Some(position) = position else {
                    tile.push(codes.outside(scroller));
                    continue;
                };
                let drawn = project.drawn(position);
                in_file.get_or_insert(project.entry(position));
                char_codes.entry(drawn.char).or_insert_with(|| cell(&drawn).code);
                tile.push(cell(&drawn));
            }
            map.push(numbering.number(&tile, in_file));
        }

        let Numbering { tiles, of_files_tiles: tile_numbers, .. } = numbering;
        // A code and a colour for each cell of each tile.
        let bytes = map.len() + 2 * tiles.len() * tile.len();
        if tiles.len() > MAX_TILES {
            return Err(Excess::Tiles(tiles.len()));
        } else if bytes > self.room {
            return Err(Excess::Memory { bytes, room: self.room });
        }
        let (spans, codes, has_the_files_tiles) = (self.spans, codes.clone(), !kept.is_empty());
        Ok(Tiling {
            spans,
            codes,
            tiles,
            map,
            has_materials,
            has_the_files_tiles,
            tile_numbers,
            char_codes,
        })
    }

    /// For each entry of the map, the file's cells under it. `None` is outside the region.
    fn entries(&self) -> impl Iterator<Item = impl Iterator<Item = Option<Position>>> {
        let [across, down] = self.spans;
        grid(across.tiles(), down.tiles()).map(move |(x, y)| {
            grid(across.tile_side, down.tile_side).map(move |(column, row)| {
                Some(Position { column: across.cell(x, column)?, row: down.cell(y, row)? })
            })
        })
    }

    fn positions(&self) -> impl Iterator<Item = Position> {
        self.entries().flatten().flatten()
    }
}

/// Gives each different tile a number. New numbers follow those of the tiles that are kept.
struct Numbering {
    tiles: Vec<Vec<TileCell>>,
    kept: usize,
    first_alike: HashMap<Vec<TileCell>, usize>,
    of_files_tiles: BTreeMap<usize, u8>,
}

impl Numbering {
    fn new(kept: impl Iterator<Item = Vec<TileCell>>) -> Self {
        let tiles: Vec<_> = kept.collect();
        Self {
            kept: tiles.len(),
            first_alike: tiles.iter().cloned().zip(0..tiles.len()).rev().collect(),
            of_files_tiles: (0..tiles.len()).zip(0..=u8::MAX).collect(),
            tiles,
        }
    }

    /// Past [`MAX_TILES`] the numbers wrap, and the tiles are only counted.
    fn number(&mut self, tile: &[TileCell], in_file: Option<usize>) -> u8 {
        let own = in_file.filter(|&number| number < self.kept && self.tiles[number] == tile);
        let number = own.or_else(|| self.first_alike.get(tile).copied()).unwrap_or_else(|| {
            self.first_alike.insert(tile.into(), self.tiles.len());
            self.tiles.push(tile.into());
            self.tiles.len() - 1
        });
        if let Some(in_file) = in_file {
            self.of_files_tiles.entry(in_file).or_insert(number as u8);
        }
        number as u8
    }
}

/// Every (x, y), row by row.
fn grid(width: u32, height: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}
