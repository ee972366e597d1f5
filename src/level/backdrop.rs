//! The block of chars whose pattern seems to lie far below the level.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{
    FileCell, Level, LevelError, LevelProblem, Position, Project, Region, Selection, SkyLook,
};

/// A backdrop's sides are powers of two, and more chars would take too much raster time.
const SIDES: [u32; 3] = [1, 2, 4];
const MAX_CHARS: u32 = 8;
/// A pattern is suggested if its chars fill this much of the level.
const LIKELY_PERCENT: usize = 15;
/// In a larger level, only some rows are searched for a pattern.
const MAX_SEARCHED_CELLS: u32 = 1 << 16;

/// Which chars of a level are its backdrop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backdrop {
    /// No chars are.
    None,
    /// The chars of this block, wherever the map uses them. The block counts from the corner of the
    /// whole project.
    Block(Region),
}

/// A block that can be a backdrop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    pub(crate) block: Region,
    /// Row by row. Each has another shape of the file.
    pub(crate) cells: Vec<FileCell>,
}

impl Pattern {
    pub(super) fn new(block: Region, project: &Project, sky: &SkyLook) -> Result<Self, LevelError> {
        let refuse = |cause: String, remedy: &str| {
            let cause = format!("the block {block} cannot be the backdrop: {cause}");
            Err(LevelError::of(LevelProblem::Backdrop, cause, remedy))
        };
        let ([width, height], whole) = (block.size(), project.whole());
        if !SIDES.contains(&width) || !SIDES.contains(&height) || width * height > MAX_CHARS {
            return refuse(
                format!("it is {width}x{height} chars"),
                "give it sides of 1, 2 or 4, and at most 8 chars",
            );
        }
        if block.within(whole.size()) != Some(block) {
            return refuse(
                format!("the level is {}x{} chars", whole.width, whole.height),
                "choose a block inside it",
            );
        }
        let cells = Vec::from_iter(block.positions().map(|position| project.drawn(position)));
        for (index, (cell, position)) in cells.iter().zip(block.positions()).enumerate() {
            if sky.includes(cell) || cell.shape.is_none() {
                return refuse(
                    format!("cell {position} is sky"),
                    "choose a block in which every char is drawn",
                );
            }
            if cells[..index].iter().any(|earlier| earlier.shape == cell.shape) {
                return refuse(
                    format!("it has char {} twice", cell.char),
                    "choose one repeat of the pattern, in which all chars differ",
                );
            }
        }
        Ok(Self { block, cells })
    }
}

impl Project {
    /// The block that is the backdrop of the selected level.
    pub(super) fn backdrop_of(&self, selection: &Selection) -> Option<Region> {
        match selection.backdrop.or(self.backdrop)? {
            Backdrop::None => None,
            Backdrop::Block(block) => Some(block),
        }
    }
}

impl Level {
    /// Whether this cell of the level has one of the backdrop's chars.
    pub fn is_backdrop(&self, position: Position) -> bool {
        let cell = self.drawn(position).filter(|cell| !self.sky().includes(cell));
        let mut own = self.pattern().into_iter().flat_map(|pattern| &pattern.cells);
        cell.is_some_and(|cell| own.any(|own| own.shape == cell.shape))
    }

