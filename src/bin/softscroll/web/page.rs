//! Carries out the page's orders on the app, and collects what only the scripts can do.

use std::mem;
use std::time::Duration;

use softscroll::games;

use super::bridge::{Order, Product};
use super::download::Download;
use super::opened_files::{OpenedFiles, RawFile};
use super::{address, controls};
use crate::app::{App, Capture, Host, HostTask};
use crate::request::setting::{EFFECT, EXAMPLE, Setting};
use crate::request::{Advice, Change, Choice, Edit, File, Request, Role, Subject, Values};

pub(super) struct Page {
    pub(super) app: App,
    /// Between the monitor's last two refreshes.
    pub(super) refresh_time: Duration,
    pub(super) opened: OpenedFiles,
    arrivals: Vec<RawFile>,
    /// The downloads that were asked for. They wait for the budget, since a program that does not
    /// fit is refused.
    exports: Vec<Product>,
}

/// What only the page's scripts can do.
pub(super) enum ScriptTask {
    Download(Download),
    /// Download this program inside a copy of the page.
    WebPage(Download),
    ToggleFullscreen,
}

impl Page {
    pub(super) fn new() -> Self {
        let host =
            Host { word: controls::word, vsync: false, is_window: false, has_keyboard: true };
        let app = App::new(Request::default(), host).expect("the built-in level flies");
        let (refresh_time, opened, arrivals, exports) = Default::default();
        Self { app, refresh_time, opened, arrivals, exports }
    }

    pub(super) fn carry_out(&mut self, order: Order, bytes: Vec<u8>) {
        let app = &mut self.app;
        match order {
            Order::Refresh(milliseconds) => {
                let elapsed = Duration::try_from_secs_f64(milliseconds / 1000.0);
                self.refresh_time = elapsed.unwrap_or_default();
                app.pass_time(self.refresh_time);
            }
            Order::Queued(samples) => app.sound.queued = samples,
            Order::Control(name, texts) => {
                let choices =
                    Setting::from_name(&name).map(|it| controls::read(it, &texts, app.asked()));
                self.choose(choices.unwrap_or_default());
            }
            Order::Remedy(choices) => {
                let choice =
                    |(name, change): (String, _)| Some(Setting::from_name(&name)?.with(change));
                self.choose(choices.into_iter().filter_map(choice).collect());
            }
            Order::Link(link) => app.start_with(&address::read(&link, app.request())),
            Order::File(name) => self.arrivals.push(RawFile { name, bytes: bytes.into() }),
            Order::Open(role) => self.open(role.as_deref().and_then(Role::from_name)),
            Order::Reload => {
                let in_use = self.files_in_use();
                let edits = self.opened.reload(mem::take(&mut self.arrivals), &in_use);
                edits.chunks(1).for_each(|edit| self.app.edit(edit));
            }
            Order::Close(role) => app.edit(Role::from_name(&role).map(Edit::Close).as_slice()),
            Order::Remove(role, name) => {
                app.edit(Role::from_name(&role).map(|it| Edit::Remove(it, name.into())).as_slice());
            }
            Order::Unreadable(name) => {
                let why = "this cannot be read; if it is a folder, open the files in it";
                app.edit_error = Some(Advice::plain(why).about(&name));
            }
            Order::Example => {
                let no_effect = EFFECT.with(Change::Reset).into();
                app.edit(&[Edit::Close(Role::Program), no_effect, EXAMPLE.switched(true).into()]);
                app.switches.paused = false;
            }
            Order::Leave => {
                let (asked, values) = (app.asked(), &app.asked().values);
                let run = asked.is_finished_program() && asked.tune().is_some();
                let choices = Choice::between(
                    values,
                    &Values { game: &games::SHIP, run, ..values.for_model() },
                );
                let choices = choices.into_iter().map(Edit::from);
                app.edit(&Vec::from_iter(choices.chain([Edit::Close(Role::Program)])));
            }
            Order::Export(product) => self.exports.push(product),
            Order::Muted(muted) => app.switches.muted = muted,
            Order::Dismiss => app.dismiss(),
            Order::HasKeyboard(has_keyboard) => app.host.has_keyboard = has_keyboard,
        }
        self.opened.keep_only([self.app.asked(), self.app.request()]);
    }

    pub(super) fn take_tasks(&mut self) -> Vec<ScriptTask> {
        let mut tasks = Vec::new();
        for task in self.app.take_tasks() {
            match task {
                HostTask::Save(Capture { extension, bytes }) => {
                    let file = Download::new(self.app.request(), extension, bytes);
                    tasks.push(ScriptTask::Download(file));
                }
                HostTask::ToggleFullscreen => tasks.push(ScriptTask::ToggleFullscreen),
                _ => {}
            }
        }
        for product in mem::take(&mut self.exports) {
            match self.may_export(product) {
                None => self.exports.push(product),
                Some(false) => {}
                Some(true) => {
                    match (Download::export(&mut self.app, &self.opened, product), product) {
                        (Ok(file), Product::WebPage) => tasks.push(ScriptTask::WebPage(file)),
                        (Ok(file), _) => tasks.push(ScriptTask::Download(file)),
                        (Err(why), _) => self.app.edit_error = Some(why),
                    }
                }
            }
        }
        tasks
    }

    /// Whether the controls describe a program that fits. `None` while that is being measured.
    /// The user's own `.prg` can only become a web page, and only if it runs.
    pub(super) fn may_export(&self, product: Product) -> Option<bool> {
        let request = self.app.request();
        match request.c64_subject() {
            Subject::ProgramFile => Some(
                matches!(product, Product::WebPage)
                    && self.app.asked() == request
                    && self.app.recorded().show().stop().is_none(),
            ),
            _ => self.app.budgets.may_give_out(request.values.video()),
        }
    }

    /// The files that play, and the files that were asked for and refused.
    pub(super) fn files_in_use(&self) -> Vec<File> {
        let (mut files, playing) = (self.app.asked().files.clone(), &self.app.request().files);
        let is_other = |it: &&File| !files.iter().any(|new| new.is_same(it));
        files.extend(Vec::from_iter(playing.iter().filter(is_other).cloned()));
        files.retain(|file| file.content.is_some());
        files
    }

    fn choose(&mut self, choices: Vec<Choice>) {
        self.app.edit(&Vec::from_iter(choices.into_iter().map(Edit::from)));
    }

    fn open(&mut self, role: Option<Role>) {
        let in_use = self.files_in_use();
        let files = mem::take(&mut self.arrivals);
        let (edits, unused) = self.opened.open(files, role, self.app.asked(), &in_use);
        self.app.open(edits);
        self.app.edit_error = unused.map(Advice::plain).or(self.app.edit_error.take());
    }
}
