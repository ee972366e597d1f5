//! The status line, and the messages above it.

use super::canvas::{Area, Canvas, Rgba, tag_width};
use super::font;
use super::layout::STATUS_HEIGHT;
use super::theme::{BACKDROP, BAR, CYAN, DIM, GREEN, LINE, ORANGE, RED, RULE, TEXT, YELLOW};
use crate::app::keys::Hint;
use crate::app::message::Tone;
use crate::app::status::Status;
use crate::request::Wording;

const MARGIN: i32 = 16;
const GAP: i32 = 14;
const MOST_LINES_OF_A_MESSAGE: usize = 4;

/// Makes `canvas` as high as the messages need.
pub(super) fn draw(canvas: &mut Canvas, width: i32, status: &Status, word: Wording) {
    let texts: Vec<_> =
        status.messages.iter().map(|it| (it.tone, it.advice.worded(word))).collect();
    let lines: Vec<_> = texts
        .iter()
        .flat_map(|(tone, text)| {
            let lines = font::wrap(text, width - 2 * MARGIN).into_iter();
            lines.take(MOST_LINES_OF_A_MESSAGE).map(|line| (colour(*tone), line))
        })
        .collect();
    let top = if lines.is_empty() { 0 } else { LINE * lines.len() as i32 + 4 };
    canvas.reset([width, top + STATUS_HEIGHT], BAR);
    for (y, (colour, line)) in (5..).step_by(LINE as usize).zip(lines) {
        canvas.text([MARGIN, y], colour, line);
    }

    let (y, paper) = (top + 7, if status.is_running { GREEN } else { YELLOW });
    let mut x = canvas.tag([MARGIN, y], [BACKDROP, paper], status.state);
    for recording in &status.recordings {
        x = canvas.tag([x + 6, y], [BACKDROP, RED], recording);
    }
    for (number, fact) in status.facts.iter().enumerate() {
        if number > 0 {
            canvas.fill(Area::new(x + GAP / 2 + 1, y - 1, 1, 12), RULE);
        }
        x = canvas.text([x + GAP + 4, y], TEXT, fact);
    }
    let (mut hints, room) = (status.hints.clone(), width - MARGIN - x - GAP);
    while hints.iter().map(hint_width).sum::<i32>() > room && !hints.is_empty() {
        // The last hint opens the list of all keys, so it is the last to be left out.
        hints.remove(hints.len().saturating_sub(2));
    }
    let mut x = width - MARGIN - hints.iter().map(hint_width).sum::<i32>();
    for (key, meaning) in hints {
        x = canvas.tag([x + GAP, y], [TEXT, RULE], key);
        x = canvas.text([x + 5, y], DIM, meaning);
    }
}

fn hint_width((key, meaning): &Hint) -> i32 {
    GAP + tag_width(key) + 5 + font::width(meaning)
}

fn colour(tone: Tone) -> Rgba {
    match tone {
        Tone::News => GREEN,
        Tone::Caption => CYAN,
        Tone::Notice => YELLOW,
        Tone::Mistake => ORANGE,
        Tone::Error => RED,
    }
}
