use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::c64::tests::seeded;
use crate::demo::{Demo, Settings};
use crate::level::Level;
use crate::support::files::SpdFile;

/// Six sprites, of which 2 and the last ask for an overlay, and an empty place among the animations.
fn file(version: u8) -> SpdFile {
    let mut file = SpdFile { version, tiles: 2, ..SpdFile::new(6) };
    file.animations = vec![(0, 3, 4), (0, 0, 4), (2, 4, 9)];
    for number in [2, 5] {
        file.sprites[number][63] |= SpdFile::OVERLAY;
    }
    file
}

fn read(file: &SpdFile) -> SpriteArt {
    SpriteArt::read(&file.bytes()).unwrap()
}

fn overlays(art: &SpriteArt) -> Vec<(usize, usize)> {
    (0..art.count()).filter_map(|at| Some((at, art.sprites[at].overlay?))).collect()
}

fn animations(art: &SpriteArt) -> Vec<(usize, usize, usize, u8)> {
    art.animations.iter().map(|it| (it.number, it.first, it.last, it.delay)).collect()
}

#[test]
fn every_version_gives_the_same_sheet() {
    for version in 0..=5 {
        let (file, art) = (file(version), read(&file(version)));
        assert!(art.sprites.iter().map(|sprite| sprite.shape).eq(file.sprites));
        let looks = art.sprites.iter().map(|it| (it.colour.index(), it.is_multicolour));
        assert!(looks.eq((1..=6).zip([true, false].into_iter().cycle())));
        assert_eq!((art.info().background, art.info().shared_colours), (11, [9, 13]));
        assert_eq!(overlays(&art), [(2, 3)]);
        let expected = if version == 0 { &[][..] } else { &[(0, 0, 3, 4), (2, 2, 4, 9)] };
        assert_eq!(animations(&art), expected, "version {version}");
    }
}

#[test]
fn the_header_sets_the_overlay_distance_and_may_count_many_sprites() {
    assert_eq!(overlays(&read(&SpdFile { overlay_distance: 3, ..file(4) })), [(2, 5)]);
    assert_eq!(overlays(&read(&SpdFile { overlay_distance: 0, ..file(5) })), []);
    assert_eq!(read(&SpdFile { version: 1, ..SpdFile::new(256) }).count(), 256);
    assert_eq!(read(&SpdFile::new(300)).count(), 300);
}

#[test]
fn old_versions_mark_unused_animations_and_may_use_every_colour() {
    let file = |version| SpdFile { animations: vec![(4, 0, 1)], colours: [15; 3], ..file(version) };
    assert_eq!([0, 1, 2, 3].map(|version| read(&file(version)).animations.len()), [0, 0, 0, 1]);
}

#[test]
fn a_part_keeps_the_overlays_and_animations_that_lie_in_it() {
    let art = read(&file(5));
    let part = art.part(2..=4).unwrap();
    assert_eq!((part.count(), part.sprites[0].shape), (3, art.sprites[2].shape));
    assert_eq!((overlays(&part), animations(&part)), (vec![(0, 1)], vec![(2, 0, 2, 9)]));
    assert_eq!(overlays(&art.part(0..=2).unwrap()), []);
    for (first, last) in [(3, 6), (3, 2), (0, usize::MAX)] {
        assert!(art.part(first..=last).unwrap_err().to_string().contains("from 0 to 5"));
    }
}

#[test]
fn pixels_have_the_chips_colours_with_the_overlay_in_front() {
    let mut file = file(5);
    (file.sprites[2][62], file.sprites[3][62]) = (0b00_01_10_11, 0b0100_0100);
    let art = read(&file);
    let row = (16..=24).map(|x| art.pixel(2, x, 20).map_or(0, Colour::index));
    assert_eq!(row.collect::<Vec<_>>(), [0, 4, 9, 9, 3, 4, 13, 13, 0]);
    assert_eq!((art.pixel(6, 0, 0), art.pixel(2, 0, 21)), (None, None));
}

#[test]
fn the_first_drawn_sprite_follows_the_blank_ones() {
    let mut file = file(5);
    file.sprites[..3].iter_mut().for_each(|sprite| sprite[..63].fill(0));
    file.sprites[3][..63].copy_from_slice(&[[0b1011].as_slice(), &[0; 62]].concat());
    let art = read(&file);
    assert_eq!((art.first_drawn(), art.drawn_pixels(3), art.background().index()), (3, 3, 11));
    assert!(format!("{art:?}").contains("blank: 3"));
}

#[test]
fn the_report_counts_the_sprites() {
    let report = read(&file(5)).info().to_string();
    for line in ["Sprites:     6\n", "Multicolour: 3, sharing brown", "Animations:  2\n"] {
        assert!(report.contains(line), "{report}");
    }
}

#[test]
fn cut_and_foreign_files_are_refused() {
    for bytes in (1..=5).map(|version| file(version).bytes()) {
        for length in 3..bytes.len() {
            assert_eq!(SpriteArt::read(&bytes[..length]), Err(SpriteArtError::CutShort(length)));
        }
    }
    for foreign in [&b""[..], b"CTM\x08", &[b'x'; 67], &file(0).bytes()[..100]] {
        assert_eq!(SpriteArt::read(foreign), Err(SpriteArtError::NotSpritePad));
    }
    assert_eq!(SpriteArt::read(&file(6).bytes()), Err(SpriteArtError::Version(6)));
    assert_eq!(SpriteArt::read(&SpdFile::new(0).bytes()), Err(SpriteArtError::Empty));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_mutated_file_is_refused_or_can_be_flown(
        version in 0..=5_u8, changes in any::<[(Index, u8); 3]>(), in_header in (0..20_usize, 0..8_u8),
    ) {
        let mut bytes = file(version).bytes();
        changes.into_iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = byte);
        bytes[in_header.0] = in_header.1;
        if let Ok(art) = SpriteArt::read(&bytes) {
            prop_assert!(art.animations.iter().all(|it| it.first.max(it.last) < art.count()));
            let ship_sprite = Some(art.count() - 1);
            let settings = Settings { sprite_art: Some(art), ship_sprite, ..Settings::default() };
            prop_assert!(Demo::new(Level::built_in(), &settings).is_ok());
        }
    }
}
