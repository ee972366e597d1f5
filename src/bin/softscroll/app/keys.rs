//! What the keys do, and how the window lists them.

use macroquad::input::KeyCode;
use softscroll::demo::{Joystick, Mistake};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// A press of an arrow or of fire.
    Tap(Joystick),
    NextPreset,
    NextLayout,
    Restart,
    NextEffect,
    Pause,
    StepForward,
    StepBack,
    /// The first step of a rewind, which goes on while the key is held.
    Rewind,
    Slower,
    Faster,
    Toggle(Mistake),
    /// Between the model and its export.
    Run,
    /// Moves the beam of a running program by so many raster lines.
    StepLines(i8),
    Stars,
    NextStarLayers,
    Ship,
    /// Between the two built-in levels.
    OtherLevel,
    /// Makes the cell pointed at the sky.
    Sky,
    /// Makes the pattern pointed at the backdrop.
    Backdrop,
    Inspector,
    Grid,
    /// Makes a screen of the newest further level.
    MakeScreen,
    /// Closes the newest file of the game.
    RemoveFile,
    Screenshot,
    Gif,
    Fullscreen,
    Mute,
    Help,
    Escape,
}

impl Action {
    /// The keys that are the same in every keyboard layout.
    pub(crate) fn of_key(key: KeyCode) -> Option<Self> {
        Some(match key {
            KeyCode::Up => Self::Tap(Joystick::UP),
            KeyCode::Down => Self::Tap(Joystick::DOWN),
            KeyCode::Left => Self::Tap(Joystick::LEFT),
            KeyCode::Right => Self::Tap(Joystick::RIGHT),
            KeyCode::Enter | KeyCode::KpEnter => Self::Tap(Joystick::FIRE),
            KeyCode::Home => Self::Restart,
            KeyCode::Space => Self::Pause,
            KeyCode::PageDown => Self::StepForward,
            KeyCode::PageUp => Self::StepBack,
            KeyCode::Backspace => Self::Rewind,
            KeyCode::Delete => Self::RemoveFile,
            KeyCode::Tab => Self::Inspector,
            KeyCode::F1 => Self::Help,
            KeyCode::F2 => Self::NextPreset,
            KeyCode::F3 => Self::NextLayout,
            KeyCode::F4 => Self::NextEffect,
            KeyCode::F6 => Self::Run,
            KeyCode::F7 => Self::StepLines(1),
            KeyCode::F8 => Self::Screenshot,
            KeyCode::F9 => Self::Gif,
            KeyCode::F11 => Self::Fullscreen,
            KeyCode::Escape => Self::Escape,
            _ => return None,
        })
    }

    /// Letters, digits and signs are read as the typed character, since their place depends on the
    /// keyboard layout.
    pub(crate) fn of_character(character: char) -> Option<Self> {
        Some(match latin(character.to_lowercase().next()?) {
            'm' => Self::Tap(Joystick::FIRE),
            'p' => Self::NextPreset,
            'l' => Self::NextLayout,
            'r' => Self::Restart,
            'e' => Self::NextEffect,
            't' => Self::Stars,
            'd' => Self::NextStarLayers,
            'w' => Self::OtherLevel,
            'j' => Self::Backdrop,
            'v' => Self::Ship,
            'k' => Self::Sky,
            'o' => Self::MakeScreen,
            'x' => Self::Run,
            '>' => Self::StepLines(1),
            '<' => Self::StepLines(-1),
            'n' => Self::StepLines(8),
            'b' => Self::StepLines(-8),
            'c' => Self::Grid,
            's' => Self::Screenshot,
            'g' => Self::Gif,
            'f' => Self::Fullscreen,
            'u' => Self::Mute,
            'h' | '?' => Self::Help,
            '.' => Self::StepForward,
            ',' => Self::StepBack,
            '-' => Self::Slower,
            '+' | '=' => Self::Faster,
            '1'..='9' => Self::Toggle(*Mistake::ALL.get(character as usize - '1' as usize)?),
            _ => return None,
        })
    }

    /// Whether holding the key down does it again and again.
    pub(crate) fn repeats(self) -> bool {
        matches!(self, Self::StepForward | Self::StepBack | Self::StepLines(_))
    }
}

/// Russian and Greek keyboards have a Latin letter printed on each key too.
fn latin(letter: char) -> char {
    const LATIN: &str = "wertyuiopasdfghjklzxcvbnm,.";
    let places = ["цукенгшщзфывапролдячсмитьбю", "ςερτυθιοπασδφγηξκλζχψωβνμ"];
    let mut pairs = places.into_iter().flat_map(|letters| letters.chars().zip(LATIN.chars()));
    pairs.find(|&(other, _)| other == letter).map_or(letter, |(_, latin)| latin)
}

