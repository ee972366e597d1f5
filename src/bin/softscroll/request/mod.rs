//! What the user asks for: files and settings, in terms that every front end shares.
//!
//! A [`Request`] is one plain value. What plays, its budget and its downloads are made from it.

mod advice;
mod choice;
mod edit;
pub(crate) mod export;
pub(crate) mod file;
mod game_files;
pub(crate) mod job;
mod other_kinds;
pub(crate) mod role;
pub(crate) mod setting;
pub(crate) mod settings_file;
mod shortfall;
mod sorting;
mod values;
pub(crate) mod verdict;

use std::sync::Arc;

use softscroll::demo::{Command, Demo, Settings};
use softscroll::effects::EffectKind;
use softscroll::level::{Level, Position, Region, Selection};

pub(crate) use advice::{Advice, Wording};
pub(crate) use choice::{Change, Choice};
pub(crate) use edit::Edit;
pub(crate) use export::{Export, LastProgram};
pub(crate) use file::{Content, File, LevelFile};
pub(crate) use role::Role;
pub(crate) use setting::Values;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Request {
    pub(crate) files: Vec<File>,
    pub(crate) values: Values,
}

/// What a request shows on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// The level, flown by the model.
    Flight,
    /// The level's export, on the 6502.
    Export,
    /// A game other than the ship, on the level.
    Game,
    /// The user's `.prg`.
    ProgramFile,
    Starfield(EffectKind),
}

impl Request {
    pub(crate) fn subject(&self) -> Subject {
        self.values.effect.map_or_else(|| self.c64_subject(), Subject::Starfield)
    }

    /// The subjects that must be kept: first the flight, and last the one that is on show.
    pub(crate) fn subjects(&self) -> Vec<Subject> {
        let mut subjects = vec![Subject::Flight, self.c64_subject(), self.subject()];
        subjects.dedup();
        subjects
    }

    /// Whether the two export the same program, except for the mode that it starts in.
    pub(crate) fn has_same_engine(&self, other: &Self) -> bool {
        let mut values = other.values.clone();
        let others = setting::ALL.iter().filter(|it| !it.changes_engine);
        others.for_each(|it| it.copy(&mut values, &self.values));
        values == self.values && other.files == self.files
    }

    /// Whether the two export the same program.
    pub(crate) fn has_same_program(&self, other: &Self) -> bool {
        self.values.multi == other.values.multi && self.has_same_engine(other)
    }

    /// The same, with this cell of its level in the top left corner.
    pub(crate) fn starting_at(&self, cell: Position) -> Result<Self, Advice> {
        let (level, mut request) = (self.level()?, self.clone());
        let Position { column, row } = level.region().corner;
        request.files.retain(|file| file.content.is_some());
        let values = &mut request.values;
        (values.region, values.sky) = (level.selection().region, level.selection().sky);
        values.backdrop = level.selection().backdrop;
        values.start = Some(Position { column: column + cell.column, row: row + cell.row });
        Ok(request)
    }

    /// What is on show unless one of the other starfields is.
    pub(crate) fn c64_subject(&self) -> Subject {
        if self.opened(Role::Program).is_some() {
            Subject::ProgramFile
        } else if self.values.is_game() {
            Subject::Game
        } else if self.values.run || self.values.has_beam_mistake() {
            Subject::Export
        } else {
            Subject::Flight
        }
    }

    /// Whether a `.prg` or a game is on show. The model cannot fly beside those.
    pub(crate) fn is_finished_program(&self) -> bool {
        matches!(self.c64_subject(), Subject::Game | Subject::ProgramFile)
    }

    /// What messages call the level or the program.
    pub(crate) fn name(&self) -> String {
        match (self.opened(Role::Program), self.values.is_game()) {
            (Some(program), _) => program.name(),
            (None, true) if self.opened(Role::Level).is_none() && !self.values.station => {
                format!("the {} game", self.values.game.name())
            }
            (None, true) => format!("{} as a game", self.level_name()),
            (None, false) => self.level_name(),
        }
    }

