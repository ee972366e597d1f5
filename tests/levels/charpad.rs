//! Every kind of CharPad project, and those that must be refused.

use softscroll::level::{Level, LevelError, Position};

use crate::charpad_file::{Colours, DECOY, Mode, Project, Tiles, VERSIONS, Version, shape};
use crate::{assert_refused, pixels};

pub(crate) fn read(project: &Project) -> Result<Level, LevelError> {
    Level::from_ctm(&project.to_bytes())
}

/// Reads the project, and checks every pixel.
#[track_caller]
pub(crate) fn shown(project: &Project) -> Level {
    let level = read(project).unwrap();
    assert!(pixels(&level) == project.pixels(), "wrong pixels for {project:?}");
    level
}

/// Each mode and colouring that each version can hold, with and without tiles.
pub(crate) fn every_kind() -> Vec<Project> {
    let list = vec![9, 2, 15, 7, 10];
    let mut projects = Vec::new();
    for (version, _) in VERSIONS {
        let finest = if version == Version::Four { Colours::Cell } else { Colours::Char };
        for mode in [Mode::Hires, Mode::Multicolour, Mode::Ecm] {
            if mode == Mode::Ecm && version < Version::Seven {
                continue;
            }
            for colours in [Colours::Project(13), Colours::Tile(list.clone()), finest(list.clone())]
            {
                let tiled = Project { mode, colours, ..Project::sample(version) };
                if version != Version::Four && !matches!(tiled.colours, Colours::Tile(_)) {
                    projects.push(Project { tiles: None, ..tiled.clone() });
                }
                projects.push(tiled);
            }
        }
    }
    projects
}

#[test]
fn every_version_mode_and_colouring_shows_the_right_pixels() {
    let projects = every_kind();
    assert_eq!(projects.len(), 101);
    for project in projects {
        let colouring = match project.colours {
            Colours::Project(_) => "project",
            Colours::Tile(_) => "tile",
            Colours::Char(_) => "char",
            Colours::Cell(_) => "cell",
        };
        assert_eq!(shown(&project).info().colouring, colouring);
    }
}

#[test]
fn the_report_gives_every_figure() {
    for (version, name) in VERSIONS {
        assert_eq!(
            shown(&Project::sample(version)).info().to_string(),
            format!(
                "Format:      CharPad, version {name}\n\
                 Mode:        multicolour\n\
                 Size:        9x4 chars\n\
                 Tiles:       3 in use, 3x2 chars each\n\
                 Shapes used: 6\n\
                 Free codes:  250\n\
                 Sky:         blank chars, blue\n\
                 Space:       39% of the cells\n\
                 Colouring:   per project"
            )
        );
    }
}

#[test]
fn the_report_tells_a_little_space_from_none() {
    let mut project = Project::of_chars((0..250).map(shape));
    let report = shown(&project).info().to_string();
    assert!(report.contains("Tiles:       none") && report.contains("Space:       none"));
    project.chars[7] = [0; 8];
    assert!(shown(&project).info().to_string().contains("under 1%"));
}

#[test]
fn colour_per_tile_without_tiles_falls_back_on_the_project_colour() {
    for version in [Version::Five, Version::Seven, Version::Nine] {
        let colours = Colours::Tile(vec![9]);
        let project = Project { tiles: None, colours, ..Project::sample(version) };
        let level = read(&project).unwrap();
        assert_eq!(level.info().colouring, "project");
        assert_eq!(
            pixels(&level),
            Project { colours: Colours::Project(DECOY), ..project }.pixels()
        );
    }
}

#[test]
fn version_5_without_tiles_may_also_leave_out_their_colours() {
    let project = Project { tiles: None, ..Project::sample(Version::Five) };
    let mut file = project.to_bytes();
    file[8] = 1;
    assert_eq!(Level::from_ctm(&file).unwrap(), shown(&project));
}

#[test]
fn blocks_may_be_miscounted() {
    let project = Project::sample(Version::Nine);
    let mut file = project.to_bytes();
    assert_eq!(std::mem::replace(&mut file[20], 0xb7), 0xb0);
    assert_eq!(Level::from_ctm(&file).unwrap(), shown(&project));
}

#[test]
fn bitmap_projects_are_refused() {
    for mode in [Mode::HiresBitmap, Mode::MulticolourBitmap] {
        for version in [Version::EarlyEight, Version::Eight, Version::Nine] {
            let project = Project { mode, ..Project::sample(version) };
            assert_refused(read(&project), &["bitmap mode", "text mode"]);
        }
    }
}

#[test]
fn other_files_and_versions_are_refused() {
    assert_refused(Level::from_ctm(b""), &["empty"]);
    assert_refused(Level::from_ctm(b"\x89PNG\r\n"), &["not a CharPad project"]);
    for version in [0, 3, 10, 83] {
        let mut file = Project::sample(Version::Nine).to_bytes();
        file[3] = version;
        assert_refused(Level::from_ctm(&file), &[&format!("version {version};"), "4 to 9"]);
    }
}

#[test]
fn a_file_cut_anywhere_is_called_cut() {
    for project in every_kind() {
        let file = project.to_bytes();
        for length in 1..file.len() {
            assert_refused(Level::from_ctm(&file[..length]), &["cut short"]);
        }
    }
}

#[test]
fn damaged_headers_and_markers_are_named() {
    for (offset, cause) in [(4, "screen mode 7"), (5, "colouring method 7"), (15, "marker")] {
        let mut file = Project::sample(Version::Eight).to_bytes();
        file[offset] = 7;
        assert_refused(Level::from_ctm(&file), &["damaged", cause]);
    }
}

#[test]
fn empty_maps_and_tiles_are_refused() {
    for (version, _) in VERSIONS {
        let project = Project { map_size: [3, 0], map: vec![], ..Project::sample(version) };
        assert_refused(read(&project), &["empty", "3x0"]);
    }
    let mut file = Project::sample(Version::Five).to_bytes();
    file[14] = 0;
    assert_refused(Level::from_ctm(&file), &["empty", "0x2"]);
}

#[test]
fn ecm_has_no_char_past_255() {
    let project = Project { mode: Mode::Ecm, ..Project::of_chars((0..257).map(shape)) };
    let level = read(&Project { map_size: [2, 1], map: vec![192, 256], ..project }).unwrap();
    assert_eq!([0, 1].map(|column| level.is_space(Position { column, row: 0 })), [false, true]);
}

#[test]
fn the_last_of_65536_tiles_can_be_used() {
    let tiles = Some(Tiles::new([1, 1], (0..=u16::MAX).map(|tile| tile % 7)));
    let (map_size, map) = ([256, 256], (0..=u16::MAX).rev().collect());
    let project = Project { tiles, map_size, map, ..Project::of_chars((0..7).map(shape)) };
    assert_eq!(shown(&project).info().tiles, 65_536);
}
