//! Nothing is lost: not an input, not an old output, and not to a closed pipe.

use std::fs;
use std::io::{self, Read};
use std::process::Child;
#[cfg(unix)]
use std::process::Command;

use crate::shell::{FRAME, Shell};

const ENDLESS: &str = "--frames 4000000000";

/// Reads some of the output, as `head -c` does.
fn read_some(child: &mut Child, bytes: usize) {
    child.stdout.as_mut().unwrap().read_exact(&mut vec![0; bytes]).unwrap();
}

#[track_caller]
fn leave_after(shell: &Shell, line: &str, bytes: usize) {
    let mut child = shell.start(line);
    read_some(&mut child, bytes);
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]), "{line}");
}

fn closed_pipe() -> io::PipeWriter {
    io::pipe().unwrap().1
}

#[test]
fn a_reader_that_leaves_ends_the_command_quietly() {
    let shell = Shell::new();
    leave_after(&shell, &format!("render {ENDLESS} --out -"), 100);
    leave_after(&shell, &format!("render --effect cytron {ENDLESS} --out -"), 100);
    leave_after(&shell, "map --out -", 100);
    for line in ["info", "info --json", "--help"] {
        let output = shell.command(line).stdout(closed_pipe()).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]), "{line}");
    }
}

#[test]
fn a_closed_standard_error_changes_no_exit_status() {
    let shell = Shell::new();
    for (line, status) in
        [("render level.toml --preset fast --out a.png", 0), ("info none.ctm", 1), ("map", 2)]
    {
        let output = shell.command(line).stderr(closed_pipe()).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{line}");
    }
}

#[test]
fn the_trace_is_kept_when_the_reader_of_the_frames_leaves() {
    let shell = Shell::new();
    leave_after(&shell, &format!("render {ENDLESS} --trace trace.csv --out -"), 5 * FRAME);
    let trace = shell.text("trace.csv");
    assert!(trace.lines().nth(5).unwrap().starts_with("4,") && trace.ends_with('\n'));
}

#[test]
fn the_frames_are_finished_when_the_reader_of_the_trace_leaves() {
    let (shell, flight) = (Shell::new(), "render level.toml --frames 9000");
    leave_after(&shell, &format!("{flight} --trace - --out traced.vic"), 100);
    shell.run(&format!("{flight} --out plain.vic"));
    assert!(shell.read("traced.vic") == shell.read("plain.vic"));
}

#[test]
fn no_command_writes_over_its_input() {
    let shell = Shell::new();
    shell.run("render --out state.vic");
    shell.write("flight.joy", "0:R");
    shell.write("named.toml", shell.text("level.toml").replace("map.bin", "map.idx"));
    shell.write("map.idx", shell.read("map.bin"));
    fs::create_dir(shell.path("folder")).unwrap();
    for line in [
        "render state.vic --out state.vic",
        "render state.vic --out folder/../state.vic",
        "render level.toml --out a.png --trace ./level.toml",
        "render level.toml --out a.png --trace chars.bin",
        "render --joy @flight.joy --out a.png --trace flight.joy",
        "render named.toml --out map.idx",
        "map named.toml --out map.idx",
    ] {
        shell.refuses(line, 1, &[line.rsplit(' ').next().unwrap(), "an input"]);
    }
}

