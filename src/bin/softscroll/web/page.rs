//! Carries out the page's orders on the app, and collects what only the scripts can do.

use std::mem;
use std::time::Duration;

use softscroll::games;

use super::bridge::{Order, Product};
use super::download::Download;
use super::offer::Offer;
use super::opening::Tray;
use super::storage::Storage;
use super::{address, controls, folder};
use crate::app::{App, Capture, Host, HostTask, Tone};
use crate::request::file::Upload;
use crate::request::setting::{EFFECT, EXAMPLE, Setting};
use crate::request::{Advice, Change, Choice, Edit, File, Request, Role, Subject, Values};

pub(super) struct Page {
    pub(super) app: App,
    /// Between the monitor's last two refreshes.
    pub(super) refresh_time: Duration,
    pub(super) storage: Storage,
    offer: Option<Offer>,
    tray: Tray,
    arrivals: Vec<Upload>,
    /// The downloads that were asked for. They wait for the budget, since a program that does not
    /// fit is refused.
    exports: Vec<Product>,
}

/// What only the page's scripts can do.
pub(super) enum ScriptTask {
    Download(Download),
    /// Download this program inside a copy of the page.
    WebPage(Download),
    /// Put this zip into the browser's storage. No bytes mean that the storage is to be emptied.
    Store(Vec<u8>),
    ToggleFullscreen,
}

