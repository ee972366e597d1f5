//! What the build and the budget need to know about a game.

use super::tiling::Tiling;
use crate::asm::Assembly;
use crate::demo::Joystick;
use crate::engine::Part;

/// A game on the engine, as an input of the build.
pub(crate) trait GameSource {
    /// The files that become the user's own in a folder. The first is the main file.
    fn files(&self) -> Vec<Part>;

    /// Generated files that tell the game about the levels. To learn the size of these files, the
    /// build first calls this with no `tilings`.
    fn tables(&self, _tilings: &[Tiling]) -> Vec<Part> {
        Vec::new()
    }

    /// How many sprite shapes the game loads beside a sheet of sprites.
    fn spare_shapes(&self) -> usize {
        0
    }

    /// How the budget finds the game's slowest frame.
    fn trial(&self) -> Trial;
}

/// The flight on which a game is measured.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Trial {
    /// The joystick moves the game's camera as it moves the model's, and the game takes no notice of
    /// the level. So the budget can plan a flight that meets the slowest frame of all.
    LikeTheModel,
    /// A player steers for so many frames.
    Played { frames: usize, player: Player },
}

/// Gives the joystick for the frame with this number. A player may also change the game's variables,
/// to bring about its busiest moments.
pub(crate) type Player = fn(usize, &mut Variables) -> Joystick;

/// The memory of a running program, by the names in its source.
pub(crate) struct Variables<'a> {
    pub(crate) assembly: &'a Assembly,
    pub(crate) ram: &'a mut [u8; 0x10000],
}

impl Variables<'_> {
    /// The value of a label or a constant, if the program has that name.
    pub(crate) fn symbol(&self, name: &str) -> Option<u16> {
        self.assembly.address(name)
    }

    pub(crate) fn word(&self, name: &str) -> Option<u16> {
        self.ram[self.symbol(name)?.into()..].first_chunk().copied().map(u16::from_le_bytes)
    }

    /// Does nothing if the program has no such variable.
    pub(crate) fn set(&mut self, name: &str, byte: u8) {
        if let Some(address) = self.symbol(name) {
            self.ram[usize::from(address)] = byte;
        }
    }
}
