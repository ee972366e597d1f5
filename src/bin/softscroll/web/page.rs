//! The app with what the page asks of it: files, settings and exports.

use std::mem;
use std::time::Duration;

use super::bridge::{Order, Product, Role};
use super::controls;
use super::download::Download;
use super::shelf::{File, Shelf};
use crate::app::{App, Capture, Host, Request};
use crate::craft::ProgramFile;
use crate::setup::{Advice, LevelFile, Options, Setup, setting};

const USUAL_PANEL_ROWS: u8 = 3;

pub(super) struct Page {
    pub(super) app: App,
    /// Between the monitor's last two refreshes.
    pub(super) refresh_time: Duration,
    /// Why the last order was not carried out.
    pub(super) problem: Option<Advice>,
    /// What the app would not take. The controls go on showing it, since one more change may mend
    /// it: a region for a level with too many shapes, say.
    refused: Option<Setup>,
    /// Of the level that is flying.
    shelf: Shelf,
    /// Of a level that is not, and that a save or another file may mend.
    refused_shelf: Option<Shelf>,
    panel_art_name: Option<String>,
    arrivals: Vec<File>,
    /// They wait for the budget, since a program that does not fit is not given out.
    exports: Vec<Product>,
}

/// What only the page's scripts can do.
pub(super) enum Errand {
    Download(Download),
    ToggleFullscreen,
}

impl Page {
    pub(super) fn new() -> Self {
        let setup = Setup::new(LevelFile::built_in(), Options::default());
        let (problem, refused, shelf, refused_shelf, arrivals, exports) = Default::default();
        let app = start(setup).expect("the built-in level flies with the default settings");
        Self {
            app,
            refresh_time: Duration::ZERO,
            panel_art_name: None,
            problem,
            refused,
            shelf,
            refused_shelf,
            arrivals,
            exports,
        }
    }

    pub(super) fn obey(&mut self, order: Order, bytes: Vec<u8>) {
        match order {
            Order::Refresh(milliseconds) => {
                let elapsed = Duration::try_from_secs_f64(milliseconds / 1000.0);
                self.refresh_time = elapsed.unwrap_or_default();
                self.app.pass_time(self.refresh_time);
            }
            Order::Link(choices) => {
                let (options, _) = controls::read(&choices, &Options::default());
                // Settings that change in mid-flight leave the ship where it is, unlike flags.
                if let Ok(app) = start(Setup { options, ..self.app.setup() }) {
                    self.app = app;
                }
                self.choose(&choices);
            }
            Order::Choose(choices) => self.choose(&choices),
            Order::File(name) => self.arrivals.push(File { name, bytes: bytes.into() }),
            Order::Open(Role::Level) => {
                let files = mem::take(&mut self.arrivals);
                let shelf = self.shelf().with(files);
                match shelf.program() {
                    Some(program) => self.run(program),
                    None => self.open(shelf),
                }
            }
            Order::Open(Role::PanelArt) => {
                let shelf = Shelf::default().with(mem::take(&mut self.arrivals));
                match shelf.read() {
                    Ok(art) => self.use_panel_art(art),
                    Err(why) => self.problem = Some(Advice::plain(why)),
                }
            }
            Order::Unreadable(name) => {
                let why = "this cannot be read; if it is a folder, open the files in it";
                self.problem = Some(Advice::plain(why).about(&name));
            }
            Order::Example => {
                self.run(ProgramFile::example());
                self.app.switches.paused = false;
            }
            Order::Leave => self.app.stop_running(),
            Order::Export(product) => self.exports.push(product),
            Order::Dismiss => (self.problem, self.refused, self.refused_shelf) = Default::default(),
        }
        self.app.want_budgets();
    }

