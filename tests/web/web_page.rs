//! From three files to a game, and "Download as a web page".

use std::fs;

use serde_json::json;

use crate::game_files::{SidFile, SpdFile};
use crate::sound::{LISTENER, heard};
use crate::tone;
use crate::visit::Visit;

const NAME: &str = "</title></script><b>\"Tom\" &amp; 'Jerry' <!--";
/// How many milliseconds make one PAL frame, rounded up.
const FRAME_MILLISECONDS: f64 = 19.951;

/// Opens a file of the visit's folder, which has no status line to wait for.
fn open(visit: &Visit, name: &str) {
    visit.browser.post("url", json!({ "url": format!("file://{}", visit.path(name).display()) }));
}

#[test]
#[ignore = "needs Chromium, ImageMagick and SOFTSCROLL_PAGE"]
fn three_files_become_a_game_and_then_a_page_that_only_plays_it() {
    let visit = Visit::with_link("");
    visit.use_screen([1366, 768]);
    visit.fetch_case("materials.ctm", "my.ctm");
    fs::write(visit.path("my.sid"), SidFile::counting(0x1000, 0xfb, None).bytes()).unwrap();
    fs::write(visit.path("my.spd"), SpdFile::new(8).bytes()).unwrap();
    visit.choose_files("#level-file", &["my.ctm"]);
    visit.choose_files("#sprite-art-input", &["my.spd"]);
    visit.choose_files("#tune-input", &["my.sid"]);
    visit.wait_for("document.querySelectorAll('.drop.filled').length", 3);
    visit.click("#play-game");
    visit.wait_for_text("#summary", "The game has");
    visit.wait_for_clear_view(".drop, #leave, #summary, .downloads button");
    visit
        .browser
        .post(&(visit.browser.find("#game-name") + "/value"), json!({ "text": "StarRun" }));
    visit.click("#roles button:nth-child(2)");
    visit.click("#sheet button:nth-child(3)");
    visit.wait_for("byId('our-enemy').disabled", false);
    visit.click("#enemy-length :nth-child(2)");
    visit.click("#material-0 :nth-child(3)");
    let files = "file=my.ctm&sprite-art=my.spd&tune=my.sid";
    let settings = "material=0%3Drunway&enemy=drone%3D2-3&title=StarRun&run=on&example=on";
    visit.wait_for("location.hash", format!("#{settings}&{files}"));
    visit.click("#web-page");
    visit.take_download("StarRun.html");

    // The test gives the page its frames, one at a time.
    let source = format!(
        "let next, now = 0; requestAnimationFrame = (it) => (next = it);
        window.step = (frames) => {{ while (frames--) next((now += {FRAME_MILLISECONDS})) }};
        window.hasStarted = () => next !== undefined;"
    );
    visit.browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    // The keys are named in a row of 24 pixels below the picture.
    visit.use_screen([640, 424]);
    open(&visit, "StarRun.html");
    visit.wait_for("hasStarted()", true);
    visit.browser.evaluate("step(101)");
    visit.keys("Space+");
    visit.browser.evaluate("step(10)");
    visit.keys("Space- Tab 3 e");
    visit.browser.evaluate("step(100)");
    visit.browser.evaluate(
        "navigator.getGamepads = () => [{ mapping: 'standard', axes: [0, -1], buttons: [] }]",
    );
    visit.browser.evaluate("step(10)");
    visit.wait_for("[document.title, byId('key-hint').offsetWidth > 0]", json!(["StarRun", true]));
    let game = "my.ctm --example --tune my.sid --sprite-art my.spd --title StarRun \
        --enemy drone=2-3 --material 0=runway";
    visit.wait_for_picture(&format!("{game} --joy 101:F,111:,211:U --skip 220 --scale 2"));

    visit.use_screen([800, 600]);
    visit.wait_for("(step(1), [canvas.offsetWidth, canvas.offsetHeight])", json!([800, 500]));
}

