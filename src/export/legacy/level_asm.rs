//! The tables that follow the engine of 0.1.0.

use super::packing::Packing;
use super::tiling::{MAX_TILE_SIDE, Span, Tiling, WINDOW_CELLS};
use crate::demo::{Demo, Preset, Settings};
use crate::level::{Level, Position, Region};
use crate::vic::TextMode;

const MAX_STARS: usize = 255;
const COLUMNS: usize = 39;
const ROWS: usize = 25;
const BANDS: usize = 5;
const BAND_BYTES: usize = 200;
const CHARSET: u16 = 0xf000;

/// All but the first line, or what the engine has too little of. `start` counts from the region.
pub(super) fn write(
    demo: &Demo,
    settings: &Settings,
    region: Region,
    start: Position,
) -> Result<String, String> {
    let (level, packing) = (demo.level(), Packing::new(demo.level()));
    let (steps, top_speed): (&[u8], u8) = match settings.preset {
        Preset::Article => (&[1, 2, 4], 2),
        Preset::Colour => (&[7], 4),
        Preset::Fast => (&[7], 8),
    };
    let fixed_colour = (settings.preset == Preset::Fast).then_some(level.main_colour().index());
    let tiling = Tiling::new(&packing, region, fixed_colour)?;

    let mut text = Text::default();
    text.stars(demo, packing.star_code(), settings.star_colour.index());
    text.lookups(&tiling);
    text.camera(&tiling, region, start);
    text.registers(level, settings.ship);
    let multidirectional = 2 * u8::from(settings.multidirectional);
    text.add("start_multidirectional", "0 or MULTIDIRECTIONAL", [multidirectional]);
    let comment = "The preset: a bit for each step due in each frame";
    text.add("build_frames", comment, steps.iter().copied().chain([0; 2]).take(3));
    text.add("build_frame_count", "", [steps.len() as u8]);
    text.add("top_speed", "Pixels a frame", [top_speed]);
    text.add("scrolls_colour", "$ff or 0", [0xff * u8::from(fixed_colour.is_none())]);
    let comment = "Of every cell, if colour does not scroll";
    text.add("main_colour", comment, [level.main_colour().index()]);
    text.ship(top_speed);
    text.art(&packing, tiling);
    Ok(text.0)
}

#[derive(Default)]
struct Text(String);

impl Text {
    fn stars(&mut self, demo: &Demo, code: Option<u8>, colour: u8) {
        let (mut in_bands, mut firsts) = (Vec::new(), Vec::new());
        for band in 0..BANDS {
            let cells = demo.stars().map(|star| star.cell.offset());
            let cells = cells.filter(|cell| code.is_some() && cell / BAND_BYTES == band);
            firsts.push((in_bands.len() - band) as u8);
            in_bands.extend(cells.map(|cell| (cell % BAND_BYTES + 1) as u8).chain([0]));
        }
        in_bands.resize(MAX_STARS + BANDS, 0);
        let glyph = CHARSET + 8 * code.map_or(256, u16::from);

        self.add("star_cells", "For each band of rows: its stars' cells plus 1, then 0", in_bands);
        self.add("first_stars", "The number of each band's first star", firsts);
        self.add("star_code", "The reserved char", [code.unwrap_or(0)]);
        self.add("star_glyph_address", "", glyph.to_le_bytes());
        self.add("star_colour", "Below 8, so that the cell is hires", [colour]);
        self.add("star_bits", "The star's bit for each XSCROLL", (0..8).map(|bit| 1 << bit));
    }

    /// What `edges.asm` reads in place of dividing by the tile's size.
    fn lookups(&mut self, tiling: &Tiling) {
        let [width, height] = tiling.spans.map(|span| span.tile_side);
        let [across, down] = tiling.spans;
        let (map_width, plane) = (across.tiles(), tiling.tiles.len() as u32);
        let table = |offset: &dyn Fn(u32) -> u32| -> Vec<u16> {
            (0..COLUMNS as u32 + MAX_TILE_SIDE + 1).map(|cell| offset(cell) as u16).collect()
        };
        let next = |side: u32, count: usize| {
            (side..)
                .take(count)
                .map(move |cell| if cell < count as u32 { cell as u8 } else { 0xff })
        };

        let comment =
            "For a cell this far from the corner tile: how far away its tile is in the map";
        self.split("map_across", comment, table(&|cell| across.entries_to(cell)));
        self.split("map_down", "", table(&|cell| down.entries_to(cell) * map_width));
        let comment = "And how far its plane is from the first";
        self.split("plane_across", comment, table(&|cell| cell % width * plane));
        self.split("plane_down", "", table(&|cell| cell % height * width * plane));
        self.add("next_in_row", "The same cell of the next tile, or $ff", next(width, COLUMNS));
        self.add("next_in_column", "", next(height, ROWS));
        self.add("tile_size", "Width and height in chars", [width as u8, height as u8]);
        self.split("map_step", "One tile across, and one down", vec![1, map_width as u16]);
    }

