//! The star rule on other people's CharPad files.

use std::{env, fs, path::PathBuf};

use softscroll::demo::{Demo, Notice, Preset, Settings};
use softscroll::level::{Level, Position};

use crate::flight::{check, eight_ways, multidirectional};
use crate::oracle::{Oracle, Property};
use crate::support::window::{in_layout, kinds_of_layout};

#[test]
#[ignore = "needs the levels and manifest in SOFTSCROLL_LEVELS"]
fn the_star_rule_holds_on_every_playable_file_flown_eight_ways() {
    let folder = PathBuf::from(env::var_os("SOFTSCROLL_LEVELS").expect("SOFTSCROLL_LEVELS is set"));
    let manifest = fs::read_to_string(folder.join("manifest.tsv")).unwrap();
    let playable: Vec<_> =
        manifest.lines().skip(1).filter(|row| !row.contains("\trefuse:")).collect();
    assert!(!playable.is_empty());
    let hash_column = manifest.split('\t').position(|heading| heading == "sha256").unwrap();
    for row in playable.iter().map(|row| row.split('\t').collect::<Vec<_>>()) {
        let (name, hash) = (row[0], row[hash_column]);
        let level = Level::from_ctm(&fs::read(folder.join(name)).unwrap()).unwrap();
        let [plain, _, _, below, _, _, above] = kinds_of_layout(4);
        for (&preset, layout) in Preset::ALL.iter().zip([above, plain, below]) {
            let mut settings = in_layout(multidirectional(preset, 0), layout);
            (settings.stars, settings.ship) = (300, false);
            let [column, row] = [(level.width(), 38), (level.height(), 24)]
                .map(|(size, window)| size.saturating_sub(window) / 2);
            settings.start = Some(Position { column, row });
            assert_eq!(fly_eight_ways(&level, hash, &settings), Ok(()), "{name}, {preset:?}");
        }
    }
}

fn fly_eight_ways(level: &Level, hash: &str, settings: &Settings) -> Result<(), String> {
    let mut demo = Demo::new(level.clone(), settings).unwrap();
    let mut oracle = Oracle::from_map(level, hash, settings);
    let mut property: Property = Oracle::star_rule;
    for notice in demo.notices() {
        match notice {
            Notice::NoFreeCode => oracle = oracle.without_stars(),
            Notice::OneColour(_) => property = Oracle::stars_and_space_are_right,
            _ => {}
        }
    }
    check(&mut demo, &eight_ways(60), &oracle, property)
}
