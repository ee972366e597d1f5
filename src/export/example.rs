//! The example game in `src/engine/example`, which uses every call of the interface.

use super::folder::part;
use super::generate;
use super::program::Program;
use crate::demo::{Axes, Panel, PanelPlace, Settings};
use crate::level::Level;

macro_rules! written {
    ($name:literal) => {
        part!($name, include_str!(concat!("../engine/example/", $name, ".asm")))
    };
}

impl Program {
    /// A small game on the built-in level, under a panel: shoot the targets on the hull, keep clear
    /// of walls and fighters, and land on a runway. Its budget is that of the ship in its place.
    pub fn example() -> Self {
        let panel = Panel { at: PanelPlace::Top, ..Panel::new(4) };
        let settings = Settings { panel: Some(panel), axes: Axes::X, ..Settings::default() };
        let program = Self::new(&Level::built_in(), &settings).expect("the built-in level fits");
        program.with_game(vec![
            written!("main"),
            written!("objects"),
            written!("player"),
            written!("enemies"),
            written!("targets"),
            written!("figures"),
            written!("sound"),
            written!("shapes"),
            part!("ship_art", generate::ship_art()),
        ])
    }
}
