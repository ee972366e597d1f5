//! The level as the engine loads it, and names for its tiles. `header.asm` has the format.

use super::level_features;
use super::text::Text;
use super::tile_names::{comment_text, tile_symbols};
use crate::export::build::codes::{Codes, TileCell};
use crate::export::build::features::Features;
use crate::export::build::tiling::Tiling;
use crate::level::Project;
use crate::scroller::{CHARSET, Scroller};
use crate::vic::{Display, MemoryPointers};

/// The last pixel of the last cell that the engine can count.
const NO_LIMIT: u32 = 8 * 0xffff + 7;

/// What `load_level` checks, the header, the features and the charset.
pub(crate) fn bytes_before_tiles(scroller: &Scroller, features: Features) -> usize {
    let fields = level_features::fields(scroller, features, &Codes::packed(scroller, features));
    let of_features: usize = fields.iter().map(|(_, bytes)| bytes.len()).sum();
    6 + level_features::to_check(features).len() + 38 + of_features + 2048
}

pub(crate) fn level(scroller: &Scroller, features: Features, tiling: &Tiling) -> String {
    let mut text = Text::default();
    text.heading("Your level, and the names of its tiles.");
    names(&mut text, scroller.level.project(), tiling);
    text.line("\nlevel");
    header(&mut text, scroller, features, tiling);
    for (name, bytes) in level_features::fields(scroller, features, &tiling.codes) {
        text.line(format_args!("; {name}"));
        text.bytes(&bytes);
    }

    let planes = |byte: fn(TileCell) -> u8| -> Vec<u8> {
        let plane = |cell: usize| tiling.tiles.iter().map(move |tile| byte(tile[cell]));
        (0..tiling.tiles[0].len()).flat_map(plane).collect()
    };
    text.table(
        "level_charset",
        "8 bytes for each screen code",
        tiling.codes.charset.as_flattened(),
    );
    let comment = "The first cell of every tile, then the second, and so on";
    text.table("tile_codes", comment, &planes(|cell| cell.code.0));
    let comment = "In the same order: 16 times the material, plus the colour";
    text.table("tile_colours", comment, &planes(|cell| cell.material << 4 | cell.colour.index()));
    let comment = format!("Tile numbers, in rows of {}", tiling.spans[0].tiles());
    text.table("tile_map", &comment, &tiling.map);
    text.line("level_end");
    text.0
}

/// The same for a game that unpacks its levels.
pub(crate) fn room_for_level(scroller: &Scroller, tilings: &[Tiling]) -> String {
    let mut text = Text::default();
    text.heading("Where a level is unpacked, and the names of the first level's tiles.");
    names(&mut text, scroller.level.project(), &tilings[0]);
    tilings
        .iter()
        .enumerate()
        .skip(1)
        .for_each(|(level, tiling)| new_numbers(&mut text, level, tiling));
    text.line("\nlevel");
    text.0
}

fn names(text: &mut Text, project: &Project, tiling: &Tiling) {
    // From all the names, so that a symbol does not depend on which tiles are in use.
    let named: Vec<_> =
        (0..project.tile_count()).filter_map(|it| Some((it, project.tile_name(it)?))).collect();
    let symbols = tile_symbols(named.iter().map(|&(_, name)| name));
    text.line("");
    text.constant("SKY_CODE", tiling.codes.sky.0, "every cell of the sky has this screen code");
    if let Some(star) = tiling.codes.star {
        text.constant("STAR_CODE", star.0, "");
    }
    for ((tile, name), symbol) in named.into_iter().zip(symbols) {
        if let Some(number) = tiling.tile_numbers.get(&tile) {
            text.constant(&symbol, number, &comment_text(name));
        }
    }
    new_numbers(text, 0, tiling);
}

/// How the constants start that have the new numbers of a level's tiles and chars.
pub(crate) fn file_prefix(level: usize) -> String {
    if level == 0 { "FILE_".into() } else { format!("FILE_LEVEL_{level}_") }
}

