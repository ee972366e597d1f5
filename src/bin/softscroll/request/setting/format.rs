//! How the value of a setting is read from text, and written as text.

use std::str::FromStr;

use softscroll::demo::Mistake;
use softscroll::export::Assembler;
use softscroll::games::{ChoiceError, EnemyChoice, MaterialChoice};
use softscroll::level::{Backdrop, Sky};
use softscroll::vic::Colour;

use super::parse::{self, OFF, ON, Parsed};

/// The values that a setting takes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Switch,
    Number {
        least: u32,
        most: u32,
    },
    Colour {
        most: u8,
    },
    OneOf(fn() -> Vec<&'static str>),
    AnyOf(fn() -> Vec<&'static str>),
    Text {
        shape: &'static str,
        example: &'static str,
    },
    /// Any number of texts.
    Texts {
        shape: &'static str,
        example: &'static str,
    },
}

impl Kind {
    /// Whether the setting may be repeated.
    pub(crate) fn takes_several(self) -> bool {
        matches!(self, Self::AnyOf(_) | Self::Texts { .. })
    }
}

/// The text form of one value.
pub(super) struct Format<T> {
    pub(super) kind: Kind,
    pub(super) read: fn(&str) -> Parsed<T>,
    pub(super) write: fn(&T) -> String,
}

pub(super) const SWITCH: Format<bool> = Format {
    kind: Kind::Switch,
    read: parse::switch,
    write: |&is_on| if is_on { ON } else { OFF }.into(),
};

pub(super) const fn number<const LEAST: u32, const MOST: u32>() -> Format<u32> {
    Format {
        kind: Kind::Number { least: LEAST, most: MOST },
        read: |text| parse::number(text, LEAST..=MOST),
        write: u32::to_string,
    }
}

/// For a value that displays as it is typed. The `shape` and the `example` are for the help.
pub(super) const fn text<T: ToString>(
    shape: &'static str,
    example: &'static str,
    read: fn(&str) -> Parsed<T>,
) -> Format<T> {
    Format { kind: Kind::Text { shape, example }, read, write: T::to_string }
}

/// The same for a setting that may be repeated, and whose values the library reads.
pub(super) const fn texts<T: ToString + FromStr<Err = ChoiceError>>(
    shape: &'static str,
    example: &'static str,
) -> Format<T> {
    let read = |text: &str| text.parse().map_err(|why: ChoiceError| why.to_string());
    Format { kind: Kind::Texts { shape, example }, read, write: T::to_string }
}

/// The [`Format`] of an enum that has `ALL` and `name`.
macro_rules! one_of {
    ($enum:ident) => {
        Format {
            kind: Kind::OneOf(|| $enum::ALL.iter().map(|it| it.name()).collect()),
            read: |text| parse::one_of(text, $enum::ALL, $enum::name),
            write: |it: &$enum| it.name().into(),
        }
    };
}
pub(super) use one_of;

/// Where a setting keeps what is read: in one value, in one that may be unset, or in a list.
pub(super) trait Slot<T> {
    fn put(&mut self, value: T);
    fn values(&self) -> &[T];
}

impl<T> Slot<T> for T {
    fn put(&mut self, value: T) {
        *self = value;
    }

    fn values(&self) -> &[T] {
        std::slice::from_ref(self)
    }
}

impl<T> Slot<T> for Option<T> {
    fn put(&mut self, value: T) {
        *self = Some(value);
    }

    fn values(&self) -> &[T] {
        self.as_slice()
    }
}

/// A value of a setting that may be repeated.
pub(super) trait Listed {
    /// A list is sorted by this number, and has one value at most for each. So the order in which the
    /// values were given makes no difference.
    fn key(&self) -> usize;
}

impl<T: Listed> Slot<T> for Vec<T> {
    fn put(&mut self, value: T) {
        self.retain(|old| old.key() != value.key());
        self.insert(self.partition_point(|old| old.key() < value.key()), value);
    }

    fn values(&self) -> &[T] {
        self
    }
}

impl Listed for Mistake {
    fn key(&self) -> usize {
        Self::ALL.iter().take_while(|&it| it != self).count()
    }
}

impl Listed for EnemyChoice {
    fn key(&self) -> usize {
        self.kind as usize
    }
}

impl Listed for MaterialChoice {
    fn key(&self) -> usize {
        self.material.0.into()
    }
}

pub(super) const COLOURS: Format<Colour> =
    Format { kind: Kind::Colour { most: 15 }, read: parse::colour, ..STAR_COLOURS };

pub(super) const COLOUR_PAIRS: Format<[Colour; 2]> = Format {
    kind: Kind::Text { shape: "N,N", example: "11,1" },
    read: parse::two_colours,
    write: |[first, second]| format!("{},{}", first.index(), second.index()),
};

pub(super) const STAR_COLOURS: Format<Colour> = Format {
    kind: Kind::Colour { most: 7 },
    read: parse::star_colour,
    write: |colour| colour.index().to_string(),
};

pub(super) const SKIES: Format<Sky> = Format {
    kind: Kind::Text { shape: "COL,ROW|blank", example: "0,0 or blank" },
    read: parse::sky,
    write: |sky| if let Sky::Like(cell) = sky { cell.to_string() } else { parse::BLANK.into() },
};

pub(super) const BACKDROPS: Format<Backdrop> = Format {
    kind: Kind::Text { shape: "COL,ROW,W,H|none", example: "0,0,2,2" },
    read: parse::backdrop,
    write: |it| {
        if let Backdrop::Block(block) = it { block.to_string() } else { parse::NONE.into() }
    },
};

pub(super) const LAYER_COUNTS: Format<u8> = Format {
    kind: Kind::OneOf(|| vec!["1", "2", "3"]),
    read: parse::star_layers,
    write: u8::to_string,
};

pub(super) const PANEL_ROWS: Format<u8> = Format {
    kind: Kind::OneOf(|| "1 2 3 4 5 6 7 8 9 10 11 12".split(' ').collect()),
    read: parse::panel_rows,
    write: u8::to_string,
};

pub(super) const MISTAKES: Format<Mistake> = Format {
    kind: Kind::AnyOf(|| Mistake::ALL.iter().map(|it| it.name()).collect()),
    ..one_of!(Mistake)
};

pub(super) const RANGES: Format<[u32; 2]> = Format {
    kind: Kind::Text { shape: "FIRST,LAST", example: "0,63" },
    read: parse::range,
    write: |[first, last]| format!("{first},{last}"),
};

/// An assembler may also be given by its full name.
pub(super) const ASSEMBLERS: Format<Assembler> = Format {
    read: |text| {
        let text = Assembler::from_name(text).map_or(text, |known| known.name());
        parse::one_of(text, Assembler::ALL, Assembler::name)
    },
    ..one_of!(Assembler)
};
