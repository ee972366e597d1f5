//! The report on a sheet of sprites.

use std::fmt;

use super::{DrawnSprite, Format, SpriteArt};
use crate::vic::Colour;

const SPRITEPAD: &str = "spritepad";
const SPRITEMATE: &str = "spritemate";

/// Facts and figures about a sheet of sprites. It displays as a report of several lines.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Info {
    /// `spritepad`, `spritemate` or `raw`.
    pub format: &'static str,
    /// The format's version, which for SpritePad is `1` to `5`. It is `0` if the file names none.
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
        let (format, version) = match &art.format {
            Format::SpritePad(version) => (SPRITEPAD, version.to_string()),
            Format::Spritemate(version) => (SPRITEMATE, version.clone()),
            Format::Raw => ("raw", "0".into()),
        };
        Self {
            format,
            version,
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
        let format = match self.format {
            SPRITEPAD => format!("SpritePad, version {}", self.version),
            SPRITEMATE => format!("Spritemate, version {}", self.version),
            _ => "raw sprites".into(),
        };
        writeln!(out, "Format:      {format}")?;
        writeln!(out, "Sprites:     {}", self.sprites)?;
        writeln!(out, "Blank:       {}", self.blank)?;
        writeln!(out, "Multicolour: {}, sharing {first} and {second}", self.multicolour)?;
        writeln!(out, "Overlays:    {}", self.overlays)?;
        writeln!(out, "Animations:  {}", self.animations)?;
        write!(out, "Background:  {}", name(self.background))
    }
}
