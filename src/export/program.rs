//! A level, its settings and a game, as one program.

use std::io;

use super::budget::{Budget, Measurement};
use super::engine::{self, Engine};
use super::error::{self, ExportError, ExportNotice, Refusal};
use super::example::Example;
use super::folder::{self, Assembler, Folder, FolderError, FolderUpdate, Part, SourceFile};
use super::image::Image;
use super::memory_plan::{LOAD_ADDRESS, MemoryBlock};
use super::stage::Stage;
use super::{Extras, generate, legacy, test_flight};
use crate::asm::Assembly;
use crate::c64::VideoStandard;
use crate::demo::{Demo, Settings};
use crate::level::{Level, Region};
use crate::run::ExtraLoad;
use crate::scroller::PanelArt;

const RTS: u8 = 0x60;

/// The letters, space and the digits, as bits of their screen codes.
const LETTERS_AND_DIGITS: u64 = 0x03ff_0001_07ff_fffe;

/// A level and its settings, ready to run on a C64.
#[derive(Clone, Debug)]
pub struct Program {
    pub(super) image: Image,
    pub(super) game: Vec<Part>,
    pub(super) assembly: Assembly,
    pub(super) engine: Engine,
    /// The ship over a level that is the slowest everywhere, and a model that moves as it does.
    pub(super) slowest_prg: Vec<u8>,
    pub(super) slowest_model: Demo,
    pub(super) example: Option<Example>,
    screens_have_letters: bool,
    music_cycles: u32,
    /// What it was made from, for a folder that has the engine of 0.1.0.
    settings: Settings,
    region: Region,
}

impl Program {
    /// The engine counts its stars in one byte.
    pub const MAX_STARS: usize = error::MAX_STARS;

    /// Music that takes longer may still be playing when the next frame should start.
    pub const MAX_MUSIC_CYCLES: u32 = 2800;

    /// The program for a whole level.
    ///
    /// # Errors
    ///
    /// If the level does not fit in memory or has more than 256 tiles in use, or the settings have
    /// too many stars or a mistake that the engine does not make. Raster time is not checked: that
    /// is [`Self::measure`].
    pub fn new(level: &Level, settings: &Settings) -> Result<Self, ExportError> {
        Self::with_extras(level, settings, &Extras::default())
    }

    /// The same with more than the level.
    ///
    /// # Errors
    ///
    /// As for [`Self::new`].
    pub fn with_extras(
        level: &Level,
        settings: &Settings,
        extras: &Extras,
    ) -> Result<Self, ExportError> {
        Self::build(
            level,
            settings,
            Region { corner: Default::default(), ..level.region() },
            extras,
            &engine::ship(),
        )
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
        Self::build(level, settings, region, &Extras::default(), &engine::ship())
    }

    /// The program has the ship, and leaves room for `largest_game` in its place.
    pub(super) fn build(
        level: &Level,
        settings: &Settings,
        region: Region,
        extras: &Extras,
        largest_game: &[Part],
    ) -> Result<Self, ExportError> {
        if let Some(&mistake) = settings.mistakes.iter().find(|it| !it.needs_the_beam()) {
            return Err(Refusal::Mistake(mistake).into());
        }
        if settings.stars > Self::MAX_STARS {
            return Err(Refusal::TooManyStars(settings.stars).into());
        }
        let stages = Stage::all(level, settings, region, extras)?;
        let screens: Vec<_> = extras.screens.iter().map(|(_, it)| PanelArt::screen(it)).collect();
        let (mut engine, game) = (Engine::new(&stages[0], settings, extras)?, engine::ship());
        let mut image = Image::new(&engine, &stages, &screens, largest_game);
        if matches!(image, Err(Refusal::Misfit(_))) && engine.packs_levels && stages.len() == 1 {
            engine.packs_levels = false;
            image = Image::new(&engine, &stages, &screens, largest_game);
        }
        // A level with no free code shows no stars. It has their code only for other levels.
        if image.is_err() && stages.len() == 1 && level.star_code().is_none() && settings.stars > 0
        {
            let settings = Settings { stars: 0, ..settings.clone() };
            return Self::build(level, &settings, region, extras, largest_game);
        }
        let image = image?;

        let slowest =
            (0..stages.len()).max_by_key(|&it| (stages[it].room(), image.tilings[it].tiles.len()));
        let slowest = slowest.unwrap_or(0);
        let mut program = Self {
            assembly: engine::assemble(&image.parts, &game),
            image,
            game,
            engine,
            slowest_prg: Vec::new(),
            slowest_model: stages[slowest].model.clone(),
            screens_have_letters: screens.iter().all(has_letters),
            example: None,
            music_cycles: 0,
            settings: settings.clone(),
            region: stages[0].region,
        };
        program.slowest_prg = program.with_slowest_level(slowest);
        Ok(program)
    }

