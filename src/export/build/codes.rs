//! Gives the level's chars their screen codes in the program.

use crate::level::{BLANK, FileCell, Level, SOLID};
use crate::scroller::Scroller;
use crate::vic::{Colour, Glyph, ScreenCode};

/// One cell of a tile, as the program has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TileCell {
    pub(crate) code: ScreenCode,
    pub(crate) colour: Colour,
    pub(crate) material: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct Codes {
    pub(crate) charset: Box<[Glyph; 256]>,
    /// Every cell of the sky has this code, because the star routines look only at the code.
    pub(crate) sky: ScreenCode,
    pub(crate) star: Option<ScreenCode>,
    /// Whether char n of the file is code n.
    pub(crate) are_the_files: bool,
}

impl Codes {
    /// The codes that the model uses: only the shapes that the map shows, without gaps.
    pub(crate) fn packed(scroller: &Scroller) -> Self {
        let level = &scroller.level;
        let (charset, sky, star) =
            (Box::new(*level.charset()), level.sky().code, level.star_code());
        Self { charset, sky, star, are_the_files: false }.with_sky_shape(scroller)
    }

    /// The file's own char numbers as codes, if `cells` leave codes free for the sky and the star.
    pub(crate) fn of_file(scroller: &Scroller, cells: &[FileCell]) -> Option<Self> {
        let (level, sky) = (&scroller.level, scroller.level.sky());
        let shapes = level.mode().shapes();
        let mut charset = Box::new([BLANK; 256]);
        charset
            .iter_mut()
            .zip(level.project().glyphs())
            .take(shapes)
            .for_each(|(to, from)| *to = *from);

        let (mut in_level, mut in_sky) = ([false; 256], [false; 256]);
        for cell in cells {
            match (own_code(cell, level), sky.includes(cell)) {
                (Some(code), true) => in_sky[usize::from(code.0)] = true,
                (Some(code), false) => in_level[usize::from(code.0)] = true,
                (None, true) => {}
                (None, false) => return None,
            }
        }
        let has =
            |codes: &[bool; 256], shape: usize| codes[shape..].iter().step_by(shapes).any(|&it| it);
        let on_sky = |shape: usize| ScreenCode(shape as u8 | sky.code.0);
        let own_sky =
            (0..shapes).find(|&it| has(&in_sky, it) && !in_level[usize::from(on_sky(it).0)]);
        // `pop` takes the best code first: one whose char is blank. Chars that the file uses as sky
        // are taken last.
        let mut free: Vec<usize> =
            (0..shapes).filter(|&it| !has(&in_level, it) && Some(it) != own_sky).collect();
        free.sort_by_key(|&shape| (!has(&in_sky, shape), charset[shape] == BLANK));

        let sky_shape = own_sky.or_else(|| free.pop())?;
        charset[sky_shape] = sky.glyph;
        let star = match level.star_code() {
            Some(_) => Some(on_sky(free.pop()?)),
            None => None,
        };
        Some(
            Self { charset, sky: on_sky(sky_shape), star, are_the_files: true }
                .with_sky_shape(scroller),
        )
    }

    fn with_sky_shape(mut self, scroller: &Scroller) -> Self {
        let mode = scroller.level.mode();
        if scroller.repaints_sky() {
            self.charset[mode.shape(self.sky)] = SOLID;
        }
        if let Some(star) = self.star {
            self.charset[mode.shape(star)] =
                if scroller.level.sky().is_solid() { SOLID } else { BLANK };
        }
        self
    }

    /// If colour RAM scrolls, the whole sky gets the star's colour. A star then needs no colour
    /// write.
    pub(crate) fn cell(&self, scroller: &Scroller, drawn: &FileCell) -> TileCell {
        let level = &scroller.level;
        let code =
            if self.are_the_files { own_code(drawn, level) } else { Some(level.code_of(drawn)) };
        let code = code.filter(|&code| !level.sky().includes(drawn) && Some(code) != self.star);
        let colour = match code {
            _ if !scroller.scrolls_colour() => level.main_colour(),
            None if self.star.is_some() => scroller.star_colour(),
            _ => drawn.colour,
        };
        TileCell { code: code.unwrap_or(self.sky), colour, material: drawn.material }
    }

    /// The cell that is shown outside the level.
    pub(crate) fn outside(&self, scroller: &Scroller) -> TileCell {
        let colour = match self.star {
            Some(_) if scroller.scrolls_colour() => scroller.star_colour(),
            _ => scroller.level.outside().colour,
        };
        TileCell { code: self.sky, colour, material: 0 }
    }
}

fn own_code(cell: &FileCell, level: &Level) -> Option<ScreenCode> {
    let shape = cell.shape.unwrap_or(cell.char) as usize;
    (shape < level.mode().shapes()).then_some(ScreenCode(shape as u8 | cell.background << 6))
}