    fn camera(&mut self, tiling: &Tiling, region: Region, start: Position) {
        let last = [0, 1].map(|axis| region.size()[axis].saturating_sub(WINDOW_CELLS[axis]));
        let cells = [start.column.min(last[0]), start.row.min(last[1])];
        // `edges.asm` counts the corner from 1, so the tile before the map's first may be meant.
        let [(column, in_column), (row, in_row)] = [0, 1].map(|axis| {
            let Span { tile_side, lead, .. } = tiling.spans[axis];
            let cell = lead + cells[axis] + tile_side - 1;
            (i64::from(cell / tile_side) - 1, (cell % tile_side + 1) as u8)
        });
        let colours: usize = tiling.tiles.iter().map(Vec::len).sum();
        let tile = 2 * colours as i64 + row * i64::from(tiling.spans[0].tiles()) + column;

        let comment = "The camera's first cell, across and down";
        self.split("start_cell", comment, cells.map(|cell| cell as u16).into());
        self.add("start_tile", "Its map byte, from tile_codes", (tile as u16).to_le_bytes());
        self.add("start_in_tile", "", [in_column, in_row]);
        let comment = "The furthest that the camera goes";
        self.split("last_cell", comment, last.map(|cell| cell as u16).into());
        let comment = "From tile_codes to tile_colours";
        self.add("codes_to_colours", comment, (colours as u16).to_le_bytes());
    }

    fn registers(&mut self, level: &Level, has_ship: bool) {
        let control_1 = if level.mode() == TextMode::Ecm { 0x57 } else { 0x17 };
        let control_2 = if level.mode() == TextMode::Multicolour { 0x17 } else { 0x07 };
        let mut registers = [0; 0x2f];
        registers[..4].copy_from_slice(&[0xab, 0x8b, 0xb3, 0x93]);
        registers[0x11] = control_1;
        registers[0x15..0x19].copy_from_slice(&[3 * u8::from(has_ship), control_2, 0, 0x9c]);
        registers[0x1b..0x1d].copy_from_slice(&[2, 1]);
        registers[0x21..0x25].copy_from_slice(&level.backgrounds().map(|colour| colour.index()));
        registers[0x25..0x28].copy_from_slice(&[6, 1, 3]);

        self.add("start_registers", "$d000 to $d02e", registers);
        self.add("control_1", "$d011 and $d016, scrolled by 7", [control_1]);
        self.add("control_2", "", [control_2]);
    }

    fn ship(&mut self, top_speed: u8) {
        let highest = [top_speed, top_speed.min(3), top_speed, top_speed].map(|pixels| 8 * pixels);
        self.add("home", "The ship's place on the screen, across and down", [127, 139]);
        self.add("first_place", "", [8, 58]);
        self.add("last_place", "", [246, 218]);
        self.add("friction", "Eighths of a pixel", [1, 2]);
        self.add("highest_velocities", "Side-scrolling, then multidirectional", highest);
        self.add("lowest_velocities", "", highest.map(u8::wrapping_neg));
        self.0 += concat!("\n", include_str!("ship_art.asm"));
    }

    fn art(&mut self, packing: &Packing, Tiling { tiles, map, .. }: Tiling) {
        let planes = |byte: usize| {
            let tiles = &tiles;
            (0..tiles[0].len()).flat_map(move |cell| tiles.iter().map(move |tile| tile[cell][byte]))
        };
        let mut charset = packing.shapes.concat();
        charset.resize(0x800, 0);
        self.add("charset", "Code 0 is space", charset);
        self.add(
            "tile_codes",
            "The first cell of every tile, then the second, and so on",
            planes(0),
        );
        self.add("tile_colours", "In the same order", planes(1));
        self.add("map", "Tile numbers, row by row; map_step has the width", map);
    }

    /// The comment is empty where the table before has said it.
    fn add(&mut self, label: &str, comment: &str, bytes: impl IntoIterator<Item = u8>) {
        self.0 += &match comment {
            "" => format!("{label}\n"),
            _ => format!("\n{label:39} ; {comment}\n"),
        };
        let bytes: Vec<_> = bytes.into_iter().map(|byte| format!("${byte:02x}")).collect();
        self.0.extend(bytes.chunks(16).map(|line| format!("        !byte {}\n", line.join(","))));
    }

    /// A table of words, as the 6502 likes it: the low bytes, then the high bytes.
    fn split(&mut self, label: &str, comment: &str, words: Vec<u16>) {
        self.add(&format!("{label}_low"), comment, words.iter().map(|word| word.to_le_bytes()[0]));
        self.add(&format!("{label}_high"), "", words.iter().map(|word| word.to_le_bytes()[1]));
    }
}
