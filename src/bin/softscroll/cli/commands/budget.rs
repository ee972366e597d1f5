//! `budget`: does the exported program fit the raster time?

use std::path::Path;

use serde_json::json;
use softscroll::demo::Playfield;
use softscroll::export::VideoStandard;
use softscroll::run::Activity;

use super::budget_game::{Flown, fly_program};
use super::budget_table::{Table, mark_as_not_measured};
use super::common::{make_export, read_request};
use crate::cli::args::BudgetArgs;
use crate::cli::given::{Given, refuse_any};
use crate::files::failure::Result;
use crate::files::folder::OwnGame;
use crate::files::input::{Inputs, labels_beside};
use crate::files::output;
use crate::request::verdict::Verdict;
use crate::request::{LastProgram, Request, Role, Values, job};

pub(crate) fn budget(args: &BudgetArgs, given: &Given) -> Result<()> {
    let request = read_request(given, |role, it| Inputs::default().file(role, it))?;
    let mut last = LastProgram::default();
    if request.opened(Role::Program).is_some() {
        return fly_program(&request, args, &mut last);
    }
    let export = make_export(&request, &mut last, false)?;
    let own_game =
        given.folder.as_ref().map(|it| it.own_game(&export.program)).transpose()?.flatten();
    if let Some(OwnGame { program, why_outdated: None, .. }) = &own_game {
        return fly_program(&built_game(program, &request.values)?, args, &mut last);
    }
    let not_measured = own_game.map(|it| how_to_build(&it));
    let flown = [("--joy", args.joy.is_some()), ("--frames", args.frames.is_some())];
    match &not_measured {
        Some(reason) => refuse_any(&flown, &format!("needs a program to fly. {reason}"))?,
        None if !request.values.is_game() => refuse_any(
            &flown,
            "applies only to a .prg or --example, since a level's budget is true for every flight",
        )?,
        None if flown.iter().any(|it| it.1) => return fly_program(&request, args, &mut last),
        None => {}
    }
    let budgets = [VideoStandard::Pal, VideoStandard::Ntsc].map(|it| export.program.measure(it));
    let verdicts = budgets.each_ref().map(|budget| Verdict {
        report: budget.report.clone(),
        reserve: given.values.reserve,
        problem: job::finish(export.shortfall(budget)),
    });
    if request.values.is_game() {
        let (name, flight) = (request.name(), &budgets[0].flight);
        let frames = budgets[0].report.frames;
        return Flown { name, frames, flight, verdicts, not_measured }.print(args.json);
    }
    let values = &given.values;
    let sprite_cycles = budgets[0].sprite_cycles.max(budgets[1].sprite_cycles);
    if !args.json {
        return output::print(table(values, &verdicts, sprite_cycles, not_measured));
    }
    let Playfield { x, y, width, height, .. } = request.demo()?.layout().playfield();
    let mut report = json!({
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
    mark_as_not_measured(&mut report, not_measured);
    output::print(format!("{report:#}"))
}

/// The request for the program that a folder's build command has made.
fn built_game(program: &Path, values: &Values) -> Result<Request> {
    let labels = labels_beside(program).map(|path| (Role::Labels, path));
    let paths = [(Role::Program, program.into())].into_iter().chain(labels);
    let files = paths.map(|(role, path)| Inputs::default().file(role, &path)).collect();
    let request = Request { files, values: values.clone() };
    request.check_files()?;
    Ok(request)
}

fn how_to_build(OwnGame { changed, assembler, program, why_outdated }: &OwnGame) -> String {
    format!(
        "Your game was not measured: you have changed {}, and {} {}. Build it in its folder with `{}`, and then run this again.",
        changed.join(", "),
        program.display(),
        why_outdated.as_deref().unwrap_or_default(),
        assembler.command()
    )
}

fn table(
    values: &Values,
    verdicts: &[Verdict; 2],
    sprite_cycles: u32,
    not_measured: Option<String>,
) -> String {
    let title = format!("Preset {}, {} stars", values.preset().name(), values.stars);
    let mut table = Table::new(&title, verdicts, not_measured);
    table.steps("");
    table.optional_parts();
    table.row("  ship and camera", |it| it.cycles(Activity::Engine) + it.game_cycles);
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
