//! Other people's levels, which cannot be kept in this repository.
//!
//! `SOFTSCROLL_LEVELS` names a folder with `manifest.tsv`, the projects that it lists, and `raw/`.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use crate::commands::{info, map, refusal};
use crate::support::sha256;

fn folder() -> PathBuf {
    std::env::var_os("SOFTSCROLL_LEVELS").expect("SOFTSCROLL_LEVELS should be set").into()
}

fn raw_set_hash(set: &str, text: &str) -> String {
    let copy = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(folder().join("raw").join(set)).unwrap().map(Result::unwrap) {
        fs::write(copy.path().join(entry.file_name()), fs::read(entry.path()).unwrap()).unwrap();
    }
    let level = copy.path().join("level.toml");
    fs::write(&level, text).unwrap();
    sha256(&map(&level))
}

#[test]
#[ignore = "needs the levels in SOFTSCROLL_LEVELS"]
fn every_project_in_the_manifest_gives_its_hash_or_its_refusal() {
    let manifest = fs::read_to_string(folder().join("manifest.tsv")).unwrap();
    let mut lines = manifest.lines().map(|line| line.split('\t'));
    let heading = lines.next().unwrap();
    let rows: Vec<HashMap<_, _>> = lines.map(|line| heading.clone().zip(line).collect()).collect();
    assert!(!rows.is_empty());

    for row in rows {
        let file = row["file"];
        let path = folder().join(file);
        if let Some(cause) = row["sha256"].strip_prefix("refuse: ") {
            assert!(refusal(&path).contains(cause), "{file}");
            continue;
        }
        let info = info(&path);
        let field = |name: &str| info[name].to_string().replace('"', "");
        let tile = match field("tiles").as_str() {
            "0" => "none".to_owned(),
            _ => format!("{}x{}", field("tile_width"), field("tile_height")),
        };
        let alike = ["version", "mode", "colouring", "width", "height", "shapes_used"];
        for (column, found) in alike.map(|name| (name, field(name))).into_iter().chain([
            ("sha256", sha256(&map(&path))),
            ("tile", tile),
            ("blank_cell_percent", field("space_percent")),
        ]) {
            assert_eq!(found, row[column], "{column} of {file}");
        }
    }
}

#[test]
#[ignore = "needs the levels in SOFTSCROLL_LEVELS"]
fn a_charpad_export_gives_the_pixels_of_its_project() {
    let text = r#"
        format = 1
        mode = "hires"
        background = [0, 0, 1]
        charset = "CastleDemoV3a - Chars.bin"
        tiles = { file = "CastleDemoV3a - Tiles.bin", size = [2, 2] }
        map = { file = "CastleDemoV3a - Map (40x10).bin", size = [40, 10] }
        colours = { file = "CastleDemoV3a - CharAttribs.bin", per = "char" }
    "#;
    let expected = "ee98c25e49bff35a8439e26bdee3c539a02f17e52d2d484109f78bd93863c359";
    assert_eq!(raw_set_hash("castle", text), expected);
}

#[test]
#[ignore = "needs the levels in SOFTSCROLL_LEVELS"]
fn a_vchar64_export_with_load_addresses_gives_the_pixels_of_its_project() {
    let text = r#"
        format = 1
        mode = "hires"
        background = [15, 5, 7]
        charset = "level1-charset.prg"
        map = { file = "level1-map.prg", size = [1024, 6] }
        colours = { file = "level1-colors.prg", per = "char" }
    "#;
    let expected = "8e91c3ab9e1330a005ff9ff1019c15ba7558ecbf729bbead95d76761881137ad";
    assert_eq!(raw_set_hash("unigames-level1", text), expected);
}
