//! Which cells are sky, and what a star in them is made of.

use super::{BLANK, FileCell, LevelError, LevelProblem, Project, Sky};
use crate::vic::{Colour, Glyph, ScreenCode};

/// How the sky's cells look. It is always a sky in which stars can stand still and be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SkyLook {
    pub(crate) glyph: Glyph,
    /// The colour of all its pixels.
    pub(crate) colour: Colour,
    /// The sky's screen code: 0, plus the bits of the sky's background in ECM.
    pub(crate) code: ScreenCode,
    /// A bit for each [`colour_key`] with which `glyph` is sky.
    colour_keys: u64,
}

impl SkyLook {
    pub(super) fn of(sky: Sky, project: &Project) -> Result<Self, LevelError> {
        let Sky::Like(position) = sky else { return Ok(Self::blank(0, project)) };
        let refuse = |cause: &str| {
            let cause = format!("cell {position} cannot be the sky: {cause}");
            LevelError::of(LevelProblem::Sky, cause, "choose another cell")
        };
        let whole = project.whole();
        let outside = || refuse(&format!("the level is {}x{} chars", whole.width, whole.height));
        let cell = project.drawn(whole.in_project(position).ok_or_else(outside)?);
        Self::like(&cell, project).map_err(|cause| refuse(&cause))
    }

    pub(super) fn blank(background: u8, project: &Project) -> Self {
        Self {
            glyph: BLANK,
            colour: project.backgrounds[usize::from(background)],
            code: ScreenCode(background << 6),
            colour_keys: 0xffff << (16 * background),
        }
    }

    /// The sky that looks like `cell`, or the reason why stars cannot show in it.
    pub(super) fn like(cell: &FileCell, project: &Project) -> Result<Self, String> {
        if cell.glyph == BLANK {
            return Ok(Self::blank(cell.background, project));
        }
        let colour_with = |colour_key: u8| plain_colour(cell.glyph, colour_key, project);
        let colour = colour_with(colour_key(cell)).ok_or("it shows more than one colour")?;
        let number = colour.index();
        if colour == project.backgrounds[0] {
            Err(format!("a star is a hole that shows $d021, and both are colour {number}"))
        } else if project.tables.mode.is_multicolour(colour) {
            Err(format!(
                "in multicolour mode only colours 0 to 7 can be hires, so a star in colour \
                 {number} would be two pixels wide and would wobble"
            ))
        } else {
            let colour_keys =
                (0..64).filter(|&it| colour_with(it) == Some(colour)).map(|it| 1 << it).sum();
            Ok(Self { glyph: cell.glyph, colour, code: ScreenCode(0), colour_keys })
        }
    }

    #[inline]
    pub(crate) fn includes(&self, cell: &FileCell) -> bool {
        cell.glyph == self.glyph && self.colour_keys >> colour_key(cell) & 1 == 1
    }

    /// Whether a star is a hole in a solid hires char, and not a dot in a blank one.
    pub(crate) fn is_solid(&self) -> bool {
        self.glyph != BLANK
    }

    /// Whether the sky looks the same under this colour RAM value.
    pub(super) fn is_unchanged_by(&self, colour: Colour) -> bool {
        self.colour_keys >> (self.code.0 >> 2 | colour.index()) & 1 == 1
    }
}

/// A cell's background and colour RAM value in one number, from 0 to 63.
fn colour_key(cell: &FileCell) -> u8 {
    cell.background << 4 | cell.colour.index()
}

/// The colour of the cell's 64 pixels, if they all have the same colour.
pub(super) fn plain_colour_of(cell: &FileCell, project: &Project) -> Option<Colour> {
    plain_colour(cell.glyph, colour_key(cell), project)
}

fn plain_colour(glyph: Glyph, colour_key: u8, project: &Project) -> Option<Colour> {
    let (code, colour) = (ScreenCode(colour_key >> 4 << 6), Colour::new(colour_key));
    let colours = project.tables.mode.cell_colours(project.backgrounds, code, colour);
    let first = colours.pixels(glyph[0])[0];
    glyph.iter().all(|&row| colours.pixels(row) == [first; 8]).then_some(Colour::new(first))
}