    pub(crate) fn level_name(&self) -> String {
        let built_in = if self.values.station { "the station" } else { "the built-in level" };
        self.opened(Role::Level).map_or(built_in.into(), File::name)
    }

    pub(crate) fn files_for(&self, role: Role) -> impl Iterator<Item = &File> {
        self.files.iter().filter(move |file| file.role == role)
    }

    /// The file for this role, unless a link has only named it.
    pub(crate) fn opened(&self, role: Role) -> Option<&File> {
        self.files_for(role).find(|file| file.content.is_some())
    }

    /// Refuses a file that could not be read.
    pub(crate) fn check_files(&self) -> Result<(), Advice> {
        let mut errors = self.files.iter().filter_map(|file| file.content.as_ref()?.as_ref().err());
        errors.next().map_or(Ok(()), |why| Err(Advice::plain(why)))
    }

    pub(crate) fn level_file(&self) -> &LevelFile {
        match self.opened(Role::Level).and_then(File::level) {
            Some(file) => file,
            None if self.values.station => LevelFile::station(),
            None => LevelFile::built_in(self.values.game),
        }
    }

    pub(crate) fn level(&self) -> Result<Arc<Level>, Advice> {
        self.check_files()?;
        let (file, selection) = (self.level_file(), self.selection());
        let advise = |error| Advice::of_level(&error, &file.project, &selection, self.place().1);
        file.level(&selection).map_err(|error| advise(error).about(&self.level_name()))
    }

    /// The ship at rest over the level.
    pub(crate) fn demo(&self) -> Result<Demo, Advice> {
        let level = self.level()?;
        let mut settings = self.settings_for(&level)?;
        settings.mistakes = self.values.for_model().mistakes;
        let mut demo = Demo::new(level, &settings).map_err(Advice::plain)?;
        if self.values.no_stars {
            demo.apply(Command::Stars(false));
        }
        Ok(demo)
    }

    pub(crate) fn selection(&self) -> Selection {
        self.place().0
    }

    /// The part of the level, and the start. They are ignored while they belong to a file that a
    /// link has named and nobody has opened.
    fn place(&self) -> (Selection, Option<Position>) {
        let mut selection = Selection::default();
        selection.wrap = self.values.wrap;
        if self.files_for(Role::Level).any(|file| file.content.is_none()) {
            return (selection, None);
        }
        (selection.region, selection.sky) = (self.values.region, self.values.sky);
        selection.backdrop = self.values.backdrop;
        (selection, self.values.start)
    }

    /// `None` without a panel, or for our own picture.
    pub(crate) fn panel_art(&self) -> Result<Option<Arc<Level>>, Advice> {
        let art = self.opened(Role::PanelArt).zip(self.values.panel);
        art.map_or(Ok(None), |(file, rows)| file.top_left(rows.into()))
    }

    fn settings_for(&self, level: &Level) -> Result<Settings, Advice> {
        Advice::check(&self.values)?;
        let mut settings = self.values.settings();
        settings.start = self.place().1.map(|start| level.region().relative(start));
        if let Some(panel) = &mut settings.panel {
            panel.art = self.panel_art()?;
        }
        (settings.sprite_art, settings.ship_sprite) = self.ship()?;
        self.check_song()?;
        Ok(settings)
    }
}

impl File {
    /// A level with at least the first `rows` of a screen. The rest of a big map may have more
    /// shapes than a charset holds.
    fn top_left(&self, rows: u32) -> Result<Option<Arc<Level>>, Advice> {
        let mut corner = Selection::default();
        corner.region = Some(Region { corner: Position::default(), width: 40, height: rows });
        let read =
            |file: &LevelFile| file.level(&Selection::default()).or_else(|_| file.level(&corner));
        self.level().map(read).transpose().map_err(|why| Advice::plain(why).about(&self.name()))
    }
}
