//! Reads the value of one flag. An error says what to write instead.

use std::path::Path;

use softscroll::demo::{Mistake, Preset};
use softscroll::effects::{Curve, EffectKind};
use softscroll::export::Region;
use softscroll::level::Position;
use softscroll::vic::Colour;

use super::ScriptArg;

type Parsed<T> = Result<T, String>;

fn choose<T: Copy>(found: Option<T>, all: &[T], name: impl Fn(T) -> &'static str) -> Parsed<T> {
    let names: Vec<_> = all.iter().copied().map(name).collect();
    found.ok_or_else(|| format!("choose from {}", names.join(", ")))
}

fn named<T: Copy>(text: &str, all: &[T], name: fn(T) -> &'static str) -> Parsed<T> {
    choose(all.iter().copied().find(|&it| name(it).eq_ignore_ascii_case(text)), all, name)
}

pub(super) fn preset(text: &str) -> Parsed<Preset> {
    choose(Preset::from_name(text), Preset::ALL, Preset::name)
}

pub(super) fn mistake(text: &str) -> Parsed<Mistake> {
    choose(Mistake::from_name(text), Mistake::ALL, Mistake::name)
}

pub(super) fn effect(text: &str) -> Parsed<EffectKind> {
    named(text, EffectKind::ALL, EffectKind::name)
}

pub(super) fn curve(text: &str) -> Parsed<Curve> {
    named(text, Curve::ALL, Curve::name)
}

fn numbers<const N: usize>(text: &str) -> Option<[u32; N]> {
    let numbers: Option<Vec<u32>> = text.split(',').map(|it| it.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

pub(super) fn star_colour(text: &str) -> Parsed<Colour> {
    match numbers(text) {
        Some([number @ 0..=7]) => Ok(Colour::new(number as u8)),
        _ => Err("write a colour's number, 0 to 7; higher ones would make stars wide".into()),
    }
}

pub(super) fn position(text: &str) -> Parsed<Position> {
    let [column, row] = numbers(text).ok_or("write two whole numbers from 0 up, such as 40,8")?;
    Ok(Position { column, row })
}

pub(super) fn region(text: &str) -> Parsed<Region> {
    match numbers(text) {
        Some([column, row, width, height]) if width > 0 && height > 0 => {
            Ok(Region { corner: Position { column, row }, width, height })
        }
        _ => Err("write a column, a row, a width and a height, such as 0,0,256,64".into()),
    }
}

pub(super) fn needs_a_command(_: &str) -> Parsed<bool> {
    Err("to write a file, put a command first: softscroll render, map or export".into())
}

pub(super) fn script(text: &str) -> Parsed<ScriptArg> {
    match text.strip_prefix('@') {
        Some("") => Err("put the file's name straight after the @".into()),
        Some(path) => Ok(ScriptArg::File(path.into())),
        None if Path::new(text).is_file() => Err(format!("to read that file, write \"@{text}\"")),
        None => text.parse().map(ScriptArg::Typed).map_err(|error| error.to_string()),
    }
}
