//! Someone at the page, with a folder of files and the command line to compare with.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::browser::Browser;

const PROGRAM: &str = env!("CARGO_BIN_EXE_softscroll");

pub(crate) fn page() -> PathBuf {
    let path = env::var("SOFTSCROLL_PAGE");
    let path = path.expect("SOFTSCROLL_PAGE must name the index.html that assets/web/build wrote");
    fs::canonicalize(path).unwrap()
}

pub(crate) struct Visit {
    pub(crate) browser: Browser,
    folder: TempDir,
}

impl Visit {
    /// With no page open yet.
    pub(crate) fn new(browser_flags: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let browser = Browser::start(&folder.path().join("downloads"), browser_flags);
        let visit = Self { browser, folder };
        visit.use_screen([1280, 720]);
        visit
    }

    pub(crate) fn with_link(settings: &str) -> Self {
        let visit = Self::new(&[]);
        visit.go_to(&format!("file://{}#{settings}", page().display()));
        visit
    }

    pub(crate) fn use_screen(&self, [width, height]: [u32; 2]) {
        let screen = json!({
            "width": width, "height": height, "deviceScaleFactor": 0, "mobile": width < 500,
        });
        self.browser.devtools("Emulation.setDeviceMetricsOverride", screen);
    }

    pub(crate) fn go_to(&self, url: &str) {
        self.browser.post("url", json!({ "url": url }));
        self.wait_until("the page starts", || {
            !(self.text("#status") + &self.text("#failure")).is_empty()
        });
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Copies one of `tests/data/cases` into the folder.
    pub(crate) fn fetch_case(&self, case: &str, name: &str) {
        let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/cases");
        fs::write(self.path(name), fs::read(cases.join(case)).unwrap()).unwrap();
    }

    /// Each word is a key to tap, perhaps `*N` times, or `Key+` to hold and `Key-` to let go.
    pub(crate) fn keys(&self, words: &str) {
        let mut actions = Vec::new();
        for word in words.split(' ') {
            let (word, times) = word.split_once('*').unwrap_or((word, "1"));
            let (name, moves) = match (word.strip_suffix('+'), word.strip_suffix('-')) {
                (Some(name), _) => (name, &["keyDown"][..]),
                (_, Some(name)) => (name, &["keyUp"][..]),
                _ => (word, &["keyDown", "keyUp"][..]),
            };
            let moves = moves.repeat(times.parse().unwrap()).into_iter();
            actions.extend(moves.map(|it| json!({ "type": it, "value": key(name) })));
        }
        let keyboard = json!({ "type": "key", "id": "keyboard", "actions": actions });
        self.browser.post("actions", json!({ "actions": [keyboard] }));
    }

    /// First unfolds the part of the side bar that the element is in.
    pub(crate) fn click(&self, selector: &str) {
        let folded =
            format!("document.querySelector({selector:?})?.closest('details:not([open])')?.id");
        if let Some(id) = self.browser.evaluate(&folded).as_str() {
            self.browser
                .post(&(self.browser.find(&format!("#{id} summary")) + "/click"), json!({}));
        }
        self.browser.post(&(self.browser.find(selector) + "/click"), json!({}));
    }

    /// Through a file input.
    pub(crate) fn choose_files(&self, selector: &str, names: &[&str]) {
        let paths: Vec<_> =
            names.iter().map(|name| self.path(name).display().to_string()).collect();
        let input = self.browser.find(selector);
        self.browser.post(&(input + "/value"), json!({ "text": paths.join("\n") }));
    }

    pub(crate) fn drop_files(&self, names: &[&str]) {
        self.drop_files_on("#screen", names);
    }

    pub(crate) fn drop_files_on(&self, selector: &str, names: &[&str]) {
        let files: Vec<_> = names.iter().map(|name| self.path(name)).collect();
        let Value::Object(point) = self.middle_of(selector) else { panic!() };
        let data = json!({ "items": [], "files": files, "dragOperationsMask": 1 });
        for event in ["dragEnter", "dragOver", "drop"] {
            let drag = json!({ "type": event, "x": point["x"], "y": point["y"], "data": data });
            self.browser.devtools("Input.dispatchDragEvent", drag);
        }
    }

    pub(crate) fn middle_of(&self, selector: &str) -> Value {
        self.browser.evaluate(&format!(
            "((it) => ({{ x: it.x + it.width / 2, y: it.y + it.height / 2 }}))\
             (document.querySelector({selector:?}).getBoundingClientRect())"
        ))
    }

    /// Makes the browser a phone with a screen of this size.
    pub(crate) fn use_phone(&self, screen: [u32; 2]) {
        self.use_screen(screen);
        self.browser.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    }

    pub(crate) fn tap(&self, selector: &str) {
        let points = [("touchStart", json!([self.middle_of(selector)])), ("touchEnd", json!([]))];
        for (event, points) in points {
            // The times are given, since a busy machine would make the tap a long one.
            let touch = json!({ "type": event, "touchPoints": points, "timestamp": 1e9 });
            self.browser.devtools("Input.dispatchTouchEvent", touch);
        }
    }

    /// Waits until each of these is whole on the screen, and none of them overlaps another.
    pub(crate) fn wait_for_clear_view(&self, selectors: &str) {
        let faults = format!(
            "((all) => all.filter(([one, a]) => a.top < 0 || a.left < 0 || a.bottom > innerHeight + 1 \
                || a.right > innerWidth + 1 || all.some(([other, b]) => one !== other \
                && a.left + 2 < b.right && b.left + 2 < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom)) \
                .map(([it]) => it.id || it.textContent))\
             ([...document.querySelectorAll({selectors:?})].filter((it) => it.offsetWidth > 0)\
                .map((it) => [it, it.getBoundingClientRect()]))"
        );
        self.wait_for(&faults, json!([]));
    }

    /// Runs this script before those of each page that is opened from now on.
    pub(crate) fn prepare_pages(&self, source: &str) {
        self.browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    }

    /// Leaves the page, and opens it anew with this link.
    pub(crate) fn come_back(&self, settings: &str) {
        self.browser.post("url", json!({ "url": "about:blank" }));
        self.go_to(&format!("file://{}#{settings}", page().display()));
    }

    pub(crate) fn text(&self, selector: &str) -> String {
        let text = format!("document.querySelector({selector:?})?.textContent ?? ''");
        self.browser.evaluate(&text).as_str().unwrap().into()
    }

    pub(crate) fn wait_for_text(&self, selector: &str, part: &str) {
        self.wait_until(&format!("{selector} says {part}"), || self.text(selector).contains(part));
    }

    pub(crate) fn wait_for(&self, expression: &str, value: impl Into<Value>) {
        let value = value.into();
        let what = format!("{expression} is {value}");
        self.wait_until(&what, || self.browser.evaluate(expression) == value);
    }

    /// Waits until the canvas, as the screen shows it, equals the PNG that `render` makes.
    pub(crate) fn wait_for_picture(&self, render: &str) {
        self.softscroll(&format!("render {render} --out expected.png"));
        let expected = self.run("convert", "expected.png -depth 8 rgb:-");
        self.wait_until(&format!("the canvas shows {render}"), || self.canvas() == expected);
    }

    /// Red, green and blue.
    pub(crate) fn canvas(&self) -> Vec<u8> {
        let area = self.browser.evaluate(
            "((it) => ['width', 'height', 'x', 'y'].map((key) => Math.round(it[key] * devicePixelRatio)))\
             (document.querySelector('canvas').getBoundingClientRect())",
        );
        let [width, height, x, y] = [0, 1, 2, 3].map(|at| &area[at]);
        let picture = format!("data:image/png;base64,{}", self.browser.screenshot());
        fs::write(self.path("screenshot"), picture).unwrap();
        let crop = format!("inline:screenshot -crop {width}x{height}+{x}+{y} -depth 8 rgb:-");
        self.run("convert", &crop)
    }

    /// Waits for it, and moves it into the folder.
    pub(crate) fn take_download(&self, name: &str) -> Vec<u8> {
        let path = self.path("downloads").join(name);
        let is_there = || path.metadata().is_ok_and(|file| file.len() > 0);
        self.wait_until(&format!("{name} is downloaded"), is_there);
        fs::rename(path, self.path(name)).unwrap();
        self.read(name)
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn softscroll(&self, arguments: &str) -> Vec<u8> {
        self.run(PROGRAM, arguments)
    }

    /// What the command line says as it refuses, without its own name.
    pub(crate) fn refusal(&self, arguments: &str) -> String {
        let Output { status, stderr, .. } = self.output(PROGRAM, arguments);
        assert!(!status.success());
        String::from_utf8(stderr).unwrap().trim().trim_start_matches("softscroll: ").into()
    }

    pub(crate) fn run(&self, program: &str, arguments: &str) -> Vec<u8> {
        let output = self.output(program, arguments);
        assert!(output.status.success(), "{program} {arguments}: {output:?}");
        output.stdout
    }

    pub(crate) fn wait_until(&self, what: &str, mut is_so: impl FnMut() -> bool) {
        let start = Instant::now();
        while !is_so() {
            assert!(
                start.elapsed() < Duration::from_secs(60),
                "gave up waiting until {what}\n{}\n{}\n{}\n{}",
                self.text("#status"),
                self.text("#problem"),
                self.text("#messages"),
                self.browser.console_errors(),
            );
            thread::sleep(Duration::from_millis(100));
        }
    }

    fn output(&self, program: &str, arguments: &str) -> Output {
        let mut command = Command::new(program);
        let output = command.args(arguments.split_whitespace()).current_dir(&self.folder).output();
        output.unwrap_or_else(|error| panic!("{program} must be installed: {error}"))
    }
}

/// No visit may leave an error on the console.
impl Drop for Visit {
    fn drop(&mut self) {
        if !thread::panicking() {
            assert_eq!(self.browser.console_errors(), json!([]));
        }
    }
}

/// WebDriver's code for it.
fn key(name: &str) -> &str {
    match name {
        "Backspace" => "\u{e003}",
        "Tab" => "\u{e004}",
        "Enter" => "\u{e006}",
        "Shift" => "\u{e008}",
        "Control" => "\u{e009}",
        "Alt" => "\u{e00a}",
        "Escape" => "\u{e00c}",
        "Space" => " ",
        "Left" => "\u{e012}",
        "Up" => "\u{e013}",
        "Right" => "\u{e014}",
        "Down" => "\u{e015}",
        letter => letter,
    }
}