impl Page {
    pub(super) fn new() -> Self {
        let host =
            Host { word: controls::word, vsync: false, is_window: false, has_keyboard: true };
        let app = App::new(Request::default(), host).expect("the built-in level flies");
        let (refresh_time, storage, offer, tray, arrivals, exports) = Default::default();
        Self { app, refresh_time, storage, offer, tray, arrivals, exports }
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
            Order::Choose(name, change) => {
                self.choose(Vec::from_iter(Setting::from_name(&name).map(|it| it.with(change))));
            }
            Order::Remedy(choices) => {
                let choice =
                    |(name, change): (String, _)| Some(Setting::from_name(&name)?.with(change));
                app.take_remedy(choices.into_iter().filter_map(choice).collect());
            }
            Order::Link(link) => self.follow_link(&link),
            Order::File(path, origin) => {
                self.arrivals.push(Upload { path, origin, bytes: bytes.into() });
            }
            Order::Open(role) => self.open(role.as_deref().and_then(Role::from_name)),
            Order::Reload => {
                let in_use = self.files_in_use();
                let edits = self.tray.reload(&mem::take(&mut self.arrivals), &in_use);
                edits.chunks(1).for_each(|edit| self.app.edit(edit));
            }
            Order::Close(role) => app.edit(Role::from_name(&role).map(Edit::Close).as_slice()),
            Order::Remove(role, name) => {
                app.edit(Role::from_name(&role).map(|it| Edit::Remove(it, name.into())).as_slice());
            }
            Order::MakeFirst(name) => self.make_first(&name),
            Order::Unreadable(why) => app.edit_error = Some(Advice::plain(why)),
            Order::Stored => self.storage.holds(&bytes),
            Order::NotStored => self.storage.has_failed = true,
            Order::OpenStored => self.open_stored(),
            Order::ReplaceStored => self.storage.give_up_stored(),
            Order::StartAfresh => self.replace_project(&Request::default()),
            Order::TakeOffer => {
                let edits = self.offer().map(|offer| offer.edits).unwrap_or_default();
                self.offer = None;
                self.app.edit(&edits);
            }
            Order::DeclineOffer => self.offer = None,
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
        self.offer.take_if(|offer| !offer.still_holds(self.app.asked()));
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
                Some(true) => match (Download::export(&mut self.app, product), product) {
                    (Ok(file), Product::WebPage) => tasks.push(ScriptTask::WebPage(file)),
                    (Ok(file), Product::Program) => tasks.push(ScriptTask::Download(file)),
                    (Ok(file), Product::Source) => {
                        self.storage.note_download(self.app.request());
                        tasks.push(ScriptTask::Download(file));
                    }
                    (Err(why), _) => self.app.edit_error = Some(why),
                },
            }
        }
        tasks.extend(self.storage.follow(self.app.request()).map(ScriptTask::Store));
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
            _ if request.missing_files().next().is_some() => Some(false),
            _ => self.app.budgets.may_give_out(request.values.video()),
        }
    }

    /// The files that were asked for, and then those that play in place of refused ones.
    pub(super) fn files_in_use(&self) -> Vec<File> {
        let (asked, playing) = (&self.app.asked().files, &self.app.request().files);
        let all =
            asked.iter().chain(playing.iter().filter(|_| self.app.asked() != self.app.request()));
        all.filter(|file| file.content.is_some()).cloned().collect()
    }

    fn choose(&mut self, choices: Vec<Choice>) {
        self.app.edit(&Vec::from_iter(choices.into_iter().map(Edit::from)));
    }

    /// What one click would do about the last change of files, or about those that are missing.
    pub(super) fn offer(&self) -> Option<Offer> {
        Offer::to_go_without(self.app.asked()).or_else(|| self.offer.clone())
    }

    fn open(&mut self, place: Option<Role>) {
        let uploads = mem::take(&mut self.arrivals);
        match folder::among(&uploads, &self.tray.uploads(&self.files_in_use())) {
            Some(Ok(project)) => {
                self.replace_project(&project.request);
                let notice = project.own_code_notice(&mut self.app.last_program);
                notice.into_iter().for_each(|text| self.app.tell(Tone::Notice, text));
            }
            Some(Err(why)) => self.app.edit_error = Some(Advice::plain(why)),
            None => {
                let (before, in_use) = (self.app.request().clone(), self.files_in_use());
                let (edits, unused) = self.tray.open(uploads, place, self.app.asked(), &in_use);
                self.app.open(edits);
                self.app.edit_error = unused.map(Advice::plain).or(self.app.edit_error.take());
                self.offer = Offer::to_keep_both(&before, &self.app).or(self.offer.take());
            }
        }
    }

    /// An address without settings stands for the stored project.
    fn follow_link(&mut self, link: &[(String, String)]) {
        if link.is_empty() && self.storage.is_set_aside() {
            return self.open_stored();
        }
        let stored = self.storage.project().and_then(Result::ok).map(|it| &it.files[..]);
        self.app.start_with(&address::read(link, self.app.request(), stored.unwrap_or_default()));
        self.storage.start_from(self.app.request());
    }

    fn open_stored(&mut self) {
        match self.storage.project().map(|it| it.cloned().map_err(Advice::plain)) {
            Some(Ok(project)) => self.replace_project(&project),
            Some(Err(why)) => self.app.edit_error = Some(why),
            None => {}
        }
        self.storage.start_from(self.app.request());
    }

    fn replace_project(&mut self, project: &Request) {
        let before = self.app.request().clone();
        self.tray = Tray::default();
        self.app.start_with(&project.as_edits());
        self.offer = Offer::to_bring_back(&before, self.app.asked());
    }

    fn make_first(&mut self, name: &str) {
        let mut request = self.app.asked().clone();
        let first = request.opened(Role::Level).cloned();
        let is_chosen = |it: &File| it.role == Role::FurtherLevel && it.name() == name;
        let Some(at) = request.files.iter().position(is_chosen) else { return };
        let chosen = File { role: Role::Level, ..request.files.remove(at) };
        if let Some(first) = first {
            request.files.insert(at, first.added_to(&request, Role::FurtherLevel));
        }
        let further = request.files_for(Role::FurtherLevel).cloned();
        let opened = [chosen].into_iter().chain(further).map(Edit::Open);
        self.app.edit(&Vec::from_iter([Edit::Close(Role::FurtherLevel)].into_iter().chain(opened)));
    }
}
