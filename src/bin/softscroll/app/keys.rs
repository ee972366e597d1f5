//! What the keys do, and how the window lists them.

use macroquad::input::KeyCode;
use softscroll::demo::{Joystick, Mistake};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// A press of an arrow or of fire.
    Tap(Joystick),
    NextPreset,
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
    Inspector,
    Grid,
    Screenshot,
    Gif,
    Fullscreen,
    Help,
    Escape,
}

impl Action {
    /// Letters go by key, so that Shift and Caps Lock do not matter.
    pub(crate) fn of_key(key: KeyCode) -> Option<Self> {
        Some(match key {
            KeyCode::Up => Self::Tap(Joystick::UP),
            KeyCode::Down => Self::Tap(Joystick::DOWN),
            KeyCode::Left => Self::Tap(Joystick::LEFT),
            KeyCode::Right => Self::Tap(Joystick::RIGHT),
            KeyCode::M => Self::Tap(Joystick::FIRE),
            KeyCode::P => Self::NextPreset,
            KeyCode::R => Self::Restart,
            KeyCode::E => Self::NextEffect,
            KeyCode::Space => Self::Pause,
            KeyCode::Backspace => Self::Rewind,
            KeyCode::Tab => Self::Inspector,
            KeyCode::C => Self::Grid,
            KeyCode::S => Self::Screenshot,
            KeyCode::G => Self::Gif,
            KeyCode::F | KeyCode::F11 => Self::Fullscreen,
            KeyCode::H | KeyCode::F1 => Self::Help,
            KeyCode::Escape => Self::Escape,
            _ => return None,
        })
    }

    /// Digits and signs go by what is typed, since many layouts have no plain key for them.
    pub(crate) fn of_character(character: char) -> Option<Self> {
        Some(match character {
            '.' => Self::StepForward,
            ',' => Self::StepBack,
            '-' => Self::Slower,
            '+' | '=' => Self::Faster,
            '?' => Self::Help,
            '1'..='9' => Self::Toggle(*Mistake::ALL.get(character as usize - '1' as usize)?),
            _ => return None,
        })
    }

    /// Whether holding the key down does it again and again.
    pub(crate) fn repeats(self) -> bool {
        matches!(self, Self::StepForward | Self::StepBack)
    }
}

/// The digit that switches a mistake on and off.
pub(crate) fn digit_of(mistake: Mistake) -> usize {
    1 + Mistake::ALL.iter().take_while(|&&other| other != mistake).count()
}

/// A key's name, and what it does.
pub(crate) type Hint = (&'static str, &'static str);

/// Every key, under headings, in two columns.
pub(crate) const HELP: [&[(&str, &[Hint])]; 2] = [
    &[
        (
            "Fly",
            &[
                ("Arrows", "steer, also while stepping"),
                ("M", "side-scrolling or eight-way"),
                ("P", "preset: article, colour, fast"),
                ("R", "restart"),
                ("E", "next of the four starfields"),
            ],
        ),
        (
            "Time",
            &[
                ("Space", "pause"),
                (".", "one frame forward"),
                (",", "one frame back"),
                ("Backspace", "hold to rewind"),
                ("-", "slower, down to 1/50"),
                ("+", "faster, up to full speed"),
            ],
        ),
        ("Window", &[("F", "fullscreen"), ("Esc", "close this list, or quit")]),
    ],
    &[
        (
            "See inside",
            &[
                ("Tab", "inspector"),
                ("C", "char grid"),
                ("Point", "read a cell in the inspector"),
                ("Click", "go to a place on its map"),
                ("H", "this list"),
            ],
        ),
        (
            "Classic mistakes, on and off",
            &[
                ("1", "as-printed: the article's bit table"),
                ("2", "star-colour: no colour write"),
                ("3", "no-erase: old stars stay"),
                ("4", "no-blank-check: stars on the hull"),
            ],
        ),
        ("Capture", &[("S", "save a PNG"), ("G", "start or stop a GIF")]),
    ],
];
