//! Files at and past the limits, and the memory that they take.

use softscroll::level::{Level, LevelError, Position};

use crate::charpad_file::{Project, Tiles, VERSIONS, Version, shape};
use crate::{MAX_CELLS, assert_refused, edited, from_toml, raw};

const MIB: usize = 1 << 20;
const MAX_FILE_BYTES: usize = 64 * MIB;
const TEXT_START: &str = "format = 1\nmode = 'hires'\nbackground = 0\n";

/// Runs `read`, and checks the most memory that it held at once.
#[track_caller]
fn within(
    mebibytes: u64,
    read: impl FnOnce() -> Result<Level, LevelError>,
) -> Result<Level, LevelError> {
    let mut result = None;
    let peak = allocation_counter::measure(|| result = Some(read())).bytes_max;
    assert!(peak <= mebibytes << 20, "{peak} bytes");
    result.unwrap()
}

#[test]
fn a_charpad_map_may_fill_the_cell_limit_but_not_pass_it() {
    let mut project = Project::of_chars([shape(0), [0; 8]]);
    (project.map_size, project.map) = ([2048, 2048], vec![0; MAX_CELLS as usize]);
    *project.map.last_mut().unwrap() = 1;
    let file = project.to_bytes();
    let level = within(9, || Level::from_ctm(&file)).unwrap();
    assert!(level.is_space(Position { column: 2047, row: 2047 }));
    assert!(!level.is_space(Position { column: 2046, row: 2047 }));

    project.map_size[1] += 1;
    project.map.extend([0; 2048]);
    let file = project.to_bytes();
    assert_refused(within(1, || Level::from_ctm(&file)), &["2048x2049", "4194304"]);
}

#[test]
fn big_tiles_count_against_the_limit_and_are_never_unrolled() {
    let mut project = Project::of_chars([shape(0)]);
    project.tiles = Some(Tiles::new([16, 16], [0; 256]));
    (project.map_size, project.map) = ([128, 128], vec![0; 129 * 128]);
    let file = project.to_bytes();
    assert_eq!(within(1, || Level::from_ctm(&file)).unwrap().width(), 2048);
    project.map_size[0] += 1;
    assert_refused(Level::from_ctm(&project.to_bytes()), &["2064x2048"]);
}

#[test]
fn sizes_that_a_file_only_claims_cost_nothing() {
    for (version, _) in VERSIONS {
        for (map_size, cause) in [([u16::MAX; 2], "past the limit"), ([600, 1000], "cut short")] {
            let file = Project { map_size, ..Project::sample(version) }.to_bytes();
            assert_refused(within(1, || Level::from_ctm(&file)), &[cause]);
        }
    }
    // 65,536 expanded tiles of 255x255 chars take no room in the file.
    let mut project = Project::sample(Version::Five);
    project.tiles.as_mut().unwrap().is_expanded = true;
    let mut file = project.to_bytes();
    file[12..16].fill(0xff);
    assert_eq!(within(2, || Level::from_ctm(&file)).unwrap().width(), 765);

    let text = raw::TEXT.replace("[3, 2]", "[4294967295, 4294967295]");
    assert_refused(within(1, || from_toml(&text, &[])), &["past the limit"]);
}

#[test]
fn a_file_may_be_64_mib_but_no_more() {
    let mut file = Project::sample(Version::Eight).to_bytes();
    file.resize(MAX_FILE_BYTES, 0);
    within(1, || Level::from_ctm(&file)).unwrap();
    file.push(0);
    assert_refused(within(1, || Level::from_ctm(&file)), &["64 MiB"]);

    let text = edited(raw::TEXT, "My Game - Chars", "big");
    assert_refused(from_toml(&text, &[("big.bin", &file)]), &["line 4", "`big.bin`", "64 MiB"]);
}

#[test]
fn the_largest_text_can_hold_the_largest_map() {
    let row = ". ".repeat(2048) + "\n";
    let mut text = format!("{TEXT_START}map = '''\n{}'''\n#", row.repeat(2048));
    let too_high = text.replacen("'''", &format!("'''{row}"), 1);
    assert_refused(from_toml(&too_high, &[]), &["line 4", "2048x2049"]);

    text += &"\n  # remark\n".repeat(MIB);
    text += &"#".repeat(MAX_FILE_BYTES - text.len());
    let level = within(9, || from_toml(&text, &[])).unwrap();
    assert_eq!(level.info().space_cells, MAX_CELLS);
    text.push('#');
    assert_refused(within(1, || from_toml(&text, &[])), &["64 MiB"]);
}

#[test]
fn endless_toml_structure_is_refused_before_it_is_parsed() {
    for piece in ["1,", "[", "a.", "{a=", "''\n", "seventeen-letters"] {
        let text = format!("{TEXT_START}map = [{}", piece.repeat(MIB));
        assert_refused(within(16, || from_toml(&text, &[])), &["keys, values and separators"]);
    }
}

#[test]
fn the_dearest_text_within_the_limits_leaves_room_under_512_mib() {
    // Each dot opens a table, and the error makes the parser copy the text.
    let mut text: String = (0..2000).map(|key| format!("k{key}{}=1\n", ".a".repeat(72))).collect();
    text += "k0 = '";
    text += &"-".repeat(16 * MIB - text.len() - 1);
    text += "'";
    assert_refused(within(360, || from_toml(&text, &[])), &["line 2001", "duplicate key"]);
}
