//! The command line: arguments in, messages out. Only this part of the program names flags.

mod args;
mod commands;
mod flags;
mod given;
mod without;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use crate::files::failure::Failure;
use args::{Args, Subcommand};
use given::Given;

pub(crate) fn run() -> ExitCode {
    let matches = flags::add_to(Args::command()).get_matches();
    let args = Args::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let result = Given::read(&matches, args.level()).and_then(|given| match &args.subcommand {
        None => commands::play(&args.play, &given),
        Some(Subcommand::Render(args)) => commands::render(args, &given),
        Some(Subcommand::Map(args)) => commands::map(args, &given),
        Some(Subcommand::Info(args)) => commands::info(args, &given),
        Some(Subcommand::Export(args)) => commands::export(args, &given),
        Some(Subcommand::Budget(args)) => commands::budget(args, &given),
        Some(Subcommand::New(args)) => commands::new(args),
    });
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
