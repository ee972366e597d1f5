//! Recognises files that are not sprites. Raw sprites can be any bytes, so this check comes first.

const PICTURE: &str = "a picture";
const ARCHIVE: &str = "an archive";
const TUNE: &str = "a tune";

const SIGNATURES: [(&[u8], &str); 13] = [
    (b"\x89PNG", PICTURE),
    (b"GIF8", PICTURE),
    (b"\xff\xd8\xff\xe0", PICTURE),
    (b"\xff\xd8\xff\xe1", PICTURE),
    (b"PK\x03\x04", ARCHIVE),
    (b"\x1f\x8b\x08", ARCHIVE),
    (b"PSID", TUNE),
    (b"RSID", TUNE),
    (b"GTS5", TUNE),
    (b"CTM", "a CharPad level"),
    (b"C64 CARTRIDGE", "a cartridge"),
    (b"C64File", "a program"),
    (b"%PDF", "a document"),
];

const JMP: u8 = 0x4c;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// What the file is, with its article, if it is recognisably something else than sprites.
pub(super) fn name(file: &[u8]) -> Option<&'static str> {
    let is_in_file =
        |page: u8, first: u8| page >= first && usize::from(page - first) <= file.len() / 256;
    match *file {
        // The load address of BASIC, and then the address of the second line.
        [0x01, 0x08, _, 0x08, ..] => Some("a program"),
        // A load address, and then the jumps to a tune's two routines.
        [_, first, JMP, _, init, JMP, _, play, ..]
            if is_in_file(init, first) && is_in_file(play, first) =>
        {
            Some("a tune or a program")
        }
        [b'B', b'M', a, b, c, d, ..] if u32::from_le_bytes([a, b, c, d]) as usize == file.len() => {
            Some(PICTURE)
        }
        _ if is_text(file) => Some("text"),
        _ => SIGNATURES.iter().find(|(start, _)| file.starts_with(start)).map(|&(_, name)| name),
    }
}

/// The text of a file in UTF-8, without the mark that some editors put first.
pub(super) fn utf_8(file: &[u8]) -> Option<&str> {
    str::from_utf8(file).ok().map(|text| text.trim_start_matches(BYTE_ORDER_MARK))
}

/// Text has no control codes. In an encoding other than UTF-8, it is also nearly all ASCII.
fn is_text(file: &[u8]) -> bool {
    let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let is_nearly_ascii = || file.iter().filter(|byte| !byte.is_ascii()).count() <= file.len() / 16;
    !file.is_empty() && !file.iter().any(is_control) && (utf_8(file).is_some() || is_nearly_ascii())
}
