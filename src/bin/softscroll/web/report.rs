//! All that the page shows outside the canvas, as JSON for `assets/web/report.js`.

use serde_json::{Value, json};
use softscroll::export::MemoryBlock;
use softscroll::run::VideoStandard;

use super::bridge::Product;
use super::page::Page;
use super::{address, controls, sheet, storage};
use crate::app::App;
use crate::app::message::Message;
use crate::app::status::Status;
use crate::app::view::View;
use crate::request::export::free_bytes;
use crate::request::setting::{self, Needs, Setting};
use crate::request::verdict::Verdict;
use crate::request::{Advice, Change, Choice, File, Request, Role, Subject, Values};
use crate::show::Run;

pub(super) fn of(page: &Page, is_working: bool) -> Vec<(&'static str, Value)> {
    let (app, status) = (&page.app, Status::of(&page.app));
    let values = setting::ALL.iter().map(|it| (it.name, shown_value(it, &app.asked().values)));
    let in_use = page.files_in_use();
    let origins = in_use.iter().flat_map(File::uploads).map(|it| it.origin.clone());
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
        ("cast", sheet::cast(app.asked())),
        ("watched", origins.collect()),
        ("project", project(page)),
        ("offer", page.offer().map(|it| json!({ "text": it.text, "button": it.button })).into()),
        ("budget", run.map_or_else(|| budget(app), |it| measured(app, it))),
        ("memory", memory(app)),
        (
            "downloads",
            json!({
                "program": may(Product::Program),
                "web_page": may(Product::WebPage),
                "is_waiting": app.asked().missing_files().next().is_some(),
            }),
        ),
        ("stop", app.shown().show().stop().into()),
        ("is_still", (app.is_still() && !is_working).into()),
    ]
}

/// `null` if the game chooses the value, and the control has no way to say so.
fn shown_value(setting: &Setting, values: &Values) -> Value {
    let is_games = setting.needs == Needs::Panel && values.is_game() && values.panel.is_none();
    (!is_games).then(|| setting.texts(values)).into()
}

/// How the project on show stands to the one in the browser's storage.
fn project(page: &Page) -> Value {
    let (storage, request) = (&page.storage, page.app.request());
    let aside = storage.project().filter(|_| storage.is_set_aside());
    json!({
        "is_empty": storage::is_empty(page.app.asked()),
        "set_aside": aside.map(|it| it.map_or("it cannot be opened".into(), Request::name)),
        "is_unsaved": storage.would_lose_files(request),
    })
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
        "star_layers": app.request().values.star_layers,
        "station": app.request().values.station,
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
        "origin": program.or(request.opened(Role::Level)).and_then(|it| it.uploads().next()).map(|it| &it.origin),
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
