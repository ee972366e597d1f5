//! Keeps the TOML parser within bounds.
//!
//! The parser reserves seven times the text's length, and spends up to half a kilobyte on each
//! token. A level's bulk lies in strings, which are one token each, so both can be capped without
//! cramping any real level.

use crate::level::{Level, LevelError};

const MAX_TEXT_BYTES: u64 = Level::MAX_FILE_BYTES / 2;
const MAX_TOKENS: usize = 300_000;

pub(super) fn check(text: &str) -> Result<(), LevelError> {
    let remedy = "keep a level this large in raw binaries or a CharPad project";
    if text.len() as u64 > MAX_TEXT_BYTES {
        let limit = MAX_TEXT_BYTES >> 20;
        let cause = format!("the file is larger than the limit of {limit} MiB for a .toml");
        return Err(LevelError::new(cause, remedy));
    }
    let mut rest = text.as_bytes();
    for _ in 0..MAX_TOKENS {
        rest = &rest[token_length(rest)..];
        if rest.is_empty() {
            return Ok(());
        }
    }
    let cause = format!("the file is past the limit of {MAX_TOKENS} keys, values and separators");
    Err(LevelError::new(cause, remedy))
}

/// The length of the first token. Only an empty text gives 0.
fn token_length(text: &[u8]) -> usize {
    const SEPARATORS: &[u8] = b".=,[]{} \t#\r\n";
    let until = |is_end: fn(&u8) -> bool| text.iter().position(is_end).unwrap_or(text.len());
    match text {
        [b'\'', b'\'', b'\'', ..] | [b'"', b'"', b'"', ..] => string_length(text, 3),
        [b'\'' | b'"', ..] => string_length(text, 1),
        [b'#', ..] => until(|byte| b"\r\n".contains(byte)),
        [b' ' | b'\t', ..] => until(|byte| !b" \t".contains(byte)),
        [b'\r', b'\n', ..] => 2,
        [first, ..] if SEPARATORS.contains(first) => 1,
        _ => until(|byte| SEPARATORS.contains(byte)),
    }
}

fn string_length(text: &[u8], quote_count: usize) -> usize {
    let (quote, delimiter) = (text[0], &text[..quote_count]);
    let mut at = quote_count;
    while let Some(&byte) = text.get(at) {
        match byte {
            b'\n' if quote_count == 1 => return at,
            b'\\' if quote == b'"' && matches!(text.get(at + 1), Some(b'"' | b'\\')) => at += 2,
            _ if byte == quote && text[at..].starts_with(delimiter) => {
                // A multi-line string may end in up to two quotes of its own.
                let longest = if quote_count == 1 { 1 } else { 5 };
                return at
                    + text[at..].iter().take(longest).take_while(|&&next| next == quote).count();
            }
            _ => at += 1,
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::token_length;

    #[test]
    fn tokens_end_where_toml_ends_them() {
        for (token, rest) in [
            ("'''a.'' #\n'''", " = 1"),
            ("'''a'''''", "'"),
            (r#""""a\"""b""""#, ","),
            (r#""a\\""#, "\"b"),
            (r"'a\'", "b'"),
            ("'open", "\nb'"),
            ("# it's '''", "\r\na"),
            ("a'''", ".b'''"),
            (" \t ", "a"),
            ("\r\n", "\n"),
            ("[", "["),
        ] {
            assert_eq!(token_length(format!("{token}{rest}").as_bytes()), token.len(), "{token}");
        }
    }
}
