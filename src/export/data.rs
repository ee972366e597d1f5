//! The tables that follow the engine in the program, which are also `level.asm`.
//!
//! Every block before `tile_codes` has one size for all levels. That keeps the engine's bytes the
//! same, so that exporting needs no assembler.

use super::Program;
use super::engine::{BAND_ROWS, BANDS};
use super::tiling::{MAX_TILE_SIDE, Span, Tiling};
use crate::demo::{Demo, ship, ship_art};
use crate::level::Cell;
use crate::scroller::{BANK, CHARSET, COLUMNS, ROWS, STAR_BITS, Step};
use crate::vic::ScreenCell;

const BAND_BYTES: usize = BAND_ROWS * ScreenCell::COLUMNS;

/// A label in `level.asm`, and its bytes.
#[derive(Clone, Debug)]
pub(super) struct Block {
    pub(super) label: String,
    /// Empty where the block before has said it.
    pub(super) comment: &'static str,
    pub(super) bytes: Vec<u8>,
}

pub(super) fn blocks(model: &Demo, tiling: Tiling) -> Vec<Block> {
    let mut data = Data::default();
    // The engine ends on a page boundary, so the tables that are read most come first.
    data.stars(model);
    data.lookups(&tiling);
    data.camera(model, &tiling);
    data.scroller(model);
    data.ship(model);
    data.art(model, tiling);
    data.0
}

#[derive(Default)]
struct Data(Vec<Block>);

impl Data {
    fn stars(&mut self, model: &Demo) {
        let (level, stars) = (model.level(), &model.scroller.stars);
        let cells = if level.star_code().is_some() { &stars.cells[..] } else { &[] };
        let (mut in_bands, mut firsts) = (Vec::new(), Vec::new());
        for band in 0..BANDS {
            let stars = cells.iter().filter(|cell| cell.row() / BAND_ROWS == band);
            firsts.push((in_bands.len() - band) as u8);
            in_bands.extend(stars.map(|cell| (cell.offset() % BAND_BYTES + 1) as u8).chain([0]));
        }
        in_bands.resize(Program::MAX_STARS + BANDS, 0);
        let code = level.star_code().map(|code| code.0);
        let glyph = BANK + CHARSET + 8 * code.map_or(256, u16::from);

        self.add("star_cells", "For each band of rows: its stars' cells plus 1, then 0", in_bands);
        self.add("first_stars", "The number of each band's first star", firsts);
        self.add("star_code", "The reserved char", [code.unwrap_or(0)]);
        self.add("star_glyph_address", "", glyph.to_le_bytes());
        self.add("star_colour", "Below 8, so that the cell is hires", [stars.colour.index()]);
        self.add("star_bits", "The star's bit for each XSCROLL", STAR_BITS);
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

    fn camera(&mut self, model: &Demo, tiling: &Tiling) {
        let axes = model.scroller.axes;
        let cells = axes.map(|axis| axis.shown() / 8);
        // `edges.asm` counts the corner from 1, so the tile before the map's first may be meant.
        let [(column, in_column), (row, in_row)] = [0, 1].map(|axis| {
            let Span { tile_side, lead, .. } = tiling.spans[axis];
            let cell = lead + cells[axis] + tile_side - 1;
            (i64::from(cell / tile_side) - 1, (cell % tile_side + 1) as u8)
        });
        let colours: usize = tiling.tiles.iter().map(Vec::len).sum();
        let tile = 2 * colours as i64 + row * i64::from(tiling.spans[0].tiles()) + column;
        let last_cells = axes.map(|axis| (axis.limit() / 8) as u16);

        let comment = "The camera's first cell, across and down";
        self.split("start_cell", comment, cells.map(|cell| cell as u16).into());
        self.add("start_tile", "Its map byte, from tile_codes", (tile as u16).to_le_bytes());
        self.add("start_in_tile", "", [in_column, in_row]);
        self.split("last_cell", "The furthest that the camera goes", last_cells.into());
        let comment = "From tile_codes to tile_colours";
        self.add("codes_to_colours", comment, (colours as u16).to_le_bytes());
    }

    fn scroller(&mut self, model: &Demo) {
        let (chip, preset) = (model.chip(), model.preset());
        let frames = preset.build_frames();
        let steps_due = (0..Step::Flip as usize).map(|frame| {
            frames.get(frame).map_or(0, |steps| steps.iter().map(|&step| 1 << step as u8).sum())
        });
        let multidirectional = 2 * u8::from(model.is_multidirectional());

        self.add("start_registers", "$d000 to $d02e", chip.registers().iter().copied());
        self.add("control_1", "$d011 and $d016, scrolled by 7", [chip.control1().bits()]);
        self.add("control_2", "", [chip.control2().bits()]);
        self.add("start_multidirectional", "0 or MULTIDIRECTIONAL", [multidirectional]);
        self.add("build_frames", "The preset: a bit for each step due in each frame", steps_due);
        self.add("build_frame_count", "", [frames.len() as u8]);
        self.add("top_speed", "Pixels a frame", [preset.top_speed()]);
        self.add("scrolls_colour", "$ff or 0", [0xff * u8::from(preset.scrolls_colour())]);
        let main_colour = model.level().main_colour().index();
        self.add("main_colour", "Of every cell, if colour does not scroll", [main_colour]);
    }

    fn ship(&mut self, model: &Demo) {
        let limits = [false, true].map(|it| ship::velocity_limits(model.preset().top_speed(), it));
        let signed = |sign: i8| limits.concat().into_iter().map(move |limit| (sign * limit) as u8);

        self.add("home", "The ship's place on the screen, across and down", ship::HOME);
        self.add("first_place", "", ship::FIRST_PLACE);
        self.add("last_place", "", ship::LAST_PLACE);
        self.add("friction", "Eighths of a pixel", ship::FRICTION.map(i8::cast_unsigned));
        self.add("highest_velocities", "Side-scrolling, then multidirectional", signed(1));
        self.add("lowest_velocities", "", signed(-1));
        self.add("turn_poses", "For each frame of the turn from right to left", ship::TURN_POSES);
        self.add("bank_poses", "For each frame of the roll from up to down", ship::BANK_POSES);
    }

    fn art(&mut self, model: &Demo, Tiling { tiles, map, .. }: Tiling) {
        let planes = |byte: fn(Cell) -> u8| {
            let tiles = &tiles;
            (0..tiles[0].len()).flat_map(move |cell| tiles.iter().map(move |tile| byte(tile[cell])))
        };
        self.add(
            "sprite_shapes",
            "The ship's poses, then their shadows",
            ship_art::shapes().concat(),
        );
        self.add("charset", "Code 0 is space", model.level().charset().concat());
        let comment = "The first cell of every tile, then the second, and so on";
        self.add("tile_codes", comment, planes(|cell| cell.code.0));
        self.add("tile_colours", "In the same order", planes(|cell| cell.colour.index()));
        self.add("map", "Tile numbers, row by row; map_step has the width", map);
    }

    fn add(&mut self, label: &str, comment: &'static str, bytes: impl IntoIterator<Item = u8>) {
        self.0.push(Block { label: label.into(), comment, bytes: bytes.into_iter().collect() });
    }

    /// A table of words, as the 6502 likes it: the low bytes, then the high bytes.
    fn split(&mut self, label: &str, comment: &'static str, words: Vec<u16>) {
        self.add(&format!("{label}_low"), comment, words.iter().map(|word| word.to_le_bytes()[0]));
        self.add(&format!("{label}_high"), "", words.iter().map(|word| word.to_le_bytes()[1]));
    }
}
