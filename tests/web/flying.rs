//! Keys, touch and a gamepad, and the pixels that they lead to.

use serde_json::json;

use crate::visit::{Visit, page};

#[test]
#[ignore = "needs Chromium, ImageMagick and SOFTSCROLL_PAGE"]
fn real_keys_fly_to_the_frame_that_render_draws() {
    let visit = Visit::with_link("");
    visit.wait_for_text("#status", "AUTOPILOT");
    let first = visit.canvas();
    visit.wait_until("the picture moves by itself", || visit.canvas() != first);

    visit.keys("Space r Right+ .*20 Right- m Up+ .*15 Up- p . . ,");
    let flight = "--joy 0:R,21:UF,22:U,36:,36:preset=fast --skip 36";
    visit.wait_for_picture(&format!("{flight} --scale 3"));
    visit.use_screen([1920, 1080]);
    visit.wait_for_picture(&format!("{flight} --scale 4"));

    visit.use_screen([1280, 720]);
    visit.keys("Backspace+");
    visit.wait_for_text("#messages", "as far back as it goes");
    visit.keys("Backspace- e . .");
    visit.wait_for_picture("--effect wilhelm --skip 2 --scale 3");
    visit.keys("e e .");
    visit.wait_for_picture("--effect cytron --skip 1 --scale 2");
}

#[test]
#[ignore = "needs Chromium, ImageMagick and SOFTSCROLL_PAGE"]
fn a_mistake_shows_and_the_inspector_opens_and_no_key_scrolls_the_page() {
    let visit = Visit::with_link("");
    visit.keys("Space 3 r Right+ .*40 Right-");
    visit.wait_for_picture("--mistake no-erase --joy 0:R --skip 40 --scale 3");
    visit.wait_for_text("#messages", "Press 3 to fix it");

    visit.keys("Tab");
    visit.wait_for("canvas.width >= 1280", true);
    let tag_on_screen = [0x8b, 0xe8, 0x8a];
    visit.wait_until("the inspector is drawn", || {
        visit.canvas().chunks(3).filter(|&pixel| pixel == tag_on_screen).count() > 1000
    });
    visit.wait_for("document.documentElement.scrollHeight > innerHeight", true);
    visit.keys("Down*5 Space Space");
    visit.click("[data-key=PageDown]");
    visit.keys("Down*5 Tab");
    visit.wait_for("[scrollY, canvas.width]", json!([0, 960]));
}

#[test]
#[ignore = "needs Chromium, ImageMagick and SOFTSCROLL_PAGE"]
fn a_phone_fits_the_page_and_a_finger_or_a_gamepad_flies_it() {
    let visit = Visit::new(&["--force-device-scale-factor=2.625"]);
    let browser = &visit.browser;
    visit.use_screen([390, 844]);
    browser.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    visit.go_to(&format!("file://{}", page().display()));
    visit.keys("Space r");
    visit.wait_for("[document.documentElement.scrollWidth, innerWidth]", json!([390, 390]));

    let point = browser.evaluate(
        "((it) => ({ x: it.right - 10, y: it.y + it.height / 2 }))(stick.getBoundingClientRect())",
    );
    let touch = |event: &str, points| {
        browser
            .devtools("Input.dispatchTouchEvent", json!({ "type": event, "touchPoints": points }))
    };
    touch("touchStart", json!([point]));
    visit.keys(".*30");
    touch("touchEnd", json!([]));
    visit.keys(".*5");
    visit.wait_for_picture("--joy 0:R,31: --skip 35 --scale 3");

    // Chromium cannot be given a real one.
    browser.evaluate(
        "navigator.getGamepads = () => [null, { mapping: 'standard', axes: [-0.9, 0.1], buttons: [{ pressed: true }] }]",
    );
    visit.wait_for_text("#status", "multidirectional");
    visit.keys(".*20");
    visit.wait_for_picture("--joy 0:R,31:,36:LF,37:L --skip 55 --scale 3");
}

#[test]
#[ignore = "needs Chromium and SOFTSCROLL_PAGE"]
fn a_gamepad_without_the_standard_mapping_holds_no_direction_until_its_stick_is_moved() {
    let visit = Visit::with_link("");
    let keys = |axes: &str| {
        let pad = format!(
            "{{ mapping: '', axes: {axes}, buttons: Array(16).fill({{ pressed: false }}).with(12, {{ pressed: true }}) }}"
        );
        visit.browser.evaluate(&format!("keysOf({pad})"))
    };
    assert_eq!([keys("[-1, -1]"), keys("[0, -1]")], [json!([]), json!([])]);
    assert_eq!(keys("[1, -1]"), json!(["ArrowRight"]));
}

#[test]
#[ignore = "needs Chromium, ImageMagick and SOFTSCROLL_PAGE"]
fn one_button_steps_through_the_star_layers_and_another_goes_to_the_station_and_back() {
    let visit = Visit::with_link("");
    visit.click("[data-key=d]");
    visit.wait_for_text("#layer-count", "2");
    for (level, layers) in [("the station", "3"), ("the built-in level", "1")] {
        visit.click("#other-level");
        visit.wait_for_text("#level-name", level);
        visit.wait_for_text("#layer-count", layers);
    }
}
