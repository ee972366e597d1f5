//! A game that writes to one of the engine's variables, made without an assembler.

/// Gives an export's `game_frame` an `inc $80` before its jump to the ship. Also returns a label
/// file for the two routines.
pub(crate) fn with_fault(mut prg: Vec<u8>) -> (Vec<u8>, String) {
    const BEFORE_FILE: usize = 0x07ff;
    const TABLE: &[u8] = b"softscroll\x01";
    let word = |at: usize| usize::from(u16::from_le_bytes([prg[at], prg[at + 1]]));
    let landmarks = prg.windows(TABLE.len()).position(|it| it == TABLE).unwrap() + TABLE.len();
    let (game_frame, end) = (word(landmarks + 12), prg.len() + BEFORE_FILE);
    let jump = game_frame - BEFORE_FILE;
    prg.extend([0xe6, 0x80]);
    prg.extend_from_within(jump..jump + 3);
    prg[jump + 1..jump + 3].copy_from_slice(&(end as u16).to_le_bytes());
    (prg, format!("al C:{game_frame:04x} .game_frame\r\nal C:{end:04x} .careless\r\n"))
}
