//! The request holds the user's files and settings. Every change to it goes through [`App::edit`],
//! which also updates the flight or the program that is running.

use super::playback::Playback;
use super::{App, Refused, Tone};
use crate::request::setting::{self, Setting};
use crate::request::{Advice, Choice, Edit, File, LastProgram, Request, Role, Subject};
use crate::show::Show;

const USUAL_PANEL_ROWS: u8 = 3;

impl App {
    /// Applies edits from any source: a key, a control, a link, a suggested fix, or a file that
    /// was dropped or saved.
    ///
    /// If the new request is not valid, it is stored in `self.refused`, because a later edit may
    /// fix it. The last valid request keeps running, and gets the edits that are valid for it.
    pub(crate) fn edit(&mut self, edits: &[Edit]) {
        let (old, played, mut asked) =
            (self.asked().clone(), self.request.clone(), self.asked().clone());
        self.edit_error = None;
        for edit in edits {
            // A refused file may have taken this one's place, and so have reset its settings.
            if let Edit::Open(file) = edit
                && let Some(playing) = played.files.iter().find(|it| it.is_same(file))
                && !old.files.iter().any(|it| it.is_same(file))
            {
                played.edits_to_restore(playing).iter().for_each(|it| _ = asked.edit(it));
            }
            if let (Err(why), Edit::Choose(choice)) = (asked.edit(edit), edit) {
                let edit_error = format!("{}: {why}", (self.host.word)(choice));
                self.edit_error.get_or_insert(Advice::plain(edit_error));
            }
        }
        let (was_refused, old_summary) =
            (self.refused.is_some(), self.game_summary().map(String::from));
        self.refused = self.play(&asked).err().map(|why| Refused { request: asked.clone(), why });
        if was_refused && self.refused.is_some() {
            self.edit_what_plays(edits, &asked);
        }
        if !was_refused && self.refused.is_some() {
            if let Some(why) = self.refused.as_ref().map(|it| it.why.clone()) {
                self.keep_new_file(edits, &asked, &why);
            }
            // Rewound frames are dropped, because replaying their settings could undo the refused
            // edit.
            self.shown_mut().forget_future();
        }
        self.announce(&old, &played, edits);
        // The page always shows the summary, in its side bar.
        if let Some(summary) = self
            .game_summary()
            .filter(|&it| self.host.is_window && Some(it) != old_summary.as_deref())
        {
            self.tell(Tone::News, summary.to_string());
        }
        self.budgets.follow(self.refused.is_none().then_some(&self.request));
    }

    /// Opens files that came together, one by one, so that a bad one does not stop the others.
    /// One message reports all of them.
    pub(crate) fn open(&mut self, edits: Vec<Edit>) {
        let mut news = Vec::new();
        for edit in edits {
            let role = if let Edit::Open(file) = &edit { Some(file.role) } else { None };
            // Panel art needs a panel, so one is added if there is none.
            let needs_panel = role == Some(Role::PanelArt) && self.asked().values.panel.is_none();
            let panel = needs_panel.then(|| setting::PANEL.to(USUAL_PANEL_ROWS).into());
            self.news = None;
            self.edit(&Vec::from_iter([edit].into_iter().chain(panel)));
            // Of several levels or screens, only the last is named.
            news.retain(|(other, _)| *other != role || !role.is_some_and(Role::is_repeated));
            news.extend(self.news.take().map(|(message, _)| (role, message.advice.before)));
        }
        if !news.is_empty() {
            self.tell(Tone::News, Vec::from_iter(news.into_iter().map(|it| it.1)).join("; "));
        }
    }

    /// Makes the choices of a remedy. No notice will then offer to take them back.
    pub(crate) fn take_remedy(&mut self, choices: Vec<Choice>) {
        self.edit(&Vec::from_iter(choices.iter().cloned().map(Edit::from)));
        self.taken_remedies.retain(|old| choices.iter().all(|new| new.setting != old.setting));
        self.taken_remedies.extend(choices);
    }

    /// Applies a key press. If the result is not valid, it shows the error and undoes the edit.
    pub(super) fn try_choices(&mut self, choices: Vec<Choice>) {
        let was_refused = self.refused.is_some();
        self.edit(&Vec::from_iter(choices.into_iter().map(Edit::from)));
        if let Some(Refused { why, .. }) = self.refused.as_ref().filter(|_| !was_refused) {
            let why = self.word(why);
            self.dismiss();
            self.tell(Tone::Error, why);
        }
    }

