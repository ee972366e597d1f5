//! The engine on our own C64 and in VICE, against the model and against its stated cycles.

mod backgrounds;
mod budget;
mod bullets;
mod calls;
mod depth;
mod faults;
mod game_errors;
mod interface;
mod levels_and_screens;
mod limits;
mod markers;
mod memory_plan;
mod mistakes;
mod multiplexer;
mod numbers;
pub(crate) mod rig;
mod set_tile;
mod shooter;
mod sid_player;
mod split;
mod sprite_art;
mod tune;
mod twins;
pub(crate) mod vice;
mod wrap;
mod your_game;

use crate::demo::{Axes, Layout, PanelPlace};
use crate::support::worlds::{Mode, Recipe, World};

type Split = (Axes, u8, PanelPlace);

const ONE_OF_EACH_SPLIT: [Split; 5] = [
    (Axes::Both, 3, PanelPlace::Bottom),
    (Axes::Both, 1, PanelPlace::Bottom),
    (Axes::Y, 12, PanelPlace::Bottom),
    (Axes::X, 4, PanelPlace::Bottom),
    (Axes::X, 8, PanelPlace::Top),
];

fn layout((axes, rows, place): Split) -> Layout {
    Layout::new(axes, Some((rows, place))).unwrap()
}

fn ecm_and_hires_and_multicolour() -> [World; 3] {
    [Mode::Ecm, Mode::Hires, Mode::Multicolour]
        .map(|mode| Recipe { mode, backgrounds: [6, 8, 3, 10], ..Recipe::sized(50, 30) }.world())
}
