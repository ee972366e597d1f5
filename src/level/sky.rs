//! Which cells are sky, and what a star in them is made of.

use super::{BLANK, Drawn, LevelError, LevelProblem, Project, Sky};
use crate::vic::{Colour, Glyph, ScreenCode};

/// A sky that the chip can put still, visible stars in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SkyLook {
    pub(crate) glyph: Glyph,
    /// What every pixel of it shows.
    pub(crate) colour: Colour,
    /// Shape 0, in ECM on the sky's background.
    pub(crate) code: ScreenCode,
    /// A bit for each background and colour RAM value in which `glyph` is sky.
    settings: u64,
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
            settings: 0xffff << (16 * background),
        }
    }

    /// Or why the chip cannot do it.
    pub(super) fn like(cell: &Drawn, project: &Project) -> Result<Self, String> {
        if cell.glyph == BLANK {
            return Ok(Self::blank(cell.background, project));
        }
        let shows = |setting: u8| plain_colour(cell.glyph, setting, project);
        let colour = shows(setting(cell)).ok_or("it shows more than one colour")?;
        let number = colour.index();
        if colour == project.backgrounds[0] {
            Err(format!("a star is a hole that shows $d021, and both are colour {number}"))
        } else if project.tables.mode.is_multicolour(colour) {
            Err(format!(
                "in multicolour mode only colours 0 to 7 can be hires, so a star in colour \
                 {number} would be two pixels wide and would wobble"
            ))
        } else {
            let settings = (0..64).filter(|&it| shows(it) == Some(colour)).map(|it| 1 << it).sum();
            Ok(Self { glyph: cell.glyph, colour, code: ScreenCode(0), settings })
        }
    }

    #[inline]
    pub(crate) fn holds(&self, cell: &Drawn) -> bool {
        cell.glyph == self.glyph && self.settings >> setting(cell) & 1 == 1
    }

    /// Whether a star is a hole in a solid hires char, and not a dot in a blank one.
    pub(crate) fn is_solid(&self) -> bool {
        self.glyph != BLANK
    }

    /// Whether the sky looks the same under this colour RAM value.
    pub(super) fn survives(&self, colour: Colour) -> bool {
        self.settings >> (self.code.0 >> 2 | colour.index()) & 1 == 1
    }
}

/// A cell's background and colour RAM value in one number, from 0 to 63.
fn setting(cell: &Drawn) -> u8 {
    cell.background << 4 | cell.colour.index()
}

/// The colour of all 64 pixels, if they have the same.
pub(super) fn plain_colour_of(cell: &Drawn, project: &Project) -> Option<Colour> {
    plain_colour(cell.glyph, setting(cell), project)
}

fn plain_colour(glyph: Glyph, setting: u8, project: &Project) -> Option<Colour> {
    let (code, colour) = (ScreenCode(setting >> 4 << 6), Colour::new(setting));
    let inks = project.tables.mode.inks(project.backgrounds, code, colour);
    let first = inks.pixels(glyph[0])[0];
    glyph.iter().all(|&row| inks.pixels(row) == [first; 8]).then_some(Colour::new(first))
}
