//! All that the page shows outside the canvas, as JSON for `assets/web/report.js`.

use serde_json::{Value, json};
use softscroll::export::VideoStandard;

use super::controls;
use super::page::Page;
use crate::app::App;
use crate::app::message::Message;
use crate::app::status::Status;
use crate::app::view::View;
use crate::setup::{Advice, Choice, LevelFile, Options, setting};

pub(super) fn of(page: &Page, is_working: bool) -> Vec<(&'static str, Value)> {
    let (app, switches) = (&page.app, &page.app.switches);
    let Status { state, is_running, recordings, facts, messages, .. } = Status::of(app);
    let ([width, height], level) = (View::wanted_size(app), app.flight.demo().level());
    let parts = [
        ("size", json!({ "width": width, "height": height, "is_sheet": app.is_inspecting() })),
        ("settings", settings(&page.options())),
        (
            "status",
            json!({
                "state": state,
                "is_running": is_running,
                "recordings": recordings,
                "facts": facts,
            }),
        ),
        (
            "switches",
            json!({
                "paused": switches.paused,
                "inspector": app.is_inspecting(),
                "help": switches.help,
                "filming": app.is_filming(),
            }),
        ),
        ("messages", messages.iter().map(message).collect()),
        ("problem", page.problem.as_ref().map(advice).into()),
        (
            "level",
            json!({
                "name": page.level_name(),
                "size": format!("{} x {} chars", level.width(), level.height()),
                "is_built_in": page.level_name() == LevelFile::BUILT_IN,
            }),
        ),
        ("panel_art", page.panel_art_name().into()),
        ("files", page.shelf().names().collect()),
        ("budget", budget(app)),
        ("may_export", page.may_export().unwrap_or(true).into()),
        ("is_still", (app.is_still() && !is_working).into()),
    ];
    parts.into()
}

fn settings(options: &Options) -> Value {
    let values = setting::ALL.iter().map(|it| (it.name, it.values(options)));
    json!({ "values": Value::from_iter(values), "choices": pairs(&Choice::all_in(options)) })
}

fn budget(app: &App) -> Value {
    let plan = app.budgets.plan().transpose();
    let standard = |video: VideoStandard| {
        let known = plan.ok().flatten().zip(app.budgets.budget(video));
        let left = known.map(|(plan, it)| (plan.left_cycles(it), it.available_cycles));
        json!({
            "name": video.name(),
            "left": left.map(|(left, _)| left),
            "share": left.map(|(left, all)| 1.0 - left as f64 / f64::from(all)),
            "shortfall": app.budgets.shortfall(video).map(advice),
        })
    };
    let standards = [VideoStandard::Pal, VideoStandard::Ntsc].map(standard);
    json!({ "refusal": plan.err().map(advice), "standards": standards })
}

fn message(message: &Message) -> Value {
    json!({ "tone": format!("{:?}", message.tone).to_lowercase(), "advice": advice(&message.advice) })
}

fn advice(Advice { before, remedies, after, .. }: &Advice) -> Value {
    let remedy = |choices: &Vec<Choice>| {
        let words: Vec<_> = choices.iter().map(controls::word).collect();
        json!({ "text": words.join(" with "), "choices": pairs(choices) })
    };
    let remedies = Value::from_iter(remedies.iter().map(remedy));
    json!({ "before": before, "remedies": remedies, "after": after })
}

fn pairs(choices: &[Choice]) -> Value {
    choices.iter().map(|it| json!([it.setting.name, it.value])).collect()
}
