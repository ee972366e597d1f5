//! Turns what people have called their tiles into source.

use std::collections::{HashMap, HashSet};

/// Only so many characters of a name count.
const MAX_LENGTH: usize = 48;

/// A different symbol for each name, such as `TILE_FAKE_WALL`. No other symbol starts with `TILE_`.
///
/// If several names give the same symbol, the later ones get `_2`, `_3` and so on. A symbol that
/// belongs to another name is skipped.
pub(crate) fn tile_symbols<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let plain: Vec<String> = names.into_iter().map(symbol).collect();
    let taken: HashSet<&String> = plain.iter().collect();
    let mut counts = HashMap::new();
    let distinct = |symbol: &String| {
        let count = counts.entry(symbol.clone()).or_insert(0);
        loop {
            *count += 1;
            let numbered = format!("{symbol}_{count}");
            match count {
                1 => return symbol.clone(),
                _ if !taken.contains(&numbered) => return numbered,
                _ => {}
            }
        }
    };
    plain.iter().map(distinct).collect()
}

/// A letter that is not ASCII becomes its code point, so that the symbol depends on no other tile.
fn symbol(name: &str) -> String {
    let spell = |char: char| match char {
        _ if char.is_ascii_alphanumeric() => char.to_ascii_uppercase().to_string(),
        _ if char.is_alphanumeric() => format!(" U{:X} ", u32::from(char)),
        _ => " ".into(),
    };
    let spelt: String = name.trim().chars().take(MAX_LENGTH).map(spell).collect();
    let words: Vec<_> = spelt.split_whitespace().collect();
    format!("TILE_{}", if words.is_empty() { "UNNAMED".into() } else { words.join("_") })
}

/// `text` in quotes. Line breaks and invisible characters are escaped.
pub(crate) fn comment_text(text: &str) -> String {
    format!("{text:?}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_names_give_different_legal_symbols() {
        let names = ["Fake wall", " fake-WALL!", "fake wall 2", "Tür", "", "?", "9\n\"; rts"];
        let symbols =
            ["FAKE_WALL", "FAKE_WALL_3", "FAKE_WALL_2", "T_UFC_R", "UNNAMED", "UNNAMED_2", "9_RTS"];
        assert_eq!(tile_symbols(names), symbols.map(|symbol| format!("TILE_{symbol}")));
    }

    #[test]
    fn a_name_stays_on_its_line() {
        assert_eq!(comment_text("Tür\r\n\u{2028}\0\\"), r#""Tür\r\n\u{2028}\0\\""#);
    }
}
