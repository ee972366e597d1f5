//! What the inspector's panels show, with nothing about how they look. It only reads.

use softscroll::demo::{Buffer, Demo, Star, Step};
use softscroll::level::Position;
use softscroll::vic::{Colour, Control1, Control2, MemoryPointers, ScreenCell, ScreenCode};

use super::Playback;

pub(super) const COLOUR_RAM: u16 = 0xd800;

/// What the scroller did in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Work {
    /// For each of [`Step::ALL`].
    pub(super) steps: [bool; 4],
    pub(super) held: bool,
}

/// This frame's work and that of the frames before it, newest first.
pub(super) fn timeline(flight: &Playback) -> impl Iterator<Item = Work> {
    let demos = flight.frames().filter_map(|moment| moment.show.model());
    demos.map(|demo| Work { steps: Step::ALL.map(|step| demo.took(step)), held: demo.held() })
}

pub(super) fn step_name(step: Step, demo: &Demo) -> &'static str {
    match step {
        Step::ShiftUpper => "Shift the upper half",
        Step::ShiftLower => "Shift the lower half",
        Step::DrawEdges => "Draw the edge and stars",
        Step::Flip if !demo.scrolls_colour() => "Flip, colour the stars",
        Step::Flip => "Flip, scroll the colours",
    }
}

/// One cell of a screen buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BufferCell {
    /// As the chip would draw it now. There is one colour RAM, and it belongs to the active buffer.
    pub(super) pixels: [[u8; 8]; 8],
    /// The layer whose star the cell holds.
    pub(super) star_layer: Option<usize>,
    pub(super) was_written: bool,
}

