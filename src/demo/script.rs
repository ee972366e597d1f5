//! Joystick scripts: a flight as text. `docs/command-line.md` gives the format.

use std::{collections::BTreeMap, fmt, str::FromStr};

use super::{Axes, Demo, Joystick, Layout, Mistake, PanelPlace, Preset};
use crate::level::{Position, Sky};

const KEYS: [(char, Joystick); 5] = [
    ('U', Joystick::UP),
    ('D', Joystick::DOWN),
    ('L', Joystick::LEFT),
    ('R', Joystick::RIGHT),
    ('F', Joystick::FIRE),
];

/// A change in flight that no joystick can make. See [`Demo::apply`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Switch to this preset. The camera stays and the speed is clamped.
    Preset(Preset),
    /// Put this level cell in the top left corner, clamped.
    Goto(Position),
    /// Switch a mistake on.
    Make(Mistake),
    /// Switch a mistake off.
    Fix(Mistake),
    /// Switch the stars on or off.
    Stars(bool),
    /// Share the stars out among this many layers, from 1 to 3.
    StarLayers(u8),
    /// Show or hide the ship and its shadow.
    Ship(bool),
    /// Choose another sky. If the level cannot have that sky, nothing changes.
    Sky(Sky),
    /// Switch to this layout. The camera stays as near as it can, and the stars get new cells.
    Layout(Layout),
}

/// What is pressed in each frame of a flight. It is read with `parse` and written with `Display`.
///
/// ```
/// use softscroll::demo::{Joystick, Script};
///
/// let script: Script = "0:R, 40:UR, 90:".parse()?;
/// assert_eq!(script.joystick(89), Joystick::UP | Joystick::RIGHT);
/// # Ok::<(), softscroll::demo::ScriptError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    keys: BTreeMap<u64, Joystick>,
    /// In the order in which they act. A flat list saves memory, as a script may have millions.
    commands: Vec<Command>,
    /// The frame of each command.
    command_frames: Vec<u64>,
}

/// An entry of a script that cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("line {line}, at {entry:?}: {problem}")]
pub struct ScriptError {
    line: usize,
    entry: String,
    problem: &'static str,
}

impl Script {
    /// The keys held in `frame`.
    pub fn joystick(&self, frame: u64) -> Joystick {
        self.keys.range(..=frame).next_back().map_or(Joystick::empty(), |(_, &keys)| keys)
    }

    /// The commands to apply before `frame` is stepped.
    pub fn commands(&self, frame: u64) -> &[Command] {
        let end = self.command_frames.partition_point(|&other| other <= frame);
        &self.commands[self.commands_before(frame)..end]
    }

    /// The frame of the last entry; 0 if there is none.
    pub fn last_frame(&self) -> u64 {
        self.keys.keys().next_back().max(self.command_frames.last()).copied().unwrap_or(0)
    }

    /// Plays `frame`: its commands, then a step with its keys.
    pub fn play(&self, frame: u64, demo: &mut Demo) {
        for &command in self.commands(frame) {
            demo.apply(command);
        }
        demo.step(self.joystick(frame));
    }

    /// Makes `frame` the script's last, with these commands and keys. Later entries are dropped.
    pub fn record(&mut self, frame: u64, commands: &[Command], joystick: Joystick) {
        self.keys.split_off(&frame);
        if joystick != self.joystick(frame) {
            self.keys.insert(frame, joystick);
        }
        self.commands.truncate(self.commands_before(frame));
        self.command_frames.truncate(self.commands.len());
        self.commands.extend(commands);
        self.command_frames.resize(self.commands.len(), frame);
    }

    fn commands_before(&self, frame: u64) -> usize {
        self.command_frames.partition_point(|&other| other < frame)
    }

    fn add(&mut self, entry: &str) -> Result<(), &'static str> {
        let (frame, action) = entry.split_once(':').ok_or("write FRAME:KEYS, such as 40:UR")?;
        let frame = frame.trim().parse().or(Err("the frame must be a whole number from 0 up"))?;
        if let Some((name, value)) = action.split_once('=') {
            self.commands.push(command(name.trim(), value.trim())?);
            self.command_frames.push(frame);
        } else {
            let keys = keys(action)?;
            if *self.keys.entry(frame).or_insert(keys) != keys {
                return Err("this frame already has other keys; put them in one entry");
            }
        }
        Ok(())
    }

    /// Sorts by frame. The commands of one frame keep the order in which they were written.
    fn sort_commands(&mut self) {
        let mut order: Vec<usize> = (0..self.commands.len()).collect();
        order.sort_unstable_by_key(|&at| (self.command_frames[at], at));
        self.commands = order.into_iter().map(|at| self.commands[at]).collect();
        self.command_frames.sort_unstable();
    }
}

