//! Gives the shapes that a level shows their screen codes.

use std::collections::HashMap;
use std::ops::Range;

use super::statistics::DistinctCell;
use super::{BLANK, FileCell, LevelError, LevelProblem, Pattern, Project, SkyLook};
use crate::vic::{Glyph, ScreenCode, TextMode};

/// The sky has code 0. The other shapes follow in the file's order, then the backdrop's, and the stars come last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Packing {
    pub(super) charset: Box<[Glyph; 256]>,
    /// The shapes that are not in use.
    pub(super) free: Range<usize>,
    /// The code for each of the file's shapes. One more entry is for chars that the file lacks.
    codes: Vec<u8>,
}

impl Packing {
    pub(super) fn new(
        project: &Project,
        sky: &SkyLook,
        pattern: Option<&Pattern>,
        distinct_cells: &[DistinctCell],
    ) -> Result<Self, LevelError> {
        let mut cells: Vec<&FileCell> =
            distinct_cells.iter().map(|distinct| &distinct.cell).collect();
        // A char of the backdrop changes its shape, so it shares its code with no other char.
        let moving = pattern.map_or(&[][..], |pattern| &pattern.cells);
        cells.retain(|cell| sky.includes(cell) || moving.iter().all(|it| it.shape != cell.shape));
        cells.sort_by_key(|cell| cell.shape.unwrap_or(u32::MAX));
        let mut code_of: HashMap<Glyph, usize> = HashMap::new();
        let mut shapes: Vec<Glyph> = cells.iter().map(|cell| cell.glyph).collect();
        shapes.retain(|&shape| code_of.insert(shape, 0).is_none());
        let room = project.tables.mode.shapes() - moving.len();
        if shapes.len() > room {
            return Err(too_many(shapes.len() + moving.len(), project.tables.mode));
        }

        shapes.retain(|&shape| shape != sky.glyph);
        if shapes.len() < room {
            shapes.insert(0, sky.glyph);
        }
        // The star routines look only at the code. So the sky's solid shape needs a second code
        // where it has another colour. In ECM, a blank shape on another background has its own code
        // already.
        let is_shared = |cell: &&FileCell| cell.glyph == sky.glyph && !sky.includes(cell);
        let must_split = sky.is_solid() && cells.iter().any(is_shared);
        let has_room_for_star = shapes.len() + usize::from(must_split) < room;
        if must_split && has_room_for_star {
            shapes.push(sky.glyph);
        }

        code_of.extend(shapes.iter().copied().zip(0..));
        let highest =
            cells.into_iter().chain(moving).filter_map(|cell| cell.shape).max().unwrap_or(0);
        let glyphs = project.glyphs()[..=highest as usize].iter().chain([&BLANK]);
        let mut codes =
            Vec::from_iter(glyphs.map(|glyph| code_of.get(glyph).map_or(0, |&code| code as u8)));
        for cell in moving {
            codes[cell.shape.unwrap_or(0) as usize] = shapes.len() as u8;
            shapes.push(cell.glyph);
        }
        let mut charset = Box::new([BLANK; 256]);
        charset[..shapes.len()].copy_from_slice(&shapes);
        let free =
            if has_room_for_star { shapes.len()..project.tables.mode.shapes() } else { 0..0 };
        Ok(Self { charset, free, codes })
    }

    #[inline]
    pub(super) fn code(&self, cell: &FileCell, sky: &SkyLook) -> ScreenCode {
        if sky.includes(cell) {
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
