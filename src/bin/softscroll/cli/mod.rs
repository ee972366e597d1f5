//! The command line: arguments in, messages out. Only this part of the program names flags.

pub(crate) mod args;
pub(crate) mod commands;

use std::process::ExitCode;

use clap::Parser;

use crate::app::App;
use crate::desktop::{self, failure::Failure};
use args::{Args, Subcommand};

pub(crate) fn run() -> ExitCode {
    let args = Args::parse();
    let result = match &args.subcommand {
        None => App::new(&args.play).and_then(desktop::window::open),
        Some(Subcommand::Render(args)) => commands::render(args),
        Some(Subcommand::Map(args)) => commands::map(args),
        Some(Subcommand::Info(args)) => commands::info(args),
        Some(Subcommand::Export(args)) => commands::export(args),
        Some(Subcommand::Budget(args)) => commands::budget(args),
        Some(Subcommand::New(args)) => commands::new(args),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
