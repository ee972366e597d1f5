//! `budget`: does the exported program fit the raster time?

use serde_json::{Value, json};
use softscroll::demo::{Playfield, Step};
use softscroll::export::{Budget, VideoStandard};

use super::common::{make_plan, read_program, read_setup};
use super::measure;
use super::table::Table;
use crate::cli::args::BudgetArgs;
use crate::cli::flags::{self, Given, refuse_any};
use crate::desktop::failure::Result;
use crate::desktop::input::Inputs;
use crate::desktop::output;
use crate::setup::{Options, job, plan};

/// A budget, and why it does not fit if it does not.
struct Verdict {
    budget: Budget,
    shortfall: Option<String>,
    /// Below 0 if it does not fit.
    left_cycles: i64,
}

pub(crate) fn budget(args: &BudgetArgs, given: &Given) -> Result<()> {
    if let Some(program) = read_program(&args.subject, given, &mut Inputs::default())? {
        return measure::measure(&program, args, given.options.reserve);
    }
    let flown = [("--joy", args.joy.is_some()), ("--frames", args.frames.is_some())];
    refuse_any(&flown, "is for a .prg, as a level's budget holds for any flight")?;
    let setup = read_setup(&args.subject.level, given, &mut Inputs::default())?;
    let plan = make_plan(&setup)?;
    let verdicts = [VideoStandard::Pal, VideoStandard::Ntsc].map(|video| {
        let budget = plan.program.measure(video);
        Verdict {
            shortfall: job::finish(plan.shortfall(&budget)).map(|it| it.worded(flags::word)),
            left_cycles: plan.left_cycles(&budget),
            budget,
        }
    });
    let options = &given.options;
    if !args.json {
        return output::print(table(options, &verdicts));
    }
    let Playfield { x, y, width, height, .. } = setup.demo()?.layout().playfield();
    let report = json!({
        "preset": options.scroller.preset.name(),
        "stars": options.scroller.stars,
        "reserve_cycles": options.reserve,
        "playfield": { "x": x, "y": y, "width": width, "height": height },
        "flight": verdicts[0].budget.flight.to_string(),
        "pal": to_json(&verdicts[0]),
        "ntsc": to_json(&verdicts[1]),
    });
    output::print(format!("{report:#}"))
}

fn to_json(Verdict { budget, shortfall, left_cycles }: &Verdict) -> Value {
    let steps = Step::ALL.map(|step| {
        let (cycles, lines) = (budget.step_cycles(step), budget.step_lines(step));
        json!({ "name": step.name(), "cycles": cycles, "lines": lines })
    });
    json!({
        "fits": shortfall.is_none(),
        "problem": shortfall,
        "steps": steps,
        "every_frame_cycles": budget.every_frame_cycles,
        "split_cycles": budget.split_cycles,
        "music_cycles": budget.music_cycles,
        "worst_frame_cycles": budget.worst_frame_cycles,
        "worst_frame_lines": budget.worst_frame_lines(),
        "available_cycles": budget.available_cycles,
        "left_cycles": left_cycles,
        "first_torn_row": budget.first_torn_row,
    })
}

fn table(Options { scroller, reserve, .. }: &Options, verdicts: &[Verdict; 2]) -> String {
    let title = format!("Preset {}, {} stars", scroller.preset.name(), scroller.stars);
    let mut table = Table::new(&title, verdicts, |it| it.budget.video.name());
    for (number, step) in (1..).zip(Step::ALL) {
        let name = format!("{number} {}", step.name());
        table.pairs(&name, |it| [it.budget.step_cycles(step), it.budget.step_lines(step)]);
    }
    table.row("  ship and camera", |it| it.budget.every_frame_cycles);
    table.row("  interrupts", |it| it.budget.split_cycles);
    table.row("  music", |it| it.budget.music_cycles);
    table.line("");
    table.pairs("A frame has", |it| [it.budget.available_cycles, it.budget.video.lines().into()]);
    table.pairs("The worst one takes", |it| {
        [it.budget.worst_frame_cycles, it.budget.worst_frame_lines()]
    });
    if *reserve > 0 {
        table.row("Reserved", |_| reserve);
    }
    table.row("Left for your game", |it| it.left_cycles);
    table.row("First row to tear", |it| {
        it.budget.first_torn_row.map_or("none".into(), |row| row.to_string())
    });
    table.line("");
    for Verdict { budget, shortfall, left_cycles } in verdicts {
        let verdict = match (shortfall, plan::old_chip_warning(budget.video, *left_cycles)) {
            (Some(shortfall), _) => format!("does not fit: {shortfall}"),
            (None, Some(warning)) => format!("fits, but {warning}"),
            (None, None) => "fits".into(),
        };
        table.line(&format!("{}: {verdict}", budget.video.name()));
    }
    table.line("Each sprite of your own takes up to 105 cycles more, or 210 if expanded in Y.");
    table.finish()
}
