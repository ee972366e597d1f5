//! An X display of the test's own, with the program's window on it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_softscroll");

/// Ends the process even if the test fails.
pub(crate) struct Running(pub(crate) Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub(crate) struct Desktop {
    program: Option<Running>,
    _server: Running,
    display: String,
    window: String,
    folder: TempDir,
}

impl Desktop {
    pub(crate) fn new() -> Self {
        let start = |number| {
            let display = format!(":{number}");
            let mut command = Command::new("Xvfb");
            command.args([&display, "-displayfd", "1", "-noreset", "-screen", "0", "1600x1000x24"]);
            let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
            let mut server = Running(child.expect("Xvfb must be installed"));
            // It prints its number once it is ready, and just exits if that number is taken.
            BufReader::new(server.0.stdout.as_mut()?).lines().next()?.ok()?;
            Some((server, display))
        };
        let (_server, display) =
            (90..100).find_map(start).expect("no display from :90 to :99 is free");
        Self {
            program: None,
            _server,
            display,
            window: String::new(),
            folder: TempDir::new().unwrap(),
        }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn open(&mut self, arguments: &str) {
        let said = fs::File::create(self.path("said.txt")).unwrap();
        self.program =
            Some(Running(self.command(PROGRAM, arguments).stderr(said).spawn().unwrap()));
        let mut search = self.command("xdotool", "search --onlyvisible --name ^softscroll$");
        let mut found = Vec::new();
        wait_until("the window opens", || {
            found = search.output().expect("xdotool must be installed").stdout;
            !found.is_empty()
        });
        self.window = String::from_utf8(found).unwrap().trim().into();
        self.xdotool("windowfocus --sync WINDOW");
    }

    pub(crate) fn xdotool(&self, arguments: &str) {
        self.run("xdotool", &arguments.replace("WINDOW", &self.window));
    }

    pub(crate) fn softscroll(&self, arguments: &str) -> Vec<u8> {
        self.run(PROGRAM, arguments)
    }

    /// Waits until this part of the window equals, in every pixel, the PNG that `render` makes.
    pub(crate) fn wait_for_picture(&self, geometry: &str, render: &str) {
        self.softscroll(&format!("render {render} --out expected.png"));
        let expected = self.run("convert", "expected.png -depth 8 rgb:-");
        let screenshot = format!("-silent -window {} -crop {geometry} -depth 8 rgb:-", self.window);
        wait_until(&format!("{geometry} shows {render}"), || {
            self.run("import", &screenshot) == expected
        });
    }

    pub(crate) fn wait_for_line(&self, file: &str, start: &str) {
        wait_until(&format!("{file} has {start}"), || {
            let text = fs::read_to_string(self.path(file)).unwrap_or_default();
            text.lines().any(|line| line.starts_with(start))
        });
    }

    pub(crate) fn quit(&mut self) {
        self.xdotool("key Escape");
        let mut program = self.program.take().unwrap();
        wait_until("the program ends", || program.0.try_wait().unwrap().is_some());
        assert!(program.0.wait().unwrap().success(), "{}", self.said());
    }

    /// All that the window has put on the terminal.
    pub(crate) fn said(&self) -> String {
        fs::read_to_string(self.path("said.txt")).unwrap()
    }

    pub(crate) fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace());
        command.env("DISPLAY", &self.display).current_dir(&self.folder);
        // No test may play on the real speakers.
        command.env("PULSE_SERVER", format!("unix:{}", self.path("sound-server").display()));
        command.env("HOME", self.folder.path()).env("XDG_RUNTIME_DIR", self.folder.path());
        command
    }

    pub(crate) fn run(&self, program: &str, arguments: &str) -> Vec<u8> {
        let output = self.command(program, arguments).output();
        let output = output.unwrap_or_else(|error| panic!("{program} must be installed: {error}"));
        assert!(output.status.success(), "{program} {arguments}: {output:?}");
        output.stdout
    }
}

pub(crate) fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let came_true = (0..300).any(|_| {
        is_so() || {
            std::thread::sleep(Duration::from_millis(100));
            false
        }
    });
    assert!(came_true, "gave up waiting until {what}");
}