    /// The same with another game in the ship's place. The budget is still the ship's.
    pub(super) fn with_game(self, game: Vec<Part>) -> Self {
        Self { assembly: engine::assemble(&self.image.parts, &game), game, ..self }
    }

    /// The same program, whose budget counts so many cycles for each call of `game_music`.
    #[must_use]
    pub fn with_music(self, cycles: u32) -> Self {
        Self { music_cycles: cycles, ..self }
    }

    /// The `.prg` file: a load address of `$0801`, a SYS line, the engine, the level and the game.
    pub fn prg(&self) -> Vec<u8> {
        self.assembly.prg.clone()
    }

    /// The level alone, for the `load_level` of a game with the same tile size, layout and colour
    /// scroll. It has no load address, since it can lie anywhere.
    pub fn level_data(&self) -> Vec<u8> {
        self.image.levels[0].clone()
    }

    /// What lies where while the game runs, from `$0801` to `$cfff`.
    pub fn memory(&self) -> Vec<MemoryBlock> {
        self.image.plan.describe(engine::end_of(&self.assembly))
    }

    /// The files from which `acme -f cbm -o game.prg main.asm` makes the same bytes.
    pub fn source(&self) -> Vec<SourceFile> {
        self.source_for(Assembler::Acme)
    }

    /// The files from which this assembler makes the same bytes.
    pub fn source_for(&self, assembler: Assembler) -> Vec<SourceFile> {
        folder::files(assembler, &self.image.parts, &self.game, &self.assembly)
    }

    /// What to write into a folder that may hold somebody's game. A generated file that was edited
    /// is first copied aside, and one of the user's is written only if it is missing and needed. A
    /// folder from softscroll 0.1.0 keeps its engine, and gets the level for that. The example game
    /// of 0.2.0 gets the settings that it was written for.
    ///
    /// `read` fetches a file by its name, or fails with [`io::ErrorKind::NotFound`]. With no
    /// `assembler`, a folder keeps its own and a new one is for ACME.
    ///
    /// # Errors
    ///
    /// If the folder is for another assembler or for the example, its old engine cannot do what this program does, or
    /// a file is in the way or cannot be read.
    pub fn update_folder(
        &self,
        assembler: Option<Assembler>,
        read: impl Fn(&str) -> io::Result<Vec<u8>>,
    ) -> Result<FolderUpdate, FolderError> {
        let folder = Folder(&read);
        let assembler = assembler.or(folder.assembler()?).unwrap_or_default();
        let main = folder.text(assembler.main())?;
        if self.example.is_none() && Example::needs_stages(&main) {
            return Err(FolderError::NeedsExample);
        }
        let old_example = self.example.as_ref().filter(|_| Example::is_of_0_2_0(&main));
        if let Some(Ok(program)) = old_example.map(Example::as_in_0_2_0) {
            folder.update(assembler, &program.source_for(assembler))
        } else if legacy::has_old_engine(&folder)? {
            if !self.engine.extras.is_empty() || self.engine.sheet.is_some() {
                let lack = "takes one level and nothing else: no tune, sprites, screens or markers";
                return Err(FolderError::OldEngine(lack.into()));
            }
            legacy::update(
                &folder,
                assembler,
                self.engine.model.level(),
                &self.settings,
                self.region,
            )
        } else {
            folder.update(assembler, &self.source_for(assembler))
        }
    }

