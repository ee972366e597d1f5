//! Each setting as text. A flag, a control on the page and a link all go through this table.

use softscroll::demo::{Axes, Layout, Mistake, PanelPlace, Preset, Settings};
use softscroll::effects::{Curve, EffectKind};
use softscroll::export::{Assembler, Program};
use softscroll::level::{Position, Region, Sky};
use softscroll::vic::Colour;

use super::options::Options;

/// The value of a setting that is only on or off.
pub(crate) const ON: &str = "on";

const BLANK: &str = "blank";

const PANEL_ROWS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];

/// An error says what to write instead.
type Parsed<T> = Result<T, String>;

#[derive(Debug)]
pub(crate) struct Setting {
    /// Scripts and links depend on it: never rename one.
    pub(crate) name: &'static str,
    pub(crate) label: &'static str,
    /// One short sentence, without its full stop.
    pub(crate) about: &'static str,
    pub(crate) group: Group,
    pub(crate) kind: Kind,
    read: fn(&mut Options, &str) -> Parsed<()>,
    write: fn(&Options) -> Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Scrolling,
    Stars,
    Level,
    Panel,
    Mistakes,
    Export,
    Effects,
}

/// The values that a setting takes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Switch,
    Number { most: u32 },
    Colour { most: u8 },
    OneOf(fn() -> Vec<&'static str>),
    AnyOf(fn() -> Vec<&'static str>),
    Text { shape: &'static str, example: &'static str },
}

/// A setting and a value for it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub(crate) setting: &'static Setting,
    pub(crate) value: String,
}

pub(crate) const ALL: &[&Setting] = &[
    &PRESET,
    &MULTI,
    &AXES,
    &FIXED_COLOUR,
    &START,
    &NO_SHIP,
    &NTSC,
    &STARS,
    &SEED,
    &STAR_COLOUR,
    &SKY,
    &REGION,
    &PANEL,
    &PANEL_AT,
    &MISTAKE,
    &RESERVE,
    &MUSIC,
    &SCROLL_COLOUR,
    &ASSEMBLER,
    &EFFECT,
    &EFFECT_STARS,
    &CURVE,
    &TRAILS,
];

pub(crate) const PRESET: Setting = Setting {
    name: "preset",
    label: "Preset",
    about: "The top speed: article has 2 pixels a frame, colour 4, and fast 8 in one colour",
    group: Group::Scrolling,
    kind: Kind::OneOf(|| names(Preset::ALL, Preset::name)),
    read: |it, text| one_of(text, Preset::ALL, Preset::name).map(|new| it.scroller.preset = new),
    write: |it| texts([it.scroller.preset.name()]),
};

pub(crate) const MULTI: Setting = Setting {
    name: "multi",
    label: "Multidirectional",
    about: "Up and down scroll too, and do not just move the ship",
    group: Group::Scrolling,
    kind: Kind::Switch,
    read: |it, text| switch(text).map(|on| it.scroller.multidirectional = on),
    write: |it| texts(it.scroller.multidirectional.then_some(ON)),
};

pub(crate) const AXES: Setting = Setting {
    name: "axes",
    label: "Axes",
    about: "Which ways the engine can scroll: x opens all 25 rows, and y all 40 columns",
    group: Group::Scrolling,
    kind: Kind::OneOf(|| names(Axes::ALL, Axes::name)),
    read: |it, text| one_of(text, Axes::ALL, Axes::name).map(|new| it.scroller.axes = new),
    write: |it| texts([it.scroller.axes.name()]),
};

pub(crate) const FIXED_COLOUR: Setting = Setting {
    name: "fixed-colour",
    label: "Fixed colour",
    about: "Colour RAM does not scroll, so the whole level has one colour",
    group: Group::Scrolling,
    kind: Kind::Switch,
    read: |it, text| switch(text).map(|on| it.scroller.fixed_colour = on),
    write: |it| texts(it.scroller.fixed_colour.then_some(ON)),
};

pub(crate) const SCROLL_COLOUR: Setting = Setting {
    name: "scroll-colour",
    label: "Always scroll colour",
    about: "Scroll colour RAM even if this level has one colour, for a game of several levels",
    group: Group::Export,
    kind: Kind::Switch,
    read: |it, text| switch(text).map(|on| it.scroller.scroll_colour = on),
    write: |it| texts(it.scroller.scroll_colour.then_some(ON)),
};

pub(crate) const PANEL: Setting = Setting {
    name: "panel",
    label: "Panel rows",
    about: "A fixed panel of this many rows, by a raster split",
    group: Group::Panel,
    kind: Kind::OneOf(|| PANEL_ROWS.into()),
    read: |it, text| {
        let rows = text.parse().ok().filter(|rows| Layout::PANEL_ROWS.contains(rows));
        it.panel = Some(rows.ok_or("write a number of rows from 1 to 12")?);
        Ok(())
    },
    write: |it| texts(it.panel),
};

