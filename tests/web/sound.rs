//! The samples that reach Web Audio.

use std::fs;

use crate::tone;
use crate::visit::{Visit, page};

/// Sends all that is played through an analyser too. `heard()` gives the last 0.74 seconds.
pub(crate) const LISTENER: &str = "{
    let analyser;
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
        analyser ??= new AnalyserNode(this.context, { fftSize: 32768 });
        connect.call(this, analyser);
        return connect.call(this, to);
    };
    window.heard = () => {
        const levels = new Float32Array(32768);
        analyser?.getFloatTimeDomainData(levels);
        return [...Int16Array.from(levels, (it) => it * 32768)];
    };
}";

fn open_the_note(visit: &Visit) {
    visit.go_to(&format!("file://{}", page().display()));
    visit.browser.evaluate(&format!("(() => {LISTENER})()"));
    visit.drop_files(&["note.prg"]);
    visit.wait_for("byId('mute').hidden", false);
}

pub(crate) fn heard(visit: &Visit) -> Vec<i16> {
    serde_json::from_value(visit.browser.evaluate("heard()")).unwrap()
}

#[test]
#[ignore = "needs Chromium and SOFTSCROLL_PAGE"]
fn a_note_is_heard_after_a_click_and_the_page_remembers_that_it_was_muted() {
    // The browser would allow sound at once, so it is the page that waits.
    let visit = Visit::new(&["--autoplay-policy=no-user-gesture-required"]);
    // Without a graphics card, a large page is too slow for sound.
    visit.use_screen([520, 400]);
    fs::write(visit.path("note.prg"), tone::prg()).unwrap();
    let is_silent = || heard(&visit).iter().all(|&sample| sample == 0);
    let has_note = || tone::is_in(&heard(&visit), tone::HERTZ);

    open_the_note(&visit);
    std::thread::sleep(std::time::Duration::from_millis(500));
    assert!(is_silent());
    visit.click("#mute");
    visit.wait_until("the note is heard", has_note);
    visit.keys("p");
    visit.wait_until("a pause is silent", is_silent);
    visit.wait_for("audio.state", "suspended");
    visit.keys("p");
    visit.wait_until("the note is heard again", has_note);
    visit.click("#mute");
    visit.wait_until("it is muted", is_silent);

    open_the_note(&visit);
    visit.wait_for("byId('mute').ariaPressed", "true");
    visit.keys("m");
    visit.wait_until("the key brings the note back", has_note);
}

#[test]
#[ignore = "needs Chromium and SOFTSCROLL_PAGE"]
fn a_key_that_does_not_allow_sound_leaves_the_first_click_to_allow_it() {
    let visit = Visit::new(&["--autoplay-policy=document-user-activation-required"]);
    visit.use_screen([520, 400]);
    visit.prepare_pages("navigator.audioSession = { type: 'auto' }");
    fs::write(visit.path("note.prg"), tone::prg()).unwrap();
    visit.go_to(&format!("file://{}", page().display()));
    visit.browser.evaluate(&format!("(() => {LISTENER})()"));
    // A drop would count as the user's leave.
    let prg = tone::prg();
    visit.browser.evaluate(&format!(
        "openAndWatch(null, [upload(new File([new Uint8Array({prg:?})], 'note.prg'))])"
    ));
    visit.wait_for("byId('mute').hidden", false);
    visit.keys("Escape");
    visit.wait_for("[audio.state, navigator.audioSession.type].join()", "suspended,playback");
    visit.wait_for("byId('mute').className", "waiting");
    visit.click("#mute");
    visit.wait_until("the note is heard", || tone::is_in(&heard(&visit), tone::HERTZ));
}
