//! Real programs on the page's 6502.

use std::fs;

use crate::visit::Visit;

/// In a pause.
fn frame(visit: &Visit) -> u32 {
    visit.text("#status span").rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
#[ignore = "needs Chromium, ImageMagick and SOFTSCROLL_PAGE"]
fn a_dropped_program_runs_and_a_save_reloads_it_and_a_broken_one_stops() {
    let visit = Visit::with_link("");
    visit.keys("Space");
    visit.softscroll("export --stars 40 --out game.prg");
    visit.drop_files(&["game.prg"]);
    visit.wait_for_text("#level-name", "game.prg");
    // In a pause it opens on its first picture.
    let first = frame(&visit);
    visit.keys("Right+ .*20 Enter+ Up+ .*20 Enter- Up- Right-");
    let script = format!("{}:R,{}:URF --skip {}", first + 1, first + 21, first + 40);
    visit.wait_for_picture(&format!("game.prg --joy {script} --scale 3"));

    visit.softscroll("export --stars 3 --out game.prg");
    visit.wait_for_picture("--stars 3 --scale 3");

    // 10 SYS 2061, and a call of the ROM.
    fs::write(visit.path("rom.prg"), b"\x01\x08\x0b\x08\x0a\0\x9e2061\0\0\0\x20\xd2\xff").unwrap();
    visit.drop_files(&["rom.prg"]);
    visit.wait_for_text("#below", "VICE");
    visit.click("#leave");
    visit.wait_for_text("#level-name", "the built-in level");
}

#[test]
#[ignore = "needs Chromium, ImageMagick and SOFTSCROLL_PAGE"]
fn a_mistake_that_needs_the_beam_runs_the_export_and_can_be_downloaded() {
    let visit = Visit::with_link("");
    visit.keys("Space r");
    visit.click("[name=mistake][value=single-buffer]");
    visit.wait_for_text("#status", "6502");
    // It opens on its first picture.
    let first = frame(&visit);
    visit.keys("Right+ .*40 Right-");
    visit.softscroll("export --mistake single-buffer --out expected.prg");
    visit.wait_for_picture(&format!(
        "expected.prg --joy {}:R --skip {} --scale 3",
        first + 1,
        first + 40
    ));
    visit.click("#prg");
    assert!(visit.take_download("softscroll.prg") == visit.read("expected.prg"));

    visit.keys("5 6 . Tab");
    visit.wait_for("location.hash", "#mistake=late-colour&inspect=on");
    visit.wait_for("canvas.width >= 1280", true);
    let (status, sheet) = (visit.text("#status"), visit.canvas());
    visit.click("#lines button");
    visit.wait_until("the beam moves", || {
        visit.text("#status") != status && visit.canvas() != sheet
    });
}

#[test]
#[ignore = "needs Chromium, ImageMagick, unzip and SOFTSCROLL_PAGE"]
fn the_example_game_is_one_click_away_and_comes_in_the_chosen_dialect() {
    let visit = Visit::with_link("");
    visit.click("#play-game");
    visit.wait_for_text("#summary", "The game has");
    visit.keys("p r .*30 d+ Space+ .*30 Space- d-");
    visit.softscroll(
        "export --example --assembler kickass --out expected/example.prg --source expected",
    );
    fs::rename(visit.path("expected/example.prg"), visit.path("game.prg")).unwrap();
    visit.wait_for_picture("game.prg --joy 31:RF --skip 60 --scale 3");

    visit.click("[name=assembler] [value=kickass]");
    visit.click("#zip");
    visit.take_download("example.zip");
    visit.run("unzip", "-q example.zip -d unzipped");
    visit.run("diff", "-r expected unzipped");
    visit.click("#prg");
    assert!(visit.take_download("example.prg") == visit.read("game.prg"));
}
