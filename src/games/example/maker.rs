//! Chooses the example's settings, and builds it with the best ones that leave it enough time.

use super::course::{Course, Flight};
use super::materials::Roles;
use super::stages_file::StagesFile;
use super::{art, enemy_art, shapes, summary, trial};
use crate::demo::{Axes, Panel, PanelPlace, Preset, Settings};
use crate::engine::Part;
use crate::export::build::Refusal;
use crate::export::build::game::{GameSource, Trial};
use crate::export::build::tiling::Tiling;
use crate::export::{ExportError, Extras, NamedLevel, Program, SpriteCount};
use crate::games::game::Options;
use crate::level::Level;

const NAME: &str = "skylane";
const TOO_SLOW: &str =
    "It may drop frames, since these settings and files leave it too little time.";

/// How many shapes the game loads beside a sheet: its shots and blasts, and its own enemies.
const EFFECT_SHAPES: usize = 6;
const ENEMY_SHAPES: usize = 10;

pub(super) fn build(
    levels: &[NamedLevel],
    settings: &Settings,
    extras: &Extras,
    options: &Options,
) -> Result<Program, ExportError> {
    levels.first().ok_or(Refusal::NoLevel)?;
    // The game may replace the other settings, so only the ship is checked here.
    let Settings { sprite_art, ship_sprite, .. } = settings.clone();
    Settings { sprite_art, ship_sprite, ..Settings::default() }
        .layout()
        .map_err(Refusal::Settings)?;
    let (settings, looks, notices) = enemy_art::take(settings, options, levels)?;
    let maker = Maker { levels, extras, options, looks };

    // Each choice takes less time than the one before. Only fewer sprites take less memory.
    let mut choices = maker.choices(&settings).into_iter().peekable();
    loop {
        let (settings, sprites) = choices.next().expect("the last choice returns");
        let made = maker.make(&settings, sprites, Roles::of(options));
        while made.is_err() && choices.next_if(|next| next.1 == sprites).is_some() {}
        let has_time = made.as_ref().is_ok_and(|(program, _)| trial::has_time(program));
        if has_time || choices.peek().is_none() {
            let (mut program, mut sentences) = made?;
            sentences.extend(notices.into_iter().chain((!has_time).then(|| TOO_SLOW.into())));
            program.summary = Some(sentences.join(" "));
            return Ok(program);
        }
    }
}

macro_rules! files {
    ($($name:literal),*) => { [$(Part::new(concat!($name, ".asm"), include_str!(concat!($name, ".asm")))),*] };
}

impl GameSource for StagesFile<'_> {
    fn files(&self) -> Vec<Part> {
        let code =
            files!["main", "sound", "status", "objects", "player", "enemies", "ground", "title"];
        code.into_iter().chain([shapes::part()]).collect()
    }

    fn tables(&self, tilings: &[Tiling]) -> Vec<Part> {
        vec![self.part(tilings)]
    }

    fn spare_shapes(&self) -> usize {
        EFFECT_SHAPES + ENEMY_SHAPES * usize::from(self.enemy_looks.contains(&None))
    }

    fn trial(&self) -> Trial {
        trial::TRIAL
    }
}

struct Maker<'a> {
    levels: &'a [NamedLevel],
    extras: &'a Extras,
    options: &'a Options,
    looks: enemy_art::Looks,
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

    /// The program, and the sentences about it.
    fn make(
        &self,
        settings: &Settings,
        sprites: SpriteCount,
        roles: Roles,
    ) -> Result<(Program, Vec<String>), ExportError> {
        let layout = settings.layout().map_err(Refusal::Settings)?;
        let flight = Flight::new(layout, self.flies_up(settings), roles);
        let levels: Vec<&Level> = self.levels.iter().map(|it| &*it.level).collect();
        let start = |number| settings.start.filter(|_| number == 0);
        let courses: Vec<Course> = (levels.iter().enumerate())
            .flat_map(|(number, level)| flight.courses(level, number, start(number)))
            .collect();
        let game = StagesFile {
            flies_up: flight.is_up,
            levels: &levels,
            courses: &courses,
            roles,
            sheet: settings.sprite_art.as_ref(),
            enemy_looks: &self.looks,
            has_own_panel: settings.panel.as_ref().is_some_and(|panel| panel.art.is_none()),
            fence: art::fence_in(self.level(), roles).filter(|_| levels.len() == 1),
        };
        let mut extras = Extras { sprites: Some(sprites), ..self.extras.clone() };
        let title = self.options.title.as_deref().filter(|it| !it.trim().is_empty());
        let heading = if extras.screens.is_empty() { title.unwrap_or(NAME) } else { "how to play" };
        let level_with = |role| courses.iter().find(|it| it.has(role)).map(|it| levels[it.level]);
        extras.screens.extend(art::screens(heading, roles, level_with)?);
        let program = Program::build(self.levels, settings, &extras, &game).map_err(|error| {
            let Some((most, sheet)) = error.most_sprites().zip(game.sheet) else { return error };
            let fact = format!("the ship and the enemies have {} sprites", sheet.count());
            Refusal::OfGame(format!("{fact}, and memory has room for {most}; choose fewer")).into()
        })?;
        if roles != Roles::NONE && program.image.tilings.iter().any(|it| !it.has_materials) {
            return self.make(settings, sprites, Roles::NONE);
        }
        Ok((program, summary::sentences(&game, settings, sprites)))
    }
}
