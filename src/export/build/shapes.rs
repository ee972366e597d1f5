//! Where the sprites' shapes lie in the chip's bank.
//!
//! They end at the blank sprite. They start under I/O, after the panel's charset, or lower down if
//! the user's sheet needs that.

use super::error::Refusal;
use super::memory_plan::{Fixed, IO};
use crate::demo::Demo;
use crate::scroller::{BANK, BLANK_SPRITE, PANEL_CHARSET};
use crate::sprite_art::SpriteArt;
use crate::vic::SpriteShape;

const SHAPE_BYTES: u16 = 64;
/// The number of the blank shape.
const END: usize = (BLANK_SPRITE / SHAPE_BYTES) as usize;
const SHAPES_IN_A_CHARSET: usize = 32;

#[derive(Clone, Debug)]
pub(crate) struct Shapes {
    /// From the start of the bank.
    pub(crate) panel_charset: u16,
    /// The number of the first that the engine loads.
    pub(crate) first: usize,
    /// The sheet, and then the ship's poses.
    pub(crate) loaded: Vec<SpriteShape>,
}

impl Shapes {
    /// The game gets at least `spare` shapes of its own. A tune has the memory before `tune_end`.
    pub(crate) fn new(
        model: &Demo,
        sheet: Option<&SpriteArt>,
        spare: usize,
        tune_end: usize,
    ) -> Result<Self, Refusal> {
        let Some(sheet) = sheet else {
            let first = (model.scroller.geometry.sprite_shapes() / SHAPE_BYTES).into();
            return Ok(Self { panel_charset: PANEL_CHARSET, first, loaded: Vec::new() });
        };
        let ship = &model.ship_art().shapes;
        let loaded = sheet.sprites.iter().map(|sprite| sprite.shape).chain(ship.iter().copied());
        let of_charset =
            model.scroller.panel.as_deref().map_or(0, |panel| 4 * panel.charset_pages());
        let step = if of_charset > 0 { SHAPES_IN_A_CHARSET } else { 1 };
        let in_bank = tune_end.saturating_sub(BANK.into());
        let lowest = in_bank.div_ceil(SHAPE_BYTES.into()).next_multiple_of(step);
        let most = END.saturating_sub(lowest + of_charset + ship.len() + spare);
        let Some(unused) = most.checked_sub(sheet.count()) else {
            let beside = if lowest > 0 { " beside this tune" } else { "" };
            return Err(Refusal::TooManySprites { sprites: sheet.count(), most, beside });
        };
        let highest = lowest + unused;
        let start = (highest / step * step).min((PANEL_CHARSET / SHAPE_BYTES).into());
        let (panel_charset, first) = (start as u16 * SHAPE_BYTES, start + of_charset);
        Ok(Self { panel_charset, first, loaded: loaded.collect() })
    }

    /// The number of the first that is the game's.
    pub(crate) fn first_free(&self) -> usize {
        self.first + self.loaded.len()
    }

    /// The part that is not under I/O.
    pub(crate) fn fixed(&self) -> Option<Fixed> {
        let addresses = usize::from(BANK + self.panel_charset)..IO.into();
        (!addresses.is_empty()).then_some(Fixed { name: "sprite shapes", addresses })
    }
}