#[test]
#[ignore = "needs Chromium and SOFTSCROLL_PAGE"]
fn a_dropped_program_becomes_a_page_that_sounds_in_a_frame_after_a_touch() {
    let visit = Visit::with_link("");
    let browser = &visit.browser;
    fs::write(visit.path("note.prg"), tone::prg()).unwrap();
    visit.drop_files(&["note.prg"]);
    visit.wait_for_text("#level-name", "note.prg");
    visit.browser.post(&(browser.find("#game-name") + "/value"), json!({ "text": NAME }));
    visit.click("#web-page");
    let file = "titlescriptbTom &amp; 'Jerry' !--.html";
    visit.take_download(file);
    fs::rename(visit.path(file), visit.path("note.html")).unwrap();

    let site = "<body style='margin: 0'><iframe src='note.html' width='320' height='490'></iframe>";
    fs::write(visit.path("site.html"), site).unwrap();
    visit.use_screen([390, 500]);
    browser.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    open(&visit, "site.html");
    browser.post("frame", json!({ "id": 0 }));
    visit.wait_for(
        "[document.title, canvas.offsetWidth, samplesASecond > 0]",
        json!([NAME, 320, true]),
    );
    browser.evaluate(&format!("(() => {LISTENER})()"));
    visit.wait_for("byId('stick').offsetWidth > 0", true);
    let fire = browser.evaluate(
        "((it) => ({ x: it.x + 30, y: it.y + 30 }))(byId('fire').getBoundingClientRect())",
    );
    for (event, points) in [("touchStart", json!([fire])), ("touchEnd", json!([]))] {
        browser
            .devtools("Input.dispatchTouchEvent", json!({ "type": event, "touchPoints": points }));
    }
    visit.wait_until("the note is heard", || tone::is_in(&heard(&visit), tone::HERTZ));
}

#[test]
#[ignore = "needs Chromium and SOFTSCROLL_PAGE"]
fn a_link_to_the_game_shows_the_picture_on_a_phone_and_asks_for_its_files() {
    let visit = Visit::new(&[]);
    visit.use_screen([390, 844]);
    let go_to = |link| visit.go_to(&format!("file://{}#{link}", crate::visit::page().display()));
    go_to("example");
    visit.wait_for_text("#summary", "The game has");
    visit.wait_for("canvas.getBoundingClientRect().top >= 0", true);

    go_to("example&tune=my.sid");
    visit.wait_for_text("[data-role=tune]", "my.sid");
    visit.wait_for("document.querySelectorAll('.drop.filled').length", 0);
}

#[test]
#[ignore = "needs Chromium, ImageMagick and SOFTSCROLL_PAGE"]
fn a_downloaded_game_starts_at_a_tap_and_has_its_buttons_beside_the_picture() {
    let visit = Visit::with_link("example");
    visit.click("#web-page");
    visit.take_download("example.html");
    visit.use_phone([844, 390]);
    open(&visit, "example.html");
    visit.wait_for("byId('stick').offsetWidth > 0 && samplesASecond > 0", true);
    visit.wait_for_clear_view("#glcanvas, #stick, #fire, #player-bar button");

    visit.browser.evaluate(
        "(window.taps = [], window.tap = ((tap) => (code) => (taps.push(code), tap(code)))(tap))",
    );
    visit.tap("#glcanvas");
    visit.wait_for("taps", json!(["Enter"]));
    for switch in ["paused", "muted"] {
        visit.click(&format!("[data-shows={switch}]"));
        visit.wait_for(
            &format!("document.querySelector('[data-shows={switch}]').ariaPressed"),
            "true",
        );
    }
    visit.use_phone([390, 844]);
    visit.wait_for("innerWidth", 390);
    visit.wait_for_clear_view("#glcanvas, #stick, #fire, #player-bar button");
    visit.click("#fill-screen");
    visit.wait_for("document.fullscreenElement?.id", "stage");
}
