//! The controls, the address and the budget beside them.

use serde_json::{Value, json};

use crate::visit::Visit;

/// Waits until the page has the figures that `budget` gives.
fn wait_for_budget(visit: &Visit, settings: &str) {
    let report = visit.softscroll(&format!("budget {settings} --json"));
    let report: Value = serde_json::from_slice(&report).unwrap();
    let shown = "[...document.querySelectorAll('#budget output')]\
        .map((it) => Number(it.value.replace(',', '')))";
    visit.wait_for(shown, json!([report["pal"]["left_cycles"], report["ntsc"]["left_cycles"]]));
}

#[test]
#[ignore = "needs Chromium, ImageMagick and SOFTSCROLL_PAGE"]
fn controls_change_the_flight_the_budget_and_a_link_that_restores_them() {
    let visit = Visit::with_link("");
    visit.keys("Space");
    wait_for_budget(&visit, "");
    visit.click("[name=preset][value=article]");
    visit.click("[name=star-colour][value='7']");
    visit.click("[name=panel] [value='3']");
    visit.click("[name=stars]");
    // In the game, these would make a mistake and take the controls.
    visit.keys("Control+ a Control- 4 1 Left Right Enter");
    visit.wait_for("location.hash", "#preset=article&stars=41&star-colour=7&panel=3");
    visit.keys("Space");
    visit.wait_for_text("#status", "AUTOPILOT");
    visit.keys("Space");
    let settings = "--preset article --stars 41 --star-colour 7 --panel 3";
    wait_for_budget(&visit, settings);

    let link = visit.browser.evaluate("location.href");
    visit.browser.post("url", json!({ "url": "about:blank" }));
    visit.go_to(link.as_str().unwrap());
    visit.keys("Space r Right+ .*25 Right-");
    visit.wait_for_picture(&format!("{settings} --joy 0:R --skip 25 --scale 3"));
    visit.wait_for("document.querySelector('[name=stars]').value", "41");
    visit.keys("p");
    visit.wait_for("document.querySelector('[name=preset]:checked').value", "");
    visit.wait_for("location.hash", "#stars=41&star-colour=7&panel=3");

    let unlabelled = "[...document.querySelectorAll('input')].filter((it) => !it.labels.length && !it.ariaLabel)";
    visit.wait_for(unlabelled, json!([]));
}

#[test]
#[ignore = "needs Chromium and SOFTSCROLL_PAGE"]
fn a_program_that_is_too_slow_is_held_back_until_its_remedy_is_clicked() {
    let visit =
        Visit::with_link("stars=0&preset=article&axes=x&fixed-colour&panel=12&reserve=18000");
    visit.keys("Space");
    visit.wait_for_text("#budget .standard", "would fit");
    visit.wait_for("document.querySelector('#prg').disabled", true);
    assert!(!visit.text("#budget").contains("--"));
    // The remedy for NTSC comes later, and must not take PAL's button from under the pointer.
    let remedy = visit.browser.find("#budget button");
    visit.wait_for_text("#budget .standard:last-child", "would fit");
    visit.browser.post(&(remedy + "/click"), json!({}));
    visit.wait_for("document.querySelector('#budget .standard').classList.contains('fits')", true);
    visit.click("#prg");
    visit.take_download("softscroll.prg");
}

#[test]
#[ignore = "needs Chromium, ImageMagick and SOFTSCROLL_PAGE"]
fn a_panel_takes_its_art_from_a_file_and_a_clash_offers_its_remedy() {
    let visit = Visit::with_link("fixed-colour=on");
    visit.keys("Space");
    visit.fetch_case("materials.ctm", "art.ctm");
    visit.click("[name=panel] [value='4']");
    visit.click("[name=panel-at][value=top]");
    visit.wait_for_text("#problem .link", "Axes x");
    visit.click("#problem .link");
    visit.wait_for("location.hash", "#axes=x&fixed-colour=on&panel=4&panel-at=top");
    visit.choose_files("#panel-art-input", &["art.ctm"]);
    visit.wait_for_text("#panel-art-list", "art.ctm");

    visit.keys("r Right+ .*25 Right-");
    let settings = "--axes x --fixed-colour --panel 4 --panel-at top --panel-art art.ctm";
    visit.wait_for_picture(&format!("{settings} --joy 0:R --skip 25 --scale 3"));
    wait_for_budget(&visit, settings);
    visit.click("#prg");
    visit.softscroll(&format!("export {settings} --out expected.prg"));
    assert!(visit.take_download("softscroll.prg") == visit.read("expected.prg"));
}

#[test]
#[ignore = "needs Chromium and SOFTSCROLL_PAGE"]
fn a_number_that_is_too_high_leaves_the_old_value_and_not_its_first_digits() {
    let visit = Visit::with_link("music=20");
    visit.click("[name=music]");
    visit.keys("Control+ a Control- 3 0 0 0 Enter");
    visit.wait_for_text("#problem", "Music 3000");
    visit.click("[name=reserve]");
    visit.keys("Control+ a Control- 6 0 0 0 -+ -- Enter");
    visit.wait_for_text("#problem", "Reserve 6000-");
    visit.wait_for(
        "[location.hash, document.querySelector('[name=music]').value]",
        json!(["#music=20", "20"]),
    );
}
