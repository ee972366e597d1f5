//! `budget` of a `.prg`: what one flight of somebody's game takes.

use serde_json::{Value, json};
use softscroll::demo::{Joystick, Script, Step};
use softscroll::export::{Report, VideoStandard};

use super::common::{check_keys_only, read_script};
use super::progress::Progress;
use super::table::Table;
use crate::cli::args::BudgetArgs;
use crate::craft::{ProgramFile, Run};
use crate::desktop::failure::{Failure, Result};
use crate::desktop::input::Inputs;
use crate::desktop::output;
use crate::setup::plan::old_chip_warning;

const USUAL_FRAMES: u64 = 1500;
/// Flown after a script's last entry.
const RUN_OUT_FRAMES: u64 = 100;
/// An hour of PAL. A script that goes on for longer is cut there, unless --frames says otherwise.
const MOST_FRAMES: u64 = 180_000;
const CAVEAT: &str = "This is one flight and no upper bound: another may find a slower frame.";

struct Verdict {
    report: Report,
    left_cycles: i64,
    problem: Option<String>,
}

pub(super) fn measure(program: &ProgramFile, args: &BudgetArgs, reserve: u32) -> Result<()> {
    let script = read_script(args.joy.as_ref(), &mut Inputs::default())?;
    check_keys_only(script.as_ref())?;
    let usual = script.as_ref().map_or(0, end).clamp(USUAL_FRAMES, MOST_FRAMES);
    let (script, frames) = (script.unwrap_or_else(tour), args.frames.map_or(usual, u64::from));
    let judge = |video| fly(program, video, &script, frames).map(|it| Verdict::of(it, reserve));
    let verdicts = [judge(VideoStandard::Pal)?, judge(VideoStandard::Ntsc)?];
    if !args.json {
        return output::print(table(
            &format!("{}, {frames} frames", program.name),
            reserve,
            &verdicts,
        ));
    }
    let report = json!({
        "program": program.name,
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

fn end(script: &Script) -> u64 {
    let text = script.to_string();
    let last = text.rsplit(',').next().and_then(|entry| entry.split(':').next()?.parse().ok());
    last.unwrap_or(0_u64).saturating_add(RUN_OUT_FRAMES)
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

fn fly(
    program: &ProgramFile,
    video: VideoStandard,
    script: &Script,
    frames: u64,
) -> Result<Report> {
    let (mut game, name) = (Run::of_file(program, video)?.game, &program.name);
    let mut progress = Progress::new(frames);
    for frame in 0..frames {
        progress.show(frame);
        let stopped = |stop| format!("{name}: in {} frame {frame}, {stop}", video.name());
        game.step(script.joystick(frame)).map_err(stopped).map_err(Failure::Refusal)?;
    }
    game.report().map_err(|why| Failure::Refusal(format!("{name}: {why}")))
}

impl Verdict {
    fn of(report: Report, reserve: u32) -> Self {
        let left_cycles = report.left_cycles() - i64::from(reserve);
        let Report { worst_frame, dropped_frames, torn_frames, .. } = report;
        let problems = [
            (left_cycles < 0)
                .then(|| format!("frame {worst_frame} is {} cycles too long", -left_cycles)),
            (dropped_frames > 0).then(|| format!("{dropped_frames} frames were dropped")),
            (torn_frames > 0).then(|| format!("{torn_frames} frames tore")),
        ];
        let problem = problems.into_iter().flatten().reduce(|all, next| format!("{all}, {next}"));
        Self { report, left_cycles, problem }
    }
}

fn to_json(Verdict { report, left_cycles, problem }: &Verdict) -> Value {
    let steps = Step::ALL.map(|step| {
        let (cycles, lines) = (report.step_cycles(step), report.step_lines(step));
        json!({ "name": step.name(), "cycles": cycles, "lines": lines })
    });
    json!({
        "fits": problem.is_none(),
        "problem": problem,
        "steps": steps,
        "every_frame_cycles": report.every_frame_cycles,
        "engine_cycles": report.engine_cycles,
        "split_cycles": report.split_cycles,
        "game_cycles": report.game_cycles,
        "music_cycles": report.music_cycles,
        "worst_frame": report.worst_frame,
        "worst_frame_cycles": report.worst_frame_cycles,
        "worst_frame_lines": report.worst_frame_lines(),
        "available_cycles": report.available_cycles,
        "left_cycles": left_cycles,
        "dropped_frames": report.dropped_frames,
        "first_torn_row": report.torn_rows.first(),
        "torn_rows": report.torn_rows,
        "torn_frames": report.torn_frames,
    })
}

fn table(title: &str, reserve: u32, verdicts: &[Verdict; 2]) -> String {
    let mut table = Table::new(title, verdicts, |it| it.report.video.name());
    table.row("The engine", |it| it.report.engine_cycles);
    for (number, step) in (1..).zip(Step::ALL) {
        let name = format!("  {number} {}", step.name());
        table.pairs(&name, |it| [it.report.step_cycles(step), it.report.step_lines(step)]);
    }
    table.row("Interrupts", |it| it.report.split_cycles);
    table.row("The game", |it| it.report.game_cycles);
    table.row("The music", |it| it.report.music_cycles);
    table.line("");
    table.pairs("A frame has", |it| [it.report.available_cycles, it.report.video.lines().into()]);
    table.pairs("The worst one takes", |it| {
        [it.report.worst_frame_cycles, it.report.worst_frame_lines()]
    });
    table.row("  and is frame", |it| it.report.worst_frame);
    if reserve > 0 {
        table.row("Reserved", |_| reserve);
    }
    table.row("Left", |it| it.left_cycles);
    table.row("Dropped frames", |it| it.report.dropped_frames);
    table.row("Torn rows", |it| match it.report.torn_rows[..] {
        [] => "none".into(),
        [row] => row.to_string(),
        [first, .., last] => format!("{first} to {last}"),
    });
    table.line("");
    for Verdict { report, left_cycles, problem } in verdicts {
        let verdict = match (problem, old_chip_warning(report.video, *left_cycles)) {
            (Some(problem), _) => format!("does not fit: {problem}"),
            (None, Some(warning)) => format!("fits, but {warning}"),
            (None, None) => "fits".into(),
        };
        table.line(&format!("{}: {verdict}", report.video.name()));
    }
    table.line(CAVEAT);
    table.finish()
}
