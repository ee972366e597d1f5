//! A sheet of sprites is in the chip's memory at the start, and one of them is the ship.

use super::rig::{Rig, ship_with};
use super::twins::tour;
use crate::demo::{Demo, Panel, Settings};
use crate::export::{Extras, SpriteCount, VideoStandard};
use crate::level::Level;
use crate::sprite_art::SpriteArt;
use crate::support::files::{SidFile, SpdFile};
use crate::tune::Tune;

fn with_sheet(file: &SpdFile, has_panel: bool) -> Settings {
    let sprite_art = Some(SpriteArt::read(&file.bytes()).unwrap());
    Settings { sprite_art, panel: has_panel.then(|| Panel::new(3)), ..Settings::default() }
}

#[test]
fn the_shapes_are_in_order_and_the_ship_is_the_models() {
    let cases = [(5, false, 0), (43, true, 1), (44, true, 2), (110, true, 3), (139, false, 2)];
    for (count, has_panel, ship) in cases {
        let mut file = SpdFile { animations: vec![(1, 4, 6)], ..SpdFile::new(count) };
        file.sprites[2][63] |= SpdFile::OVERLAY;
        let settings = Settings {
            ship_sprite: Some(ship),
            fixed_colour: ship == 3,
            ..with_sheet(&file, has_panel)
        };
        let extras =
            Extras { sprites: (ship == 3).then_some(SpriteCount::Sixteen), ..Extras::default() };
        let program = ship_with(&Level::built_in(), &settings, &extras).unwrap();
        let mut rig = Rig::new(program, VideoStandard::Pal);
        rig.assert_flies_like(&mut Demo::new(Level::built_in(), &settings).unwrap(), &tour()[..90]);

        let first = 0xc000 + 64 * usize::from(rig.program.address("FIRST_ART_SHAPE"));
        assert!(rig.machine.ram()[first..][..64 * count] == file.sprites.concat());
        assert_eq!(rig.bytes("art_colours")[..3], [0x81, 2, 0x83]);
        assert_eq!(rig.bytes("art_overlays")[..4], [0, 0, 3, 0]);
        let animation =
            ["animation_first", "animation_last", "animation_delay"].map(|it| rig.bytes(it)[0]);
        assert_eq!((rig.program.address("ANIMATIONS"), animation), (1, [1, 4, 6]));
    }
}

#[test]
fn a_sheet_that_is_too_big_is_refused_with_the_count_that_fits() {
    let tune = Tune::read(&SidFile::new(0xc400, &[], &[]).bytes()).ok();
    for (has_panel, tune) in [(false, None), (true, None), (false, tune.clone()), (true, tune)] {
        let extras = Extras { tune, ..Extras::default() };
        let export = |count| {
            ship_with(&Level::built_in(), &with_sheet(&SpdFile::new(count), has_panel), &extras)
        };
        let most = export(256).unwrap_err().most_sprites().unwrap();
        assert!(export(most).is_ok(), "{most}");
        assert_eq!(export(most + 1).unwrap_err().most_sprites(), Some(most));
    }
}
