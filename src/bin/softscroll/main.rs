//! The `softscroll` program: arguments, files, the clock and the window around the library.

mod args;
mod commands;
mod failure;
mod input;
mod output;
mod picture;
mod rgba;
mod trace;
mod window;

use std::process::ExitCode;

use clap::Parser;

use args::{Args, Subcommand};

fn main() -> ExitCode {
    let args = Args::parse();
    let result = match &args.subcommand {
        None => window::play(&args.play),
        Some(Subcommand::Render(args)) => commands::render(args),
        Some(Subcommand::Map(args)) => commands::map(args),
        Some(Subcommand::Info(args)) => commands::info(args),
        Some(Subcommand::Export(args)) => commands::export(args),
        Some(Subcommand::Budget(args)) => commands::budget(args),
        Some(Subcommand::New(args)) => commands::new(args),
    };
    result.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
