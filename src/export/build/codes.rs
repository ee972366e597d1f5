//! Gives the level's chars their screen codes in the program.

use super::features::Features;
use crate::level::{BLANK, FileCell, Level, SOLID};
use crate::scroller::{BLANK_SPRITE, Scroller};
use crate::vic::{Colour, Glyph, ScreenCode};

/// The byte before buffer B may be the blank sprite's number, and the engine may look at that byte
/// when it scrubs a bullet. So no bullet has this code.
const NOT_FOR_BULLETS: ScreenCode = ScreenCode((BLANK_SPRITE / 64) as u8);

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
    /// One for each moving layer of stars, as far as the level leaves codes free.
    pub(crate) layers: Vec<ScreenCode>,
    /// Likewise.
    pub(crate) bullets: Vec<ScreenCode>,
    /// Whether char n of the file is code n.
    pub(crate) are_the_files: bool,
}

impl Codes {
    /// The codes that the model uses: only the shapes that the map shows, without gaps.
    pub(crate) fn packed(scroller: &Scroller, features: Features) -> Self {
        let level = &scroller.level;
        let charset = Box::new(*level.charset());
        Self::new(scroller, features, charset, level.sky().code, level.free_codes())
    }

    /// Shares out the `free` codes, and gives the sky and the stars their shapes.
    fn new(
        scroller: &Scroller,
        features: Features,
        mut charset: Box<[Glyph; 256]>,
        sky: ScreenCode,
        mut free: impl Iterator<Item = ScreenCode>,
    ) -> Self {
        let level = &scroller.level;
        // The model shows the stars for which its own codes have room, and so does the program.
        let for_stars = level.free_codes().count().min(1 + features.moving_layers);
        let stars = Vec::from_iter(free.by_ref().take(for_stars));
        let bullets = free.filter(|&code| code != NOT_FOR_BULLETS).take(features.bullet_codes);
        if scroller.repaints_sky() {
            charset[level.mode().shape(sky)] = SOLID;
        }
        for &star in &stars {
            charset[level.mode().shape(star)] = if level.sky().is_solid() { SOLID } else { BLANK };
        }
        let (star, layers) = (stars.first().copied(), stars.iter().copied().skip(1).collect());
        Self { charset, sky, star, layers, bullets: bullets.collect(), are_the_files: false }
    }

    /// The codes that the stars and the bullets have taken.
    fn reserved(&self) -> impl Iterator<Item = ScreenCode> {
        self.star.iter().chain(&self.layers).chain(&self.bullets).copied()
    }

    /// How many more codes the level must leave free, for the bullets to have theirs.
    pub(crate) fn missing(&self, features: Features) -> usize {
        if self.bullets.len() == features.bullet_codes {
            return 0;
        }
        1 + features.moving_layers + features.bullet_codes - self.reserved().count()
    }

    /// The file's own char numbers as codes, if `cells` leave codes free for the sky, the stars and the bullets.
    pub(crate) fn of_file(
        scroller: &Scroller,
        features: Features,
        cells: &[FileCell],
    ) -> Option<Self> {
        let (level, sky) = (&scroller.level, scroller.level.sky());
        let shapes = level.mode().shapes();
        let mut charset = Box::new([BLANK; 256]);
        charset
            .iter_mut()
            .zip(level.project().glyphs())
            .take(shapes)
            .for_each(|(to, from)| *to = *from);

        let (mut in_level, mut in_sky) = ([false; 256], [false; 256]);
        let moving = level.pattern().map_or(&[][..], |pattern| &pattern.cells);
        for cell in cells.iter().chain(moving) {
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
        // The backdrop's chars change their shapes, so the sky cannot share one of those.
        let is_moving = |shape: usize| moving.iter().any(|cell| cell.shape == Some(shape as u32));
        let own_sky = (0..shapes)
            .find(|&it| has(&in_sky, it) && !is_moving(it) && !in_level[usize::from(on_sky(it).0)]);
        // `pop` takes the best code first: one whose char is blank. Chars that the file uses as sky
        // are taken last.
        let mut free: Vec<usize> =
            (0..shapes).filter(|&it| !has(&in_level, it) && Some(it) != own_sky).collect();
        free.sort_by_key(|&shape| (!has(&in_sky, shape), charset[shape] == BLANK));

        let sky_shape = own_sky.or_else(|| free.pop())?;
        charset[sky_shape] = sky.glyph;
        let codes = Self::new(
            scroller,
            features,
            charset,
            on_sky(sky_shape),
            free.into_iter().rev().map(on_sky),
        );
        let has_all =
            codes.reserved().count() >= Self::packed(scroller, features).reserved().count();
        has_all.then_some(Self { are_the_files: true, ..codes })
    }

    /// If colour RAM scrolls, the whole sky gets the star's colour. A star then needs no colour
    /// write.
    pub(crate) fn cell(&self, scroller: &Scroller, drawn: &FileCell) -> TileCell {
        let level = &scroller.level;
        let code =
            if self.are_the_files { own_code(drawn, level) } else { Some(level.code_of(drawn)) };
        let code = code
            .filter(|&code| !level.sky().includes(drawn) && self.reserved().all(|it| it != code));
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