    /// Plays from frame 0 with these edits. An edit that is not valid does not stop the others.
    pub(crate) fn start_with(&mut self, edits: &[Edit]) {
        self.dismiss();
        self.edit(edits);
        if let Some(asked) = self.refused.as_ref().map(|refused| refused.request.clone()) {
            edits.chunks(1).for_each(|edit| self.edit_what_plays(edit, &asked));
        }
        if let Ok(mut playbacks) = Self::playbacks(&self.request, &mut self.last_program) {
            (self.flight, self.other_playbacks) = (playbacks.remove(0), playbacks);
            self.note_restart();
        }
        (self.switches.paused, self.news) = (false, None);
    }

    /// Forgets the settings or files that were refused.
    pub(crate) fn dismiss(&mut self) {
        (self.refused, self.edit_error) = (None, None);
        self.budgets.follow(Some(&self.request));
    }

    /// Makes a playback for the flight, and for any program or starfield that is shown in its place.
    pub(super) fn playbacks(
        request: &Request,
        last: &mut LastProgram,
    ) -> Result<Vec<Playback>, Advice> {
        let new =
            |subject| Ok(Playback::new(subject, request, Show::of(request, subject, last)?, None));
        request.subjects().into_iter().map(new).collect()
    }

    fn edit_what_plays(&mut self, edits: &[Edit], asked: &Request) {
        let mut request = self.request.clone();
        let path = |it: &Request, role| it.opened(role).map(|file| file.path.clone());
        // Some settings belong to one file, such as the song. If the new file was refused, they
        // must not be applied to the old one.
        let others = Role::ALL.into_iter().filter(|&it| path(&request, it) != path(asked, it));
        let waiting = Vec::from_iter(others.flat_map(Setting::of_file));
        let applies =
            |edit: &&Edit| !matches!(edit, Edit::Choose(it) if waiting.contains(&it.setting));
        edits.iter().filter(applies).for_each(|edit| _ = request.edit(edit));
        if let Err(why) = self.play(&request) {
            self.keep_new_file(edits, &request, &why);
        }
    }

    /// A file that is opened may bring out a fault of another file, as a tune does with a sheet
    /// that is too large to export. The new file then plays all the same, so that it outlasts
    /// [`Self::dismiss`].
    fn keep_new_file(&mut self, edits: &[Edit], refused: &Request, why: &Advice) {
        let [Edit::Open(new), ..] = edits else { return };
        let is_blamed = |file: &File| why.before.starts_with(&format!("{}: ", file.name()));
        if is_blamed(new) || new.content().is_none() || new.role.place().is_none() {
            return;
        }
        let mut request = refused.clone();
        request.values.run = self.request.values.run;
        if request != *refused && self.play(&request).is_ok() {
            return;
        }
        if let Some(old) = refused.files.iter().find(|it| is_blamed(it) && it.role != Role::Level) {
            request.clone_from(refused);
            _ = request.edit(&Edit::Remove(old.role, old.path.clone()));
            _ = self.play(&request);
        }
    }

    /// Makes `request` the one that plays. After an error all is as it was.
    fn play(&mut self, request: &Request) -> Result<(), Advice> {
        let (new_demo, format) = (request.demo()?, self.shown().show().format());
        let export =
            self.other_playbacks.first().filter(|playback| playback.subject == Subject::Export);
        let from_export = export.and_then(|export| export.handover(request));
        let handover = from_export.clone().or_else(|| self.flight.handover(request));
        let subjects = request.subjects().split_off(1);
        let mut started = Vec::new();
        for &subject in &subjects {
            if !self.other_playbacks.iter().any(|it| it.can_play_on(subject, request)) {
                let handover = handover.as_ref().filter(|_| subject == Subject::Export);
                started.push(match handover {
                    Some(handover) => handover.start_export(request, &mut self.last_program)?,
                    None => {
                        let show = Show::of(request, subject, &mut self.last_program)?;
                        Playback::new(subject, request, show, None)
                    }
                });
            }
        }

        if let Some(new) = started.first_mut().filter(|it| it.subject == Subject::Export)
            && self.request.files == request.files
        {
            new.earlier_settings = export.map(|it| it.earlier_settings.clone()).unwrap_or_default();
            let back = Choice::between(&request.values, &self.request.values);
            new.earlier_settings.extend((!self.is_undoing).then_some(back));
        }
        let from_export = from_export.filter(|_| !self.is_undoing);
        let (held, was_shown) = (self.shown().stick.held, self.shown().subject);
        let is_same_level = self.flight_demo().level() == new_demo.level();
        self.other_playbacks
            .retain(|it| subjects.iter().any(|&subject| it.can_play_on(subject, request)));
        started.iter_mut().filter(|_| self.switches.paused).for_each(Playback::skip_blank_start);
        self.other_playbacks.extend(started);
        self.other_playbacks
            .sort_by_key(|it| subjects.iter().position(|&subject| subject == it.subject));
        self.other_playbacks.iter_mut().for_each(|playback| playback.follow_mode(request));
        if let Some(departure) = from_export.filter(|_| !subjects.contains(&Subject::Export)) {
            self.flight.take_over_from(departure.handover);
        }
        let has_restarted = self.flight.follow(request, new_demo, self.switches.recording);
        self.request = request.clone();
        self.shown_mut().stick.held = held;

        self.minimap = self.minimap.take().filter(|_| is_same_level);
        if was_shown != self.shown().subject {
            self.news = None;
        }
        // A GIF has one size, one palette and one speed.
        let is_starfield = matches!(was_shown, Subject::Starfield(_));
        if format != self.shown().show().format()
            || is_starfield && was_shown != self.shown().subject
        {
            self.stop_gif();
        }
        if has_restarted && self.other_playbacks.is_empty() {
            self.note_restart();
        }
        Ok(())
    }

