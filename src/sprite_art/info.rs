//! The report on a sheet of sprites.

use std::fmt;

use super::{DrawnSprite, SpriteArt};
use crate::vic::Colour;

/// Facts and figures about a sheet of sprites. It displays as a report of several lines.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Info {
    /// `spritepad`.
    pub format: &'static str,
    /// The format's version, `1` to `5`, or `0` for a file without a signature.
    pub version: String,
    /// How many sprites there are, with the blank ones and the overlays.
    pub sprites: usize,
    /// How many of them are blank.
    pub blank: usize,
    /// How many of them are multicolour.
    pub multicolour: usize,
    /// How many of them have an overlay.
    pub overlays: usize,
    /// How many animations there are.
    pub animations: usize,
    /// The colour that the sprites were drawn on, 0 to 15.
    pub background: u8,
    /// The colours for `$d025` and `$d026`.
    pub shared_colours: [u8; 2],
}

impl Info {
    pub(super) fn of(art: &SpriteArt) -> Self {
        let count = |is: fn(&DrawnSprite) -> bool| art.sprites.iter().filter(|it| is(it)).count();
        Self {
            format: "spritepad",
            version: art.version.to_string(),
            sprites: art.count(),
            blank: count(DrawnSprite::is_blank),
            multicolour: count(|sprite| sprite.is_multicolour),
            overlays: count(|sprite| sprite.overlay.is_some()),
            animations: art.animations.len(),
            background: art.background.index(),
            shared_colours: art.shared_colours.map(Colour::index),
        }
    }
}

impl fmt::Display for Info {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |colour| Colour::new(colour).name();
        let [first, second] = self.shared_colours.map(name);
        writeln!(out, "Format:      SpritePad, version {}", self.version)?;
        writeln!(out, "Sprites:     {}", self.sprites)?;
        writeln!(out, "Blank:       {}", self.blank)?;
        writeln!(out, "Multicolour: {}, sharing {first} and {second}", self.multicolour)?;
        writeln!(out, "Overlays:    {}", self.overlays)?;
        writeln!(out, "Animations:  {}", self.animations)?;
        write!(out, "Background:  {}", name(self.background))
    }
}
