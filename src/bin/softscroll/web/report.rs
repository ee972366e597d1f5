//! All that the page shows outside the canvas, as JSON for `assets/web/report.js`.

use serde_json::{Value, json};
use softscroll::export::{Game, VideoStandard};

use super::controls;
use super::page::Page;
use crate::app::App;
use crate::app::message::Message;
use crate::app::status::Status;
use crate::app::view::View;
use crate::craft::ProgramFile;
use crate::setup::{Advice, Choice, LevelFile, Options, setting};

pub(super) fn of(page: &Page, is_working: bool) -> Vec<(&'static str, Value)> {
    let (app, status) = (&page.app, Status::of(&page.app));
    let [width, height] = View::wanted_size(app);
    let program = app.program_file().map(|file| file.name.as_str());
    let game = program.and(app.running()).map(|running| running.game());
    vec![
        ("size", json!({ "width": width, "height": height, "is_sheet": app.is_inspecting() })),
        ("settings", settings(&page.options())),
        ("status", status_line(&status)),
        ("switches", switches(app)),
        ("messages", status.messages.iter().map(message).collect()),
        ("problem", page.problem.as_ref().map(advice).into()),
        ("level", level(page, program)),
        ("panel_art", page.panel_art_name().into()),
        ("files", program.map_or_else(|| page.shelf().names().collect(), |name| json!([name]))),
        ("budget", game.map_or_else(|| budget(app), measured)),
        ("may_export", page.may_export().unwrap_or(true).into()),
        ("is_still", (app.is_still() && !is_working).into()),
    ]
}

fn status_line(Status { state, is_running, recordings, facts, .. }: &Status) -> Value {
    json!({ "state": state, "is_running": is_running, "recordings": recordings, "facts": facts })
}

fn switches(app: &App) -> Value {
    json!({
        "paused": app.switches.paused,
        "inspector": app.is_inspecting(),
        "program": app.running().is_some(),
        "help": app.switches.help,
        "filming": app.is_filming(),
    })
}

fn level(page: &Page, program: Option<&str>) -> Value {
    let (level, name) = (page.app.flight.demo().level(), page.name());
    let size = format!("{} x {} chars", level.width(), level.height());
    json!({
        "name": name,
        "size": program.map_or(size, |_| "a real program".into()),
        "is_built_in": name == LevelFile::BUILT_IN,
        "is_example": name == ProgramFile::EXAMPLE,
        "is_program": program.is_some(),
    })
}

fn settings(options: &Options) -> Value {
    let values = setting::ALL.iter().map(|it| (it.name, it.values(options)));
    json!({ "values": Value::from_iter(values), "choices": pairs(&Choice::all_in(options)) })
}

/// Of the level's export.
fn budget(app: &App) -> Value {
    let plan = app.budgets.plan().transpose();
    let standards = [VideoStandard::Pal, VideoStandard::Ntsc].map(|video| {
        let known = plan.ok().flatten().zip(app.budgets.budget(video));
        let cycles = known.map(|(plan, it)| (plan.left_cycles(it), it.available_cycles));
        standard(video, cycles, app.budgets.shortfall(video))
    });
    let refusal = plan.err().map(advice);
    json!({ "caption": "cycles left for your game", "refusal": refusal, "standards": standards })
}

/// Of a program that was opened, which can only be watched.
fn measured(game: &Game) -> Value {
    let report = game.report().map_err(Advice::plain);
    let cycles = report.as_ref().ok().map(|it| (it.left_cycles(), it.available_cycles));
    json!({
        "caption": "fewest cycles left so far",
        "refusal": report.as_ref().err().map(advice),
        "standards": [standard(game.video(), cycles, None)],
    })
}

/// `cycles` are those left, and all that a frame has.
fn standard(video: VideoStandard, cycles: Option<(i64, u32)>, shortfall: Option<&Advice>) -> Value {
    json!({
        "name": video.name(),
        "left": cycles.map(|(left, _)| left),
        "share": cycles.map(|(left, all)| 1.0 - left as f64 / f64::from(all)),
        "shortfall": shortfall.map(advice),
    })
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
