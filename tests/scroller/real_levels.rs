//! The star rule on other people's CharPad files.

use std::{env, fs, path::PathBuf};

use softscroll::demo::{Demo, Notice, Preset, Settings};
use softscroll::level::{Level, Position};

use crate::flight::{check, eight_way, eight_ways};
use crate::oracle::{Oracle, Property};

#[test]
#[ignore = "needs the levels and manifest in SOFTSCROLL_LEVELS"]
fn the_star_rule_holds_on_every_playable_file_flown_eight_ways() {
    let folder = PathBuf::from(env::var_os("SOFTSCROLL_LEVELS").expect("SOFTSCROLL_LEVELS is set"));
    let manifest = fs::read_to_string(folder.join("manifest.tsv")).unwrap();
    let playable: Vec<_> =
        manifest.lines().skip(1).filter(|row| !row.contains("\trefuse:")).collect();
    assert!(!playable.is_empty());
    for name in playable.iter().filter_map(|row| row.split('\t').next()) {
        let level = Level::from_ctm(&fs::read(folder.join(name)).unwrap()).unwrap();
        for &preset in Preset::ALL {
            let mut settings = eight_way(preset, 0);
            (settings.stars, settings.ship) = (300, false);
            let [column, row] = [(level.width(), 38), (level.height(), 24)]
                .map(|(size, window)| size.saturating_sub(window) / 2);
            settings.start = Some(Position { column, row });
            assert_eq!(fly_eight_ways(&level, &settings), Ok(()), "{name}, {preset:?}");
        }
    }
}

fn fly_eight_ways(level: &Level, settings: &Settings) -> Result<(), String> {
    let mut demo = Demo::new(level.clone(), settings).unwrap();
    let mut oracle = Oracle::from_map(level, settings);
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