fn keys(letters: &str) -> Result<Joystick, &'static str> {
    let key = |letter: char| KEYS.iter().find(|(name, _)| name.eq_ignore_ascii_case(&letter));
    letters
        .chars()
        .filter(|letter| !letter.is_whitespace())
        .map(|letter| key(letter).map(|&(_, key)| key))
        .collect::<Option<_>>()
        .ok_or("the keys are U, D, L, R and F, and entries are separated by commas")
}

fn command(name: &str, value: &str) -> Result<Command, &'static str> {
    let mistake = Mistake::from_name(value).ok_or(
        "the mistakes are as-printed, star-colour, no-erase, no-blank-check, single-buffer and \
         late-colour",
    );
    let position = || {
        let (column, row) = value.split_once('/')?;
        Some(Position { column: column.trim().parse().ok()?, row: row.trim().parse().ok()? })
    };
    let switch = match value.to_lowercase().as_str() {
        "on" => Ok(true),
        "off" => Ok(false),
        _ => Err("write on or off"),
    };
    match name.to_lowercase().as_str() {
        "preset" => Preset::from_name(value)
            .map(Command::Preset)
            .ok_or("the presets are article, colour and fast"),
        "goto" => position().map(Command::Goto).ok_or("write goto=COLUMN/ROW, such as goto=40/8"),
        "mistake" => mistake.map(Command::Make),
        "fix" => mistake.map(Command::Fix),
        "stars" => switch.map(Command::Stars),
        "layers" => (value.parse().ok())
            .filter(|layers| super::Settings::STAR_LAYERS.contains(layers))
            .map(Command::StarLayers)
            .ok_or("write layers=1, layers=2 or layers=3"),
        "ship" => switch.map(Command::Ship),
        "sky" if value.eq_ignore_ascii_case("blank") => Ok(Command::Sky(Sky::Blank)),
        "sky" => {
            position().map(Sky::Like).map(Command::Sky).ok_or("write sky=COLUMN/ROW or sky=blank")
        }
        "layout" => layout(value).map(Command::Layout).ok_or(
            "write layout=AXES or layout=AXES/ROWS/PLACE, such as layout=both/3/bottom: \
             a panel has 1 to 12 rows, and one at the top needs the axes x",
        ),
        _ => {
            Err("the commands are preset, goto, mistake, fix, stars, layers, ship, sky and layout")
        }
    }
}

/// A command as a script has it.
fn text_of(command: &Command) -> String {
    let switch = |on| if on { "on" } else { "off" };
    match *command {
        Command::Preset(preset) => format!("preset={}", preset.name()),
        Command::Goto(cell) => format!("goto={}/{}", cell.column, cell.row),
        Command::Make(mistake) => format!("mistake={}", mistake.name()),
        Command::Fix(mistake) => format!("fix={}", mistake.name()),
        Command::Stars(on) => format!("stars={}", switch(on)),
        Command::StarLayers(layers) => format!("layers={layers}"),
        Command::Ship(on) => format!("ship={}", switch(on)),
        Command::Layout(layout) => {
            let panel = layout.panel().map(|(rows, at)| format!("/{rows}/{}", at.name()));
            format!("layout={}{}", layout.axes().name(), panel.unwrap_or_default())
        }
        Command::Sky(Sky::Blank) => "sky=blank".into(),
        Command::Sky(Sky::Like(cell)) => format!("sky={}/{}", cell.column, cell.row),
    }
}

fn layout(text: &str) -> Option<Layout> {
    let mut parts = text.splitn(3, '/').map(str::trim);
    let axes = Axes::from_name(parts.next()?)?;
    let Some(rows) = parts.next() else { return Layout::new(axes, None) };
    let place = parts.next().map_or(Some(PanelPlace::default()), PanelPlace::from_name)?;
    Layout::new(axes, Some((rows.parse().ok()?, place)))
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let mut script = Self::default();
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|it| it.split('\r'));
        for (line, text) in (1..).zip(lines) {
            let entries = text.split_once('#').map_or(text, |(entries, _comment)| entries);
            for entry in entries.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
                script.add(entry).map_err(|problem| ScriptError {
                    line,
                    entry: entry.chars().take(40).collect(),
                    problem,
                })?;
            }
        }
        script.sort_commands();
        Ok(script)
    }
}

/// Writes the script on one line, so that it can be pasted into a command.
impl fmt::Display for Script {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let commands = self.command_frames.iter().copied().zip(self.commands.iter().map(text_of));
        let keys = self.keys.iter().map(|(&frame, keys)| {
            let held = KEYS.iter().filter(|&&(_, key)| keys.contains(key));
            (frame, held.map(|&(letter, _)| letter).collect())
        });
        let mut entries: Vec<(u64, String)> = commands.chain(keys).collect();
        entries.sort_by_key(|&(frame, _)| frame);
        for (number, (frame, action)) in entries.iter().enumerate() {
            write!(out, "{}{frame}:{action}", if number == 0 { "" } else { "," })?;
        }
        Ok(())
    }
}
