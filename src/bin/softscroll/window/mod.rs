//! Playing in a window.
//!
//! `shell` alone talks to the display. It feeds keys and time to `app`, which needs no window.
//! `status` and `inspection` say what there is to show, and `view` draws that.

mod app;
mod capture;
mod clock;
mod flight;
mod history;
mod icon;
mod inspection;
mod keys;
mod logbook;
mod minimap;
mod raster;
mod shell;
mod starfield;
mod status;
mod stick;
#[cfg(test)]
mod tests;
mod view;
mod watch;

use crate::args::PlayArgs;
use crate::failure::Result;

pub(crate) fn play(args: &PlayArgs) -> Result<()> {
    shell::open(app::App::new(args)?)
}
