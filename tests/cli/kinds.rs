//! No output replaces a file of another kind, whatever it is called.

use crate::shell::Shell;

/// The start of each kind of file, under its usual name.
const FILES: [(&str, &[u8]); 9] = [
    ("my.ctm", b"CTM\x08\x00\x00\x00\x0e"),
    ("my.toml", b"# Mine\r\nformat = 1\r\nmode = 'hires'\r\n"),
    ("my.png", b"\x89PNG\r\n\x1a\n"),
    ("my.gif", b"GIF89a\x40\x01"),
    ("my.csv", b"frame,x,y,held,multi,preset\n0,0,0,0,0,colour\n"),
    ("my.joy", b"# A flight\n0:R\n40:UR\n"),
    ("my.prg", b"\x01\x08\x0b\x08"),
    ("my.asm", b"        lda #0\n"),
    ("notes.txt", b"Level 3 needs more guns.\n"),
];
/// The files before this one can be told by their contents alone.
const TOLD_BY_NAME: usize = 6;

#[test]
fn a_trace_or_a_recording_replaces_only_its_own_kind() {
    let shell = Shell::new();
    for (name, bytes) in FILES.into_iter().chain([("sprites.bin", &[0; 64][..])]) {
        shell.write(name, bytes);
        if name != "my.csv" {
            shell.refuses(&format!("render --out a.png --trace {name}"), 1, &[name, "a trace"]);
            shell.refuses(&format!("--trace {name}"), 1, &[name, "a trace"]);
        }
        if name != "my.joy" {
            shell.refuses(&format!("--record {name}"), 1, &[name, "a joystick script"]);
        }
    }
    shell.write("camera.txt", shell.read("my.csv"));
    shell.run("render --out a.png --frames 1 --trace camera.txt");
    shell.write("flight.txt", shell.read("my.joy"));
    shell.refuses("--record flight.txt", 1, &["no display"]);
}

#[test]
fn a_file_is_known_by_its_contents_under_any_name() {
    let shell = Shell::new();
    for (usual_name, bytes) in &FILES[..TOLD_BY_NAME] {
        for (command, format) in [
            ("render --out", "png"),
            ("render --out", "gif"),
            ("render --out", "idx"),
            ("render --out", "vic"),
            ("render --out - --trace", "csv"),
            ("--record", "joy"),
            ("map --out", "png"),
            ("map --out", "idx"),
            ("export --preset article --out", "prg"),
        ] {
            let name = format!("renamed.{format}");
            shell.write(&name, bytes);
            if !usual_name.ends_with(format) {
                shell.refuses(&format!("{command} {name}"), 1, &[&name, "another name"]);
            }
        }
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_judged_by_the_file_that_it_leads_to() {
    let shell = Shell::new();
    shell.write("broken.toml", "mode = 'hires'");
    std::os::unix::fs::symlink("broken.toml", shell.path("link.png")).unwrap();
    shell.refuses("render --out link.png", 1, &["link.png", "a level"]);
}

#[test]
fn level_data_replaces_only_whole_level_data() {
    let (shell, export) = (Shell::new(), "export level.toml --data-only --out my.bin");
    let raw_map = [&[1, 2, 3, 40][..], &[5; 996]].concat();
    let old = include_bytes!("../data/level-data-1/level.bin");
    let (longer, shorter) = ([&old[..], &[0]].concat(), &old[..old.len() - 1]);
    for bytes in [&raw_map, &longer, shorter, &old[..1000], &old[..10]] {
        shell.write("my.bin", bytes);
        shell.refuses(export, 1, &["my.bin", "not exported level data"]);
    }
    shell.write("my.bin", old);
    shell.run_with_notices(export);
    shell.run_with_notices("export --data-only --out my.bin");
    shell.run_with_notices(export);
}
