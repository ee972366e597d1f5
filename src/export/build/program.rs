//! Builds one program from levels, settings, extras and a game.

use super::engine::Engine;
use super::error::{self, ExportError, Refusal};
use super::extras::{Extras, NamedLevel};
use super::game::{GameSource, Trial};
use super::image::{self, Image};
use super::memory_plan::MemoryBlock;
use super::notice::ExportNotice;
use super::stage::Stage;
use super::timetable;
use crate::asm::Assembly;
use crate::demo::Settings;
use crate::engine::Part;
use crate::scroller::PanelArt;

/// The letters, space and the digits, as bits of their screen codes.
const LETTERS_AND_DIGITS: u64 = 0x03ff_0001_07ff_fffe;

/// The engine, some levels and a game, ready to run on a C64. [`games`](crate::games) makes one.
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) engine: Engine,
    pub(crate) stages: Vec<Stage>,
    pub(crate) image: Image,
    pub(crate) game: Vec<Part>,
    pub(crate) trial: Trial,
    pub(crate) assembly: Assembly,
    pub(crate) summary: Option<String>,
    screens_have_letters: bool,
}

impl Program {
    /// The engine counts its stars in one byte.
    pub const MAX_STARS: usize = error::MAX_STARS;

    /// Music that takes longer may still be playing when the next frame should start.
    pub const MAX_MUSIC_CYCLES: u32 = timetable::MAX_MUSIC_CYCLES;

    /// Every program is built here. [`Settings::start`] is a cell of the first level.
    pub(crate) fn build(
        levels: &[NamedLevel],
        settings: &Settings,
        extras: &Extras,
        game: &dyn GameSource,
    ) -> Result<Self, ExportError> {
        if let Some(&mistake) = settings.mistakes.iter().find(|it| !it.needs_the_beam()) {
            return Err(Refusal::Mistake(mistake).into());
        }
        if settings.stars > Self::MAX_STARS {
            return Err(Refusal::TooManyStars(settings.stars).into());
        }
        let stages = Stage::all(levels, settings, extras)?;
        let screens: Vec<_> = extras.screens.iter().map(|it| PanelArt::screen(&it.level)).collect();
        let mut engine = Engine::new(&stages, settings, extras, game.spare_shapes())?;
        let (files, has_one_level) = (game.files(), stages.len() == 1);
        let whole_game = [game.tables(&[]), files.clone()].concat();
        let mut image = Image::new(&engine, &stages, &screens, &whole_game);
        if matches!(image, Err(Refusal::Misfit(_))) && engine.packs_levels && has_one_level {
            engine.packs_levels = false;
            image = Image::new(&engine, &stages, &screens, &whole_game);
        }
        // A level with no free code shows no stars. The engine still has the code for stars, because
        // a game may load another level. If memory is short, that code is left out.
        if image.is_err()
            && has_one_level
            && stages[0].level().star_code().is_none()
            && settings.stars > 0
        {
            return Self::build(levels, &Settings { stars: 0, ..settings.clone() }, extras, game);
        }
        let mut image = image?;
        image.parts.extend(game.tables(&image.tilings));
        Ok(Self {
            assembly: image::assemble(&image.parts, &files),
            engine,
            stages,
            image,
            game: files,
            trial: game.trial(),
            summary: None,
            screens_have_letters: screens.iter().all(has_letters),
        })
    }

    /// The `.prg` file: a load address of `$0801`, a SYS line, the engine, the levels and the game.
    pub fn prg(&self) -> Vec<u8> {
        self.assembly.prg.clone()
    }

    /// The first level alone, for the `load_level` of a game with the same tile size, layout and
    /// colour scroll. The data has no load address, since it can lie anywhere.
    pub fn level_data(&self) -> Vec<u8> {
        self.image.levels[0].clone()
    }

    /// What lies where while the game runs, from `$0801` to `$cfff`.
    pub fn memory(&self) -> Vec<MemoryBlock> {
        self.image.plan.describe(image::end_of(&self.assembly))
    }

    /// What the game chose by itself and what it found in the levels, in a few sentences on one line.
    pub fn summary(&self) -> Option<&str> {
        self.summary.as_deref()
    }

    /// What someone who builds a game on the source should be told.
    pub fn notices(&self) -> Vec<ExportNotice> {
        let (tiling, panel) = (&self.image.tilings[0], self.engine.model.scroller.panel.as_ref());
        let music = self.engine.music.as_ref();
        let notices = [
            (!tiling.has_the_files_tiles, ExportNotice::PackedTiles),
            (!tiling.codes.are_the_files, ExportNotice::PackedChars),
            (!tiling.has_materials, ExportNotice::NoMaterials),
            (!panel.is_none_or(|it| has_letters(it)), ExportNotice::PanelLacksLetters),
            (!self.screens_have_letters, ExportNotice::ScreenLacksLetters),
            (music.is_some_and(|it| it.analysis.has_second_sid), ExportNotice::SecondSid),
            (self.engine.has_start_level() && !self.engine.packs_levels, ExportNotice::NoFreshCopy),
        ];
        notices.into_iter().filter_map(|(applies, notice)| applies.then_some(notice)).collect()
    }

    pub(crate) fn address(&self, label: &str) -> u16 {
        self.assembly.address(label).unwrap_or_else(|| panic!("the engine has no {label}"))
    }
}

fn has_letters(picture: &PanelArt) -> bool {
    !picture.printable & LETTERS_AND_DIGITS == 0
}