    pub(super) fn take_errands(&mut self) -> Vec<Errand> {
        let mut errands = Vec::new();
        for request in self.app.take_requests() {
            match request {
                Request::Save(Capture { extension, bytes }) => {
                    let file = Download::new(self.name(), extension, bytes);
                    errands.push(Errand::Download(file));
                }
                Request::ToggleFullscreen => errands.push(Errand::ToggleFullscreen),
                _ => {}
            }
        }
        let Some(may_export) = self.may_export() else { return errands };
        for product in mem::take(&mut self.exports).into_iter().filter(|_| may_export) {
            let name = self.name().to_owned();
            match Download::export(&mut self.app, &name, product) {
                Ok(file) => errands.push(Errand::Download(file)),
                Err(why) => self.problem = Some(why),
            }
        }
        errands
    }

    /// Whether the controls describe a program that fits. `None` while that is being measured.
    pub(super) fn may_export(&self) -> Option<bool> {
        if let Some(file) = self.app.program_file() {
            return Some(file.name == ProgramFile::EXAMPLE);
        }
        if self.refused.is_some() || self.app.budgets.plan()?.is_err() {
            return Some(false);
        }
        let budget = self.app.budgets.budget(self.app.options().video())?;
        Some(self.app.budgets.plan()?.ok()?.may_export(budget))
    }

    /// As the controls show them.
    pub(super) fn options(&self) -> Options {
        self.refused.as_ref().map_or_else(|| self.app.options(), |it| it.options.clone())
    }

    /// The files that were opened last.
    pub(super) fn shelf(&self) -> &Shelf {
        self.refused_shelf.as_ref().unwrap_or(&self.shelf)
    }

    /// Of the program or the level that is playing.
    pub(super) fn name(&self) -> &str {
        let program = self.app.program_file().map(|file| file.name.as_str());
        program.or(self.shelf.level()).unwrap_or(LevelFile::BUILT_IN)
    }

    pub(super) fn panel_art_name(&self) -> Option<&str> {
        self.panel_art_name.as_deref()
    }

    fn setup(&self) -> Setup {
        self.refused.clone().unwrap_or_else(|| self.app.setup())
    }

    fn choose(&mut self, choices: &[(String, String)]) {
        let (options, complaint) = controls::read(choices, &self.options());
        self.ask_for(Setup { options, ..self.setup() });
        self.problem = complaint.or(self.problem.take());
    }

    fn run(&mut self, program: ProgramFile) {
        (self.refused, self.refused_shelf) = (None, None);
        self.problem = self.app.run_file(program).err();
    }

    fn open(&mut self, shelf: Shelf) {
        let file = shelf.read().map(|file| file.unwrap_or_else(LevelFile::built_in));
        self.refused_shelf = Some(shelf);
        let mut setup = self.setup();
        match file {
            Ok(file) => {
                // Places in one level mean nothing in the next. A link's are for the first.
                if ![&file.name, LevelFile::BUILT_IN].contains(&setup.file.name.as_str()) {
                    (setup.options.scroller.start, setup.options.selection) = Default::default();
                }
                self.ask_for(Setup { file, ..setup });
                if self.problem.is_none() && self.app.program_file().is_some() {
                    self.app.stop_running();
                }
            }
            Err(why) => self.problem = Some(Advice::plain(why)),
        }
    }

    /// Opens a panel if there is none, so that the art shows.
    fn use_panel_art(&mut self, art: Option<LevelFile>) {
        let mut setup = self.setup();
        if art.is_some() && setting::PANEL.values(&setup.options).is_empty() {
            _ = setting::PANEL.to(USUAL_PANEL_ROWS).apply(&mut setup.options);
        }
        self.ask_for(Setup { panel_art: art, ..setup });
    }

    fn ask_for(&mut self, setup: Setup) {
        self.problem = self.app.change(setup.clone()).err();
        if self.problem.is_some() {
            self.refused = Some(setup);
            return;
        }
        let is_flying = |it: &Shelf| it.level().unwrap_or(LevelFile::BUILT_IN) == setup.file.name;
        if let Some(shelf) = self.refused_shelf.take().filter(is_flying) {
            self.shelf = shelf;
        }
        (self.refused, self.panel_art_name) = (None, setup.panel_art.map(|art| art.name));
    }
}

fn start(setup: Setup) -> Result<App, Advice> {
    let demo = setup.demo()?;
    App::new(setup, demo, None, Host { word: controls::word, vsync: false, has_footer: false })
}
