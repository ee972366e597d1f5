//! Tile names. `tests/folder` has the rest.

use super::{comment_text, tile_symbols};

#[test]
fn any_names_give_different_legal_symbols() {
    let names = ["Fake wall", " fake-WALL!", "fake wall 2", "Tür", "", "?", "9\n\"; rts"];
    let symbols =
        ["FAKE_WALL", "FAKE_WALL_3", "FAKE_WALL_2", "T_UFC_R", "UNNAMED", "UNNAMED_2", "9_RTS"];
    assert_eq!(tile_symbols(names), symbols.map(|symbol| format!("TILE_{symbol}")));
}

#[test]
fn a_name_stays_on_its_line() {
    assert_eq!(comment_text("Tür\r\n\u{2028}\0\\"), r#""Tür\r\n\u{2028}\0\\""#);
}