#[test]
fn the_frames_and_the_trace_cannot_share_a_place() {
    let shell = Shell::new();
    shell.refuses("render --out a.idx --trace ./a.idx", 1, &["a.idx", "twice"]);
    shell.refuses("render --out - --trace -", 1, &["standard output", "twice"]);
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_any_work() {
    let shell = Shell::new();
    fs::create_dir(shell.path("folder.idx")).unwrap();
    shell.write("old.vic", "old");
    shell.write("locked.idx", "old");
    let mut permissions = fs::metadata(shell.path("locked.idx")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(shell.path("locked.idx"), permissions).unwrap();
    for (place, cause) in
        [("none/a.idx", "does not exist"), ("folder.idx", "a folder"), ("locked.idx", "read-only")]
    {
        shell.refuses(&format!("render --skip 4000000000 --out {place}"), 1, &[place, cause]);
        shell.refuses(&format!("render --out old.vic --trace {place}"), 1, &[place, cause]);
        shell.refuses(&format!("map --out {place}"), 1, &[place, cause]);
    }
}

#[test]
fn a_command_that_fails_leaves_the_old_output() {
    let shell = Shell::new();
    shell.write("old.png", "old");
    shell.write("old.csv", "old");
    shell.refuses("render none.ctm --out old.png --trace old.csv", 1, &["none.ctm"]);
    shell.refuses("render --stars 913 --out old.png --trace old.csv", 2, &["--stars"]);
    shell.refuses("map none.ctm --out old.png", 1, &["none.ctm"]);
}

#[test]
fn a_command_that_is_killed_leaves_the_old_output_and_no_litter() {
    let shell = Shell::new();
    shell.write("old.vic", "old");
    shell.write("old.csv", "old");
    let before = shell.contents();
    // What comes down the pipe shows that the file is under way.
    for (outputs, bytes) in [("--out old.vic --trace -", 100), ("--out - --trace old.csv", FRAME)] {
        let mut child = shell.start(&format!("render {ENDLESS} {outputs}"));
        read_some(&mut child, bytes);
        child.kill().unwrap();
        assert!(!child.wait().unwrap().success());
        assert!(shell.contents() == before, "{outputs}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_at_any_moment_leaves_a_whole_file_and_no_litter() {
    let shell = Shell::new();
    shell.write("a.idx", "old");
    let names: Vec<_> = shell.contents().into_keys().collect();
    for delay in 0..25 {
        let mut child = shell.start("render --frames 200 --out a.idx --trace -");
        read_some(&mut child, 1);
        std::thread::sleep(std::time::Duration::from_micros(500 * delay));
        let kill = format!("kill -INT {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        child.wait().unwrap();
        let contents = shell.contents();
        assert!(contents.keys().eq(&names), "{:?}", contents.keys());
        assert!([3, 200 * FRAME].contains(&shell.read("a.idx").len()));
    }
}

#[test]
fn success_replaces_a_longer_file_and_leaves_no_litter() {
    let shell = Shell::new();
    shell.write("à bord, 2.idx", vec![99; 3 * FRAME]);
    let before = shell.contents();
    shell.run("render --out 'à bord, 2.idx'");
    assert!(shell.read("à bord, 2.idx") == shell.run("render --out -"));
    assert!(shell.contents().keys().eq(before.keys()));
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_the_file_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let shell = Shell::new();
    shell.write("real.idx", "old");
    fs::set_permissions(shell.path("real.idx"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.idx", shell.path("link.idx")).unwrap();
    shell.run("render --out link.idx");
    let real = fs::metadata(shell.path("real.idx")).unwrap();
    assert_eq!((real.len(), real.permissions().mode() & 0o777), (FRAME as u64, 0o640));
    assert!(shell.path("link.idx").is_symlink());

    symlink("not yet.idx", shell.path("dangling.idx")).unwrap();
    shell.run("render --out dangling.idx");
    assert!(shell.path("dangling.idx").is_symlink() && shell.read("not yet.idx").len() == FRAME);
    symlink("circle.idx", shell.path("circle.idx")).unwrap();
    shell.refuses("render --out circle.idx", 1, &["circle.idx", "cannot write"]);

    symlink("chars.bin", shell.path("chars.idx")).unwrap();
    shell.refuses("map level.toml --out chars.idx", 1, &["an input"]);
}

/// The folder may be written, so a rename would succeed, and the file is not read-only for all.
#[cfg(unix)]
#[test]
fn a_file_that_the_user_may_not_write_is_kept() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let shell = Shell::new();
    shell.write("theirs.idx", "old");
    // Where another user can reach it. Our own copy could not be run while other tests fork.
    let mut copy = Command::new("cp");
    assert!(
        copy.arg(env!("CARGO_BIN_EXE_softscroll")).arg(shell.path(".")).status().unwrap().success()
    );
    let is_root = fs::metadata(shell.path("theirs.idx")).unwrap().uid() == 0;
    for (name, mode) in [(".", 0o777), ("theirs.idx", if is_root { 0o644 } else { 0o464 })] {
        fs::set_permissions(shell.path(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    let mut render = Command::new(shell.path("softscroll"));
    if is_root {
        render.uid(65534);
    }
    let output = render.args(["render", "--out"]).arg(shell.path("theirs.idx")).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("read-only"));
    assert_eq!(shell.text("theirs.idx"), "old");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_and_leaves_the_other_output_alone() {
    let shell = Shell::new();
    shell.write("old.csv", "old");
    for line in ["render --trace old.csv --out -", "map --out -", "info"] {
        let full = fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
        let output = shell.command(line).stdout(full).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{line}");
        assert!(said.contains("standard output: cannot write"), "{said}");
    }
    assert_eq!(shell.text("old.csv"), "old");
}

#[test]
fn a_rename_that_fails_leaves_no_draft() {
    let shell = Shell::new();
    let mut child = shell.start("render level.toml --frames 9000 --out a.vic --trace -");
    // The trace is longer than a pipe holds, so the command waits while its place is taken.
    read_some(&mut child, 1);
    fs::create_dir(shell.path("a.vic")).unwrap();
    let before = shell.contents();
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(1));
    assert!(shell.contents().keys().eq(before.keys()), "{:?}", shell.contents().keys());
}

#[test]
fn an_export_names_the_files_that_it_deletes() {
    let (shell, export) = (Shell::new(), "export level.toml --out a.prg --source game");
    shell.run_with_notices(&format!("{export} --panel 3"));
    let (_, said) = shell.run_with_notices(export);
    let line = said.lines().find(|line| line.contains("panel_art.asm")).expect(&said);
    assert!(line.contains("deleted") && !shell.path("game/panel_art.asm").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_after_the_files_are_written_does_not_fail_an_export() {
    use std::io::Write;
    use std::{thread::sleep, time::Duration};

    // With this pipe full, the command waits at its first message, which comes after the writing.
    let (shell, (mut reader, mut writer)) = (Shell::new(), io::pipe().unwrap());
    writer.write_all(&[0; 65536]).unwrap();
    let line = "export level.toml --data-only --out a.bin";
    let mut child = shell.command(line).stderr(writer).spawn().unwrap();
    while !shell.path("a.bin").exists() && child.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(5));
    }
    let kill = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    sleep(Duration::from_millis(100));
    io::copy(&mut reader, &mut io::sink()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
}
