//! The page without a pointer.

use std::fs;

use crate::game_files::SpdFile;
use crate::visit::Visit;

/// Goes from the picture to the controls, and then on by Tab until this one has the focus.
fn tab_to(visit: &Visit, selector: &str) {
    visit.keys("Escape Shift+ Tab Shift-");
    let is_there = format!("document.activeElement.matches({selector:?})");
    for _ in 0..40 {
        if visit.browser.evaluate(&is_there) == true {
            return;
        }
        visit.keys("Tab");
    }
    panic!("the Tab key does not reach {selector}");
}

#[test]
#[ignore = "needs Chromium and SOFTSCROLL_PAGE"]
fn a_game_is_made_and_downloaded_with_the_keyboard_alone() {
    let visit = Visit::with_link("");
    visit.keys("Space");
    fs::write(visit.path("my.spd"), SpdFile::new(8).bytes()).unwrap();
    // WebDriver cannot work the system's dialog, which Enter would open from here.
    tab_to(&visit, "#sprite-art-input");
    visit.choose_files("#sprite-art-input", &["my.spd"]);
    visit.wait_for("byId('cast').hidden", false);
    tab_to(&visit, "#sheet button");
    visit.keys("Right Right Enter");
    visit.wait_for("location.hash", "#ship-sprite=2&sprite-art=my.spd");
    tab_to(&visit, "#play-game");
    visit.keys("Enter");
    visit.wait_for_text("#summary", "The game has");
    visit.keys("Escape p");
    visit.wait_for_text("#status", "PAUSED");
    tab_to(&visit, "#prg");
    visit.keys("Enter");
    visit.softscroll("export --example --sprite-art my.spd --ship-sprite 2 --out expected.prg");
    assert!(visit.take_download("example.prg") == visit.read("expected.prg"));
}
