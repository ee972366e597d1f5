//! The values of settings, from text.

use std::ops::RangeInclusive;
use std::sync::Arc;

use softscroll::demo::{Layout, Script, Settings};
use softscroll::level::{Backdrop, Position, Region, Sky};
use softscroll::vic::Colour;

/// The two values of a switch.
pub(crate) const ON: &str = "on";
pub(crate) const OFF: &str = "off";

pub(super) const BLANK: &str = "blank";
pub(super) const NONE: &str = "none";

/// An error says what to write instead.
pub(crate) type Parsed<T> = Result<T, String>;

/// In any letter case and either spelling.
pub(super) fn one_of<T: Copy>(text: &str, all: &[T], name: fn(T) -> &'static str) -> Parsed<T> {
    let (typed, all) = (text.to_lowercase().replace("color", "colour"), all.iter().copied());
    let choices = || format!("choose from {}", Vec::from_iter(all.clone().map(name)).join(", "));
    all.clone().find(|&it| name(it) == typed).ok_or_else(choices)
}

pub(super) fn switch(text: &str) -> Parsed<bool> {
    one_of(text, &[true, false], |is_on| if is_on { ON } else { OFF })
}

pub(super) fn number(text: &str, range: RangeInclusive<u32>) -> Parsed<u32> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("write a whole number from {} to {}", range.start(), range.end()))
}

pub(super) fn panel_rows(text: &str) -> Parsed<u8> {
    let rows = text.parse().ok().filter(|rows| Layout::PANEL_ROWS.contains(rows));
    rows.ok_or("write a number of rows from 1 to 12".into())
}

pub(super) fn star_layers(text: &str) -> Parsed<u8> {
    let layers = text.parse().ok().filter(|layers| Settings::STAR_LAYERS.contains(layers));
    layers.ok_or("write 1, 2 or 3".into())
}

pub(super) fn backdrop(text: &str) -> Parsed<Backdrop> {
    if text.eq_ignore_ascii_case(NONE) {
        return Ok(Backdrop::None);
    }
    let form = "write a column, a row, a width and a height, such as 0,0,2,2, or none";
    region(text).map(Backdrop::Block).map_err(|_| form.into())
}

pub(super) fn range(text: &str) -> Parsed<[u32; 2]> {
    let range = numbers(text).filter(|[first, last]| first <= last);
    range.ok_or("write the first number and then the last, such as 0,63".into())
}

pub(super) fn colour(text: &str) -> Parsed<Colour> {
    number(text, 0..=15).map(|index| Colour::new(index as u8))
}

pub(super) fn two_colours(text: &str) -> Parsed<[Colour; 2]> {
    let indices = numbers(text).filter(|both: &[u32; 2]| both.iter().all(|&index| index <= 15));
    let indices = indices.ok_or("write two colours from 0 to 15, such as 11,1")?;
    Ok(indices.map(|index| Colour::new(index as u8)))
}

pub(super) fn star_colour(text: &str) -> Parsed<Colour> {
    let index = number(text, 0..=7).map_err(|it| it + "; higher colours would make stars wide");
    index.map(|index| Colour::new(index as u8))
}

pub(super) fn position(text: &str) -> Parsed<Position> {
    let [column, row] = numbers(text).ok_or("write two whole numbers from 0 up, such as 40,8")?;
    Ok(Position { column, row })
}

pub(super) fn sky(text: &str) -> Parsed<Sky> {
    if text.eq_ignore_ascii_case(BLANK) {
        return Ok(Sky::Blank);
    }
    position(text).map(Sky::Like).map_err(|it| it + ", or blank")
}

pub(super) fn region(text: &str) -> Parsed<Region> {
    match numbers(text) {
        Some([column, row, width, height]) if width > 0 && height > 0 => {
            Ok(Region { corner: Position { column, row }, width, height })
        }
        _ => Err("write a column, a row, a width and a height, such as 0,0,256,64".into()),
    }
}

pub(super) fn script(text: &str) -> Parsed<Arc<Script>> {
    text.parse::<Script>().map(Arc::new).map_err(|it| it.to_string())
}

fn numbers<const N: usize>(text: &str) -> Option<[u32; N]> {
    let numbers: Option<Vec<u32>> = text.split(',').map(|it| it.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}
