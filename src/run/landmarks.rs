//! The addresses by which a program on the engine tells what it is doing.

use crate::demo::Step;

/// The table's name and version. Nine little-endian words follow.
const SIGNATURE: &[u8] = b"softscroll\x01";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Landmarks {
    pub(crate) frame: u16,
    pub(crate) wait_for_frame: u16,
    pub(crate) steps: [u16; Step::ALL.len()],
    pub(crate) game_frame: u16,
    pub(crate) game_music: u16,
    /// The engine blacks out the playfield, to draw all of it again.
    pub(crate) hide_playfield: u16,
}

impl Landmarks {
    pub(crate) fn find(prg: &[u8]) -> Option<Self> {
        let at = prg.windows(SIGNATURE.len()).position(|bytes| bytes == SIGNATURE)?;
        let words = prg[at + SIGNATURE.len()..].as_chunks().0.first_chunk::<9>()?;
        let [frame, wait_for_frame, steps @ .., game_frame, game_music, hide_playfield] =
            words.map(u16::from_le_bytes);
        Some(Self { frame, wait_for_frame, steps, game_frame, game_music, hide_playfield })
    }

    pub(super) fn all(&self) -> impl Iterator<Item = u16> {
        [self.frame, self.wait_for_frame, self.game_frame, self.game_music, self.hide_playfield]
            .into_iter()
            .chain(self.steps)
    }
}