fn new_numbers(text: &mut Text, level: usize, tiling: &Tiling) {
    let prefix = file_prefix(level);
    if !tiling.has_the_files_tiles {
        text.heading("The tiles have new numbers. These are the new numbers of the file's tiles:");
        for (tile, number) in &tiling.tile_numbers {
            text.constant(&format!("{prefix}TILE_{tile}"), number, "");
        }
    }
    if !tiling.codes.are_the_files {
        text.heading("The chars have new screen codes. These are the codes of the file's chars:");
        for (char, code) in &tiling.char_codes {
            text.constant(&format!("{prefix}CHAR_{char}"), code.0, "");
        }
    }
}

fn header(text: &mut Text, scroller: &Scroller, features: Features, tiling: &Tiling) {
    let (level, geometry, codes) = (&scroller.level, scroller.geometry, &tiling.codes);
    let mut field = |name: &str, size: &str, values: &[u32]| {
        let values: Vec<_> = values.iter().map(u32::to_string).collect();
        text.commented(&format!("        !{size} {}", values.join(", ")), name);
    };
    // The low bytes of both axes, then their high bytes.
    let split = |[x, y]: [u32; 2]| [x & 255, y & 255, x >> 8, y >> 8];
    let (spans @ [across, down], playfield) = (tiling.spans, geometry.playfield);
    let tiles = tiling.tiles.len() as u32;
    let limits =
        [0, 1].map(|axis| if spans[axis].wraps() { NO_LIMIT } else { scroller.axes[axis].limit() });
    let display = Display::text(level.mode(), MemoryPointers::new(0, CHARSET), level.backgrounds())
        .scrolled(geometry.fixed_scroll.map(|fixed| fixed.unwrap_or(7)))
        .opened(geometry.wide_open());
    let star_colour =
        if codes.star.is_some() { scroller.star_colour() } else { level.main_colour() };

    let (columns, lines) = (playfield.width as u32 / 8, playfield.height as u32);
    let mut fit = vec![
        1 + u32::from(features.has_any()),
        across.tile_side,
        down.tile_side,
        columns,
        lines,
        scroller.scrolls_colour().into(),
    ];
    fit.extend(level_features::to_check(features).into_iter().map(u32::from));
    field("what load_level checks", "byte", &fit);
    field("level_tiles", "word", &[tiles]);
    field("level_colours", "word", &[tiles * across.tile_side * down.tile_side]);
    field("level_map_width", "word", &[across.tiles()]);
    field("level_map_ends", "byte", &spans.map(|span| (span.tiles() - 1).min(255)));
    field("level_lead", "byte", &spans.map(|span| span.lead));
    field("level_size", "byte", &split(spans.map(|span| span.length)));
    // A start between two cells is the camera's limit, and the engine stops there again.
    field("level_start", "byte", &split(scroller.axes.map(|axis| axis.shown().div_ceil(8))));
    field("level_last", "byte", &split(limits.map(|limit| limit / 8)));
    field("level_last_pixel", "byte", &limits.map(|limit| limit % 8));
    field(
        "level_control_1 and _2",
        "byte",
        &[display.control1.bits(), display.control2.bits()].map(u32::from),
    );
    field("level_backgrounds", "byte", &level.backgrounds().map(|colour| colour.index().into()));
    field("level_sky_code", "byte", &[codes.sky.0.into()]);
    field("level_sky_bits", "byte", &[if level.sky().is_solid() { 255 } else { 0 }]);
    field("level_star_code", "byte", &[codes.star.unwrap_or(codes.sky).0.into()]);
    field(
        "level_star_glyph",
        "word",
        &[8 * codes.star.map_or(256, |it| level.mode().shape(it)) as u32],
    );
    field("level_star_colour", "byte", &[star_colour.index().into()]);
    field("level_main_colour", "byte", &[level.main_colour().index().into()]);
    field("level_outside_colour", "byte", &[level.outside().colour.index().into()]);
}