pub(crate) const PANEL_AT: Setting = Setting {
    name: "panel-at",
    label: "Panel at",
    about: "Where the panel is. At the top it needs axes x",
    group: Group::Panel,
    kind: Kind::OneOf(|| names(PanelPlace::ALL, PanelPlace::name)),
    read: |it, text| one_of(text, PanelPlace::ALL, PanelPlace::name).map(|new| it.panel_at = new),
    write: |it| texts([it.panel_at.name()]),
};

pub(crate) const STARS: Setting = Setting {
    name: "stars",
    label: "Stars",
    about: "How many stars",
    group: Group::Stars,
    kind: Kind::Number { most: Settings::MAX_STARS as u32 },
    read: |it, text| {
        number(text, Settings::MAX_STARS as u32).map(|count| it.scroller.stars = count as usize)
    },
    write: |it| texts([it.scroller.stars]),
};

pub(crate) const SEED: Setting = Setting {
    name: "seed",
    label: "Seed",
    about: "Chooses where the stars are",
    group: Group::Stars,
    kind: Kind::Number { most: u32::MAX },
    read: |it, text| {
        number(text, u32::MAX).map(|seed| (it.scroller.seed, it.effects.seed) = (seed, seed))
    },
    write: |it| texts([it.scroller.seed]),
};

pub(crate) const STAR_COLOUR: Setting = Setting {
    name: "star-colour",
    label: "Star colour",
    about: "The stars' colour in a blank sky",
    group: Group::Stars,
    kind: Kind::Colour { most: 7 },
    read: |it, text| {
        let index = number(text, 7).map_err(|it| it + "; higher colours would make stars wide");
        index.map(|index| it.scroller.star_colour = Colour::new(index as u8))
    },
    write: |it| texts([it.scroller.star_colour.index()]),
};

pub(crate) const START: Setting = Setting {
    name: "start",
    label: "Start",
    about: "The level cell in the top left corner",
    group: Group::Scrolling,
    kind: Kind::Text { shape: "COL,ROW", example: "40,8" },
    read: |it, text| position(text).map(|cell| it.scroller.start = Some(cell)),
    write: |it| texts(it.scroller.start),
};

pub(crate) const REGION: Setting = Setting {
    name: "region",
    label: "Region",
    about: "Take only this part of the level, in chars",
    group: Group::Level,
    kind: Kind::Text { shape: "COL,ROW,W,H", example: "0,0,256,64" },
    read: |it, text| region(text).map(|region| it.selection.region = Some(region)),
    write: |it| texts(it.selection.region),
};

pub(crate) const SKY: Setting = Setting {
    name: "sky",
    label: "Sky",
    about: "The stars show in every cell like this one, or in the blank ones",
    group: Group::Level,
    kind: Kind::Text { shape: "COL,ROW|blank", example: "0,0 or blank" },
    read: |it, text| sky(text).map(|sky| it.selection.sky = Some(sky)),
    write: |it| {
        texts(it.selection.sky.map(|sky| match sky {
            Sky::Like(cell) => cell.to_string(),
            _ => BLANK.into(),
        }))
    },
};

pub(crate) const NO_SHIP: Setting = Setting {
    name: "no-ship",
    label: "No ship",
    about: "Hide the ship and its shadow",
    group: Group::Scrolling,
    kind: Kind::Switch,
    read: |it, text| switch(text).map(|on| it.scroller.ship = !on),
    write: |it| texts((!it.scroller.ship).then_some(ON)),
};

pub(crate) const NTSC: Setting = Setting {
    name: "ntsc",
    label: "NTSC",
    about: "Use the NTSC frame rate and raster budget",
    group: Group::Scrolling,
    kind: Kind::Switch,
    read: |it, text| switch(text).map(|on| it.ntsc = on),
    write: |it| texts(it.ntsc.then_some(ON)),
};

pub(crate) const MISTAKE: Setting = Setting {
    name: "mistake",
    label: "Mistakes",
    about: "Make a classic mistake on purpose",
    group: Group::Mistakes,
    kind: Kind::AnyOf(|| names(Mistake::ALL, Mistake::name)),
    read: |it, text| one_of(text, Mistake::ALL, Mistake::name).map(|new| it.set_mistake(new, true)),
    write: |it| texts(it.mistakes().map(Mistake::name)),
};

pub(crate) const RESERVE: Setting = Setting {
    name: "reserve",
    label: "Reserve",
    about: "Cycles of every frame to set aside for the game",
    group: Group::Export,
    kind: Kind::Number { most: u32::MAX },
    read: |it, text| number(text, u32::MAX).map(|cycles| it.reserve = cycles),
    write: |it| texts([it.reserve]),
};

pub(crate) const MUSIC: Setting = Setting {
    name: "music",
    label: "Music",
    about: "Cycles that the music takes in every frame",
    group: Group::Export,
    kind: Kind::Number { most: Program::MAX_MUSIC_CYCLES },
    read: |it, text| number(text, Program::MAX_MUSIC_CYCLES).map(|cycles| it.music = cycles),
    write: |it| texts([it.music]),
};

