//! What to say about each mistake that is switched on. It must be true of what is on show.

use softscroll::demo::{Command, Demo, Mistake, Preset};

use super::message::{Message, Tone};
use super::{App, keys};
use crate::request::setting::MISTAKE;
use crate::request::{Advice, Change};

pub(super) fn messages(app: &App) -> Vec<Message> {
    let Some(demo) = app.shown().model() else { return Vec::new() };
    let report = app.shown().game().and_then(|game| game.report().ok());
    let has_torn = report.is_some_and(|report| report.torn_frames > 0);
    let message = |&mistake: &Mistake| {
        let effect = why_hidden(mistake, demo, has_torn).unwrap_or(mistake.explanation());
        let fact = format!("{} - {effect}.", mistake.name());
        let advice = if app.host.has_keyboard {
            Advice::plain(format!("{fact} Press {} to fix it.", keys::digit_of(mistake)))
        } else {
            Advice::new(fact, " {}", [vec![MISTAKE.with(Change::Without(mistake.name().into()))]])
        };
        Message { tone: Tone::Mistake, advice }
    };
    app.request().values.mistakes.iter().map(message).collect()
}

/// Why the mistake does not look as its explanation says.
fn why_hidden(mistake: Mistake, demo: &Demo, has_torn: bool) -> Option<&'static str> {
    let has_stars = demo.star_code().is_some() && demo.stars().next().is_some();
    Some(match mistake {
        Mistake::LateColour if !demo.scrolls_colour() => {
            "nothing is late here, because colour RAM does not scroll"
        }
        _ if mistake.needs_the_beam() && !has_torn => "no row has been written too late so far",
        _ if !mistake.needs_the_beam() && !has_stars => "there are no stars to show it",
        Mistake::AsPrinted if demo.preset() == Preset::Fast => {
            "at 8 pixels a frame the scroll registers stay the same, so fly slower to see it"
        }
        Mistake::StarColour if !has_wide_stars(demo) => {
            "stars take their cell's colour. It is hires here, so they do not flicker"
        }
        _ => return None,
    })
}

/// Whether any star stands in a multicolour cell once nothing gives it its colour.
fn has_wide_stars(demo: &Demo) -> bool {
    let mut demo = demo.clone();
    demo.apply(Command::Make(Mistake::StarColour));
    let is_wide = |cell| super::inspection::ink(&demo, demo.chip().colour(cell)).1;
    demo.stars().any(|star| is_wide(star.cell))
}
