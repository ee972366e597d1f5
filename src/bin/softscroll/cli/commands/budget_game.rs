//! `budget` of a `.prg` or a game: what one flight of it takes.

use serde_json::{Value, json};
use softscroll::demo::{Joystick, Script};
use softscroll::run::{Activity, Fault, Report, Routine, VideoStandard};

use super::budget_table::{Table, mark_as_not_measured};
use super::common::{check_keys_only, read_script};
use super::progress::Progress;
use crate::cli::args::{BudgetArgs, MOST_FRAMES};
use crate::files::failure::{Failure, Result};
use crate::files::input::Inputs;
use crate::files::output;
use crate::request::verdict::Verdict;
use crate::request::{LastProgram, Request};
use crate::show::Run;

const USUAL_FRAMES: u64 = 1500;
/// Flown after a script's last entry.
const RUN_OUT_FRAMES: u64 = 100;
/// The table lists so many.
const MOST_ROUTINES: usize = 12;
const CAVEAT: &str = "These figures are from one flight. Another flight may have a slower frame.";

/// One flight of a game, on PAL and on NTSC.
pub(super) struct Flown<'a> {
    pub(super) name: String,
    pub(super) frames: u64,
    pub(super) flight: &'a Script,
    pub(super) verdicts: [Verdict; 2],
    /// Why this is not the user's own game, if that was asked for.
    pub(super) not_measured: Option<String>,
}

pub(super) fn fly_program(
    request: &Request,
    args: &BudgetArgs,
    last: &mut LastProgram,
) -> Result<()> {
    let script = read_script(args.joy.as_ref(), &mut Inputs::default())?;
    check_keys_only(script.as_ref())?;
    let end = script.as_ref().map_or(0, Script::last_frame).saturating_add(RUN_OUT_FRAMES);
    let usual = end.clamp(USUAL_FRAMES, MOST_FRAMES.into());
    let (flight, frames) = (&script.unwrap_or_else(tour), args.frames.map_or(usual, u64::from));
    let mut fly = |video| fly(Run::load(request, video, last)?, request, flight, frames);
    let verdicts = [fly(VideoStandard::Pal)?, fly(VideoStandard::Ntsc)?];
    Flown { name: request.name(), frames, flight, verdicts, not_measured: None }.print(args.json)
}

impl Flown<'_> {
    /// Fails if the game has a fault.
    pub(super) fn print(self, as_json: bool) -> Result<()> {
        let Self { name, frames, flight, verdicts, not_measured } = self;
        if as_json {
            let mut report = json!({
                "program": name,
                "frames": frames,
                "upper_bound": false,
                "note": CAVEAT,
                "reserve_cycles": verdicts[0].reserve,
                "flight": flight.to_string(),
                "pal": to_json(&verdicts[0]),
                "ntsc": to_json(&verdicts[1]),
            });
            mark_as_not_measured(&mut report, not_measured);
            output::print(format!("{report:#}"))?;
        } else {
            output::print(table(&format!("{name}, {frames} frames"), &verdicts, not_measured))?;
        }
        match verdicts.iter().all(|it| it.report.faults.is_empty()) {
            true => Ok(()),
            false => {
                Err(Failure::Refusal(format!("{name}: it writes to what belongs to the engine")))
            }
        }
    }
}

/// A flight in each direction in turn, with shots on the way. Each round has an odd number of
/// shots. So if fire switches multidirectional scrolling, the ship flies a round in each mode.
pub(super) fn tour() -> Script {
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

/// A program that stops after a fault still gets its verdict, which names that fault.
fn fly(mut run: Run, request: &Request, script: &Script, frames: u64) -> Result<Verdict> {
    let name = request.name();
    let mut progress = Progress::new(frames);
    for frame in 0..frames {
        progress.show(frame);
        run.step(script.joystick(frame));
        let Some(stop) = &run.stop else { continue };
        if !run.game.report().is_ok_and(|report| !report.faults.is_empty()) {
            let video = run.game.video().name();
            return Err(Failure::Refusal(format!("{name}: in {video} frame {frame}, {stop}")));
        }
        break;
    }
    let verdict = Verdict::of_run(&run, request.values.reserve);
    verdict.map_err(|why| Failure::Refusal(format!("{name}: {why}")))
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
    fields["faults"] = report.faults.iter().map(fault_to_json).collect();
    let routine = |it: &Routine| json!({ "name": it.name, "cycles": it.cycles });
    fields["routines"] = report.routines.iter().map(routine).collect();
    fields
}

fn fault_to_json(fault: &Fault) -> Value {
    json!({
        "frame": fault.frame,
        "address": fault.address,
        "owner": fault.owner,
        "instruction": fault.instruction,
        "label": fault.label,
        "message": fault.to_string(),
    })
}

fn table(title: &str, verdicts: &[Verdict; 2], not_measured: Option<String>) -> String {
    let mut table = Table::new(title, verdicts, not_measured);
    table.row("The engine", |it| it.engine_cycles);
    table.steps("  ");
    table.optional_parts();
    table.row("  camera and registers", |it| it.cycles(Activity::Engine));
    table.row("Interrupts", |it| it.split_cycles);
    table.row("The game", |it| it.game_cycles);
    table.row("The music", |it| it.music_cycles);
    table.balance("Left");
    table.row("Worst frame number", |it| it.worst_frame_number);
    table.row("Dropped frames", |it| it.dropped_frames);
    table.row("Torn rows", |it| match it.torn_rows[..] {
        [] => "none".into(),
        [row] => row.to_string(),
        [first, .., last] => format!("{first} to {last}"),
    });
    list_routines(&mut table, &verdicts[0].report.routines);

    let [pal, ntsc] = verdicts.each_ref().map(|it| &it.report.faults);
    let only_ntsc = ntsc.iter().filter(|fault| pal.iter().all(|it| it.owner != fault.owner));
    let faults = pal.iter().chain(only_ntsc).map(|fault| format!("Fault: {fault}\n"));
    table.finish(&(faults.collect::<String>() + CAVEAT))
}

fn list_routines(table: &mut Table, routines: &[Routine]) {
    if !routines.is_empty() {
        table.line("\nThe costliest routines, each in its worst frame and with what it calls");
    }
    for Routine { name, .. } in routines.iter().take(MOST_ROUTINES) {
        let cycles =
            |it: &Report| it.routines.iter().find(|it| it.name == *name).map(|it| it.cycles);
        table.row(&format!("  {name}"), |report| cycles(report).unwrap_or(0));
    }
}
