//! Sets a text in large letters, in the four rows of chars at the top of a screen.

use super::art;
use super::legend::DrawnChar;

/// The heading in multicolour pixels.
const WIDTH: usize = 160;
/// The multicolour rows of chars for one line and for two: 9 is white, 15 yellow and 10 red.
const COLOURS: [[u8; 4]; 2] = [[9, 15, 15, 10], [9, 15, 9, 15]];

/// A line of text as eight rows of dots, of which the first is blank.
fn dots(text: &str) -> Result<[String; 8], char> {
    let (font, mut rows) = (art::part("letters"), <[String; 8]>::default());
    for char in text.chars() {
        // Each block of the font is a row of names, and then seven rows of dots.
        let letter = font.chunks(8).find_map(|block| {
            let at = block[0]
                .split_whitespace()
                .position(|it| it.chars().eq([char.to_ascii_uppercase()]))?;
            block[1..].iter().map(|row| row.split_whitespace().nth(at)).collect::<Option<Vec<_>>>()
        });
        let letter = if char == ' ' { vec!["..."; 7] } else { letter.ok_or(char)? };
        rows[0] += &".".repeat(letter[0].len() + 1);
        rows[1..].iter_mut().zip(letter).for_each(|(row, dots)| row.extend([dots, "."]));
    }
    Ok(rows)
}

/// Rows of 40 chars, in the largest letters that fit. Tall dots end in a line of the symbol `stripe`.
pub(super) fn chars(text: &str, stripe: &str) -> Result<Vec<DrawnChar>, String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let line = |words: &[&str]| {
        dots(&words.join(" ")).map_err(|char| {
            let signs = art::part("letters").into_iter().step_by(8).flat_map(str::chars);
            let signs: String = signs.filter(char::is_ascii_punctuation).collect();
            format!(
                "the title's large letters have no {char:?}; use A to Z, digits, spaces and {signs}"
            )
        })
    };
    let mut lines = vec![line(&words)?];
    if lines[0][0].len() > WIDTH {
        let length = |words: &[&str]| words.iter().map(|it| 2 * it.len() + 1).sum::<usize>();
        let longer = |&at: &usize| length(&words[..at]).max(length(&words[at..]));
        let (upper, lower) =
            words.split_at((0..words.len().min(WIDTH)).min_by_key(longer).unwrap_or(0));
        lines = vec![line(upper)?, line(lower)?];
    }
    let longest = lines.iter().fold(0, |most, rows| most.max(rows[0].len()));
    if longest > WIDTH {
        return Err("the title is too long for two lines of 20 letters; make it shorter".into());
    }
    let (across, down) =
        (1 + usize::from(lines.len() == 1 && 2 * longest <= WIDTH), 4 / lines.len());
    let row_of_pixels = |y: usize| {
        let dots = &lines[y / down / 8][y / down % 8];
        let pixels: String = dots.chars().flat_map(|dot| vec![dot; across]).collect();
        // A letter that starts on the edge of a char needs the same chars wherever it stands.
        let left = (WIDTH - pixels.len()) / 8 * 4;
        let row = format!("{:.<WIDTH$}", ".".repeat(left) + &pixels);
        if down == 4 && y % 4 == 3 { row.replace('#', stripe) } else { row }
    };
    let pixels: Vec<String> = (0..32).map(row_of_pixels).collect();
    let char = |row: usize, x: usize| DrawnChar {
        lines: std::array::from_fn(|y| pixels[8 * row + y][x..x + 4].into()),
        colour: COLOURS[lines.len() - 1][row],
    };
    Ok((0..4 * WIDTH).step_by(4).map(|at| char(at / WIDTH, at % WIDTH)).collect())
}
