//! The game's own form of the built-in level, its title and its ending, from `assets/example.txt`.

use std::io;

use crate::level::{BUILT_IN_TOML, Level};

const ART: &str = include_str!("../../../assets/example.txt");

/// The rows of the built-in level's map at which the three stages start, and how many each has.
const STRIPS: [usize; 3] = [15, 2, 28];
const STRIP_ROWS: usize = 11;

const SCREEN_TILES: [usize; 2] = [20, 13];
/// A tile has this many symbols of a heading each way.
const SYMBOLS_IN_TILE: usize = 4;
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
    let tiles = tiles.chain(part("tiles")).collect::<Vec<_>>().join("\n");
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

/// The title and the ending. The legend shows the walls, targets and runways of the built-in level.
pub(super) fn screens(has_legend: bool) -> [(String, Level); 2] {
    let title =
        if has_legend { screen("title", "legend", 7) } else { screen("title", "escort", 6) };
    [("the title".into(), title), ("the ending".into(), screen("ending", "runway", 6))]
}

/// A heading at the top, and a picture at this row of tiles.
fn screen(heading: &str, picture: &str, picture_row: usize) -> Level {
    let [width, height] = SCREEN_TILES;
    let (mut map, mut tiles) = (vec![".. ".repeat(width); height], String::new());
    for (row, lines) in part(heading).chunks(SYMBOLS_IN_TILE).enumerate() {
        map[row] = (0..width).map(|column| format!("h{row}_{column} ")).collect();
        let [upper, lower] = [0, 1].map(|half| HEADING_COLOURS[2 * row + half]);
        for column in 0..width {
            let art: String = lines.iter().map(|line| pixel_rows(line, column)).collect();
            tiles += &format!(
                "[tiles.h{row}_{column}]\ncolours = [[{upper}, {upper}], [{lower}, {lower}]]\n\
                 art = '''\n{art}'''\n"
            );
        }
    }
    for (row, line) in map[picture_row..].iter_mut().zip(part(picture)) {
        *row = line.into();
    }
    level(&map, &tiles)
}

/// A tile's part of a line of a heading, as four rows of pixels. The last is a dark stripe.
fn pixel_rows(line: &str, column: usize) -> String {
    let symbols = line.chars().skip(SYMBOLS_IN_TILE * column).take(SYMBOLS_IN_TILE);
    let pixels: String = symbols.flat_map(|symbol| [symbol; 2]).collect();
    let row = format!("{} {}\n", &pixels[..4], &pixels[4..]);
    row.repeat(3) + &row.replace('#', "+")
}
