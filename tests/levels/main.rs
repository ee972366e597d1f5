//! The level readers, through the library's public API.

#[test]
fn the_built_in_level_loads() {
    assert!(softscroll::level::Level::built_in().width() > 40);
}
