//! Builds one program from levels, settings, extras and a game.

use super::engine::Engine;
use super::error::{self, ExportError, Refusal};
use super::extras::{Extras, NamedLevel};
use super::game::{GameSource, Trial};
use super::generate;
use super::image::{self, Image};
use super::memory_plan::MemoryBlock;
use super::music::Music;
use super::notice::{ExportNotice, LevelNotice};
use super::race;
use super::stage::Stage;
use crate::asm::Assembly;
use crate::demo::{Notice, Settings};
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
}

impl Program {
    /// The engine counts its stars in one byte.
    pub const MAX_STARS: usize = error::MAX_STARS;

    /// Music that takes longer may still be playing when the next frame should start.
    pub const MAX_MUSIC_CYCLES: u32 = race::MAX_MUSIC_CYCLES;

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
        if extras.bullets > Extras::MAX_BULLETS {
            return Err(Refusal::TooManyBullets(extras.bullets).into());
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
        })
    }

    /// The `.prg` file: a load address of `$0801`, a SYS line, the engine, the levels and the game.
    pub fn prg(&self) -> Vec<u8> {
        self.assembly.prg.clone()
    }

    /// The first level alone, for the `load_level` of a game with the same tile size, layout,
    /// colour scroll, wrapping, star layers, bullets and size of backdrop. The data has no load address, since it can lie anywhere.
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

    /// What the user should be told.
    pub fn notices(&self) -> Vec<ExportNotice> {
        let (engine, panel) = (&self.engine, self.engine.model.scroller.panel.as_ref());
        let mut notices =
            Vec::from_iter((0..self.stages.len()).flat_map(|it| self.level_notices(it)));
        notices
            .extend(panel.filter(|it| !has_letters(it)).map(|_| ExportNotice::PanelLacksLetters));
        let screens =
            engine.extras.screens.iter().filter(|it| !has_letters(&PanelArt::screen(&it.level)));
        notices.extend(screens.map(|it| ExportNotice::ScreenLacksLetters(it.name.clone())));
        notices.extend(engine.music.iter().flat_map(Music::notices));
        notices.extend(
            (engine.has_start_level() && !engine.packs_levels).then_some(ExportNotice::NoFreshCopy),
        );
        notices
    }

    fn level_notices(&self, number: usize) -> impl Iterator<Item = ExportNotice> {
        let (stage, tiling, prefix) =
            (&self.stages[number], &self.image.tilings[number], generate::file_prefix(number));
        // The layout is chosen for the first level.
        let applies = move |it: &Notice| number == 0 || !matches!(it, Notice::RoomForPanel { .. });
        let of_flight = stage.model.notices().into_iter().filter(applies).map(LevelNotice::Flight);
        let of_tiling = [
            (!tiling.has_the_files_tiles).then(|| LevelNotice::PackedTiles(prefix.clone())),
            (!tiling.codes.are_the_files).then_some(LevelNotice::PackedChars(prefix)),
            (!tiling.has_materials).then_some(LevelNotice::NoMaterials),
        ];
        let notices = of_flight.chain(of_tiling.into_iter().flatten());
        notices.map(move |notice| ExportNotice::Level { number, name: stage.name.clone(), notice })
    }

    pub(crate) fn address(&self, label: &str) -> u16 {
        self.assembly.address(label).unwrap_or_else(|| panic!("the engine has no {label}"))
    }
}

fn has_letters(picture: &PanelArt) -> bool {
    !picture.printable & LETTERS_AND_DIGITS == 0
}
