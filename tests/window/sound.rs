//! The window's sound, through a PulseAudio server of the test's own.

use std::fs;
use std::process::Stdio;

use crate::desktop::{Desktop, Running, wait_until};
use crate::tone;

/// Waits until the last half second that the null sink has played is as `expected` says.
fn wait_for_sound(desktop: &Desktop, what: &str, expected: impl Fn(&[i16]) -> bool) {
    wait_until(what, || {
        let bytes = fs::read(desktop.path("heard.raw")).unwrap_or_default();
        let samples = Vec::from_iter(bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes));
        samples.last_chunk::<22_050>().is_some_and(|last| expected(last))
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn a_note_is_heard_but_not_in_a_pause_or_when_muted() {
    let mut desktop = Desktop::new();
    let script = format!(
        "load-module module-native-protocol-unix auth-anonymous=1 socket={}\n\
         load-module module-null-sink rate=44100 channels=1 norewinds=1",
        desktop.path("sound-server").display()
    );
    fs::write(desktop.path("server.pa"), script).unwrap();
    let start = |program, arguments| {
        let child =
            desktop.command(program, arguments).env_remove("DISPLAY").stderr(Stdio::null()).spawn();
        Running(child.expect("PulseAudio must be installed"))
    };
    let _server = start("pulseaudio", "-n --file=server.pa --exit-idle-time=-1 --use-pid-file=no");
    wait_until("the server starts", || desktop.path("sound-server").exists());
    let _recorder = start(
        "parec",
        "--device=null.monitor --channels=1 --rate=44100 --latency-msec=20 --raw heard.raw",
    );

    fs::write(desktop.path("note.prg"), tone::prg()).unwrap();
    desktop.open("note.prg");
    // Without a graphics card, a large window is too slow for sound.
    desktop.xdotool("windowsize --sync WINDOW 340 260");
    for key in ["key space", "key u"] {
        wait_for_sound(&desktop, "the note is heard", |it| tone::is_in(it, tone::HERTZ));
        desktop.xdotool(key);
        wait_for_sound(&desktop, "it is silent", |it| it.iter().all(|&sample| sample == 0));
        wait_until("the device is closed", || desktop.run("pactl", "list sink-inputs").is_empty());
        desktop.xdotool(key);
    }
    desktop.quit();
    assert_eq!(desktop.said(), "");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn without_a_sound_device_one_line_says_so_and_the_game_plays() {
    let mut desktop = Desktop::new();
    desktop.open("--example");
    wait_until("it says so", || desktop.said().contains("without sound"));
    desktop.xdotool("key u u sleep 0.5 key space r key --repeat 30 period");
    desktop.wait_for_picture(crate::AT_FIRST, "--example --skip 30 --scale 3");
    desktop.quit();
    let said = desktop.said();
    assert!(said.lines().count() == 2 && said.contains("The game has"), "{said}");
}
