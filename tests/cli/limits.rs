//! The largest inputs, under the limits that a small machine sets.
#![cfg(target_os = "linux")]

use std::fmt::Write;
use std::io::Read;
use std::process::Stdio;

use softscroll::level::Level;

use crate::shell::Shell;

const HALF_A_GIB: &str = "ulimit -v 524288";

#[test]
fn the_longest_script_fits_in_half_a_gib() {
    let (shell, mut script) = (Shell::new(), String::new());
    for frame in 0.. {
        if script.len() + 20 > Level::MAX_FILE_BYTES as usize {
            break;
        }
        writeln!(script, "{frame}:goto=0/0").unwrap();
    }
    shell.write("long.joy", script);
    let output = shell.under(HALF_A_GIB, "render --joy @long.joy --out -").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(output.stdout == shell.run("render --joy 0:goto=0/0 --out -"));
}

#[test]
fn the_widest_map_is_streamed_or_refused_in_half_a_gib() {
    let shell = Shell::new();
    shell.write("chars.bin", [0xf0; 8]);
    shell.write("map.bin", vec![0; 4_194_304]);
    let toml = "format = 1\nmode = 'hires'\nbackground = [0]\ncharset = 'chars.bin'\ncolours = 5\n\
                map = { file = 'map.bin', size = [4194304, 1] }";
    shell.write("wide.toml", toml);
    shell.refuses("map wide.toml --scale 16 --out a.png", 1, &["a.png", "--scale 2", ".idx"]);

    let mut map = shell.under(HALF_A_GIB, "map wide.toml --scale 16 --out -");
    let (mut child, mut start) = (map.stdout(Stdio::piped()).spawn().unwrap(), vec![0; 1 << 20]);
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    assert!(child.wait().unwrap().success());
    assert!(start == [[5; 64], [0; 64]].concat().repeat(1 << 13));
}

#[test]
fn an_export_that_runs_out_of_room_changes_nothing() {
    let shell = Shell::new();
    shell.run_with_notices("export level.toml --out a.prg --source .");
    let before = shell.contents();
    // In blocks of 512 bytes: room for the .prg, but not for level.asm.
    let full_disk = "trap '' XFSZ; ulimit -f 100";
    for folder in [".", "new/game"] {
        let line = format!("export --out a.prg --source {folder}");
        let output = shell.under(full_disk, &line).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && said.contains("level.asm"), "{said}");
        assert!(shell.contents() == before, "{folder}");
    }
}
