//! `budget`: does the exported program fit the raster time?

use serde_json::{Value, json};
use softscroll::demo::{Playfield, Step};
use softscroll::export::{Budget, VideoStandard};

use super::{make_plan, read_setup};
use crate::cli::args::BudgetArgs;
use crate::cli::flags::{self, Given};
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
    let setup = read_setup(&args.level, given, &mut Inputs::default())?;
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
    let Playfield { x, y, width, height, .. } = setup.demo()?.playfield();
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
        "worst_frame_cycles": budget.worst_frame_cycles,
        "worst_frame_lines": budget.worst_frame_lines(),
        "available_cycles": budget.available_cycles,
        "left_cycles": left_cycles,
        "first_torn_row": budget.first_torn_row,
    })
}

fn table(Options { scroller, reserve, .. }: &Options, verdicts: &[Verdict; 2]) -> String {
    let mut text = format!("Preset {}, {} stars\n\n", scroller.preset.name(), scroller.stars);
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
    if *reserve > 0 {
        row("Reserved", &|_| one(reserve));
    }
    row("Left for your game", &|it| one(&it.left_cycles));
    row("First row to tear", &|it| {
        one(&it.budget.first_torn_row.map_or("none".into(), |row| row.to_string()))
    });

    for Verdict { budget, shortfall, left_cycles } in verdicts {
        text += &match shortfall {
            None => match plan::old_chip_warning(budget, *left_cycles) {
                Some(warning) => format!("\n{}: fits, but {warning}", budget.video.name()),
                None => format!("\n{}: fits", budget.video.name()),
            },
            Some(shortfall) => format!("\n{}: does not fit: {shortfall}", budget.video.name()),
        };
    }
    text + "\nEach sprite of your own takes up to 105 cycles more, or 210 if it is expanded in Y."
}
