//! The SpritePad formats: a header, the sprites, and then any tiles, animations and animations of
//! tiles. Words have their low byte first.

use std::sync::Arc;

use super::{Animation, DrawnSprite, Format, SpriteArt, SpriteArtError};
use crate::vic::{Colour, SpriteShape};

pub(super) const SIGNATURE: &[u8] = b"SPD";

// Bits of the header's flags.
const HAS_TILES: u8 = 1;
const HAS_ANIMATIONS: u8 = 2;
const HAS_TILE_ANIMATIONS: u8 = 4;

// Bits of a sprite's last byte, above its colour.
const HAS_OVERLAY: u8 = 0x10;
pub(super) const IS_MULTICOLOUR: u8 = 0x80;

// Bits of an animation's flags.
const IS_USED: u8 = 0x80;

#[derive(Default)]
struct Header {
    version: u8,
    sprites: usize,
    tiles: usize,
    cells_in_a_tile: usize,
    animations: usize,
    tile_animations: usize,
    /// The background, and the two shared colours.
    colours: [u8; 3],
    /// How far after a sprite its overlay is.
    overlay_distance: usize,
}

struct Reader<'a> {
    file: &'a [u8],
    rest: &'a [u8],
}

pub(super) fn read(file: &[u8]) -> Result<SpriteArt, SpriteArtError> {
    let mut reader = Reader { file, rest: file };
    let header = reader.header()?;
    if header.sprites == 0 {
        return Err(SpriteArtError::Empty);
    }
    let shapes = reader.bytes(64 * header.sprites)?.as_chunks::<64>().0;
    reader.skip_tiles(&header)?;
    let animations = reader.animations(&header)?;
    reader.bytes(6 * header.tile_animations)?;
    if !reader.rest.is_empty() {
        let (length, expected) = (file.len(), file.len() - reader.rest.len());
        return Err(SpriteArtError::TooLong { length, expected });
    }
    let [background, shared_colours @ ..] = header.colours.map(Colour::new);
    Ok(SpriteArt {
        format: Format::SpritePad(header.version),
        background,
        shared_colours,
        sprites: sprites(shapes, header.overlay_distance),
        animations: animations.into(),
    })
}

/// The last byte of each shape has the sprite's colour, its mode and whether it has an overlay.
pub(super) fn sprites(shapes: &[SpriteShape], overlay_distance: usize) -> Arc<[DrawnSprite]> {
    let sprites = shapes.iter().enumerate().map(|(number, &shape)| DrawnSprite {
        shape,
        colour: Colour::new(shape[63]),
        is_multicolour: shape[63] & IS_MULTICOLOUR != 0,
        overlay: Some(number + overlay_distance).filter(|&overlay| {
            shape[63] & HAS_OVERLAY != 0 && overlay != number && overlay < shapes.len()
        }),
    });
    sprites.collect()
}

/// The oldest files have no signature. Only their length and their three colours mark them.
pub(super) fn is_old_file(file: &[u8]) -> bool {
    file.len() % 64 == 3 && starts_with_colours(file)
}

/// An old file that has lost or gained a few bytes can have the length of raw sprites. Its colour
/// bytes then lie where an old file has them, and not at the ends of the `raw` shapes.
pub(super) fn is_old_file_of_wrong_length(file: &[u8], raw: &[SpriteShape]) -> bool {
    let is_look = |shape: &SpriteShape| shape[63] != 0 && shape[63] & 0x60 == 0;
    let shapes = file.get(3..).unwrap_or_default().as_chunks().0;
    starts_with_colours(file)
        && shapes.len() > 2
        && shapes.iter().all(is_look)
        && !raw.iter().all(is_look)
}

fn starts_with_colours(file: &[u8]) -> bool {
    file.iter().take(3).all(|&colour| colour < 16)
}

impl<'a> Reader<'a> {
    fn header(&mut self) -> Result<Header, SpriteArtError> {
        let mut header = Header { overlay_distance: 1, ..Header::default() };
        if is_old_file(self.file) {
            return Ok(Header { sprites: self.file.len() / 64, colours: self.array()?, ..header });
        }
        [_, _, _, header.version] = self.array()?;
        match header.version {
            1 => [header.sprites, header.animations] = self.array()?.map(|it| usize::from(it) + 1),
            2..=5 => {
                let [flags] = self.array()?;
                let (sprites, tiles) = (self.word()?, self.word()?);
                let [animations, tile_animations, width, height] = self.array()?.map(usize::from);
                let if_present = |flag, count| if flags & flag == 0 { 0 } else { count };
                // Only version 2 stores the true counts of animations. The others store one less.
                let more = usize::from(header.version != 2);
                (header.sprites, header.cells_in_a_tile) = (sprites, width * height);
                header.tiles = if_present(HAS_TILES, tiles);
                header.animations = if_present(HAS_ANIMATIONS, animations + more);
                header.tile_animations = if_present(HAS_TILE_ANIMATIONS, tile_animations + more);
            }
            version => return Err(SpriteArtError::Version(version)),
        }
        header.colours = self.array()?;
        if header.version >= 4 {
            (header.overlay_distance, _) = (self.word()?, self.word()?);
        }
        Ok(header)
    }

    /// There is a word for each cell and two bytes for each tile, and then the names, which end in 0.
    fn skip_tiles(&mut self, header: &Header) -> Result<(), SpriteArtError> {
        self.bytes(header.tiles.saturating_mul(2 * header.cells_in_a_tile + 2))?;
        for _ in 0..header.tiles {
            while self.array()? != [0] {}
        }
        Ok(())
    }

    /// There are four arrays: first sprites, last sprites, delays and flags.
    fn animations(&mut self, header: &Header) -> Result<Vec<Animation>, SpriteArtError> {
        let count = header.animations;
        let mut number = || match header.version {
            1 => self.array().map(|[byte]| byte.into()),
            _ => self.word(),
        };
        let ends = (0..2 * count).map(|_| number()).collect::<Result<Vec<_>, _>>()?;
        let (delays, flags) = (self.bytes(count)?, self.bytes(count)?);
        // SpritePad saves empty places too. The later versions have no flag that tells them apart.
        let is_used = |&at: &usize| match header.version {
            ..=2 => flags[at] & IS_USED != 0,
            _ => ends[at] != 0 || ends[count + at] != 0,
        };
        let animations = (0..count).filter(is_used).map(|at| Animation {
            number: at,
            first: ends[at].min(header.sprites - 1),
            last: ends[count + at].min(header.sprites - 1),
            delay: delays[at],
        });
        Ok(animations.collect())
    }

    fn bytes(&mut self, count: usize) -> Result<&'a [u8], SpriteArtError> {
        self.rest.split_off(..count).ok_or(SpriteArtError::CutShort(self.file.len()))
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], SpriteArtError> {
        self.bytes(N).map(|bytes| std::array::from_fn(|at| bytes[at]))
    }

    fn word(&mut self) -> Result<usize, SpriteArtError> {
        Ok(u16::from_le_bytes(self.array()?).into())
    }
}
