//! Spritemate's `.spm`: JSON with a pen for each hires pixel. Old files name the pens with letters,
//! and new files with numbers.

use serde::Deserialize;

use super::{Animation, DrawnSprite, Format, SpriteArt, SpriteArtError};
use crate::vic::Colour;

/// Spritemate gives an animation's speed in pictures a second, and SpritePad in frames a picture.
const FRAMES_IN_A_SECOND: f64 = 50.0;

#[derive(Deserialize)]
struct File {
    #[serde(default)]
    version: serde_json::Value,
    colors: Colours,
    sprites: Vec<Sprite>,
    animation: Option<Range>,
}

#[derive(Deserialize)]
struct Colours {
    #[serde(rename = "0", alias = "t")]
    background: Number,
    #[serde(rename = "2", alias = "m1")]
    first_shared: Number,
    #[serde(rename = "3", alias = "m2")]
    second_shared: Number,
}

#[derive(Deserialize)]
struct Sprite {
    color: Number,
    multicolor: bool,
    #[serde(default)]
    overlay: bool,
    /// Spritemate shows a pixel that is `null` as clear.
    pixels: Vec<Vec<Option<Number>>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Range {
    start_sprite: Option<usize>,
    end_sprite: Option<usize>,
    fps: Option<f64>,
}

/// A colour or a pen, from 0 to 15. A file may have it as a number, as digits or as a pen's letters.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "serde_json::Value")]
struct Number(u8);

impl TryFrom<serde_json::Value> for Number {
    type Error = &'static str;

    fn try_from(value: serde_json::Value) -> Result<Self, Self::Error> {
        let of_text = |text: &str| {
            let pen = (0..).zip(["t", "i", "m1", "m2"]).find(|&(_, name)| name == text);
            pen.map(|(number, _)| number).or_else(|| text.parse().ok())
        };
        let number = value.as_u64().or_else(|| of_text(value.as_str()?)).filter(|&it| it < 16);
        number.map(|it| Self(it as u8)).ok_or("a colour or a pen is not a number from 0 to 15")
    }
}

/// Whether the text is meant as a Spritemate file, even if it is damaged.
pub(super) fn is_meant(text: &str) -> bool {
    text.trim_start().starts_with('{')
        && ["\"colors\"", "\"pixels\""].iter().any(|it| text.contains(it))
}

pub(super) fn read(text: &str) -> Result<SpriteArt, SpriteArtError> {
    let File { version, colors, sprites, animation } =
        serde_json::from_str(text).map_err(|why| SpriteArtError::Spritemate(why.to_string()))?;
    let count = sprites.len();
    if count == 0 {
        return Err(SpriteArtError::Empty);
    }
    let sprites = sprites.iter().enumerate().map(|(number, sprite)| {
        let next = Some(number + 1).filter(|&next| next < count);
        sprite.drawn(next).ok_or_else(|| {
            SpriteArtError::Spritemate(format!("sprite {number} is not 24x21 pixels in 4 pens"))
        })
    });
    let version =
        version.as_str().map(String::from).or(version.as_number().map(|it| it.to_string()));
    let is_plain = |text: &String| text.chars().all(|it| it.is_ascii_graphic());
    Ok(SpriteArt {
        format: Format::Spritemate(version.filter(is_plain).unwrap_or("0".into())),
        background: Colour::new(colors.background.0),
        shared_colours: [colors.first_shared, colors.second_shared].map(|it| Colour::new(it.0)),
        sprites: sprites.collect::<Result<_, _>>()?,
        animations: animation.and_then(|it| it.animation(count)).into_iter().collect(),
    })
}

impl Sprite {
    /// A sprite's overlay is the `next` sprite. A multicolour pair has the pen of its left pixel.
    fn drawn(&self, next: Option<usize>) -> Option<DrawnSprite> {
        let mut shape = [0; 64];
        for y in 0..SpriteArt::HEIGHT {
            for x in (0..SpriteArt::WIDTH).step_by(1 + usize::from(self.multicolor)) {
                let pen = self.pixels.get(y)?.get(x)?.map_or(0, |pen| pen.0);
                let pair = *[0b00, 0b10, 0b01, 0b11].get(usize::from(pen))?;
                let bits: u8 = if self.multicolor { pair << 6 } else { u8::from(pen != 0) << 7 };
                shape[3 * y + x / 8] |= bits >> (x % 8);
            }
        }
        let (colour, overlay) = (Colour::new(self.color.0), next.filter(|_| self.overlay));
        Some(DrawnSprite { shape, colour, is_multicolour: self.multicolor, overlay })
    }
}

impl Range {
    /// A file has one range. It is a single sprite until the user sets it.
    fn animation(&self, sprites: usize) -> Option<Animation> {
        let (first, last) = (self.start_sprite?, self.end_sprite?.min(sprites - 1));
        let delay = ((FRAMES_IN_A_SECOND / self.fps?).round() as u8).max(1);
        (first < last).then_some(Animation { number: 0, first, last, delay })
    }
}
