//! Gives the shapes that a level shows their screen codes.

use std::collections::HashMap;

use super::census::Look;
use super::{BLANK, Drawn, LevelError, LevelProblem, Project, SkyLook};
use crate::vic::{Glyph, ScreenCode, TextMode};

/// The sky has shape 0. The others follow in the file's order, and the star has the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Packing {
    pub(super) charset: Box<[Glyph; 256]>,
    pub(super) star_code: Option<ScreenCode>,
    /// For each of the file's shapes, and then for a char past the last.
    codes: Vec<u8>,
}

impl Packing {
    pub(super) fn new(
        project: &Project,
        sky: &SkyLook,
        looks: &[Look],
    ) -> Result<Self, LevelError> {
        let mut cells: Vec<&Drawn> = looks.iter().map(|look| &look.cell).collect();
        cells.sort_by_key(|cell| cell.shape.unwrap_or(u32::MAX));
        let mut code_of: HashMap<Glyph, usize> = HashMap::new();
        let mut shapes: Vec<Glyph> = cells.iter().map(|cell| cell.glyph).collect();
        shapes.retain(|&shape| code_of.insert(shape, 0).is_none());
        let room = project.tables.mode.shapes();
        if shapes.len() > room {
            return Err(too_many(shapes.len(), project.tables.mode));
        }

        shapes.retain(|&shape| shape != sky.glyph);
        if shapes.len() < room {
            shapes.insert(0, sky.glyph);
        }
        // Stars go by the code alone, so a solid shape in another colour needs a second one. In
        // ECM, a blank shape on another background has its own code already.
        let is_shared = |cell: &&Drawn| cell.glyph == sky.glyph && !sky.holds(cell);
        let must_split = sky.is_solid() && cells.iter().any(is_shared);
        let has_room_for_star = shapes.len() + usize::from(must_split) < room;
        if must_split && has_room_for_star {
            shapes.push(sky.glyph);
        }

        let mut charset = Box::new([BLANK; 256]);
        charset[..shapes.len()].copy_from_slice(&shapes);
        code_of.extend(shapes.iter().copied().zip(0..));
        let highest = cells.iter().filter_map(|cell| cell.shape).max().unwrap_or(0);
        let glyphs = project.glyphs()[..=highest as usize].iter().chain([&BLANK]);
        Ok(Self {
            charset,
            star_code: has_room_for_star.then_some(ScreenCode(shapes.len() as u8 | sky.code.0)),
            codes: glyphs.map(|glyph| code_of.get(glyph).map_or(0, |&code| code as u8)).collect(),
        })
    }

    #[inline]
    pub(super) fn code(&self, cell: &Drawn, sky: &SkyLook) -> ScreenCode {
        if sky.holds(cell) {
            return sky.code;
        }
        let past_the_last = self.codes.len() - 1;
        let shape = cell.shape.map_or(past_the_last, |shape| past_the_last.min(shape as usize));
        ScreenCode(self.codes[shape] | cell.background << 6)
    }
}

fn too_many(shapes: usize, mode: TextMode) -> LevelError {
    let (room, who) = (mode.shapes(), if mode == TextMode::Ecm { "ECM" } else { "a charset" });
    LevelError::of(
        LevelProblem::TooManyShapes,
        format!(
            "more than {room} chars in use: the map shows {shapes} different shapes, \
             and {who} holds {room}"
        ),
        "use fewer shapes, or take one region at a time",
    )
}
