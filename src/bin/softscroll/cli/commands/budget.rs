//! `budget`: does the exported program fit the raster time?

use serde_json::json;
use softscroll::demo::Playfield;
use softscroll::export::VideoStandard;

use super::budget_game::budget_game;
use super::common::{make_plan, read_program, read_setup};
use super::verdict::{Table, Verdict};
use crate::cli::args::BudgetArgs;
use crate::cli::flags::{self, Given, refuse_any};
use crate::desktop::failure::Result;
use crate::desktop::input::Inputs;
use crate::desktop::output;
use crate::setup::{Options, job};

pub(crate) fn budget(args: &BudgetArgs, given: &Given) -> Result<()> {
    if let Some(program) = read_program(&args.subject, given, &mut Inputs::default())? {
        return budget_game(&program, args, given.options.reserve);
    }
    let flown = [("--joy", args.joy.is_some()), ("--frames", args.frames.is_some())];
    refuse_any(&flown, "is for a .prg, as a level's budget holds for any flight")?;
    let setup = read_setup(&args.subject.level, given, &mut Inputs::default())?;
    let plan = make_plan(&setup)?;
    let budgets = [VideoStandard::Pal, VideoStandard::Ntsc].map(|it| plan.program.measure(it));
    let verdicts = budgets.each_ref().map(|budget| Verdict {
        report: budget.report.clone(),
        reserve: given.options.reserve,
        problem: job::finish(plan.shortfall(budget)).map(|it| it.worded(flags::word)),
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
        "flight": budgets[0].flight.to_string(),
        "pal": verdicts[0].to_json(),
        "ntsc": verdicts[1].to_json(),
    });
    output::print(format!("{report:#}"))
}

fn table(Options { scroller, .. }: &Options, verdicts: &[Verdict; 2]) -> String {
    let title = format!("Preset {}, {} stars", scroller.preset.name(), scroller.stars);
    let mut table = Table::new(&title, verdicts);
    table.steps("");
    table.row("  ship and camera", |it| it.every_frame_cycles);
    table.row("  interrupts", |it| it.split_cycles);
    table.row("  music", |it| it.music_cycles);
    table.balance("Left for your game");
    table.row("First row to tear", |it| {
        it.torn_rows.first().map_or("none".into(), usize::to_string)
    });
    table.finish("Each sprite of your own takes up to 105 cycles more, or 210 if expanded in Y.")
}
