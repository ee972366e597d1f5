//! Sprite sheets: SpritePad's `.spd` and Spritemate's `.spm` files of every version, and raw sprites.
//!
//! `docs/sprites.md` describes the formats and their limits.

mod info;
mod other_kinds;
mod raw;
mod spritemate;
mod spritepad;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::vic::{Colour, SpriteShape};
pub use info::Info;

const KINDS: &str = "use a SpritePad .spd, a Spritemate .spm, or sprites exported as a raw binary";

/// A sheet of sprites, numbered from 0. It has at least one. Clones share the shapes.
#[derive(Clone, PartialEq, Eq)]
pub struct SpriteArt {
    format: Format,
    background: Colour,
    /// The colours of bit pairs 01 and 11, for `$d025` and `$d026`.
    pub(crate) shared_colours: [Colour; 2],
    pub(crate) sprites: Arc<[DrawnSprite]>,
    pub(crate) animations: Arc<[Animation]>,
}

/// The kind of file that a sheet is from, with its version. A file that names no version has 0.
#[derive(Clone, PartialEq, Eq)]
enum Format {
    SpritePad(u8),
    Spritemate(String),
    Raw,
}

/// How the chip reads the bits of a sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpriteMode {
    /// A row has 24 pixels in the sprite's own colour.
    Hires,
    /// A row has 12 wide pixels, in the sprite's own colour and the two shared colours.
    Multicolour,
}

impl SpriteMode {
    /// Both modes.
    pub const ALL: &'static [Self] = &[Self::Hires, Self::Multicolour];

    /// `hires` or `multicolour`.
    pub const fn name(self) -> &'static str {
        ["hires", "multicolour"][self as usize]
    }
}

/// One sprite of a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DrawnSprite {
    /// The chip does not read the last byte. SpritePad keeps the colour and the mode there.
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
    /// The file is recognisably of this other kind, such as `a picture`.
    #[error("it is {0}, and not a sheet of sprites; {KINDS}")]
    OtherKind(&'static str),
    /// The file has no signature, and raw sprites cannot have this length or its load address.
    #[error(
        "it has no signature, and its {0} bytes are not raw sprites of 64 bytes each, \
         with or without a load address that is a multiple of 64; {KINDS}"
    )]
    NotSprites(usize),
    /// The file looks like a SpritePad file without a signature, but has this wrong length.
    #[error(
        "it looks like an old SpritePad file, but its {0} bytes are not 3 colours and 64 bytes \
         for each sprite; save or copy it again"
    )]
    OldSpritePadLength(usize),
    /// The file goes on after all that its header promises.
    #[error(
        "the SpritePad file has {length} bytes, but its header describes {expected}; save or \
         copy it again"
    )]
    TooLong {
        /// How many bytes the file has.
        length: usize,
        /// How many bytes it should have.
        expected: usize,
    },
    /// The Spritemate file has this fault.
    #[error("the Spritemate file is damaged: {0}; save or copy it again")]
    Spritemate(String),
    /// The file ends before all that its header promises.
    #[error("the SpritePad file is cut short after {0} bytes; save or copy it again")]
    CutShort(usize),
    /// A version other than 1 to 5.
    #[error("the SpritePad file has version {0}; save it as one of versions 1 to 5")]
    Version(u8),
    /// The file has no sprites.
    #[error("the file has no sprites; draw one and save it again")]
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

    /// Reads a SpritePad file without its tiles, a Spritemate file, or raw sprites. The bytes alone
    /// decide which of these the file is.
    ///
    /// Raw sprites share dark grey and white. Each has the colour and the mode that its last byte
    /// gives, as in SpritePad. If most of those bytes are padding, each is multicolour and light blue.
    ///
    /// # Errors
    ///
    /// If the file is of another kind, or is damaged.
    pub fn read(bytes: &[u8]) -> Result<Self, SpriteArtError> {
        if bytes.starts_with(spritepad::SIGNATURE) {
            spritepad::read(bytes)
        } else if let Some(text) = other_kinds::utf_8(bytes).filter(|it| spritemate::is_meant(it)) {
            spritemate::read(text)
        } else if let Some(kind) = other_kinds::name(bytes) {
            Err(SpriteArtError::OtherKind(kind))
        } else if spritepad::is_old_file(bytes) {
            spritepad::read(bytes)
        } else {
            raw::read(bytes)
        }
    }

    /// The sheet with these colours for the bit pairs 01 and 11 of its multicolour sprites.
    pub fn with_shared_colours(self, shared_colours: [Colour; 2]) -> Self {
        Self { shared_colours, ..self }
    }

    /// The sheet with this as the own colour of every sprite.
    pub fn with_colour(self, colour: Colour) -> Self {
        Self {
            sprites: self.sprites.iter().map(|&it| DrawnSprite { colour, ..it }).collect(),
            ..self
        }
    }

    /// The sheet with every sprite in this mode. The bits of the shapes stay as they are.
    pub fn with_mode(self, mode: SpriteMode) -> Self {
        let is_multicolour = mode == SpriteMode::Multicolour;
        let sprites = self.sprites.iter().map(|&it| DrawnSprite { is_multicolour, ..it });
        Self { sprites: sprites.collect(), ..self }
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
        if range.is_empty() || last >= self.count() {
            return Err(SpriteArtError::NoSuchPart { first, last, sprites: self.count() });
        }
        Ok(self.only(&Vec::from_iter(range)))
    }

    /// As [`Self::part`], for any sprites of the sheet. Their `numbers` are in rising order.
    pub(crate) fn only(&self, numbers: &[usize]) -> Self {
        let renumber = |number: usize| numbers.binary_search(&number).ok();
        let sprites = numbers.iter().map(|&number| self.sprites[number]);
        let sprites =
            sprites.map(|it| DrawnSprite { overlay: it.overlay.and_then(renumber), ..it });
        let animations = self.animations.iter().filter_map(|&it| {
            let (first, last) = (renumber(it.first)?, renumber(it.last)?);
            let is_whole = first.abs_diff(last) == it.first.abs_diff(it.last);
            is_whole.then_some(Animation { first, last, ..it })
        });
        Self { sprites: sprites.collect(), animations: animations.collect(), ..self.clone() }
    }

    /// The colour of one hires pixel of a sprite, with its overlay in front. `None` where the
    /// background shows, and outside the sprite or the sheet.
    pub fn pixel(&self, sprite: usize, x: usize, y: usize) -> Option<Colour> {
        let sprite = self.sprites.get(sprite).filter(|_| x < Self::WIDTH && y < Self::HEIGHT)?;
        let in_front = sprite.overlay.map(|overlay| &self.sprites[overlay]);
        in_front.into_iter().chain([sprite]).find_map(|it| it.pixel(x, y, self.shared_colours))
    }

    /// Whether all pixels of these sprites are clear or have the colour of the `ground`. Their
    /// overlays do not count.
    pub(crate) fn is_invisible(&self, sprites: &[usize], ground: Colour) -> bool {
        let mut places = (0..Self::HEIGHT).flat_map(|y| (0..Self::WIDTH).map(move |x| (x, y)));
        places.all(|(x, y)| {
            let pixels =
                sprites.iter().map(|&it| self.sprites[it].pixel(x, y, self.shared_colours));
            pixels.flatten().all(|colour| colour == ground)
        })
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
