//! Whatever is done to a file, the result is a message or a level that works.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use softscroll::level::{Level, LevelError, Position};

use crate::charpad::every_kind;
use crate::support::seeded;
use crate::{assert_refused, from_toml, raw, text_art};

#[derive(Clone, Debug)]
enum Damage {
    Cut,
    Remove,
    Insert(u8),
    Replace(u8),
}

fn damages(byte: impl Strategy<Value = u8> + Clone) -> impl Strategy<Value = Vec<(Index, Damage)>> {
    let damage = prop_oneof![
        1 => Just(Damage::Cut),
        1 => Just(Damage::Remove),
        1 => byte.clone().prop_map(Damage::Insert),
        9 => byte.prop_map(Damage::Replace),
    ];
    prop::collection::vec((any::<Index>(), damage), 1..4)
}

/// Most values are small, because a reader refuses large ones at once.
fn binary_byte() -> impl Strategy<Value = u8> + Clone {
    prop_oneof![0..10u8, Just(0xff), any::<u8>()]
}

fn typed_byte() -> impl Strategy<Value = u8> + Clone {
    select(b".-+#.-+#0123456789 \t\r\n[]{}=,'\"\\aD\0\xc3".as_slice())
}

fn damaged(file: &[u8], damages: &[(Index, Damage)]) -> Vec<u8> {
    let mut file = file.to_vec();
    for (index, damage) in damages {
        if file.is_empty() {
            break;
        }
        let at = index.index(file.len());
        match *damage {
            Damage::Cut => file.truncate(at),
            Damage::Remove => drop(file.remove(at)),
            Damage::Insert(byte) => file.insert(at, byte),
            Damage::Replace(byte) => file[at] = byte,
        }
    }
    file
}

fn assert_refused_or_playable(result: Result<Level, LevelError>) {
    let Ok(level) = result else { return assert_refused(result, &["; "]) };
    let info = level.info();
    assert!((1..=crate::MAX_CELLS).contains(&(info.width * info.height)));

    let mut space_cells = 0;
    for row in 0..info.height {
        let chars: Vec<_> = level.pixel_row(8 * row + row % 8).collect();
        let beyond = level.pixel_row(8 * info.height).next().unwrap();
        assert_eq!(chars.len(), info.width as usize);
        for (column, pixels) in (0..).zip(chars) {
            assert!(pixels.iter().all(|&colour| colour < 16));
            if level.is_space(Position { column, row }) {
                assert_eq!(pixels, beyond);
                space_cells += 1;
            }
        }
    }
    assert_eq!(space_cells, info.space_cells);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn charpad_projects(project in select(every_kind()), damages in damages(binary_byte())) {
        assert_refused_or_playable(Level::from_ctm(&damaged(&project.to_bytes(), &damages)));
    }

    #[test]
    fn raw_binaries(which in 0..4usize, damages in damages(binary_byte())) {
        let mut binaries = raw::export(&raw::sample());
        binaries[which] = damaged(&binaries[which], &damages);
        assert_refused_or_playable(raw::read(raw::TEXT, &binaries));
    }

    #[test]
    fn raw_descriptions(damages in damages(typed_byte())) {
        let text = damaged(raw::TEXT.as_bytes(), &damages);
        let binaries = raw::export(&raw::sample());
        assert_refused_or_playable(raw::read(&String::from_utf8_lossy(&text), &binaries));
    }

    #[test]
    fn text_art_levels(damages in damages(typed_byte())) {
        let text = damaged(text_art::TEXT.as_bytes(), &damages);
        assert_refused_or_playable(from_toml(&String::from_utf8_lossy(&text), &[]));
    }
}
