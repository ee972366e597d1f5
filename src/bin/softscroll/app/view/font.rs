//! The pixel font in `assets/font.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

pub(super) const HEIGHT: i32 = 12;
const GAP: i32 = 1;

pub(super) struct Letter {
    /// From this letter's left edge to the next one's.
    pub(super) advance: i32,
    pub(super) dots: Vec<[i32; 2]>,
}

static LETTERS: LazyLock<HashMap<char, Letter>> = LazyLock::new(|| {
    let mut letters = HashMap::from([(' ', Letter { advance: 5, dots: Vec::new() })]);
    let lines: Vec<_> = include_str!("../../../../../assets/font.txt").lines().collect();
    for block in lines.split(|line| line.is_empty()).skip(1) {
        let [names, rows @ ..] = block else { continue };
        for (place, name) in names.split_whitespace().flat_map(str::chars).enumerate() {
            let mut letter = Letter { advance: 0, dots: Vec::new() };
            for (y, row) in (0..).zip(rows.iter().filter_map(|row| row.split(' ').nth(place))) {
                letter.advance = row.len() as i32 + GAP;
                letter.dots.extend(row.match_indices('#').map(|(x, _)| [x as i32, y]));
            }
            letters.insert(name, letter);
        }
    }
    letters
});

/// A question mark stands for whatever is not ASCII.
pub(super) fn letter(character: char) -> &'static Letter {
    LETTERS.get(&character).unwrap_or_else(|| &LETTERS[&'?'])
}

pub(super) fn width(text: &str) -> i32 {
    text.chars().map(|character| letter(character).advance).sum()
}

/// Breaks at spaces, and inside a word only if it is longer than a line.
pub(super) fn wrap(mut text: &str, line_width: i32) -> Vec<&str> {
    let mut lines = Vec::new();
    loop {
        let mut used = 0;
        let overflow = text.char_indices().find(|&(at, character)| {
            used += letter(character).advance;
            at > 0 && used > line_width
        });
        let Some((end, _)) = overflow else { break };
        let end = text[..end].rfind(' ').filter(|&space| space > 0).unwrap_or(end);
        lines.push(&text[..end]);
        text = text[end..].trim_start();
    }
    lines.extend((!text.is_empty()).then_some(text));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_printable_ascii_character_has_a_shape_of_its_own() {
        let shapes: std::collections::HashSet<_> =
            (' '..='~').map(|it| &LETTERS[&it].dots).collect();
        assert_eq!(shapes.len(), 95);
    }

    #[test]
    fn wrapping_loses_nothing_and_overflows_no_line() {
        let text = "levels/a-very-long-name-with-\u{e9}-in-it.toml: line 3, column 9";
        let lines = wrap(text, 90);
        assert!(lines.iter().all(|line| width(line) <= 90), "{lines:?}");
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    }
}
