//! `budget`: does the exported program fit the raster time?

use serde_json::{Value, json};
use softscroll::demo::Step;
use softscroll::export::{Budget, VideoStandard};

use super::plan::Plan;
use crate::cli::args::BudgetArgs;
use crate::desktop::failure::Result;
use crate::desktop::input::Inputs;
use crate::desktop::output;

/// A budget, and why it does not fit if it does not.
struct Verdict {
    budget: Budget,
    shortfall: Option<String>,
    /// Below 0 if it does not fit.
    left_cycles: i64,
}

pub(crate) fn budget(args: &BudgetArgs) -> Result<()> {
    let plan = Plan::new(&args.program, &mut Inputs::default())?;
    let verdicts = [VideoStandard::Pal, VideoStandard::Ntsc].map(|video| {
        let budget = plan.program.measure(video);
        let taken = i64::from(budget.worst_frame_cycles) + i64::from(plan.reserve);
        Verdict {
            shortfall: (!budget.fits(plan.reserve)).then(|| plan.shortfall(&budget)),
            left_cycles: i64::from(budget.available_cycles) - taken,
            budget,
        }
    });
    if !args.json {
        return output::print(table(&plan, &verdicts));
    }
    let report = json!({
        "preset": plan.settings.preset.name(),
        "stars": plan.settings.stars,
        "reserve_cycles": plan.reserve,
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
        "worst_frame_cycles": budget.worst_frame_cycles,
        "worst_frame_lines": budget.worst_frame_lines(),
        "available_cycles": budget.available_cycles,
        "left_cycles": left_cycles,
        "first_torn_row": budget.first_torn_row,
    })
}

fn table(plan: &Plan, verdicts: &[Verdict; 2]) -> String {
    let mut text =
        format!("Preset {}, {} stars\n\n", plan.settings.preset.name(), plan.settings.stars);
    let mut row = |name: &str, cells: &dyn Fn(&Verdict) -> (String, String)| {
        let cells =
            verdicts.each_ref().map(cells).map(|(left, right)| format!("{left:>10}{right:>7}"));
        text += format!("{name:22}{}", cells.concat()).trim_end();
        text += "\n";
    };
    let both = |cycles: u32, lines: u32| (cycles.to_string(), lines.to_string());
    let one = |figure: &dyn ToString| (figure.to_string(), String::new());

    row("", &|it| one(&it.budget.video.name()));
    row("", &|_| ("cycles".into(), "lines".into()));
    for (number, step) in (1..).zip(Step::ALL) {
        let name = format!("{number} {}", step.name());
        row(&name, &|it| both(it.budget.step_cycles(step), it.budget.step_lines(step)));
    }
    row("  ship and camera", &|it| one(&it.budget.every_frame_cycles));
    row("", &|_| one(&""));
    row("A frame has", &|it| both(it.budget.available_cycles, it.budget.video.lines().into()));
    row("The worst one takes", &|it| {
        both(it.budget.worst_frame_cycles, it.budget.worst_frame_lines())
    });
    if plan.reserve > 0 {
        row("Reserved", &|_| one(&plan.reserve));
    }
    row("Left for your game", &|it| one(&it.left_cycles));
    row("First row to tear", &|it| {
        one(&it.budget.first_torn_row.map_or("none".into(), |row| row.to_string()))
    });

    for Verdict { budget, shortfall, .. } in verdicts {
        text += &match shortfall {
            None => format!("\n{}: fits", budget.video.name()),
            Some(shortfall) => format!("\n{}: does not fit: {shortfall}", budget.video.name()),
        };
    }
    text
}
