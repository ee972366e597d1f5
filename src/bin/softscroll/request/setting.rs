//! The table of settings. A flag, a control on the page and a link all go through it.

use std::sync::Arc;

use softscroll::demo::{Axes, Mistake, PanelPlace, Preset, Script, Settings};
use softscroll::effects::{Curve, EffectKind};
use softscroll::export::{Assembler, Program, SpriteCount};
use softscroll::level::Sky;
use softscroll::vic::Colour;

pub(crate) use super::parse::ON;
use super::parse::{self, Parsed};
use super::values::Values;

#[derive(Debug)]
pub(crate) struct Setting {
    /// Scripts and links depend on it: never rename one.
    pub(crate) name: &'static str,
    pub(crate) label: &'static str,
    /// One short sentence, without its full stop.
    pub(crate) about: &'static str,
    pub(crate) group: Group,
    pub(crate) field: Field,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Scrolling,
    Stars,
    Level,
    Panel,
    Mistakes,
    /// What a game has beside its first level.
    Game,
    Export,
    Effects,
    /// What is on show. These have keys and buttons in place of controls, and flags of their own.
    Show,
}

/// How a setting's field of [`Values`] is read from text and written as text.
#[derive(Debug)]
pub(crate) struct Field {
    pub(crate) kind: Kind,
    pub(super) read: fn(&mut Values, &str) -> Parsed<()>,
    pub(super) write: fn(&Values) -> Vec<String>,
    pub(super) copy: fn(&mut Values, &Values),
}

