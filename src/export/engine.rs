//! The assembled 6502 engine. A test checks that both files are what ACME makes of the source.

/// The `.prg` from its load address up to the level's data.
pub(super) const ASSEMBLED: &[u8] = include_bytes!("../../assets/engine/engine.bin");

/// A line of `name $address` for each label that Rust needs.
const LABELS: &str = include_str!("../../assets/engine/labels.txt");

pub(super) const LOAD_ADDRESS: u16 = 0x0801;
/// A program that reached this far would be loaded into the chips' registers.
pub(super) const IO: u16 = 0xd000;

/// The raster line on which the engine starts a frame: the first after the last bad line.
pub(super) const FRAME_LINE: u16 = 248;
/// Colour RAM scrolls in bands of this many rows.
pub(super) const BAND_ROWS: usize = 5;
pub(super) const BANDS: usize = crate::scroller::ROWS / BAND_ROWS;

pub(super) fn label(name: &str) -> u16 {
    let address = LABELS.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(" $"));
    address.and_then(|hex| u16::from_str_radix(hex, 16).ok()).expect("a label of the engine")
}

/// The bytes that are left for tiles and map.
pub(super) fn room_for_level() -> usize {
    usize::from(IO - label("tile_codes"))
}
