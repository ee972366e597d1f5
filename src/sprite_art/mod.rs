//! Sprite sheets: SpritePad's `.spd` files, of every version.
//!
//! `docs/files.md` describes the format and its limits.

mod info;
mod spritepad;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::vic::{Colour, SpriteShape};
pub use info::Info;

/// A sheet of sprites, numbered from 0. It has at least one. Clones share the shapes.
#[derive(Clone, PartialEq, Eq)]
pub struct SpriteArt {
    /// 0 for a file without a signature.
    version: u8,
    background: Colour,
    /// The colours of bit pairs 01 and 11, for `$d025` and `$d026`.
    pub(crate) shared_colours: [Colour; 2],
    pub(crate) sprites: Arc<[DrawnSprite]>,
    pub(crate) animations: Arc<[Animation]>,
}

/// One sprite of a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DrawnSprite {
    /// The last byte is the file's: SpritePad keeps the colour and the mode there.
    pub(crate) shape: SpriteShape,
    pub(crate) colour: Colour,
    pub(crate) is_multicolour: bool,
    /// The sprite of the same sheet that is shown in front of this one.
    pub(crate) overlay: Option<usize>,
}

/// Sprites of one sheet that are shown in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Animation {
    /// Its place in the file, from 0. Some places may be empty.
    pub(crate) number: usize,
    pub(crate) first: usize,
    pub(crate) last: usize,
    /// As SpritePad has it.
    pub(crate) delay: u8,
}

/// Why a file is not a sheet of sprites, or a part of one cannot be taken. It displays as one line
/// with the cause and the remedy, and does not name the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpriteArtError {
    /// The file is of another kind, or has no signature and is cut short.
    #[error("it is not a SpritePad file, or it is cut short; save the project as an .spd file")]
    NotSpritePad,
    /// The file ends before all that its header promises.
    #[error("the SpritePad file is cut short after {0} bytes; save or copy it again")]
    CutShort(usize),
    /// A version other than 1 to 5.
    #[error("the SpritePad file has version {0}; save it as one of versions 1 to 5")]
    Version(u8),
    /// The header counts no sprites.
    #[error("the SpritePad file has no sprites; draw one and save it again")]
    Empty,
    /// The part is empty, or goes past the last sprite.
    #[error("sprites {first} to {last} are not a part of the sheet; choose from 0 to {}", sprites - 1)]
    NoSuchPart {
        /// The first sprite that was asked for.
        first: usize,
        /// The last.
        last: usize,
        /// How many the sheet has.
        sprites: usize,
    },
}

impl SpriteArt {
    /// A sprite's width in hires pixels.
    pub const WIDTH: usize = 24;
    /// A sprite's height.
    pub const HEIGHT: usize = 21;

    /// Whether a file starts as a SpritePad file does. The oldest files do not.
    fn has_signature(bytes: &[u8]) -> bool {
        bytes.starts_with(b"SPD")
    }

    /// Reads a SpritePad file. Its tiles are left out.
    ///
    /// # Errors
    ///
    /// If the file is of another kind, or is damaged.
    pub fn read(bytes: &[u8]) -> Result<Self, SpriteArtError> {
        spritepad::read(bytes)
    }

    /// How many sprites it has.
    pub fn count(&self) -> usize {
        self.sprites.len()
    }

    /// The colour that the sprites were drawn on.
    pub fn background(&self) -> Colour {
        self.background
    }

    /// The first sprite that is not blank, or 0 if all are.
    pub fn first_drawn(&self) -> usize {
        self.sprites.iter().position(|sprite| !sprite.is_blank()).unwrap_or(0)
    }

    /// These sprites, numbered from 0 again, with the overlays and animations that lie among them.
    ///
    /// # Errors
    ///
    /// If the range is empty, or goes past the last sprite.
    pub fn part(&self, range: RangeInclusive<usize>) -> Result<Self, SpriteArtError> {
        let (first, last) = (*range.start(), *range.end());
        let sprites = self.sprites.get(range.clone()).filter(|sprites| !sprites.is_empty());
        let sprites =
            sprites.ok_or(SpriteArtError::NoSuchPart { first, last, sprites: self.count() })?;
        let renumber = |number: usize| range.contains(&number).then(|| number - first);
        let sprites = (sprites.iter())
            .map(|&sprite| DrawnSprite { overlay: sprite.overlay.and_then(renumber), ..sprite });
        let animations = self.animations.iter().filter_map(|&it| {
            Some(Animation { first: renumber(it.first)?, last: renumber(it.last)?, ..it })
        });
        Ok(Self { sprites: sprites.collect(), animations: animations.collect(), ..*self })
    }

    /// The colour of one hires pixel of a sprite, with its overlay in front. `None` where the
    /// background shows, and outside the sprite or the sheet.
    pub fn pixel(&self, sprite: usize, x: usize, y: usize) -> Option<Colour> {
        let sprite = self.sprites.get(sprite).filter(|_| x < Self::WIDTH && y < Self::HEIGHT)?;
        let in_front = sprite.overlay.map(|overlay| &self.sprites[overlay]);
        in_front.into_iter().chain([sprite]).find_map(|it| it.pixel(x, y, self.shared_colours))
    }

    pub(crate) fn drawn_pixels(&self, sprite: usize) -> usize {
        let places = (0..Self::HEIGHT).flat_map(|y| (0..Self::WIDTH).map(move |x| (x, y)));
        places.filter_map(|(x, y)| self.pixel(sprite, x, y)).count()
    }

    /// Facts and figures about the sheet.
    pub fn info(&self) -> Info {
        Info::of(self)
    }
}

impl fmt::Debug for SpriteArt {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("SpriteArt").field(&self.info()).finish()
    }
}

impl DrawnSprite {
    pub(crate) fn is_blank(&self) -> bool {
        self.shape[..63].iter().all(|&byte| byte == 0)
    }

    fn pixel(&self, x: usize, y: usize, shared: [Colour; 2]) -> Option<Colour> {
        let byte = self.shape[3 * y + x / 8];
        if self.is_multicolour {
            let pair = usize::from(byte << (x & 6) >> 6);
            [None, Some(shared[0]), Some(self.colour), Some(shared[1])][pair]
        } else {
            (byte << (x & 7) >= 0x80).then_some(self.colour)
        }
    }
}
