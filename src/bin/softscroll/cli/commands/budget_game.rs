//! `budget` of a `.prg`: what one flight of somebody's game takes.

use serde_json::{Value, json};
use softscroll::demo::{Joystick, Script};
use softscroll::run::{Report, VideoStandard};

use super::budget_table::Table;
use super::common::{check_keys_only, read_script};
use super::progress::Progress;
use crate::cli::args::BudgetArgs;
use crate::desktop::failure::{Failure, Result};
use crate::desktop::input::Inputs;
use crate::desktop::output;
use crate::request::Request;
use crate::request::verdict::Verdict;
use crate::show;

const USUAL_FRAMES: u64 = 1500;
/// Flown after a script's last entry.
const RUN_OUT_FRAMES: u64 = 100;
/// An hour of PAL. A script that goes on for longer is cut there, unless --frames says otherwise.
const MOST_FRAMES: u64 = 180_000;
const CAVEAT: &str = "This is one flight and no upper bound: another may find a slower frame.";

pub(super) fn budget_game(request: &Request, args: &BudgetArgs) -> Result<()> {
    let (name, reserve) = (request.name(), request.values.reserve);
    let script = read_script(args.joy.as_ref(), &mut Inputs::default())?;
    check_keys_only(script.as_ref())?;
    let end = script.as_ref().map_or(0, Script::last_frame).saturating_add(RUN_OUT_FRAMES);
    let usual = end.clamp(USUAL_FRAMES, MOST_FRAMES);
    let (script, frames) = (script.unwrap_or_else(tour), args.frames.map_or(usual, u64::from));
    let judge = |video| fly(request, video, &script, frames).map(|it| Verdict::of_run(it, reserve));
    let verdicts = [judge(VideoStandard::Pal)?, judge(VideoStandard::Ntsc)?];
    if !args.json {
        return output::print(table(&format!("{name}, {frames} frames"), &verdicts));
    }
    let report = json!({
        "program": name,
        "frames": frames,
        "upper_bound": false,
        "note": CAVEAT,
        "reserve_cycles": reserve,
        "flight": script.to_string(),
        "pal": to_json(&verdicts[0]),
        "ntsc": to_json(&verdicts[1]),
    });
    output::print(format!("{report:#}"))
}

/// Each direction in turn, with shots on the way. They come in pairs but for one in each round, so
/// a ship whose fire switches multidirectional scrolling flies a round in each mode.
fn tour() -> Script {
    use Joystick as J;
    const LEG_FRAMES: u64 = 60;
    let legs = [
        J::RIGHT,
        J::RIGHT | J::DOWN,
        J::DOWN,
        J::RIGHT | J::UP,
        J::LEFT | J::DOWN,
        J::UP,
        J::LEFT | J::UP,
        J::LEFT,
    ];
    let (mut script, round) = (Script::default(), LEG_FRAMES * legs.len() as u64);
    for frame in 0..USUAL_FRAMES {
        let fires = matches!(frame % LEG_FRAMES, 40 | 42) || frame % round == 30;
        let fire = if fires { J::FIRE } else { J::empty() };
        script.record(frame, &[], legs[(frame % round / LEG_FRAMES) as usize] | fire);
    }
    script
}

fn fly(request: &Request, video: VideoStandard, script: &Script, frames: u64) -> Result<Report> {
    let (mut game, name) = (show::load(request, video)?, request.name());
    let mut progress = Progress::new(frames);
    for frame in 0..frames {
        progress.show(frame);
        let stopped = |stop| format!("{name}: in {} frame {frame}, {stop}", video.name());
        game.step(script.joystick(frame)).map_err(stopped).map_err(Failure::Refusal)?;
    }
    game.report().map_err(|why| Failure::Refusal(format!("{name}: {why}")))
}

/// A level's fields, and more.
fn to_json(verdict: &Verdict) -> Value {
    let (mut fields, report) = (verdict.to_json(), &verdict.report);
    fields["engine_cycles"] = json!(report.engine_cycles);
    fields["game_cycles"] = json!(report.game_cycles);
    fields["worst_frame_number"] = json!(report.worst_frame_number);
    fields["dropped_frames"] = json!(report.dropped_frames);
    fields["torn_rows"] = json!(report.torn_rows);
    fields["torn_frames"] = json!(report.torn_frames);
    fields
}

fn table(title: &str, verdicts: &[Verdict; 2]) -> String {
    let mut table = Table::new(title, verdicts);
    table.row("The engine", |it| it.engine_cycles);
    table.steps("  ");
    table.row("Interrupts", |it| it.split_cycles);
    table.row("The game", |it| it.game_cycles);
    table.row("The music", |it| it.music_cycles);
    table.balance("Left");
    table.row("The worst is frame", |it| it.worst_frame_number);
    table.row("Dropped frames", |it| it.dropped_frames);
    table.row("Torn rows", |it| match it.torn_rows[..] {
        [] => "none".into(),
        [row] => row.to_string(),
        [first, .., last] => format!("{first} to {last}"),
    });
    table.finish(CAVEAT)
}
