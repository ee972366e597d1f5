//! The page on a phone, upright and on its side.

use crate::visit::Visit;

#[test]
#[ignore = "needs Chromium and SOFTSCROLL_PAGE"]
fn the_stick_the_buttons_and_the_messages_stay_in_sight_in_every_view() {
    let visit = Visit::new(&["--force-device-scale-factor=2"]);
    for screen in [[390, 844], [844, 390]] {
        visit.use_phone(screen);
        for (link, mistake) in
            [("", "no-erase"), ("inspect", "no-erase"), ("inspect", "late-colour")]
        {
            visit.come_back(link);
            visit.keys("Space");
            visit.click(&format!("#mistakes [value={mistake}]"));
            visit.wait_for_text("#messages", mistake);
            visit.wait_for("byId('stick').offsetWidth > 90", true);
            let picture = if link.is_empty() { "#glcanvas" } else { "#view" };
            let parts =
                "#stick, #fire, #keys button, #mistakes, #messages, #status span:first-of-type";
            visit.wait_for_clear_view(&format!("{picture}, {parts}"));
        }
    }
}
