//! Statistics of a level's cells. They are counted once, when the level loads.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::sky::plain_colour_of;
use super::{
    BLANK, FileCell, LevelError, LevelProblem, Position, Project, Region, SOLID, Selection, SkyLook,
};
use crate::vic::{Colour, TextMode};

/// With less sky than this, hardly any star can show.
const LEAST_SKY_PERCENT: u32 = 1;
/// If the user names no sky, solid cells become the sky when they cover this much of the level.
const SOLID_SKY_PERCENT: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Statistics {
    pub(super) region: Region,
    pub(super) sky: SkyLook,
    pub(super) sky_cells: u32,
    pub(super) likelier_sky: Option<Position>,
    pub(super) missing_char: Option<(Position, u32)>,
    /// The blank shape counts only if the map shows it.
    pub(super) shapes_used: u32,
    pub(super) tiles_used: u32,
    pub(super) main_colour: Colour,
    pub(super) has_several_colours: bool,
}

/// A combination of shape and colours, with where it first occurs and how often.
pub(super) struct DistinctCell {
    pub(super) cell: FileCell,
    first: Position,
    count: u32,
}

impl Statistics {
    /// Also returns the distinct cells, in the order in which they first occur.
    pub(super) fn count(
        project: &Project,
        selection: &Selection,
    ) -> Result<(Self, Vec<DistinctCell>), LevelError> {
        let region = selected_region(project, selection)?;
        let (distinct_cells, cells) =
            (find_distinct_cells(project, region), region.width * region.height);
        let sky = match selection.sky.or(project.sky) {
            Some(sky) => SkyLook::of(sky, project)?,
            None => likely_sky(project, &distinct_cells, cells),
        };
        let sky_cells = cells_in(&sky, &distinct_cells);

        // Colour RAM cannot show in a blank char.
        let mut cells_by_colour = [0; 16];
        let coloured = distinct_cells
            .iter()
            .filter(|distinct| (distinct.cell.glyph, distinct.cell.background) != (BLANK, 0));
        for distinct in coloured.clone() {
            cells_by_colour[usize::from(distinct.cell.colour.index())] += distinct.count;
        }
        let main_colour =
            main_colour(project.tables.mode, cells_by_colour, |it| sky.is_unchanged_by(it));
        let mut tiles = vec![false; 1 << 16];
        region.positions().for_each(|position| tiles[project.entry(position)] = true);
        let missing = distinct_cells.iter().find(|distinct| distinct.cell.shape.is_none());
        let statistics = Self {
            region,
            sky,
            sky_cells,
            likelier_sky: most_common_sky(project, &distinct_cells)
                .filter(|&(_, sky)| cells_in(&sky, &distinct_cells) > sky_cells)
                .map(|(position, _)| position),
            missing_char: missing.map(|distinct| (distinct.first, distinct.cell.char)),
            shapes_used: distinct_cells.iter().map(|it| it.cell.glyph).collect::<HashSet<_>>().len()
                as u32,
            tiles_used: tiles.into_iter().map(u32::from).sum(),
            main_colour,
            has_several_colours: coloured.into_iter().any(|distinct| {
                distinct.cell.colour != main_colour && !sky.includes(&distinct.cell)
            }),
        };
        Ok((statistics, distinct_cells))
    }

    pub(super) fn lacks_sky(&self) -> bool {
        100 * self.sky_cells < LEAST_SKY_PERCENT * self.region.width * self.region.height
    }
}

fn selected_region(project: &Project, selection: &Selection) -> Result<Region, LevelError> {
    let whole @ Region { width, height, .. } = project.whole();
    let region = selection.region.unwrap_or(whole);
    region.within(whole.size()).ok_or_else(|| {
        let cause = format!("the region {region} is outside the level");
        LevelError::of(
            LevelProblem::Region,
            cause,
            format!("keep inside its {width}x{height} chars"),
        )
    })
}

fn find_distinct_cells(project: &Project, region: Region) -> Vec<DistinctCell> {
    let (mut distinct_cells, mut places) = (Vec::new(), HashMap::new());
    for first in region.positions() {
        let cell = project.drawn(first);
        let key = (cell.shape, cell.background << 4 | cell.colour.index());
        let place = *places.entry(key).or_insert_with(|| {
            distinct_cells.push(DistinctCell { cell, first, count: 0 });
            distinct_cells.len() - 1
        });
        distinct_cells[place].count += 1;
    }
    distinct_cells
}

fn cells_in(sky: &SkyLook, distinct_cells: &[DistinctCell]) -> u32 {
    distinct_cells
        .iter()
        .filter(|distinct| sky.includes(&distinct.cell))
        .map(|distinct| distinct.count)
        .sum()
}

/// The sky is blank, unless the level has almost no blank cells and many solid ones. Uridium's
/// levels are like that.
fn likely_sky(project: &Project, distinct_cells: &[DistinctCell], cells: u32) -> SkyLook {
    let blank = SkyLook::blank(0, project);
    let solid = plain_cells(project, distinct_cells)
        .into_iter()
        .find(|distinct| distinct.cell.glyph == SOLID);
    solid
        .filter(|_| 100 * cells_in(&blank, distinct_cells) < LEAST_SKY_PERCENT * cells)
        .filter(|distinct| 100 * distinct.count >= SOLID_SKY_PERCENT * cells)
        .and_then(|distinct| SkyLook::like(&distinct.cell, project).ok())
        .unwrap_or(blank)
}

/// The most common cell that can be the sky.
fn most_common_sky(
    project: &Project,
    distinct_cells: &[DistinctCell],
) -> Option<(Position, SkyLook)> {
    let mut plain = plain_cells(project, distinct_cells).into_iter();
    plain.find_map(|distinct| Some((distinct.first, SkyLook::like(&distinct.cell, project).ok()?)))
}

/// The cells whose pixels all have one colour, counted by shape and colour, most common first.
fn plain_cells(project: &Project, distinct_cells: &[DistinctCell]) -> Vec<DistinctCell> {
    let (mut plain, mut places) = (Vec::new(), HashMap::new());
    for distinct in distinct_cells {
        let Some(colour) = plain_colour_of(&distinct.cell, project) else { continue };
        let place = *places.entry((distinct.cell.glyph, colour)).or_insert_with(|| {
            plain.push(DistinctCell { count: 0, ..*distinct });
            plain.len() - 1
        });
        plain[place].count += distinct.count;
    }
    plain.sort_by_key(|distinct| Reverse(distinct.count));
    plain
}

/// The best single colour for a level. A multicolour shape drawn as hires looks like noise, which
/// is worse than a wrong colour. So first choose multicolour or hires, whichever more cells have,
/// and then the most common colour of that kind. In a tie, the lowest colour wins.
fn main_colour(
    mode: TextMode,
    cells_by_colour: [u32; 16],
    keeps_the_sky: impl Fn(Colour) -> bool,
) -> Colour {
    let cells = |colour: Colour| cells_by_colour[usize::from(colour.index())];
    let colours = (0..16).map(Colour::new);
    let total = |multicolour: bool| -> u32 {
        colours
            .clone()
            .filter(|&colour| mode.is_multicolour(colour) == multicolour)
            .map(cells)
            .sum()
    };
    let is_multicolour = total(true) > total(false);
    colours
        .filter(|&colour| keeps_the_sky(colour))
        .min_by_key(|&colour| {
            (mode.is_multicolour(colour) != is_multicolour, Reverse(cells(colour)))
        })
        .unwrap_or_default()
}

#[cfg(test)]
mod tests;
