//! `budget`: does the exported program fit the raster time?

use serde_json::json;
use softscroll::demo::Playfield;
use softscroll::export::VideoStandard;

use super::budget_game::budget_game;
use super::budget_table::Table;
use super::common::{make_export, read_request, tell_notices};
use crate::cli::args::BudgetArgs;
use crate::cli::given::{Given, refuse_any};
use crate::desktop::failure::{Result, say};
use crate::desktop::input::Inputs;
use crate::desktop::output;
use crate::request::verdict::Verdict;
use crate::request::{Values, job};

pub(crate) fn budget(args: &BudgetArgs, given: &Given) -> Result<()> {
    let request = read_request(given, |role, it| Inputs::default().file(role, it))?;
    if request.is_finished_program() {
        tell_notices(&request)?;
        return budget_game(&request, args);
    }
    let flown = [("--joy", args.joy.is_some()), ("--frames", args.frames.is_some())];
    refuse_any(
        &flown,
        "applies only to a .prg or --example, since a level's budget is true for every flight",
    )?;
    let export = make_export(&request)?;
    export.notices(false).for_each(say);
    let budgets = [VideoStandard::Pal, VideoStandard::Ntsc].map(|it| export.program.measure(it));
    let verdicts = budgets.each_ref().map(|budget| Verdict {
        report: budget.report.clone(),
        reserve: given.values.reserve,
        problem: job::finish(export.shortfall(budget)),
    });
    let values = &given.values;
    let sprite_cycles = budgets[0].sprite_cycles.max(budgets[1].sprite_cycles);
    if !args.json {
        return output::print(table(values, &verdicts, sprite_cycles));
    }
    let Playfield { x, y, width, height, .. } = request.demo()?.layout().playfield();
    let report = json!({
        "preset": values.preset().name(),
        "stars": values.stars,
        "reserve_cycles": values.reserve,
        "sprites": values.sprites.unwrap_or_default().get(),
        "sprite_cycles": sprite_cycles,
        "playfield": { "x": x, "y": y, "width": width, "height": height },
        "flight": budgets[0].flight.to_string(),
        "pal": verdicts[0].to_json(),
        "ntsc": verdicts[1].to_json(),
    });
    output::print(format!("{report:#}"))
}

fn table(values: &Values, verdicts: &[Verdict; 2], sprite_cycles: u32) -> String {
    let title = format!("Preset {}, {} stars", values.preset().name(), values.stars);
    let mut table = Table::new(&title, verdicts);
    table.steps("");
    table.row("  ship and camera", |it| it.every_frame_cycles);
    table.row("  interrupts", |it| it.split_cycles);
    table.row("  music", |it| it.music_cycles);
    table.balance("Left for your game");
    table.row("First row to tear", |it| {
        it.torn_rows.first().map_or("none".into(), usize::to_string)
    });
    table.finish(&match sprite_cycles {
        0 => format!("All {} sprites are counted.", values.sprites.unwrap_or_default().get()),
        _ => format!(
            "Each sprite of your own takes up to {sprite_cycles} cycles more, \
             and counts as two if it is expanded in Y."
        ),
    })
}
