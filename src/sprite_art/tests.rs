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
    assert_eq!((art.first_drawn(), art.background().index()), (3, 11));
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
    for foreign in [&b""[..], &[0; 2], &file(0).bytes()[..100], &[1; 66], &[0; 0x10040]] {
        assert_eq!(SpriteArt::read(foreign), Err(SpriteArtError::NotSprites(foreign.len())));
    }
    assert_eq!(SpriteArt::read(&file(6).bytes()), Err(SpriteArtError::Version(6)));
    assert_eq!(SpriteArt::read(&SpdFile::new(0).bytes()), Err(SpriteArtError::Empty));
}

macro_rules! case {
    ($name:literal) => {
        &include_bytes!(concat!("../../tests/data/sprites/", $name))[..]
    };
}

fn looks(art: &SpriteArt) -> Vec<(Vec<u8>, u8, bool)> {
    art.sprites
        .iter()
        .map(|it| (it.shape[..63].into(), it.colour.index(), it.is_multicolour))
        .collect()
}

#[test]
fn a_file_that_is_longer_than_its_header_says_is_refused_with_both_lengths() {
    let message = SpriteArt::read(case!("one-byte-too-many.spd")).unwrap_err().to_string();
    assert!(message.contains("has 142 bytes, but its header describes 141"), "{message}");
    for mut bytes in (1..=5).map(|version| file(version).bytes()) {
        let expected = bytes.len();
        bytes.resize(expected.next_multiple_of(64), 0);
        let error = SpriteArtError::TooLong { length: bytes.len(), expected };
        assert_eq!(SpriteArt::read(&bytes), Err(error));
    }
}

#[test]
fn every_format_gives_the_same_two_sprites_and_says_what_it_is() {
    let expected = SpriteArt::read(case!("two.spd")).unwrap();
    for (bytes, format, shared_colours) in [
        (case!("two.bin"), "raw sprites", [11, 1]),
        (case!("two.prg"), "raw sprites", [11, 1]),
        (case!("two.spm"), "Spritemate, version 0", [5, 14]),
    ] {
        let art = SpriteArt::read(bytes).unwrap();
        assert_eq!((looks(&art), art.info().shared_colours), (looks(&expected), shared_colours));
        assert!(art.info().to_string().starts_with(&format!("Format:      {format}\n")));
    }
}

#[test]
fn raw_sprites_without_colours_can_be_seen_and_can_be_given_other_colours() {
    let mut bytes = [0; 64];
    bytes[0] = 0b00_01_10_11;
    let row = |art: &SpriteArt| [0, 2, 3, 4, 6].map(|x| art.pixel(0, x, 0).map(Colour::index));
    let art = SpriteArt::read(&bytes).unwrap();
    assert_eq!(SpriteArt::read(&bytes[..63]).as_ref(), Ok(&art));
    assert_eq!(row(&art), [None, Some(11), Some(11), Some(14), Some(1)]);
    let stray = SpriteArt::read(&[bytes, [8; 64], bytes].concat()).unwrap();
    assert_eq!((row(&stray), stray.info().multicolour), (row(&art), 3));
    let art = art.with_shared_colours([2, 3].map(Colour::new)).with_colour(Colour::new(7));
    assert_eq!(row(&art), [None, Some(2), Some(2), Some(7), Some(3)]);
    assert_eq!(row(&art.with_mode(SpriteMode::Hires)), [None, None, Some(7), Some(7), Some(7)]);
}

#[test]
fn a_file_of_another_kind_is_not_taken_for_raw_sprites() {
    for (start, padding, kind) in [
        (&b"\x89PNG\r\n"[..], 0, "a picture"),
        (b"CTM\x08", 0, "a CharPad level"),
        (b"PSID", 0, "a tune"),
        (b"\x00\x10\x4c\x06\x10\x4c\x40\x10", 0, "a tune or a program"),
        (b"\x01\x08\x0b\x08\x0a\x00\x9e2061", 0, "a program"),
        ("format = 1 # \u{17d}ivot\n".as_bytes(), b' ', "text"),
        (b"; caf\xe9\r\n", b' ', "text"),
    ] {
        for length in 127..=131 {
            let mut bytes = start.to_vec();
            bytes.resize(length, padding);
            assert_eq!(SpriteArt::read(&bytes), Err(SpriteArtError::OtherKind(kind)));
        }
    }
    let mut old = SpdFile { colours: [0, 9, 1], ..file(0) };
    old.sprites[4][60..63].fill(0);
    let old = old.bytes();
    for length in old.len() - 4..old.len() {
        assert_eq!(
            SpriteArt::read(&old[..length]),
            Err(SpriteArtError::OldSpritePadLength(length))
        );
    }
}

/// Two sprites in a Spritemate file, with these names for the four pens.
fn spritemate(pens: [&str; 4], more: &str) -> String {
    let row = format!("[{}]", pens.map(|pen| [pen; 6].join(",")).join(","));
    let pixels = [row.as_str(); 21].join(",");
    let sprite = |is_multicolour| {
        format!(r#"{{"color":7,"multicolor":{is_multicolour},"overlay":true,"pixels":[{pixels}]}}"#)
    };
    let [clear, _, first, second] = pens.map(|pen| pen.trim_matches('"'));
    let colours = format!(r#"{{"{clear}":11,"{first}":5,"{second}":"13"}}"#);
    format!(r#"{{{more}"colors":{colours},"sprites":[{},{}]}}"#, sprite(true), sprite(false))
}

#[test]
fn old_and_new_spritemate_files_have_the_same_pens() {
    let more = r#""version":"1.5","animation":{"startSprite":0,"endSprite":9,"fps":10},"#;
    let texts = [
        spritemate([r#""t""#, r#""i""#, r#""m1""#, r#""m2""#], ""),
        spritemate(["0", "1", "2", "3"], more),
    ];
    let [old, new] = texts.map(|text| SpriteArt::read(text.as_bytes()).unwrap());
    assert_eq!(looks(&old), looks(&new));
    assert_eq!(old.sprites[0].shape[..3], [0b0000_0010, 0b1010_0101, 0b0111_1111]);
    assert_eq!(old.sprites[1].shape[..3], [0b0000_0011, 0xff, 0xff]);
    assert_eq!((old.info().shared_colours, overlays(&old)), ([5, 13], vec![(0, 1)]));
    assert_eq!((new.info().version, animations(&new)), ("1.5".into(), vec![(0, 0, 1, 5)]));
}

#[test]
fn a_damaged_spritemate_file_is_refused_as_one() {
    let text = spritemate(["0", "1", "2", "3"], "");
    let changes = [(":7", ":16"), ("[0,0,", "["), ("[0,", "[4,"), ("pixels", "dots")];
    for text in changes.map(|(old, new)| text.replace(old, new)).iter().chain([&text[..128].into()])
    {
        assert!(matches!(SpriteArt::read(text.as_bytes()), Err(SpriteArtError::Spritemate(_))));
    }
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
