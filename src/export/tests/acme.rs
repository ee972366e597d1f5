//! The source, and the assembled engine that is kept beside it.

use std::{env, fs, path::Path, process::Command};

use super::support::worlds::Recipe;
use crate::demo::{Preset, Settings, Step};
use crate::export::{Program, engine};
use crate::level::Level;

/// The `.prg`, and ACME's list of symbols.
fn assemble(program: &Program) -> (Vec<u8>, String) {
    let folder = tempfile::tempdir().unwrap();
    for file in program.source() {
        fs::write(folder.path().join(file.name), file.text).unwrap();
    }
    let arguments = ["-f", "cbm", "-o", "game.prg", "--symbollist", "symbols", "main.asm"];
    let acme = Command::new("acme").args(arguments).current_dir(&folder).output().expect("ACME");
    let messages = String::from_utf8_lossy(&[acme.stdout, acme.stderr].concat()).into_owned();
    assert!(acme.status.success() && messages.is_empty(), "{messages}");
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    (read("game.prg"), String::from_utf8(read("symbols")).unwrap())
}

/// After a change to the source, run this with `SOFTSCROLL_ASSEMBLE=1` to rewrite both files.
#[test]
#[ignore = "needs ACME"]
fn the_kept_engine_is_what_acme_makes_of_the_source() {
    let (prg, symbols) = assemble(&Program::new(&Level::built_in(), &Settings::default()).unwrap());
    let address = |label| {
        let line = symbols.lines().find(|line| line.split_whitespace().next() == Some(label));
        let hex = line.unwrap().split_whitespace().nth(2).unwrap().trim_start_matches('$');
        u16::from_str_radix(hex, 16).unwrap()
    };
    let labels: String = ["start", "wait_for_frame", "frame", "codes_to_colours", "tile_codes"]
        .into_iter()
        .chain(Step::ALL.map(Step::name))
        .map(|label| format!("{label} ${:04x}\n", address(label)))
        .collect();
    let code = &prg[..usize::from(address("data") - engine::LOAD_ADDRESS) + 2];

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/engine");
    for (name, bytes) in [("engine.bin", code), ("labels.txt", labels.as_bytes())] {
        if env::var_os("SOFTSCROLL_ASSEMBLE").is_some() {
            fs::write(folder.join(name), bytes).unwrap();
        }
        assert!(fs::read(folder.join(name)).unwrap() == bytes, "{name} is out of date");
    }
}

#[test]
#[ignore = "needs ACME"]
fn the_source_assembles_to_the_exported_bytes() {
    let tiled = Recipe { tile_size: [5, 3], ..Recipe::sized(30, 20) };
    for level in [Level::built_in(), Recipe::sized(5, 5).world().level(), tiled.world().level()] {
        for (&preset, stars) in Preset::ALL.iter().zip([0, 24, 255]) {
            let settings = Settings { preset, stars, ..Settings::default() };
            let program = Program::new(&level, &settings).unwrap();
            assert!(assemble(&program).0 == program.prg());
        }
    }
}
