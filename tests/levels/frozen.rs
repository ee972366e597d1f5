//! Every release must open these stored levels. Add files here, but never change one or its hash.

use crate::support::{case, case_bytes};
use crate::{from_toml, pixel_hash};

#[test]
fn format_1_text_art() {
    let level = from_toml(include_str!("format-1/text-art.toml"), &[]).unwrap();
    assert_eq!(
        pixel_hash(&level),
        "70e1e35ae2fa6e7af85ba0a49afb6827d015de9d1dd94381e05e5ef22909444c"
    );
}

#[test]
fn format_1_text_art_in_ecm() {
    let level = from_toml(include_str!("format-1/ecm.toml"), &[]).unwrap();
    assert_eq!(
        pixel_hash(&level),
        "0f7ce0aa8445afc25244ce85454e3415c8f4ac05252f460edf6e70ba11fb09f9"
    );
}

#[test]
fn format_1_raw_binaries() {
    let chars = [0, 0x1be4_ff81_4224_1800, 0xf00f_aa55_cc33_0180].map(u64::to_be_bytes);
    let files: [(_, &[u8]); 4] = [
        ("Game - Chars.prg", &[&[0x00, 0x38], chars.as_flattened()].concat()),
        ("Game - Tiles.bin", &[0, 0, 1, 2, 2, 1]),
        ("Game - Map (2x2).bin", &[1, 0, 2, 1]),
        ("Game - TileAttribs.bin", &[0x01, 0x3d, 0x07]),
    ];
    let level = from_toml(include_str!("format-1/raw.toml"), &files).unwrap();
    assert_eq!(
        pixel_hash(&level),
        "f74a1f0460c80100f721946615c7c0c9a4133f6283a8c7ed6c31ebdb0fd87cfb"
    );
}

#[test]
fn format_1_raw_binaries_with_a_table_for_each_cell() {
    let names = ["chars.bin", "map.bin", "tiles-planes.bin", "colours-planes.bin"];
    let files = names.map(|name| (name, case_bytes(&format!("further/{name}"))));
    let files = files.each_ref().map(|(name, bytes)| (*name, &bytes[..]));
    let level = from_toml(include_str!("format-1/raw-by-cell.toml"), &files).unwrap();
    assert_eq!(pixel_hash(&level), pixel_hash(&case("further/right.toml")));
    assert_ne!(pixel_hash(&level), pixel_hash(&case("further/planes.toml")));
}
