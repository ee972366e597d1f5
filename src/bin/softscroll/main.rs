//! The `softscroll` program: arguments, files, the clock and the window around the library.

mod app;
mod cli;
mod desktop;
mod picture;
mod rgba;
mod trace;

fn main() -> std::process::ExitCode {
    cli::run()
}
