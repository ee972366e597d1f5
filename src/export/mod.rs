//! A flight as a real C64 program, and the raster time that it takes.
//!
//! The program is the 6502 engine in `assets/engine`, followed by the level and the settings as
//! tables. Given the same joystick, it shows the same frames as a [`Demo`].
//!
//! ```
//! use softscroll::export::{Program, VideoStandard};
//! use softscroll::{demo::Settings, level::Level};
//!
//! let program = Program::new(&Level::built_in(), &Settings::default())?;
//! assert!(program.measure(VideoStandard::Pal).fits(2000));
//! assert_eq!(program.prg()[..2], [0x01, 0x08]);
//! # Ok::<(), softscroll::export::ExportError>(())
//! ```

mod budget;
mod data;
mod engine;
mod error;
mod flight;
mod folder;
mod legacy;
mod profile;
mod source;
#[cfg(test)]
mod tests;
mod tiling;

pub use crate::c64::VideoStandard;
pub use crate::level::Region;
pub use budget::{Budget, Measurement};
pub use error::ExportError;
pub use folder::*;
pub use profile::*;

use crate::demo::{Demo, Settings};
use crate::level::Level;
use crate::scroller::Axis;
use data::Block;
use error::Cause;
use tiling::Tiling;

/// A level and its settings, ready to run on a C64.
#[derive(Clone, Debug)]
pub struct Program {
    blocks: Vec<Block>,
    /// Moves as the program does, which is how a test flight is planned.
    model: Demo,
}

impl Program {
    /// The engine numbers its stars in one byte.
    pub const MAX_STARS: usize = 255;

    /// The program for a whole level.
    ///
    /// # Errors
    ///
    /// If the level does not fit in memory, has more than 256 tiles in use, or the settings have a
    /// mistake or too many stars. Raster time is not checked: that is [`Self::measure`].
    pub fn new(level: &Level, settings: &Settings) -> Result<Self, ExportError> {
        Self::of_region(level, settings, Region { corner: Default::default(), ..level.region() })
    }

    /// The program for the part of a level that lies in `region`. [`Settings::start`] still counts
    /// from the level's corner.
    ///
    /// # Errors
    ///
    /// As for [`Self::new`], and if no part of the level lies in `region`.
    pub fn of_region(
        level: &Level,
        settings: &Settings,
        region: Region,
    ) -> Result<Self, ExportError> {
        if let Some(&mistake) = settings.mistakes.first() {
            return Err(Cause::Mistake(mistake).into());
        }
        if settings.stars > Self::MAX_STARS {
            return Err(Cause::TooManyStars(settings.stars).into());
        }
        let region = region.within(level.region().size()).ok_or(Cause::EmptyRegion {
            region,
            width: level.width(),
            height: level.height(),
        })?;
        let tiling = Tiling::new(level, settings.preset, region)?;
        let mut model = Demo::new(level.clone(), settings).map_err(Cause::Settings)?;
        let start = region.relative(settings.start.unwrap_or(level.start()));
        model.scroller.axes = Axis::pair(region.size(), start.into());
        Ok(Self { blocks: data::blocks(&model, tiling), model })
    }

    /// The `.prg` file: a load address of `$0801`, a SYS line, the engine and the level.
    pub fn prg(&self) -> Vec<u8> {
        let data = self.blocks.iter().flat_map(|block| &block.bytes);
        engine::ASSEMBLED.iter().chain(data).copied().collect()
    }

    /// The files from which `acme -f cbm -o game.prg main.asm` makes the same bytes.
    pub fn source(&self) -> Vec<SourceFile> {
        source::files(&self.blocks)
    }

    /// Runs the program on a 6502 core, over a flight that meets every direction and step. That
    /// takes about a tenth of a second.
    pub fn measure(&self, video: VideoStandard) -> Budget {
        let mut measurement = self.start_measuring(video);
        loop {
            if let Some(budget) = measurement.advance() {
                return budget;
            }
        }
    }

    /// The same a slice at a time, for a caller that has frames to draw and no thread.
    pub fn start_measuring(&self, video: VideoStandard) -> Measurement {
        Measurement::start(
            &budget::with_blank_tiles(&self.prg()),
            flight::plan(&self.model),
            video,
            0,
        )
    }
}
