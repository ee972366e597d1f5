//! The real window, with real keys. `cargo test --test window -- --include-ignored` runs them all.
#![cfg(all(feature = "app", target_os = "linux"))]

mod desktop;
mod sound;
#[path = "../support/tone.rs"]
mod tone;

use std::fs;
use std::process::Command;

use desktop::Desktop;

/// Where the picture is in the window as it opens.
const AT_FIRST: &str = "960x600+160+48";

#[test]
fn without_a_display_one_line_points_to_render_and_no_file_is_touched() {
    let folder = tempfile::tempdir().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_softscroll"))
        .args(["--trace", "trace.csv", "--record", "flight.txt"])
        .env_remove("DISPLAY")
        .current_dir(&folder)
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
    assert!(message.contains("no display") && message.contains("softscroll render"), "{message}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn real_keys_fly_to_the_frame_that_render_draws() {
    let mut desktop = Desktop::new();
    desktop.open("--joy 0: --record flight.txt --trace played.csv");
    desktop.wait_for_picture(AT_FIRST, "--joy 0: --scale 3");

    // Pause, restart, and step through a known flight.
    desktop.xdotool("key space r keydown Right key --repeat 20 period keyup Right");
    desktop.xdotool("key m keydown Up key --repeat 15 period keyup Up key p period period comma");
    let flight = "--joy 1:R,21:UF,22:U,36:,36:preset=fast --skip 36";
    desktop.wait_for_picture(AT_FIRST, &format!("{flight} --scale 3"));
    desktop.xdotool("windowsize --sync WINDOW 1401 901");
    desktop.wait_for_picture("1280x800+60+38", &format!("{flight} --scale 4"));
    desktop.xdotool("key s space");
    desktop.wait_for_line("played.csv", "60,");
    desktop.quit();

    let read = |name| fs::read(desktop.path(name)).unwrap();
    desktop.softscroll("render --joy @flight.txt --skip 36 --out replayed.png");
    assert!(read("softscroll-001.png") == read("replayed.png"));
    let replayed =
        desktop.softscroll("render --joy @flight.txt --frames 61 --trace - --out last.vic");
    let (replayed, played) =
        (String::from_utf8(replayed).unwrap(), String::from_utf8(read("played.csv")).unwrap());
    assert!(replayed.lines().all(|row| played.lines().any(|other| other == row)));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn no_tap_is_lost_however_quick() {
    let mut desktop = Desktop::new();
    desktop.softscroll("export --out game.prg");
    desktop.open("game.prg --record flight.txt");
    desktop.wait_for_picture(AT_FIRST, "game.prg --skip 30 --scale 3");
    desktop.xdotool("key --delay 0 --repeat 40 m");
    let recording = desktop.path("flight.txt");
    let presses = || fs::read_to_string(&recording).unwrap_or_default().matches(":F\n").count();
    desktop::wait_until("40 presses are recorded", || presses() >= 40);
    desktop.quit();
    assert_eq!(presses(), 40);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_inspector_and_the_other_starfields_show_what_render_draws() {
    let mut desktop = Desktop::new();
    desktop.open("--joy 0: --stars 0 --inspect");
    desktop.xdotool("mousemove 1500 900");
    desktop.wait_for_picture("640x400+24+9", "--joy 0: --stars 0 --scale 2");
    desktop.xdotool("key space e period period");
    desktop.wait_for_picture(AT_FIRST, "--effect wilhelm --skip 2 --scale 3");
    desktop.xdotool("key e e period");
    desktop.wait_for_picture("640x512+320+92", "--effect cytron --skip 1 --scale 2");
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn letters_work_on_other_layouts_and_a_window_at_rest_still_reloads() {
    let mut desktop = Desktop::new();
    desktop.softscroll("new level.toml");
    desktop.open("level.toml --joy 0:");
    desktop.xdotool("key space");
    // By key code: V and T.
    for (layout, key, shows) in [("ru", 55, "--no-ship"), ("gr", 28, "--no-ship --stars 0")] {
        desktop.run("setxkbmap", layout);
        desktop.xdotool(&format!("key {key}"));
        desktop.wait_for_picture(AT_FIRST, &format!("level.toml {shows} --scale 3"));
    }
    std::thread::sleep(std::time::Duration::from_secs(2));
    let level = fs::read_to_string(desktop.path("level.toml")).unwrap();
    assert!(level.contains("background = [0"));
    fs::write(desktop.path("level.toml"), level.replace("background = [0", "background = [6"))
        .unwrap();
    desktop.wait_for_picture(AT_FIRST, "level.toml --no-ship --stars 0 --scale 3");
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn skip_opens_on_a_frame_of_the_flight_that_budget_makes() {
    let mut desktop = Desktop::new();
    desktop.softscroll("export --out game.prg");
    let budget = desktop.softscroll("budget game.prg --frames 200 --json");
    let budget: serde_json::Value = serde_json::from_slice(&budget).unwrap();
    fs::write(desktop.path("flight.txt"), budget["flight"].as_str().unwrap()).unwrap();
    desktop.open("game.prg --skip 170");
    desktop.wait_for_picture(AT_FIRST, "game.prg --joy @flight.txt --skip 170 --scale 3");
    desktop.quit();
}
