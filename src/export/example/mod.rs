//! The example game in `src/engine/example`, on any level: see `docs/example.md`.

mod art;
mod course;
mod enemy_art;
mod legend;
mod stages_file;
mod summary;
mod timing;
mod wrecks;

use std::sync::Arc;

use super::folder::{Part, part};
use super::{ExportError, Extras, Program, SpriteCount};
use crate::demo::{Axes, Panel, PanelPlace, Preset, Settings};
use crate::level::{Level, Region};
use crate::sprite_art::SpriteArt;
use course::{Course, Flight};
use stages_file::StagesFile;
pub use summary::ExampleSummary;

/// How many shapes the game loads beside a sheet: its shots and blasts, and its own enemies.
const EFFECT_SHAPES: usize = 6;
const ENEMY_SHAPES: usize = 10;

/// What [`Program::example_on`] may decide by itself. The default is all of it. It also chooses the
/// number of sprites, if [`Extras::sprites`] is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExampleOptions {
    /// Whether it replaces [`Settings::panel`].
    pub chooses_panel: bool,
    /// Whether it replaces [`Settings::preset`].
    pub chooses_preset: bool,
    /// Whether it replaces [`Settings::axes`].
    pub chooses_axes: bool,
    /// Whether the level's materials mean nothing to the game.
    pub ignores_materials: bool,
}

impl Default for ExampleOptions {
    fn default() -> Self {
        Self {
            chooses_panel: true,
            chooses_preset: true,
            chooses_axes: true,
            ignores_materials: false,
        }
    }
}

/// What a program knows if it is the example.
#[derive(Clone, Debug)]
pub(super) struct Example {
    summary: ExampleSummary,
    /// As it was given.
    level: Arc<Level>,
    /// Whether it plays on its own form of the built-in level, which is in no file.
    pub(super) has_own_level: bool,
}

macro_rules! written {
    ($($name:literal),*) => {
        vec![$(part!($name, include_str!(concat!("../../engine/example/", $name, ".asm")))),*]
    };
}

fn game() -> Vec<Part> {
    written!["main", "sound", "status", "objects", "player", "enemies", "ground", "title", "shapes"]
}

impl Program {
    /// The example game on the built-in level.
    pub fn example() -> Self {
        let (settings, extras, options) = Default::default();
        Self::example_on(&Level::built_in(), &settings, &extras, &options)
            .expect("the built-in level fits")
    }

    /// A small shooting game on any level. A wide level is flown sideways and a tall one upwards.
    /// Further levels are the next stages, and the first screen is the title. [`Self::measure`]
    /// gives the budget of the ship in the game's place.
    ///
    /// # Errors
    ///
    /// As for [`Self::with_extras`]. A game that may drop frames is no error: its
    /// [summary](Self::example_summary) says so.
    pub fn example_on(
        level: &Level,
        settings: &Settings,
        extras: &Extras,
        options: &ExampleOptions,
    ) -> Result<Self, ExportError> {
        let fenced = (*level == Level::built_in()).then(art::fenced_level);
        let mut extras = extras.clone();
        let flown = fenced.as_ref().unwrap_or(level);
        extras.screens.extend(art::screens(Some(flown).filter(|_| !options.ignores_materials)));
        let maker = Maker {
            given: Arc::new(level.clone()),
            given_sprites: settings.sprite_art.as_ref().map_or(0, SpriteArt::count),
            level: flown,
            is_fenced: fenced.is_some(),
            extras,
            options: *options,
        };

        // Each choice takes less time than the one before. Only fewer sprites take less memory.
        let mut choices = maker.choices(settings).into_iter().peekable();
        loop {
            let (settings, sprites) = choices.next().expect("the last choice returns");
            let made = maker.make(&settings, sprites, !options.ignores_materials);
            while made.is_err() && choices.next_if(|next| next.1 == sprites).is_some() {}
            let has_time = |it: &Self| it.example_summary().is_some_and(|it| it.has_time);
            if choices.peek().is_none() || made.as_ref().is_ok_and(has_time) {
                return made;
            }
        }
    }

    /// What the example chose and found. `None` for any other program.
    pub fn example_summary(&self) -> Option<ExampleSummary> {
        self.example.as_ref().map(|example| example.summary.clone())
    }
}

impl Example {
    /// Whether a folder's main file is that of the example in softscroll 0.2.0, which had other files.
    pub(super) fn is_of_0_2_0(main: &str) -> bool {
        main.contains("\"figures.") && !Self::needs_stages(main)
    }

    /// Whether a folder's main file uses the generated `stages.asm`.
    pub(super) fn needs_stages(main: &str) -> bool {
        main.contains("ss_stages")
    }

