//! The `softscroll` program: arguments, files, the clock and the window around the library.

mod app;
mod cli;
mod desktop;
mod display;
mod picture;
mod rgba;
mod setup;
mod trace;

fn main() -> std::process::ExitCode {
    cli::run()
}