    /// What someone who builds a game on the source should be told.
    pub fn notices(&self) -> Vec<ExportNotice> {
        let (tiling, panel) = (&self.image.tilings[0], self.engine.model.scroller.panel.as_ref());
        let music = self.engine.music.as_ref();
        let has_a_file = !self.example.as_ref().is_some_and(|it| it.has_own_level);
        let notices = [
            (has_a_file && !tiling.has_the_files_tiles, ExportNotice::PackedTiles),
            (has_a_file && !tiling.codes.are_the_files, ExportNotice::PackedChars),
            (!tiling.has_materials, ExportNotice::NoMaterials),
            (!panel.is_none_or(|it| has_letters(it)), ExportNotice::PanelLacksLetters),
            (!self.screens_have_letters, ExportNotice::ScreenLacksLetters),
            (music.is_some_and(|it| it.analysis.has_second_sid), ExportNotice::SecondSid),
            (self.engine.extras.unpacks() && !self.engine.packs_levels, ExportNotice::NoFreshCopy),
        ];
        notices.into_iter().filter_map(|(applies, notice)| applies.then_some(notice)).collect()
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
        let flight = test_flight::plan(&self.slowest_model);
        let measurement =
            Measurement::start(&self.slowest_prg, flight, video, self.slowest_load(video));
        measurement.of_engine(&self.engine)
    }

    pub(super) fn slowest_load(&self, video: VideoStandard) -> ExtraLoad {
        let of_tune = self.engine.music.as_ref().map_or(0, |music| music.cycles(video));
        let music_cycles = self.music_cycles.saturating_add(of_tune).into();
        let mut load = ExtraLoad { music_cycles, ..ExtraLoad::default() };
        if self.engine.multiplexes() {
            let playfield = self.engine.model.layout().playfield();
            let places = test_flight::slowest_sprites(playfield, self.engine.extras.sprite_count());
            load.pokes_at = self.address("sort_sprites");
            for (sprite, y) in (0..).zip(places) {
                // A hires sprite behind the level, on the left, takes the slower way at each branch.
                let bytes = [("sprite_y", y), ("sprite_colour", 0x40), ("sprite_x_high", 0)];
                load.pokes.extend(bytes.map(|(table, byte)| (self.address(table) + sprite, byte)));
            }
        }
        load
    }

    /// The level is all sky, so that every star shows. And it is all the last tile, whose reads cross
    /// the most pages. It is not unpacked, and the tune is not run: the load stands for that.
    fn with_slowest_level(&self, number: usize) -> Vec<u8> {
        let (mut prg, tiling) = (self.prg(), &self.image.tilings[number]);
        let level = &self.image.levels[number];
        let copy = &mut prg[self.offset("level")..][..level.len()];
        copy.copy_from_slice(level);
        let codes = tiling.tiles.len() * tiling.tiles[0].len();
        copy[generate::BYTES_BEFORE_TILES..][..codes].fill(tiling.codes.sky.0);
        copy[level.len() - tiling.map.len()..].fill((tiling.tiles.len() - 1) as u8);
        for routine in ["set_up_files", "play_song"] {
            if self.assembly.address(routine).is_some() {
                prg[self.offset(routine)] = RTS;
            }
        }
        prg
    }

    pub(super) fn address(&self, label: &str) -> u16 {
        self.assembly.address(label).unwrap_or_else(|| panic!("the engine has no {label}"))
    }

    /// Where a label is in the `.prg`.
    fn offset(&self, label: &str) -> usize {
        usize::from(self.address(label) - LOAD_ADDRESS) + 2
    }
}

fn has_letters(picture: &PanelArt) -> bool {
    !picture.printable & LETTERS_AND_DIGITS == 0
}
