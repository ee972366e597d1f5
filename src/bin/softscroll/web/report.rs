//! All that the page shows outside the canvas, as JSON for `assets/web/report.js`.

use serde_json::{Value, json};
use softscroll::export::MemoryBlock;
use softscroll::run::VideoStandard;

use super::bridge::Product;
use super::page::Page;
use super::{address, controls, sheet};
use crate::app::App;
use crate::app::message::Message;
use crate::app::status::Status;
use crate::app::view::View;
use crate::request::export::free_bytes;
use crate::request::verdict::Verdict;
use crate::request::{Advice, Change, Choice, File, Role, Subject, setting};
use crate::show::Run;

pub(super) fn of(page: &Page, is_working: bool) -> Vec<(&'static str, Value)> {
    let (app, status) = (&page.app, Status::of(&page.app));
    let values = setting::ALL.iter().map(|it| (it.name, it.texts(&app.asked().values)));
    let files = page.files_in_use().into_iter().map(|file| file.name());
    let file = |it: &File| json!({ "name": it.name(), "is_open": it.content.is_some() });
    let files_for = |role: Role| Vec::from_iter(app.asked().files_for(role).map(file));
    let may = |product| page.may_export(product).unwrap_or(true);
    // If the example game cannot be downloaded, the budget of its export says why.
    let is_watched = may(Product::WebPage) || app.request().opened(Role::Program).is_some();
    let run = app.recorded().show().run().filter(|_| is_watched);
    vec![
        ("sizes", json!(View::wanted_sizes(app))),
        ("settings", Value::from_iter(values)),
        ("address", json!(address::write(app.asked()))),
        ("status", status_line(&status)),
        ("switches", switches(app)),
        ("messages", status.messages.iter().map(message).collect()),
        ("problem", app.problem().map(advice).into()),
        ("level", level(app)),
        ("files", Value::from_iter(Role::ALL.map(|role| (role.name(), files_for(role))))),
        ("ship", sheet::choice(app.asked())),
        ("watched", files.chain(page.opened.binaries()).collect()),
        ("budget", run.map_or_else(|| budget(app), |it| measured(app, it))),
        ("memory", memory(app)),
        (
            "downloads",
            json!({ "program": may(Product::Program), "web_page": may(Product::WebPage) }),
        ),
        ("stop", app.shown().show().stop().into()),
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
        "program": app.shown().game().is_some(),
        "has_sound": app.shown().game().is_some_and(|game| game.has_sound()),
        "muted": app.switches.muted,
        "help": app.switches.help,
        "filming": app.is_recording_gif(),
    })
}

/// What plays.
fn level(app: &App) -> Value {
    let (level, request) = (app.flight_demo().level(), app.request());
    let program = request.opened(Role::Program);
    let size = format!("{} x {} chars", level.width(), level.height());
    let kind = request
        .opened(Role::Labels)
        .map_or("a C64 program".into(), |it| format!("with {}", it.name()));
    json!({
        "name": program.map_or_else(|| request.level_name(), File::name),
        "size": if program.is_some() { kind } else { size },
        "is_a_file": program.or(request.opened(Role::Level)).is_some(),
        "can_close": program.is_none() && app.asked().files_for(Role::Level).next().is_some(),
        "is_program": request.is_finished_program(),
        "is_game": request.c64_subject() == Subject::Game,
        "summary": app.game_summary().map(ToString::to_string).unwrap_or_default(),
    })
}

/// The budget of the level's export.
fn budget(app: &App) -> Value {
    let standards = [VideoStandard::Pal, VideoStandard::Ntsc];
    json!({
        "caption": "cycles left for your game",
        "refusal": app.budgets.refusal().as_ref().map(advice),
        "standards": standards.map(|video| standard(video, app.budgets.verdict(video))),
    })
}

/// The memory plan of the program that would be downloaded. `null` if there is none.
fn memory(app: &App) -> Value {
    let blocks = app.budgets.memory();
    if blocks.is_empty() || app.request().opened(Role::Program).is_some() {
        return Value::Null;
    }
    let block = |it: &MemoryBlock| json!({ "name": it.name, "first": it.first, "last": it.last, "is_free": it.is_free });
    json!({ "free": free_bytes(blocks), "blocks": Value::from_iter(blocks.iter().map(block)) })
}

/// The figures of a game, which are measured while it plays.
fn measured(app: &App, run: &Run) -> Value {
    let verdict = Verdict::of_run(run, app.request().values.reserve);
    json!({
        "caption": "fewest cycles left so far",
        "refusal": verdict.as_ref().err().map(|why| advice(&Advice::plain(why))),
        "standards": [standard(run.game.video(), verdict.ok())],
    })
}

fn standard(video: VideoStandard, verdict: Option<Verdict>) -> Value {
    let Some(verdict) = verdict else { return json!({ "name": video.name(), "left": null }) };
    let warning = verdict.old_chip_warning().map(|it| Advice::plain(format!("fits, but {it}")));
    json!({
        "name": video.name(),
        "left": verdict.left_cycles(),
        "share": 1.0 - verdict.left_cycles() as f64 / f64::from(verdict.report.available_cycles),
        "fits": verdict.problem.is_none(),
        "remark": verdict.problem.or(warning).as_ref().map(advice),
    })
}

fn message(message: &Message) -> Value {
    json!({ "tone": format!("{:?}", message.tone).to_lowercase(), "advice": advice(&message.advice) })
}

fn advice(Advice { before, remedies, after, .. }: &Advice) -> Value {
    let remedy = |choices: &Vec<Choice>| {
        let control = choices.iter().find(|it| it.change == Change::Open).map(|it| it.setting.name);
        json!({
            "text": Vec::from_iter(choices.iter().map(controls::word)).join(" with "),
            "choices": Value::from_iter(choices.iter().map(|it| json!([it.setting.name, it.change]))),
            "control": control,
        })
    };
    json!({ "before": before, "remedies": Value::from_iter(remedies.iter().map(remedy)), "after": after })
}