pub(crate) const ASSEMBLER: Setting = Setting {
    name: "assembler",
    label: "Assembler",
    about: "Whose syntax the source is in: ACME's, unless the folder already has another",
    group: Group::Export,
    kind: Kind::OneOf(|| names(Assembler::ALL, Assembler::name)),
    read: |it, text| {
        let text = Assembler::from_name(text).map_or(text, |known| known.name());
        one_of(text, Assembler::ALL, Assembler::name).map(|new| it.assembler = Some(new))
    },
    write: |it| texts(it.assembler.map(Assembler::name)),
};

pub(crate) const EFFECT: Setting = Setting {
    name: "effect",
    label: "Starfield",
    about: "Show another starfield in place of the scroller",
    group: Group::Effects,
    kind: Kind::OneOf(|| names(EffectKind::ALL, EffectKind::name)),
    read: |it, text| {
        one_of(text, EffectKind::ALL, EffectKind::name).map(|new| it.effect = Some(new))
    },
    write: |it| texts(it.effect.map(EffectKind::name)),
};

pub(crate) const EFFECT_STARS: Setting = Setting {
    name: "effect-stars",
    label: "Its stars",
    about: "How many stars that starfield has",
    group: Group::Effects,
    kind: Kind::Number { most: u16::MAX as u32 },
    read: |it, text| number(text, u16::MAX.into()).map(|count| it.effects.stars = Some(count)),
    write: |it| texts(it.effects.stars),
};

pub(crate) const CURVE: Setting = Setting {
    name: "curve",
    label: "Curve",
    about: "The shape of Cytron's tracks",
    group: Group::Effects,
    kind: Kind::OneOf(|| names(Curve::ALL, Curve::name)),
    read: |it, text| one_of(text, Curve::ALL, Curve::name).map(|new| it.effects.curve = new),
    write: |it| texts([it.effects.curve.name()]),
};

pub(crate) const TRAILS: Setting = Setting {
    name: "trails",
    label: "Trails",
    about: "Give Cytron's stars fading trails",
    group: Group::Effects,
    kind: Kind::Switch,
    read: |it, text| switch(text).map(|on| it.effects.trails = on),
    write: |it| texts(it.effects.trails.then_some(ON)),
};

impl Setting {
    pub(crate) fn to(&'static self, value: impl ToString) -> Choice {
        Choice { setting: self, value: value.to_string() }
    }

    /// None if it is off or unset, and several if it may be repeated.
    pub(crate) fn values(&self, options: &Options) -> Vec<String> {
        (self.write)(options)
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Choice {
    /// The choices that turn the defaults into `options`.
    pub(crate) fn all_in(options: &Options) -> Vec<Self> {
        let changed = ALL.iter().filter(|it| it.values(options) != it.values(&Options::default()));
        changed.flat_map(|it| it.values(options).into_iter().map(|value| it.to(value))).collect()
    }

    /// The same for a layout alone.
    pub(crate) fn of_layout(layout: Layout) -> Vec<Self> {
        let mut options = Options::default();
        options.set_layout(layout);
        let mut choices = Self::all_in(&options);
        choices.sort_by_key(|choice| choice.setting.group != Group::Panel);
        choices
    }

    pub(crate) fn apply(&self, options: &mut Options) -> Parsed<()> {
        (self.setting.read)(options, self.value.trim())
    }
}

fn texts(values: impl IntoIterator<Item: ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn names<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> Vec<&'static str> {
    all.iter().copied().map(name).collect()
}

/// In any letter case and either spelling.
fn one_of<T: Copy>(text: &str, all: &[T], name: fn(T) -> &'static str) -> Parsed<T> {
    let (typed, all) = (text.to_lowercase().replace("color", "colour"), all.iter().copied());
    let choices = || format!("choose from {}", texts(all.clone().map(name)).join(", "));
    all.clone().find(|&it| name(it) == typed).ok_or_else(choices)
}

fn switch(text: &str) -> Parsed<bool> {
    one_of(text, &[true, false], |is_on| if is_on { ON } else { "off" })
}

fn number(text: &str, most: u32) -> Parsed<u32> {
    let number = text.parse().ok().filter(|&number| number <= most);
    number.ok_or_else(|| format!("write a whole number from 0 to {most}"))
}

fn numbers<const N: usize>(text: &str) -> Option<[u32; N]> {
    let numbers: Option<Vec<u32>> = text.split(',').map(|it| it.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

fn position(text: &str) -> Parsed<Position> {
    let [column, row] = numbers(text).ok_or("write two whole numbers from 0 up, such as 40,8")?;
    Ok(Position { column, row })
}

fn sky(text: &str) -> Parsed<Sky> {
    if text.eq_ignore_ascii_case(BLANK) {
        return Ok(Sky::Blank);
    }
    position(text).map(Sky::Like).map_err(|it| it + ", or blank")
}

fn region(text: &str) -> Parsed<Region> {
    match numbers(text) {
        Some([column, row, width, height]) if width > 0 && height > 0 => {
            Ok(Region { corner: Position { column, row }, width, height })
        }
        _ => Err("write a column, a row, a width and a height, such as 0,0,256,64".into()),
    }
}
