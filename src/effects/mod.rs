//! Three classic starfields from other machines, to compare with the C64's.
//!
//! ```
//! use softscroll::effects::{Effect, EffectKind, EffectSettings};
//!
//! let mut settings = EffectSettings::default();
//! settings.trails = true;
//! let mut effect = Effect::new(EffectKind::Cytron, &settings)?;
//! effect.step();
//!
//! let mut pixels = Vec::new();
//! effect.draw(&mut pixels);
//! assert_eq!(pixels.len(), 320 * 256);
//! # Ok::<(), softscroll::effects::EffectError>(())
//! ```

mod beisert;
mod cytron;
mod dos;
mod random;
mod settings;
#[cfg(test)]
mod tests;
mod track;
mod vga;
mod wilhelm;

pub use settings::{Curve, EffectError, EffectKind, EffectSettings};

use beisert::Beisert;
use cytron::Cytron;
use wilhelm::Wilhelm;

/// A running starfield. A clone is a snapshot, and copies at most 64 KiB.
#[derive(Clone, Debug)]
pub struct Effect(Starfield);

#[derive(Clone, Debug)]
enum Starfield {
    Wilhelm(Wilhelm),
    Beisert(Beisert),
    Cytron(Cytron),
}

impl Effect {
    /// Sets an effect up, at frame 0.
    ///
    /// # Errors
    ///
    /// [`EffectError::TooManyStars`] if `settings.stars` is above 65,535.
    pub fn new(kind: EffectKind, settings: &EffectSettings) -> Result<Self, EffectError> {
        let count = settings.count_for(kind)?;
        let seed = settings.seed;
        Ok(Self(match kind {
            EffectKind::Wilhelm => Starfield::Wilhelm(Wilhelm::new(seed, count)),
            EffectKind::Beisert => Starfield::Beisert(Beisert::new(seed, count)),
            EffectKind::Cytron => {
                Starfield::Cytron(Cytron::new(seed, count, settings.curve, settings.trails))
            }
        }))
    }

    /// Moves on by one frame.
    pub fn step(&mut self) {
        match &mut self.0 {
            Starfield::Wilhelm(field) => _ = field.sweep(),
            Starfield::Beisert(field) => _ = field.sweep(),
            Starfield::Cytron(field) => field.step(),
        }
    }

    /// The picture's width and height in pixels.
    pub fn size(&self) -> (u16, u16) {
        match self.0 {
            Starfield::Wilhelm(_) | Starfield::Beisert(_) => (vga::WIDTH, vga::HEIGHT),
            Starfield::Cytron(_) => (cytron::WIDTH, cytron::HEIGHT),
        }
    }

    /// Replaces the contents of `pixels` with this frame's colour indices, row by row.
    /// It allocates only if `pixels` lacks the capacity.
    pub fn draw(&self, pixels: &mut Vec<u8>) {
        pixels.clear();
        match &self.0 {
            Starfield::Wilhelm(field) => pixels.extend_from_slice(field.picture()),
            Starfield::Beisert(field) => pixels.extend_from_slice(field.picture()),
            Starfield::Cytron(field) => field.draw(pixels),
        }
    }

    /// Red, green and blue for each colour index. Index 0 is black.
    pub fn palette(&self) -> &'static [[u8; 3]] {
        match self.0 {
            Starfield::Wilhelm(_) | Starfield::Beisert(_) => &vga::PALETTE,
            Starfield::Cytron(_) => &cytron::PALETTE,
        }
    }

    /// How fast the effect is meant to be played.
    pub fn frames_per_second(&self) -> f64 {
        match self.0 {
            Starfield::Wilhelm(_) | Starfield::Beisert(_) => dos::FRAMES_PER_SECOND,
            Starfield::Cytron(_) => cytron::FRAMES_PER_SECOND,
        }
    }

    /// Whether so few stars are left that the effect should be restarted. Only Wilhelm's field
    /// loses stars. This is never true at frame 0.
    pub fn has_thinned_out(&self) -> bool {
        matches!(&self.0, Starfield::Wilhelm(field) if field.has_thinned_out())
    }
}