/// The digit that switches a mistake on and off.
pub(crate) fn digit_of(mistake: Mistake) -> usize {
    1 + Mistake::ALL.iter().take_while(|&&other| other != mistake).count()
}

/// A key's name, and what it does.
pub(crate) type Hint = (&'static str, &'static str);

pub(crate) const QUIT: Hint = ("Esc", "close this list, or quit");

/// Some keys under a heading.
type KeyGroup = (&'static str, &'static [Hint]);
/// The list of keys, in two columns.
pub(crate) type KeyList = [&'static [KeyGroup]; 2];

pub(crate) const HELP: KeyList = [&[FLY, TIME, WINDOW], &[SEE_INSIDE, BEAM, MISTAKES, FILES]];
/// For the example game and for the user's `.prg`.
pub(crate) const GAME_HELP: KeyList = [&[PLAY, TIME], &[WINDOW, INSIDE_A_GAME, FILES]];

/// A game on the page has the keys that it has in its download.
pub(crate) const PAGE_GAME_HELP: KeyList = [&[PLAY_ON_A_PAGE], &[INSIDE_A_GAME, CAPTURE]];

const PLAY_ON_A_PAGE: KeyGroup = (
    "Play",
    &[
        ("Arrows", "steer, as W, A, S and D do"),
        ("Space", "fire, as Enter does"),
        ("P", "pause"),
        ("M", "the sound, on or off"),
        ("F", "fullscreen"),
        ("R or Home", "start again"),
        (", and .", "one frame back or forward"),
        ("Backspace", "hold to rewind"),
        ("- and +", "slower and faster"),
        ("H or F1", "this list"),
    ],
);
const CAPTURE: KeyGroup = ("Files", &[("F8", "save a PNG"), ("G or F9", "start or stop a GIF")]);
const PLAY: KeyGroup =
    ("Play", &[("Arrows", "steer"), ("Enter or M", "fire"), ("R or Home", "start again")]);
const INSIDE_A_GAME: KeyGroup =
    ("See inside", &[("Tab", "inspector"), ("< and >", "one raster line back or on")]);
const FLY: KeyGroup = (
    "Fly",
    &[
        ("Arrows", "steer, also while stepping"),
        ("M or Enter", "fire: multidirectional, on or off"),
        ("P or F2", "preset: article, colour, fast"),
        ("L or F3", "layout: a panel, or one axis"),
        ("T", "the stars, on or off"),
        ("D", "star layers: 1, 2 or 3"),
        ("W", "the other built-in level"),
        ("V", "the ship, on or off"),
        ("R or Home", "restart"),
        ("E or F4", "next of the four starfields"),
    ],
);
const TIME: KeyGroup = (
    "Time",
    &[
        ("Space", "pause"),
        (". or PgDn", "one frame forward"),
        (", or PgUp", "one frame back"),
        ("Backspace", "hold to rewind"),
        ("-", "slower, down to 1/50"),
        ("+", "faster, up to full speed"),
    ],
);
const WINDOW: KeyGroup = (
    "Window",
    &[("U", "the sound, on or off"), ("F or F11", "fullscreen"), ("H or F1", "this list"), QUIT],
);
const SEE_INSIDE: KeyGroup = (
    "See inside",
    &[
        ("Tab", "inspector"),
        ("C", "char grid"),
        ("Point", "read a cell in the inspector"),
        ("K", "make that cell the sky"),
        ("J", "make that pattern the backdrop"),
        ("Click", "go to a place on its map"),
    ],
);
const BEAM: KeyGroup = (
    "Race the beam",
    &[
        ("X or F6", "run the exported program"),
        ("< and >", "one raster line back or on"),
        ("B and N", "eight lines back or on"),
    ],
);
const MISTAKES: KeyGroup = (
    "Classic mistakes, on and off",
    &[
        ("1", "as-printed: the article's bit table"),
        ("2", "star-colour: no colour write"),
        ("3", "no-erase: old stars stay"),
        ("4", "no-blank-check: stars on the hull"),
        ("5", "single-buffer: the screen tears"),
        ("6", "late-colour: colours lag behind"),
    ],
);
const FILES: KeyGroup = (
    "Files",
    &[
        ("S or F8", "save a PNG"),
        ("G or F9", "start or stop a GIF"),
        ("O", "make the last level a screen"),
        ("Delete", "take the last file out of the game"),
    ],
);