/// The values that a setting takes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Switch,
    Number { least: u32, most: u32 },
    Colour { most: u8 },
    OneOf(fn() -> Vec<&'static str>),
    AnyOf(fn() -> Vec<&'static str>),
    Text { shape: &'static str, example: &'static str },
}

/// A [`Field`] from its name, its kind, and how to read and write one value. A `?` after the name
/// marks an `Option`.
macro_rules! field {
    ($name:ident, $kind:expr, $read:expr, $write:expr) => {
        Field {
            kind: $kind,
            read: |it, text| $read(text).map(|new| it.$name = new),
            write: |it| vec![$write(it.$name).to_string()],
            copy: |it, from| it.$name = from.$name,
        }
    };
    ($name:ident?, $kind:expr, $read:expr, $write:expr) => {
        Field {
            kind: $kind,
            read: |it, text| $read(text).map(|new| it.$name = Some(new)),
            write: |it| Vec::from_iter(it.$name.clone().map(|it| $write(it).to_string())),
            copy: |it, from| it.$name.clone_from(&from.$name),
        }
    };
}

macro_rules! switch {
    ($name:ident) => {
        Field {
            write: |it| Vec::from_iter(it.$name.then(|| ON.into())),
            ..field!($name, Kind::Switch, parse::switch, itself)
        }
    };
}

macro_rules! number {
    ($most:expr, $($name:tt)+) => {
        field!($($name)+, Kind::Number { least: 0, most: $most }, |text| parse::number(text, $most), itself)
    };
}

/// For an enum that has `ALL` and `name`.
macro_rules! one_of {
    ($enum:ident, $($name:tt)+) => {
        field!(
            $($name)+,
            Kind::OneOf(|| $enum::ALL.iter().map(|it| it.name()).collect()),
            |text| parse::one_of(text, $enum::ALL, $enum::name),
            $enum::name
        )
    };
}

fn itself<T>(value: T) -> T {
    value
}

/// Makes a constant for each row, and lists them in `ALL`.
macro_rules! settings {
    ($($constant:ident: $name:literal, $label:literal, $group:ident, $about:literal, $field:expr;)*) => {
        pub(crate) const ALL: &[&Setting] = &[$(&$constant),*];
        $(pub(crate) const $constant: Setting = Setting {
            name: $name, label: $label, about: $about, group: Group::$group, field: $field,
        };)*
    };
}

settings! {
    PRESET: "preset", "Preset", Scrolling,
        "The top speed in pixels a frame: 2 for article, 4 for colour, and 8 for fast, which has one colour",
        one_of!(Preset, preset?);
    MULTI: "multi", "Multidirectional", Scrolling,
        "The level also scrolls when the ship flies up or down",
        switch!(multi);
    AXES: "axes", "Axes", Scrolling,
        "Which ways the level can scroll. x is sideways and shows all 25 rows, and y is up and down and shows all 40 columns",
        one_of!(Axes, axes?);
    FIXED_COLOUR: "fixed-colour", "Fixed colour", Scrolling,
        "Colour RAM does not scroll, so the whole level has one colour",
        switch!(fixed_colour);
    START: "start", "Start", Scrolling,
        "The level cell that is in the top left corner at the start",
        field!(start?, Kind::Text { shape: "COL,ROW", example: "40,8" }, parse::position, itself);
    NO_SHIP: "no-ship", "No ship", Scrolling,
        "Hide the ship and its shadow",
        switch!(no_ship);
    NTSC: "ntsc", "NTSC", Scrolling,
        "Use the NTSC frame rate and raster budget",
        switch!(ntsc);

    STARS: "stars", "Stars", Stars,
        "How many stars",
        number!(Settings::MAX_STARS as u32, stars);
    NO_STARS: "no-stars", "No stars", Stars,
        "Hide the stars",
        switch!(no_stars);
    SEED: "seed", "Seed", Stars,
        "Each number puts the stars in other places",
        number!(u32::MAX, seed);
    STAR_COLOUR: "star-colour", "Star colour", Stars,
        "The stars' colour in a blank sky",
        field!(star_colour, Kind::Colour { most: 7 }, parse::star_colour, Colour::index);

    SKY: "sky", "Sky", Level,
        "The stars show in every cell like this one, or in the blank ones",
        field!(
            sky?,
            Kind::Text { shape: "COL,ROW|blank", example: "0,0 or blank" },
            parse::sky,
            |sky| if let Sky::Like(cell) = sky { cell.to_string() } else { parse::BLANK.into() }
        );
    REGION: "region", "Region", Level,
        "Take only this part of the level, in chars",
        field!(
            region?,
            Kind::Text { shape: "COL,ROW,W,H", example: "0,0,256,64" },
            parse::region,
            itself
        );

    PANEL: "panel", "Panel rows", Panel,
        "A score panel of this many rows, which does not scroll",
        field!(
            panel?,
            Kind::OneOf(|| "1 2 3 4 5 6 7 8 9 10 11 12".split(' ').collect()),
            parse::panel_rows,
            itself
        );
    PANEL_AT: "panel-at", "Panel at", Panel,
        "Where the panel is. At the top it needs axes x",
        one_of!(PanelPlace, panel_at);

    MISTAKE: "mistake", "Mistakes", Mistakes,
        "Make a classic mistake on purpose",
        Field {
            kind: Kind::AnyOf(|| Mistake::ALL.iter().map(|it| it.name()).collect()),
            read: |it, text| {
                parse::one_of(text, Mistake::ALL, Mistake::name).map(|new| it.add_mistake(new))
            },
            write: |it| it.mistakes.iter().map(|it| it.name().into()).collect(),
            copy: |it, from| it.mistakes.clone_from(&from.mistakes),
        };

    SPRITE_RANGE: "sprite-range", "Sprite range", Game,
        "Take only these sprites of the sheet, counted from 0",
        field!(
            sprite_range?,
            Kind::Text { shape: "FIRST,LAST", example: "0,63" },
            parse::range,
            |[first, last]: [u32; 2]| format!("{first},{last}")
        );
    SHIP_SPRITE: "ship-sprite", "Ship sprite", Game,
        "Which sprite of the sheet is the ship, in place of the first that is not blank",
        number!(u16::MAX as u32, ship_sprite?);
    SONG: "song", "Song", Game,
        "Which song of the tune plays first, in place of the one that its file names",
        field!(song?, Kind::Number { least: 1, most: parse::MOST_SONGS as u32 }, parse::song, itself);
    MARKERS: "markers", "Markers", Game,
        "Tell the game when cells of material 8 to 15 come into view",
        switch!(markers);
    NO_MATERIALS: "no-materials", "Ignore materials", Game,
        "The example game takes no walls, runways, targets or enemies from the level's materials",
        switch!(no_materials);

    SPRITES: "sprites", "Sprites", Export,
        "How many sprites the game has. More than 8 take a multiplexer",
        one_of!(SpriteCount, sprites?);
    RESERVE: "reserve", "Reserve", Export,
        "Cycles in every frame that must stay free for your own code",
        number!(u32::MAX, reserve);
    MUSIC: "music", "Music", Export,
        "Cycles that the music takes in every frame",
        number!(Program::MAX_MUSIC_CYCLES, music);
    SCROLL_COLOUR: "scroll-colour", "Always scroll colour", Export,
        "Scroll colour RAM even if this level has one colour, for a game of several levels",
        switch!(scroll_colour);
    ASSEMBLER: "assembler", "Assembler", Export,
        "The assembler that the source is written for. It is ACME, unless the folder already uses another",
        Field {
            read: |it, text| {
                let text = Assembler::from_name(text).map_or(text, |known| known.name());
                let assembler = parse::one_of(text, Assembler::ALL, Assembler::name);
                assembler.map(|new| it.assembler = Some(new))
            },
            ..one_of!(Assembler, assembler?)
        };

    EFFECT: "effect", "Starfield", Effects,
        "Show another starfield in place of the scroller",
        one_of!(EffectKind, effect?);
    EFFECT_STARS: "effect-stars", "Its stars", Effects,
        "How many stars that starfield has",
        number!(u16::MAX as u32, effect_stars?);
    CURVE: "curve", "Curve", Effects,
        "The shape of Cytron's tracks",
        one_of!(Curve, curve);
    TRAILS: "trails", "Trails", Effects,
        "Give Cytron's stars fading trails",
        switch!(trails);

    EXAMPLE: "example", "The example game", Show,
        "Play the level as a game",
        switch!(example);
    RUN: "run", "6502", Show,
        "Run the exported program in place of the model",
        switch!(run);
    INSPECT: "inspect", "Inspector", Show,
        "Open the inspector",
        switch!(inspect);
    JOY: "joy", "Script", Show,
        "Fly by a joystick script in place of the autopilot",
        field!(
            joy?,
            Kind::Text { shape: "SCRIPT", example: "0:R,40:UR" },
            |text: &str| text.parse::<Script>().map(Arc::new).map_err(|it| it.to_string()),
            itself
        );
}

/// Only these apply to the user's own `.prg`.
pub(crate) const FOR_A_PROGRAM: [&Setting; 2] = [&NTSC, &RESERVE];

/// These change neither the code nor the cycles of the exported program.
pub(crate) const NOT_FOR_THE_ENGINE: [&Setting; 11] = [
    &MULTI,
    &NTSC,
    &RESERVE,
    &ASSEMBLER,
    &EFFECT,
    &EFFECT_STARS,
    &CURVE,
    &TRAILS,
    &RUN,
    &INSPECT,
    &JOY,
];

impl Setting {
    /// In either spelling of colour.
    pub(crate) fn from_name(name: &str) -> Option<&'static Self> {
        ALL.iter().copied().find(|it| it.name == name.replace("color", "colour"))
    }

    /// None if it is off or unset, and several if it may be repeated.
    pub(crate) fn texts(&self, values: &Values) -> Vec<String> {
        (self.field.write)(values)
    }

    /// The value that holds if the user gives none. The example game may choose another.
    pub(crate) fn default_text(&self) -> Option<String> {
        let values = Values::default();
        let (preset, axes) = (Some(values.preset()), Some(values.axes()));
        self.texts(&Values { preset, axes, ..values }).pop()
    }

    pub(crate) fn copy(&self, to: &mut Values, from: &Values) {
        (self.field.copy)(to, from);
    }

    pub(crate) fn reset(&self, values: &mut Values) {
        self.copy(values, &Values::default());
    }

    /// Whether the two differ in this setting.
    pub(crate) fn differs(&self, one: &Values, other: &Values) -> bool {
        let mut mixed = one.clone();
        self.copy(&mut mixed, other);
        mixed != *one
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
