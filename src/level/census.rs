//! Counts over all of a level's cells, taken once when it loads.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::sky::plain_colour_of;
use super::{
    BLANK, Drawn, LevelError, LevelProblem, Position, Project, Region, SOLID, Selection, SkyLook,
};
use crate::vic::{Colour, TextMode};

/// With less sky than this, hardly any star can show.
const LEAST_SKY_PERCENT: u32 = 1;
/// Solid cells are taken for the sky, unasked, if they cover this much.
const SOLID_SKY_PERCENT: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Census {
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

/// One of the different cells of a level.
pub(super) struct Look {
    pub(super) cell: Drawn,
    first: Position,
    count: u32,
}

impl Census {
    /// Also returns the different cells, as they first occur.
    pub(super) fn take(
        project: &Project,
        selection: &Selection,
    ) -> Result<(Self, Vec<Look>), LevelError> {
        let region = selected_region(project, selection)?;
        let (looks, cells) = (looks(project, region), region.width * region.height);
        let sky = match selection.sky.or(project.sky) {
            Some(sky) => SkyLook::of(sky, project)?,
            None => likely_sky(project, &looks, cells),
        };
        let sky_cells = cells_in(&sky, &looks);

        // Colour RAM cannot show in a blank char.
        let mut cells_by_colour = [0; 16];
        let coloured =
            looks.iter().filter(|look| (look.cell.glyph, look.cell.background) != (BLANK, 0));
        for look in coloured.clone() {
            cells_by_colour[usize::from(look.cell.colour.index())] += look.count;
        }
        let main_colour = main_colour(project.tables.mode, cells_by_colour, |it| sky.survives(it));
        let mut tiles = vec![false; 1 << 16];
        region.positions().for_each(|position| tiles[project.entry(position)] = true);
        let missing = looks.iter().find(|look| look.cell.shape.is_none());
        let census = Self {
            region,
            sky,
            sky_cells,
            likelier_sky: roomiest(project, &looks)
                .filter(|&(_, sky)| cells_in(&sky, &looks) > sky_cells)
                .map(|(position, _)| position),
            missing_char: missing.map(|look| (look.first, look.cell.char)),
            shapes_used: looks.iter().map(|it| it.cell.glyph).collect::<HashSet<_>>().len() as u32,
            tiles_used: tiles.into_iter().map(u32::from).sum(),
            main_colour,
            has_several_colours: coloured
                .into_iter()
                .any(|look| look.cell.colour != main_colour && !sky.holds(&look.cell)),
        };
        Ok((census, looks))
    }

    pub(super) fn lacks_sky(&self) -> bool {
        100 * self.sky_cells < LEAST_SKY_PERCENT * self.region.width * self.region.height
    }
}

fn selected_region(project: &Project, selection: &Selection) -> Result<Region, LevelError> {
    let whole @ Region { width, height, .. } = project.whole();
    let region = selection.region.unwrap_or(whole);
    region.within(whole.size()).ok_or_else(|| {
        let cause = format!("the region {region} has none of the level");
        LevelError::of(
            LevelProblem::Region,
            cause,
            format!("keep inside its {width}x{height} chars"),
        )
    })
}

fn looks(project: &Project, region: Region) -> Vec<Look> {
    let (mut looks, mut places) = (Vec::new(), HashMap::new());
    for first in region.positions() {
        let cell = project.drawn(first);
        let key = (cell.shape, cell.background << 4 | cell.colour.index());
        let place = *places.entry(key).or_insert_with(|| {
            looks.push(Look { cell, first, count: 0 });
            looks.len() - 1
        });
        looks[place].count += 1;
    }
    looks
}

fn cells_in(sky: &SkyLook, looks: &[Look]) -> u32 {
    looks.iter().filter(|look| sky.holds(&look.cell)).map(|look| look.count).sum()
}

/// Blank, unless the level has next to none of that and is painted over a solid sky, as Uridium's are.
fn likely_sky(project: &Project, looks: &[Look], cells: u32) -> SkyLook {
    let blank = SkyLook::blank(0, project);
    let solid = plain_looks(project, looks).into_iter().find(|look| look.cell.glyph == SOLID);
    solid
        .filter(|_| 100 * cells_in(&blank, looks) < LEAST_SKY_PERCENT * cells)
        .filter(|look| 100 * look.count >= SOLID_SKY_PERCENT * cells)
        .and_then(|look| SkyLook::like(&look.cell, project).ok())
        .unwrap_or(blank)
}

/// The commonest cell that could be the sky.
fn roomiest(project: &Project, looks: &[Look]) -> Option<(Position, SkyLook)> {
    let mut plain = plain_looks(project, looks).into_iter();
    plain.find_map(|look| Some((look.first, SkyLook::like(&look.cell, project).ok()?)))
}

/// The cells of one colour, counted by shape and colour, commonest first.
fn plain_looks(project: &Project, looks: &[Look]) -> Vec<Look> {
    let (mut plain, mut places) = (Vec::new(), HashMap::new());
    for look in looks {
        let Some(colour) = plain_colour_of(&look.cell, project) else { continue };
        let place = *places.entry((look.cell.glyph, colour)).or_insert_with(|| {
            plain.push(Look { count: 0, ..*look });
            plain.len() - 1
        });
        plain[place].count += look.count;
    }
    plain.sort_by_key(|look| Reverse(look.count));
    plain
}

/// A multicolour shape drawn as hires is noise, which is worse than a wrong colour. So the commoner
/// kind of cell wins first, and then its commonest colour. Ties go to the lowest colour.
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
mod tests {
    use super::*;

    fn main_of(mode: TextMode, counts: &[(usize, u32)]) -> u8 {
        let mut cells_by_colour = [0; 16];
        for &(colour, cells) in counts {
            cells_by_colour[colour] = cells;
        }
        main_colour(mode, cells_by_colour, |_| true).index()
    }

    #[test]
    fn the_commoner_kind_of_cell_beats_the_commonest_colour() {
        let counts = [(2, 5), (9, 3), (10, 4)];
        assert_eq!(main_of(TextMode::Multicolour, &counts), 10);
        assert_eq!(main_of(TextMode::Hires, &counts), 2);
    }

    #[test]
    fn ties_go_to_the_lowest_colour() {
        assert_eq!(main_of(TextMode::Hires, &[(12, 4), (3, 4)]), 3);
        assert_eq!(main_of(TextMode::Multicolour, &[(9, 4), (5, 2), (7, 2)]), 5);
    }
}