    /// The block of the pattern that repeats round this cell of the level, if that can be a backdrop. It
    /// counts from the corner of the whole project.
    pub fn pattern_at(&self, position: Position) -> Option<Region> {
        let (project, here) = (&self.project, self.region().in_project(self.wrapped(position))?);
        let shape_at = |[x, y]: [i64; 2]| {
            let column = (i64::from(here.column) + x).try_into().ok()?;
            let position = Position { column, row: (i64::from(here.row) + y).try_into().ok()? };
            project.drawn(project.whole().in_project(position)?).shape
        };
        let period = |axis: usize| {
            let repeats = |side: i64| shape_at([[side, 0], [0, side]][axis]) == shape_at([0, 0]);
            SIDES.into_iter().find(|&side| repeats(side.into()) || repeats(-i64::from(side)))
        };
        let (width, height) = (period(0)?, period(1)?);
        // The cell may be at the pattern's edge, so it may have any place in the block.
        let corners =
            Region { corner: Position::default(), width, height }.positions().filter_map(|back| {
                Some(Position {
                    column: here.column.checked_sub(back.column)?,
                    row: here.row.checked_sub(back.row)?,
                })
            });
        let blocks = corners.map(|corner| Region { corner, width, height });
        let repeats = |block: &Region| {
            let (x, y) = (
                i64::from(block.corner.column) - i64::from(here.column),
                i64::from(block.corner.row) - i64::from(here.row),
            );
            let (across, down) = (i64::from(width), i64::from(height));
            let cells =
                || (0..down).flat_map(|row| (0..across).map(move |column| [x + column, y + row]));
            let is_at = |[dx, dy]: [i64; 2]| {
                cells().all(|[x, y]| shape_at([x, y]) == shape_at([x + dx, y + dy]))
            };
            (is_at([across, 0]) || is_at([-across, 0])) && (is_at([0, down]) || is_at([0, -down]))
        };
        blocks.filter(repeats).find(|&block| Pattern::new(block, project, self.sky()).is_ok())
    }

    /// A block whose pattern fills much of the level, and how many percent of the cells that is.
    pub(super) fn likely_backdrop(&self) -> Option<(Region, u32)> {
        // An odd step meets each row of a block equally often.
        let step = (self.width() * self.height()).div_ceil(MAX_SEARCHED_CELLS) | 1;
        let positions = Vec::from_iter(self.whole().positions().filter(|it| it.row % step == 0));
        let mut places: HashMap<Option<u32>, Vec<Position>> = HashMap::new();
        for (&position, cell) in positions.iter().filter_map(|it| Some((it, self.drawn(*it)?))) {
            // A plain char looks the same wherever it is moved.
            if super::sky::plain_colour_of(&cell, &self.project).is_none() {
                places.entry(cell.shape).or_default().push(position);
            }
        }
        let common = places
            .values()
            .filter(|it| 100 * MAX_CHARS as usize * it.len() >= LIKELY_PERCENT * positions.len());
        let blocks = common.filter_map(|places| places.iter().find_map(|&it| self.pattern_at(it)));
        let places_of = |position| places.get(&self.project.drawn(position).shape);
        let percent = |block: Region| {
            100 * block.positions().filter_map(places_of).map(Vec::len).sum::<usize>()
                / positions.len()
        };
        // A block at a pattern's edge may hold only some of the pattern's chars. Few of their cells
        // then have the neighbours that the block gives them.
        let cells_in_order = |block: Region| -> usize {
            let in_order = |own: Position| {
                let Position { column, row } = block.relative(own);
                let has = |at: &Position, [x, y]: [u32; 2]| {
                    let (column, row) = ((column + x) % block.width, (row + y) % block.height);
                    let due = block.in_project(Position { column, row });
                    let found = self.drawn(Position { column: at.column + x, row: at.row + y });
                    found.map(|it| it.shape) == due.map(|it| self.project.drawn(it).shape)
                };
                let cells = places_of(own).into_iter().flatten();
                cells.filter(|at| has(at, [1, 0]) && has(at, [0, 1])).count()
            };
            block.positions().map(in_order).sum()
        };
        let best = blocks
            .min_by_key(|&it| (Reverse(cells_in_order(it)), it.corner.row, it.corner.column))?;
        (percent(best) >= LIKELY_PERCENT).then(|| (best, percent(best) as u32))
    }

    /// Where another project first has the chars of this level's backdrop, in the same order. `None` if
    /// that project names a backdrop of its own.
    pub fn backdrop_in(&self, other: &Project) -> Option<Backdrop> {
        let pattern = self.pattern.as_ref().filter(|_| other.backdrop.is_none())?;
        let blocks = other.whole().positions().map(|corner| Region { corner, ..pattern.block });
        let is_same = |(position, own): (Position, &FileCell)| {
            let cell = other.drawn(position);
            (cell.shape, cell.glyph) == (own.shape, own.glyph)
        };
        let mut inside = blocks.filter(|&block| block.within(other.whole().size()) == Some(block));
        inside.find(|block| block.positions().zip(&pattern.cells).all(is_same)).map(Backdrop::Block)
    }
}