    /// Says what the edits have done that the picture does not show.
    fn announce(&mut self, old: &Request, played: &Request, edits: &[Edit]) {
        let new = self.asked();
        let has_program = new.opened(Role::Program).is_some();
        let is_for_level = |edit: &Edit| match edit {
            Edit::Choose(Choice { setting, .. }) => {
                // The title also names the web page that a `.prg` is downloaded as.
                let is_title = **setting == setting::TITLE;
                setting.differs(&old.values, &new.values) && setting.changes_engine && !is_title
            }
            Edit::Open(file) => file.role.place().is_some(),
            _ => false,
        };
        // A file that plays on, because its successor is refused, has lost nothing yet.
        let has_gone = |file: &&File| !self.request.files.iter().any(|it| it.is_same(file));
        let lost = [(old, new), (played, &self.request)].into_iter().find_map(|(old, new)| {
            let is_lost = |it: &Setting| {
                it.differs(&old.values, &new.values) && it.texts(&new.values).is_empty()
            };
            old.files.iter().filter(has_gone).find(|file| Setting::of_file(file.role).any(is_lost))
        });
        let first_level = played.opened(Role::Level).filter(has_gone);
        let news = match (edits, lost) {
            ([Edit::Reload(file)], None) if self.request.files.contains(file) => {
                format!("reloaded {}", file.role.noun())
            }
            // This save has an error, so the message about an earlier save is removed.
            ([Edit::Reload(_)], None) => return self.news = None,
            ([Edit::Open(file)], _) if file.role == Role::Labels && !has_program => {
                format!("{}: these labels will be used when you open their .prg", file.name())
            }
            (_, Some(file)) => settings_were_reset(file),
            ([edit], _)
                if has_program && old.c64_subject() == new.c64_subject() && is_for_level(edit) =>
            {
                "a .prg keeps its own settings, so this change shows only when you go back to the level".into()
            }
            ([Edit::Open(file)], _)
                if file.role.is_repeated() && self.request.files.contains(file) =>
            {
                let (name, noun) = (file.name(), file.role.noun());
                match played.files.iter().any(|it| it.is_same(file) && it.content.is_some()) {
                    true => format!("{name} was {noun} already, and has been read again"),
                    false => format!("{name} is {noun} of the exported game"),
                }
            }
            // The page says this itself, with a button to keep both.
            ([Edit::Open(file)], _) if file.role == Role::Level && self.host.is_window => {
                let Some(old) = first_level.filter(|_| new.values.is_game()) else { return };
                let (new, old) = (file.name(), old.name());
                format!("{new} has replaced {old} as stage 1; to have both, drop them together")
            }
            _ => return,
        };
        self.tell(Tone::News, news);
    }
}

/// Says that the settings which belonged to this file were reset.
fn settings_were_reset(file: &File) -> String {
    let name = file.name();
    match file.role {
        Role::Tune => format!("the song number was reset, because it belonged to {name}"),
        Role::SpriteArt => {
            format!(
                "the choices of sprites and their colours were reset, because they belonged to {name}"
            )
        }
        _ => format!(
            "the start, sky, backdrop and region were reset, because they belonged to {name}"
        ),
    }
}
