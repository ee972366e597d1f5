//! A level, its settings and a game, as one program.

use std::io;

use super::budget::{Budget, Measurement};
use super::engine::{self, Engine};
use super::error::{self, ExportError, ExportNotice, Refusal};
use super::folder::{self, Assembler, Folder, FolderError, FolderUpdate, Part, SourceFile, part};
use super::span::Span;
use super::tiling::Tiling;
use super::{Extras, generate, legacy, test_flight};
use crate::asm::Assembly;
use crate::c64::VideoStandard;
use crate::demo::{Demo, Settings};
use crate::level::{Level, Region};
use crate::run::Load;
use crate::scroller::Axis;

/// The letters, space and the digits, as bits of their screen codes.
const LETTERS_AND_DIGITS: u64 = 0x03ff_0001_07ff_fffe;

/// A level and its settings, ready to run on a C64.
#[derive(Clone, Debug)]
pub struct Program {
    pub(super) generated: Vec<Part>,
    pub(super) game: Vec<Part>,
    pub(super) assembly: Assembly,
    pub(super) tiling: Tiling,
    pub(super) engine: Engine,
    /// The ship over a level that is the slowest everywhere.
    pub(super) slowest_prg: Vec<u8>,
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
        Self::build(level, settings, region, &Extras::default())
    }

    fn build(
        level: &Level,
        settings: &Settings,
        region: Region,
        extras: &Extras,
    ) -> Result<Self, ExportError> {
        if let Some(&mistake) = settings.mistakes.iter().find(|it| !it.needs_the_beam()) {
            return Err(Refusal::Mistake(mistake).into());
        }
        if settings.stars > Self::MAX_STARS {
            return Err(Refusal::TooManyStars(settings.stars).into());
        }
        let (width, height) = (level.width(), level.height());
        let region =
            region.within([width, height]).ok_or(Refusal::EmptyRegion { region, width, height })?;
        let mut model = Demo::new(level.clone(), settings).map_err(Refusal::Settings)?;
        let start = region.relative(settings.start.unwrap_or(level.start()));
        model.scroller.axes = Axis::pair_in(model.scroller.geometry, region.size(), start.into());

        let spans = Span::pair(&model.scroller, region);
        let engine = Engine::new(model, spans, extras.clone());
        let (mut generated, game, scroller) =
            (engine.parts(), engine::ship(), &engine.model.scroller);
        let tiling = Tiling::new(scroller, region, room_for_tiles_and_map(&generated, &game))?;
        generated.push(part!("level", generate::level(scroller, &tiling)));
        let assembly = engine::assemble(&generated, &game);
        let mut program = Self {
            generated,
            game,
            assembly,
            tiling,
            engine,
            slowest_prg: Vec::new(),
            music_cycles: 0,
            settings: settings.clone(),
            region,
        };
        program.slowest_prg = program.with_slowest_level();
        Ok(program)
    }

    /// The same with another game in the ship's place. The budget is still the ship's.
    pub(super) fn with_game(self, game: Vec<Part>) -> Self {
        Self { assembly: engine::assemble(&self.generated, &game), game, ..self }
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
        self.assembly.prg[self.offset("level")..self.offset("level_end")].to_vec()
    }

    /// The files from which `acme -f cbm -o game.prg main.asm` makes the same bytes.
    pub fn source(&self) -> Vec<SourceFile> {
        self.source_for(Assembler::Acme)
    }

    /// The files from which this assembler makes the same bytes.
    pub fn source_for(&self, assembler: Assembler) -> Vec<SourceFile> {
        folder::files(assembler, &self.generated, &self.game, &self.assembly)
    }

    /// What to write into a folder that may hold somebody's game. A generated file that was edited
    /// is first copied aside, and one of the user's is written only if it is missing and needed. A
    /// folder from softscroll 0.1.0 keeps its engine, and gets the level for that.
    ///
    /// `read` fetches a file by its name, or fails with [`io::ErrorKind::NotFound`]. With no
    /// `assembler`, a folder keeps its own and a new one is for ACME.
    ///
    /// # Errors
    ///
    /// If the folder is for another assembler, its old engine cannot do what this program does, or
    /// a file is in the way or cannot be read.
    pub fn update_folder(
        &self,
        assembler: Option<Assembler>,
        read: impl Fn(&str) -> io::Result<Vec<u8>>,
    ) -> Result<FolderUpdate, FolderError> {
        let folder = Folder(&read);
        let assembler = assembler.or(folder.assembler()?).unwrap_or_default();
        if legacy::has_old_engine(&folder)? {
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
        let (tiling, panel) = (&self.tiling, self.engine.model.scroller.panel.as_ref());
        let notices = [
            (!tiling.has_the_files_tiles, ExportNotice::PackedTiles),
            (!tiling.codes.are_the_files, ExportNotice::PackedChars),
            (!tiling.has_materials, ExportNotice::NoMaterials),
            (
                panel.is_some_and(|it| !it.printable & LETTERS_AND_DIGITS != 0),
                ExportNotice::PanelLacksLetters,
            ),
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
        let flight = test_flight::plan(&self.engine.model);
        let measurement = Measurement::start(&self.slowest_prg, flight, video, self.slowest_load());
        measurement.of_engine(&self.engine.timetable, self.engine.multiplexes())
    }

    pub(super) fn slowest_load(&self) -> Load {
        let mut load = Load { music_cycles: self.music_cycles.into(), ..Load::default() };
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

    /// All sky, so that every star shows; and all the last tile, whose reads cross the most pages.
    fn with_slowest_level(&self) -> Vec<u8> {
        let mut prg = self.prg();
        prg[self.offset("tile_codes")..self.offset("tile_colours")].fill(self.tiling.codes.sky.0);
        prg[self.offset("tile_map")..self.offset("level_end")]
            .fill((self.tiling.tiles.len() - 1) as u8);
        prg
    }

    pub(super) fn address(&self, label: &str) -> u16 {
        self.assembly.address(label).unwrap_or_else(|| panic!("the engine has no {label}"))
    }

    /// Where a label is in the `.prg`.
    fn offset(&self, label: &str) -> usize {
        usize::from(self.address(label) - engine::LOAD_ADDRESS) + 2
    }
}

/// The engine's size depends on the settings, so it is assembled once without a level.
fn room_for_tiles_and_map(engine: &[Part], game: &[Part]) -> usize {
    let without_level = [engine, &[part!("level", "level")]].concat();
    let taken = engine::assemble(&without_level, game).prg.len() - 2 + generate::BYTES_BEFORE_TILES;
    usize::from(engine::IO - engine::LOAD_ADDRESS) - taken
}