    /// The engine and the level that that game was written for.
    pub(super) fn as_in_0_2_0(&self) -> Result<Program, ExportError> {
        let panel = Some(Panel { at: PanelPlace::Top, ..Panel::new(4) });
        Program::new(&self.level, &Settings { panel, axes: Axes::X, ..Settings::default() })
    }
}

struct Maker<'a> {
    given: Arc<Level>,
    given_sprites: usize,
    level: &'a Level,
    /// Whether that is the game's own form of the built-in level.
    is_fenced: bool,
    extras: Extras,
    options: ExampleOptions,
}

impl Maker<'_> {
    fn flies_up(&self, settings: &Settings) -> bool {
        let is_tall = self.level.is_tall() || self.level.height() > self.level.width().max(26);
        let has_top_panel = settings.panel.as_ref().is_some_and(|it| it.at == PanelPlace::Top);
        match settings.axes {
            _ if self.options.chooses_axes => {
                is_tall && (self.options.chooses_panel || !has_top_panel)
            }
            Axes::Both => is_tall,
            axes => axes == Axes::Y,
        }
    }

    /// The settings to try, the best first.
    fn choices(&self, settings: &Settings) -> Vec<(Settings, SpriteCount)> {
        let mut settings = settings.clone();
        if self.options.chooses_axes {
            settings.axes = if self.flies_up(&settings) { Axes::Y } else { Axes::X };
            settings.multidirectional = false;
        }
        // It is as fast as the game flies, and leaves the most time.
        if self.options.chooses_preset {
            settings.preset = Preset::Article;
        }
        // A level of one screen's height loses the least to a small panel.
        let is_one_screen = settings.axes == Axes::X && (21..30).contains(&self.level.height());
        let rows = if is_one_screen { 2 } else { 4 };
        let at = if settings.axes == Axes::X { PanelPlace::Top } else { PanelPlace::Bottom };
        let with_panel = |rows| {
            let own = Some(Panel { at, ..Panel::new(rows) });
            let panel = if self.options.chooses_panel { own } else { settings.panel.clone() };
            Settings { panel, ..settings.clone() }
        };
        let (many, few) = (SpriteCount::Sixteen, SpriteCount::Eight);
        let mut choices = [(rows, many), (rows, few), (8, few)]
            .map(|(rows, sprites)| (with_panel(rows), self.extras.sprites.unwrap_or(sprites)))
            .to_vec();
        choices.dedup();
        choices
    }

    fn make(
        &self,
        settings: &Settings,
        sprites: SpriteCount,
        uses_materials: bool,
    ) -> Result<Program, ExportError> {
        let layout = settings.layout().map_err(super::error::Refusal::Settings)?;
        let flight = Flight::new(layout, self.flies_up(settings), uses_materials);
        let further = self.extras.levels.iter().map(|(_, level)| level);
        let levels: Vec<&Level> = [self.level].into_iter().chain(further).collect();
        let start = |number| settings.start.filter(|_| number == 0 && !self.is_fenced);
        let courses: Vec<Course> = (levels.iter().enumerate())
            .flat_map(|(number, level)| flight.courses(level, number, start(number)))
            .collect();
        let file = StagesFile {
            flies_up: flight.is_up,
            levels: &levels,
            courses: &courses,
            enemy_looks: enemy_art::looks(settings, self.level),
            has_own_panel: settings.panel.as_ref().is_some_and(|panel| panel.art.is_none()),
            has_fences: self.is_fenced && uses_materials,
        };
        let spare_shapes = EFFECT_SHAPES + ENEMY_SHAPES * usize::from(file.enemy_looks.is_empty());
        let extras = Extras { sprites: Some(sprites), spare_shapes, ..self.extras.clone() };

        // The file's size does not depend on the tiles, which are not known yet.
        let sized = [vec![file.part(&[])], game()].concat();
        let whole = Region { corner: Default::default(), ..self.level.region() };
        let built = Program::build(self.level, settings, whole, &extras, &sized);
        let most_sprites = built.as_ref().err().and_then(ExportError::most_sprites);
        if let Some(settings) = most_sprites.and_then(|most| enemy_art::cut_sheet(settings, most)) {
            return self.make(&settings, sprites, uses_materials);
        }
        let mut program = built?;
        if uses_materials && program.image.tilings.iter().any(|it| !it.has_materials) {
            return self.make(settings, sprites, false);
        }
        program.image.parts.push(file.part(&program.image.tilings));

        let has_time = timing::has_time(&program, &courses);
        let summary =
            ExampleSummary::new(&flight, &courses, settings, sprites, self.given_sprites, has_time);
        program.example =
            Some(Example { summary, level: self.given.clone(), has_own_level: self.is_fenced });
        Ok(program.with_game(game()))
    }
}
