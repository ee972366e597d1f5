//! The game's own level, its title and its ending, from `assets/example.txt`.

use std::collections::BTreeSet;
use std::io;

use super::course::{RUNWAY, TARGET, WALL};
use super::legend::{self, DrawnChar};
use crate::export::NamedLevel;
use crate::level::{BUILT_IN_TOML, Level};
use crate::vic::Glyph;

const ART: &str = include_str!("../../../assets/example.txt");

/// The rows of the built-in level's map at which the three stages start, and how many each has.
const STRIPS: [usize; 3] = [15, 2, 28];
const STRIP_ROWS: usize = 11;

/// The shape of a fence, which `animate_fences` in `ground.asm` moves.
const STRIPES: Glyph = [0xf8, 0xf1, 0xe3, 0xc7, 0x8f, 0x1f, 0x3e, 0x7c];

const SCREEN_TILES: [usize; 2] = [20, 13];
const PICTURE_ROW: usize = 6;
/// The column of tiles at which the title shows each material, above its words.
const LEGEND: [(u8, usize); 3] = [(WALL, 2), (TARGET, 8), (RUNWAY, 15)];
/// For the four rows of chars of a heading: white, yellow, yellow and red, in multicolour.
const HEADING_COLOURS: [u8; 4] = [9, 15, 15, 10];

/// The lines of a part of the art, without its name and its description.
fn part(name: &str) -> Vec<&'static str> {
    let lines = ART.lines().skip_while(|line| line.strip_prefix("== ") != Some(name)).skip(2);
    lines.take_while(|line| !line.starts_with("== ")).filter(|line| !line.is_empty()).collect()
}

/// The built-in level's file: before its map, the map, and after it.
fn built_in() -> [&'static str; 3] {
    let mut parts = BUILT_IN_TOML.splitn(3, "'''");
    [(); 3].map(|()| parts.next().expect("the map is the first long string"))
}

/// A level of the built-in tiles, the example's and `more_tiles`. Only the fences are walls, and all
/// quarters of a target have the same material.
fn level(map: &[String], more_tiles: &str) -> Level {
    let [head, _, tiles] = built_in();
    let tiles = tiles.lines().map(|line| match line.strip_prefix("materials = ") {
        Some("1") => "",
        Some("5" | "6" | "7") => "materials = 4",
        _ => line,
    });
    // The tiles that the map does not use would leave the others no room for their numbers.
    let used: BTreeSet<&str> = map.iter().flat_map(|row| row.split_whitespace()).collect();
    let mut is_used = true;
    let tiles = tiles.chain(part("tiles")).filter(|line| {
        let name = line.strip_prefix("[tiles.").and_then(|rest| rest.split(']').next());
        is_used = name.map_or(is_used, |name| used.contains(name));
        is_used
    });
    let tiles = tiles.collect::<Vec<_>>().join("\n");
    let head = head.replace("start =", "# start =");
    let text = format!("{head}'''\n{}\n'''{tiles}\n{more_tiles}", map.join("\n"));
    Level::from_toml(&text, |_| Err(io::ErrorKind::NotFound.into()))
        .expect("our own art is a valid level")
}

/// Three strips of the built-in level, one above the other, with walls that nobody can miss.
pub(super) fn fenced_level() -> Level {
    let rows: Vec<&str> = built_in()[1].trim().lines().collect();
    let rows = STRIPS.iter().flat_map(|&first| &rows[first..][..STRIP_ROWS]);
    let map = rows.zip(part("stages")).map(|(row, changes)| {
        let tiles = row.split_whitespace().enumerate();
        let tiles = tiles.map(|(column, tile)| match changes.as_bytes().get(column) {
            Some(b'#') => "fence",
            Some(b'x') => "crater",
            _ => tile,
        });
        tiles.collect::<Vec<_>>().join(" ")
    });
    level(&map.collect::<Vec<_>>(), "")
}

/// The char of a wall that is drawn as a fence, if the level has one.
pub(super) fn fence_in(level: &Level) -> Option<u32> {
    let mut cells = level.whole().positions().filter_map(|position| level.drawn(position));
    cells.find(|cell| cell.material == WALL && cell.glyph == STRIPES).map(|cell| cell.char)
}

/// The title and the ending. The title shows the walls, targets and runways of `level`, if it has any.
pub(super) fn screens(level: Option<&Level>) -> [NamedLevel; 2] {
    let mut title = Screen::with_heading("title");
    let samples =
        LEGEND.map(|(material, column)| Some((legend::sample(level?, material)?, column)));
    for (sample, column) in samples.iter().flatten() {
        title.add_chars([*column, PICTURE_ROW + 1], sample);
    }
    if samples.iter().all(Option::is_none) {
        title.add_picture("escort", PICTURE_ROW + 1);
    }
    let mut ending = Screen::with_heading("ending");
    ending.add_picture("runway", PICTURE_ROW);
    [NamedLevel::new("the title", title.level()), NamedLevel::new("the ending", ending.level())]
}

/// A map of tile names, and the tiles that were made for it.
struct Screen {
    map: Vec<Vec<String>>,
    tiles: String,
}

impl Screen {
    fn with_heading(name: &str) -> Self {
        let [width, height] = SCREEN_TILES;
        let mut screen = Self { map: vec![vec!["..".into(); width]; height], tiles: String::new() };
        let lines = part(name);
        let row = |(lines, colour): (&[&str], u8)| {
            (0..2 * width).map(|column| heading_char(lines, column, colour)).collect()
        };
        let chars: Vec<_> = lines.chunks(2).zip(HEADING_COLOURS).map(row).collect();
        screen.add_chars([0, 0], &chars);
        screen
    }

    fn add_picture(&mut self, name: &str, first_row: usize) {
        for (row, line) in self.map[first_row..].iter_mut().zip(part(name)) {
            *row = line.split_whitespace().map(String::from).collect();
        }
    }

    /// Makes tiles of rows of chars, and puts them on the map from this tile on.
    fn add_chars(&mut self, [left, top]: [usize; 2], chars: &[Vec<DrawnChar>]) {
        for (row, [upper, lower]) in (top..).zip(chars.as_chunks().0) {
            let tiles = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            for (column, (upper, lower)) in (left..).zip(tiles) {
                let (name, halves) = (format!("own{row}_{column}"), [upper, lower]);
                let colours = halves.map(|[a, b]| [a.colour, b.colour]);
                let lines = |[a, b]: &[DrawnChar; 2]| {
                    (0..8).map(|y| format!("{} {}\n", a.lines[y], b.lines[y])).collect::<String>()
                };
                let art = halves.map(lines).concat();
                self.tiles +=
                    &format!("[tiles.{name}]\ncolours = {colours:?}\nart = '''\n{art}'''\n");
                self.map[row][column] = name;
            }
        }
    }

    fn level(&self) -> Level {
        level(&self.map.iter().map(|row| row.join(" ")).collect::<Vec<_>>(), &self.tiles)
    }
}

/// A char has two symbols of each of two lines. Under each symbol is a dark stripe.
fn heading_char(lines: &[&str], column: usize, colour: u8) -> DrawnChar {
    let line = |y: usize| {
        let symbols = lines[y / 4][2 * column..][..2].chars();
        let pixels: String = symbols.flat_map(|symbol| [symbol; 2]).collect();
        if y % 4 == 3 { pixels.replace('#', "+") } else { pixels }
    };
    DrawnChar { lines: std::array::from_fn(line), colour }
}