impl BufferCell {
    pub(super) fn of(demo: &Demo, buffer: Buffer, cell: ScreenCell) -> Self {
        let code = buffer.code(demo.chip(), cell);
        Self {
            pixels: demo.chip().char_pixels(code, demo.chip().colour(cell)),
            star_layer: demo.layer_codes().position(|it| it == code),
            was_written: demo.wrote(buffer, cell),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Register {
    pub(super) address: u16,
    pub(super) value: u8,
    /// The bits that scrolling changes, and what they say now.
    pub(super) moving_bits: u8,
    pub(super) moving: String,
    /// What the other bits say.
    pub(super) fixed: String,
}

pub(super) fn registers(demo: &Demo) -> [Register; 3] {
    let chip = demo.chip();
    let (one, two, memory) = (chip.control1(), chip.control2(), chip.memory_pointers());
    let choose = |is_set: bool, set: &'static str, clear| if is_set { set } else { clear };
    let bank = demo.active_buffer().address() - memory.screen();
    [
        Register {
            address: 0xd016,
            value: two.bits(),
            moving_bits: Control2::XSCROLL.bits(),
            moving: format!("XSCROLL {}", two.x_scroll()),
            fixed: format!(
                "{} columns, multicolour {}",
                choose(two.contains(Control2::CSEL), "40", "38"),
                choose(two.contains(Control2::MCM), "on", "off"),
            ),
        },
        Register {
            address: 0xd011,
            value: one.bits(),
            moving_bits: Control1::YSCROLL.bits(),
            moving: format!("YSCROLL {}", one.y_scroll()),
            fixed: format!(
                "{} rows, display {}, ECM {}",
                choose(one.contains(Control1::RSEL), "25", "24"),
                choose(one.contains(Control1::DEN), "on", "off"),
                choose(one.contains(Control1::ECM), "on", "off"),
            ),
        },
        Register {
            address: 0xd018,
            value: memory.bits(),
            moving_bits: MemoryPointers::SCREEN.bits(),
            moving: format!("screen ${:04x}", bank + memory.screen()),
            fixed: format!("charset ${:04x}, in bank ${bank:04x}", bank + memory.charset()),
        },
    ]
}

/// Every star but the moving ones that are behind the border now.
pub(super) fn stars_in_playfield(demo: &Demo) -> impl Iterator<Item = Star> {
    let playfield = demo.layout().playfield();
    demo.stars().filter(move |star| playfield.contains(star.pixel()))
}

/// The reserved char. Pairs are horizontal, then vertical.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct StarChar {
    pub(super) code: ScreenCode,
    pub(super) glyph: [u8; 8],
    /// The column and row of its one bit.
    pub(super) bit: [u8; 2],
    /// That bit is the only one that is clear, and shows `$d021`.
    pub(super) is_hole: bool,
    pub(super) scroll: [u8; 2],
}

impl StarChar {
    /// `None` if the level leaves no code for it.
    pub(super) fn of(demo: &Demo) -> Option<Self> {
        let (chip, code) = (demo.chip(), demo.star_code()?);
        let glyph = chip.glyph(code);
        let sky = if demo.has_solid_sky() { u8::MAX } else { 0 };
        let row = glyph.iter().position(|&bits| bits != sky)?;
        let bit = [(glyph[row] ^ sky).leading_zeros() as u8, row as u8];
        Some(Self {
            code,
            glyph,
            bit,
            is_hole: demo.has_solid_sky(),
            scroll: [chip.control2().x_scroll(), chip.control1().y_scroll()],
        })
    }

    /// Where the bit lands, from the corner of an unscrolled cell. The trick keeps this at (7, 7).
    pub(super) fn on_screen(self) -> [u8; 2] {
        [0, 1].map(|axis| self.scroll[axis] + self.bit[axis])
    }
}

/// The pixel of the frame at which a cell starts. It may lie outside the frame.
pub(super) fn cell_corner(demo: &Demo, cell: ScreenCell) -> [i32; 2] {
    let (x, y) = (demo.chip().control2().x_scroll(), demo.chip().control1().y_scroll());
    [8 * cell.column() as i32 + i32::from(x), 8 * cell.row() as i32 + i32::from(y) - 3]
}

/// The playfield's width and height.
pub(super) fn window(demo: &Demo) -> [u32; 2] {
    let playfield = demo.layout().playfield();
    [playfield.width as u32, playfield.height as u32]
}

/// Whether a cell is in a row that a panel has taken from the playfield.
pub(super) fn is_panels(demo: &Demo, cell: ScreenCell) -> bool {
    ScreenCell::new(0, cell.row()).is_some_and(|first| !demo.layout().scrolls(first))
}

/// The cell that covers a pixel of the playfield.
pub(super) fn cell_at(demo: &Demo, [x, y]: [i32; 2]) -> Option<ScreenCell> {
    let pixel = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
    if !demo.layout().playfield().contains(pixel) {
        return None;
    }
    let [left, top] = cell_corner(demo, ScreenCell::new(0, 0)?);
    ScreenCell::new(usize::try_from(x - left).ok()? / 8, usize::try_from(y - top).ok()? / 8)
}

/// All about the cell that is pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reading {
    pub(super) address: u16,
    pub(super) code: ScreenCode,
    pub(super) is_star: bool,
    pub(super) colour_address: u16,
    pub(super) colour: Colour,
    /// The level cell that is on screen in this place.
    pub(super) position: Position,
}

impl Reading {
    pub(super) fn of(demo: &Demo, buffer: Buffer, cell: ScreenCell) -> Self {
        let (code, offset) = (buffer.code(demo.chip(), cell), cell.offset() as u16);
        Self {
            address: buffer.address() + offset,
            code,
            is_star: demo.layer_codes().any(|it| it == code),
            colour_address: COLOUR_RAM + offset,
            colour: demo.chip().colour(cell),
            position: demo.position_under(cell),
        }
    }
}

/// A level cell in its file's own terms, by which it can be found again in an editor.
pub(super) fn source_facts(demo: &Demo, position: Position) -> Vec<(&'static str, String)> {
    let Some(source) = demo.level().source(position) else { return Vec::new() };
    let name = source.tile_name.map(|name| format!(" \"{name}\"")).unwrap_or_default();
    let facts = [
        Some(("char", source.char.to_string())),
        Some(("material", source.material.0.to_string())),
        source.tile.map(|tile| ("tile", format!("{tile}{name}"))),
    ];
    facts.into_iter().flatten().collect()
}

pub(super) fn has_multicolour(demo: &Demo) -> bool {
    demo.chip().control2().contains(Control2::MCM)
}

/// Whether a cell on screen has no pixel that colour RAM could colour.
pub(super) fn is_blank(demo: &Demo, cell: ScreenCell) -> bool {
    demo.chip().glyph(demo.chip().code(cell)) == [0; 8]
}

/// The colour that a colour RAM value gives a cell's pixels, and whether it makes them wide.
pub(super) fn ink(demo: &Demo, value: Colour) -> (Colour, bool) {
    let is_multicolour = has_multicolour(demo) && value.index() >= 8;
    (if is_multicolour { Colour::new(value.index() - 8) } else { value }, is_multicolour)
}

pub(super) fn colour_meaning(demo: &Demo, value: Colour) -> String {
    let (colour, is_multicolour) = ink(demo, value);
    let mode = if is_multicolour { "multicolour" } else { "hires" };
    format!("{mode} {}", colour.name())
}
