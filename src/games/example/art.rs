//! The game's own level, its title and its ending, from `assets/example.txt`.

use std::collections::BTreeSet;
use std::io;

use super::heading;
use super::legend::{self, DrawnChar, GREYS};
use super::materials::{PIECE, Roles};
use crate::export::NamedLevel;
use crate::export::build::Refusal;
use crate::games::MaterialRole::{self, Runway, Target, Wall};
use crate::level::{BUILT_IN_TOML, Level};
use crate::vic::Glyph;

const ART: &str = include_str!("../../../assets/example.txt");

/// How text art writes the bit pairs 00 to 11.
pub(super) const SYMBOLS: [char; 4] = ['.', '-', '+', '#'];

/// The rows of the built-in level's map at which the three stages start, and how many each has.
const STRIPS: [usize; 3] = [15, 2, 28];
const STRIP_ROWS: usize = 11;

/// The shape of a fence, which `animate_fences` in `ground.asm` moves.
const STRIPES: Glyph = [0xf8, 0xf1, 0xe3, 0xc7, 0x8f, 0x1f, 0x3e, 0x7c];

const SCREEN_TILES: [usize; 2] = [20, 13];
const PICTURE_ROW: usize = 6;
/// The column of tiles at which the title shows each role, above its words.
const LEGEND: [(MaterialRole, usize); 3] = [(Wall, 2), (Target, 8), (Runway, 15)];

/// The lines of a part of the art, without its name and its description.
pub(super) fn part(name: &str) -> Vec<&'static str> {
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
fn level(map: &[String], more_tiles: &str, [first, second]: [u8; 2]) -> Level {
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
    let colours = format!("background = [0, {first}, {second}] #");
    let head = head.replace("start =", "# start =").replace("background =", &colours);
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
    level(&map.collect::<Vec<_>>(), "", GREYS)
}

/// The char of a wall that is drawn as a fence, if the level has one.
pub(super) fn fence_in(level: &Level, roles: Roles) -> Option<u32> {
    let mut cells = level.whole().positions().filter_map(|position| level.drawn(position));
    cells
        .find(|cell| cell.glyph == STRIPES && roles.role(cell.material) == Wall)
        .map(|cell| cell.char)
}

/// The title and the ending. For a wall, a target and a runway, the title shows a piece of the level
/// that `level_with` gives.
pub(super) fn screens<'a>(
    heading: &str,
    roles: Roles,
    level_with: impl Fn(MaterialRole) -> Option<&'a Level>,
) -> Result<[NamedLevel; 2], Refusal> {
    let sample = |(role, column)| Some((legend::sample(level_with(role)?, roles, role)?, column));
    let samples: Vec<_> = LEGEND.into_iter().filter_map(sample).collect();
    let all: Vec<_> = samples.iter().flat_map(|it| it.0.clone()).collect();
    let level = LEGEND.into_iter().find_map(|it| level_with(it.0));
    let shared = level.map_or(GREYS, |level| legend::shared_colours(level, &all));
    let mut title = Screen::with_heading(heading, shared)?;
    for (sample, column) in &samples {
        let chars: Vec<_> = sample.iter().map(|it| legend::nearest_char(it, shared).1).collect();
        title.add_chars([*column, PICTURE_ROW + 1], &chars, PIECE[0] as usize);
    }
    if samples.is_empty() {
        title.add_picture("escort", PICTURE_ROW + 1);
    }
    let mut ending = Screen::with_heading("well done", GREYS)?;
    ending.add_picture("runway", PICTURE_ROW);
    Ok([title.named("the title"), ending.named("the ending")])
}

/// A map of tile names, the tiles that were made for it, and its `$d022` and `$d023`.
struct Screen {
    map: Vec<Vec<String>>,
    tiles: String,
    shared: [u8; 2],
}

impl Screen {
    fn with_heading(text: &str, shared: [u8; 2]) -> Result<Self, Refusal> {
        let [width, height] = SCREEN_TILES;
        let mut screen =
            Self { map: vec![vec!["..".into(); width]; height], tiles: "".into(), shared };
        let chars = heading::chars(text, if shared == GREYS { "+" } else { "." });
        screen.add_chars([0, 0], &chars.map_err(Refusal::OfGame)?, 2 * width);
        Ok(screen)
    }

    fn add_picture(&mut self, name: &str, first_row: usize) {
        for (row, line) in self.map[first_row..].iter_mut().zip(part(name)) {
            *row = line.split_whitespace().map(String::from).collect();
        }
    }

    /// Makes tiles of rows of chars, and puts them on the map from this tile on.
    fn add_chars(&mut self, [left, top]: [usize; 2], chars: &[DrawnChar], width: usize) {
        for (row, two_rows) in (top..).zip(chars.chunks(2 * width)) {
            let (upper, lower) = two_rows.split_at(width);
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

    fn named(&self, name: &str) -> NamedLevel {
        let map: Vec<_> = self.map.iter().map(|row| row.join(" ")).collect();
        NamedLevel::new(name, level(&map, &self.tiles, self.shared))
    }
}
