//! Chooses the example's settings, and builds it with the best ones that leave it enough time.

use super::course::{Course, Flight};
use super::stages_file::StagesFile;
use super::summary::Summary;
use super::{art, enemy_art, trial};
use crate::demo::{Axes, Panel, PanelPlace, Preset, Settings};
use crate::engine::Part;
use crate::export::build::Refusal;
use crate::export::build::game::{GameSource, Trial};
use crate::export::build::tiling::Tiling;
use crate::export::{ExportError, Extras, NamedLevel, Program, SpriteCount};
use crate::games::game::Options;
use crate::level::Level;
use crate::sprite_art::SpriteArt;

/// How many shapes the game loads beside a sheet: its shots and blasts, and its own enemies.
const EFFECT_SHAPES: usize = 6;
const ENEMY_SHAPES: usize = 10;

pub(super) fn build(
    levels: &[NamedLevel],
    settings: &Settings,
    extras: &Extras,
    options: &Options,
) -> Result<Program, ExportError> {
    let first = &levels.first().ok_or(Refusal::NoLevel)?.level;
    let mut extras = extras.clone();
    extras.screens.extend(art::screens(Some(&**first).filter(|_| !options.ignores_materials)));
    let given_sprites = settings.sprite_art.as_ref().map_or(0, SpriteArt::count);
    let maker = Maker { levels, extras, options, given_sprites };

    // Each choice takes less time than the one before. Only fewer sprites take less memory.
    let mut choices = maker.choices(settings).into_iter().peekable();
    loop {
        let (settings, sprites) = choices.next().expect("the last choice returns");
        let made = maker.make(&settings, sprites, !options.ignores_materials);
        while made.is_err() && choices.next_if(|next| next.1 == sprites).is_some() {}
        if choices.peek().is_none() || made.as_ref().is_ok_and(|(_, summary)| summary.has_time) {
            let (mut program, summary) = made?;
            program.summary = Some(summary.to_string());
            return Ok(program);
        }
    }
}

/// The example, for one choice of settings.
struct Example<'a>(StagesFile<'a>);

macro_rules! files {
    ($($name:literal),*) => { vec![$(Part::new($name, include_str!($name))),*] };
}

impl GameSource for Example<'_> {
    fn files(&self) -> Vec<Part> {
        files![
            "main.asm",
            "sound.asm",
            "status.asm",
            "objects.asm",
            "player.asm",
            "enemies.asm",
            "ground.asm",
            "title.asm",
            "shapes.asm"
        ]
    }

    fn tables(&self, tilings: &[Tiling]) -> Vec<Part> {
        vec![self.0.part(tilings)]
    }

    fn spare_shapes(&self) -> usize {
        EFFECT_SHAPES + ENEMY_SHAPES * usize::from(self.0.enemy_looks.is_empty())
    }

    fn trial(&self) -> Trial {
        trial::TRIAL
    }
}

struct Maker<'a> {
    levels: &'a [NamedLevel],
    extras: Extras,
    options: &'a Options,
    given_sprites: usize,
}

impl Maker<'_> {
    fn level(&self) -> &Level {
        &self.levels[0].level
    }

    fn flies_up(&self, settings: &Settings) -> bool {
        let is_tall =
            self.level().is_tall() || self.level().height() > self.level().width().max(26);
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
        let is_one_screen = settings.axes == Axes::X && (21..30).contains(&self.level().height());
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
    ) -> Result<(Program, Summary), ExportError> {
        let layout = settings.layout().map_err(Refusal::Settings)?;
        let flight = Flight::new(layout, self.flies_up(settings), uses_materials);
        let levels: Vec<&Level> = self.levels.iter().map(|it| &*it.level).collect();
        let start = |number| settings.start.filter(|_| number == 0);
        let courses: Vec<Course> = (levels.iter().enumerate())
            .flat_map(|(number, level)| flight.courses(level, number, start(number)))
            .collect();
        let game = Example(StagesFile {
            flies_up: flight.is_up,
            levels: &levels,
            courses: &courses,
            enemy_looks: enemy_art::looks(settings, self.level()),
            has_own_panel: settings.panel.as_ref().is_some_and(|panel| panel.art.is_none()),
            fence: art::fence_in(self.level()).filter(|_| uses_materials && levels.len() == 1),
        });
        let extras = Extras { sprites: Some(sprites), ..self.extras.clone() };
        let built = Program::build(self.levels, settings, &extras, &game);
        let most_sprites = built.as_ref().err().and_then(ExportError::most_sprites);
        if let Some(settings) = most_sprites.and_then(|most| enemy_art::cut_sheet(settings, most)) {
            return self.make(&settings, sprites, uses_materials);
        }
        let program = built?;
        if uses_materials && program.image.tilings.iter().any(|it| !it.has_materials) {
            return self.make(settings, sprites, false);
        }
        let has_time = trial::has_time(&program);
        Ok((
            program,
            Summary::new(&flight, &courses, settings, sprites, self.given_sprites, has_time),
        ))
    }
}
