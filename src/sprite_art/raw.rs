//! Raw sprites: 64 bytes for each sprite, with or without a load address before them.

use super::{Format, SpriteArt, SpriteArtError, spritepad};
use crate::vic::{Colour, SpriteShape};

/// A raw file has no shared colours. Dark grey and white suit any colour between them.
const SHARED_COLOURS: [Colour; 2] = [Colour::new(11), Colour::WHITE];
/// The last byte that each sprite gets in a file without colours: multicolour and light blue.
const DEFAULT_LOOK: u8 = spritepad::IS_MULTICOLOUR | 14;
/// All of a C64's memory, and a load address.
const MAX_BYTES: usize = 0x10002;

pub(super) fn read(file: &[u8]) -> Result<SpriteArt, SpriteArtError> {
    // The chip never reads a sprite's last byte, so some tools leave out the very last one.
    let bytes = match (file.len() % 64, file) {
        _ if !(63..=MAX_BYTES).contains(&file.len()) => None,
        (0 | 63, _) => Some(file),
        (1 | 2, [low, _, sprites @ ..]) if low % 64 == 0 => Some(sprites),
        _ => None,
    };
    let padded = |bytes: &[u8]| std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0));
    let bytes = bytes.ok_or(SpriteArtError::NotSprites(file.len()))?;
    let mut shapes: Vec<SpriteShape> = bytes.chunks(64).map(padded).collect();
    if spritepad::is_old_file_of_wrong_length(file, &shapes) {
        return Err(SpriteArtError::OldSpritePadLength(file.len()));
    }
    // A file without colours may still have a stray value in a few last bytes.
    let drawn = shapes.iter().filter(|shape| shape[..63] != [0; 63]);
    if 2 * drawn.clone().filter(|shape| matches!(shape[63], 0 | 0xff)).count() > drawn.count() {
        shapes.iter_mut().for_each(|shape| shape[63] = DEFAULT_LOOK);
    }
    Ok(SpriteArt {
        format: Format::Raw,
        background: Colour::BLACK,
        shared_colours: SHARED_COLOURS,
        sprites: spritepad::sprites(&shapes, 1),
        animations: [].into(),
    })
}
