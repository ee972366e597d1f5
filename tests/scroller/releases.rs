//! The frames that a level and a script gave in a release stay the same.

use softscroll::demo::{Autopilot, Demo, Script, Settings};
use softscroll::level::Level;
use softscroll::vic::Frame;

use crate::support::{case, sha256};

/// A level, a script or none for the autopilot, and how the SHA-256 of every third of 400 frames
/// starts. They are from `softscroll render` 0.1.0: never record them again.
const FLIGHTS: [(&str, &str, &str); 5] = [
    ("built-in", "", "8da4ef3cd54f0f2b"),
    (
        "built-in",
        "0:F,1:DR,90:UL,120:preset=fast,200:DL,260:preset=article,300:U",
        "2db648ec61e99a65",
    ),
    (
        "built-in",
        "0:R,20:mistake=as-printed,60:mistake=no-erase,120:mistake=no-blank-check,200:L",
        "673342e50cd92c96",
    ),
    ("materials.ctm", "0:mistake=star-colour,0:UR,100:preset=fast,200:DL", "6212fd07afbca0c9"),
    ("tall.ctm", "0:F,1:D,250:UL", "fad3b8daee1e013f"),
];

#[test]
fn flights_show_what_the_first_release_showed() {
    for (name, text, hash) in FLIGHTS {
        let level = if name == "built-in" { Level::built_in() } else { case(name) };
        let mut demo = Demo::new(level, &Settings::default()).unwrap();
        let (script, mut autopilot) = (text.parse::<Script>().unwrap(), Autopilot::default());
        let (mut frame, mut pixels) = (Frame::new(), Vec::new());
        for number in 0..400 {
            match text {
                "" => demo.step(autopilot.steer(&demo)),
                _ => script.play(number, &mut demo),
            }
            if number % 3 == 0 {
                demo.draw(&mut frame);
                pixels.extend_from_slice(frame.pixels());
            }
        }
        assert_eq!(&sha256(&pixels)[..16], hash, "{name}, {text:?}");
    }
}
