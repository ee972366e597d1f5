//! A short version of a level's text, which is all that the TOML parser sees.
//!
//! The parser reserves seven times the length of its text, and up to half a kilobyte for each
//! token. So we leave out comments and blank lines, and read art and maps directly from the source.
//! The rest has a size limit that no real level reaches.

use std::ops::Range;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::level::LevelError;

const MAX_BYTES: usize = 16 << 20;
const MAX_TOKENS: usize = 300_000;

pub(super) struct Outline<'a> {
    pub(super) source: &'a str,
    pub(super) text: String,
    /// Where each token starts, in `text` and in `source`.
    starts: Vec<(usize, usize)>,
}

impl<'a> Outline<'a> {
    pub(super) fn of(source: &'a str) -> Result<Self, LevelError> {
        let (mut text, mut starts) = (String::new(), Vec::new());
        let mut is_line_empty = true;
        for token in Source::new(source).lex() {
            let (kind, span) = (token.kind(), token.span());
            let kept = match kind {
                TokenKind::Whitespace | TokenKind::Comment | TokenKind::Newline
                    if is_line_empty =>
                {
                    continue;
                }
                TokenKind::Whitespace | TokenKind::Comment => " ",
                _ => match &source[span.start()..span.end()] {
                    typed if verbatim(typed).is_some() => "''''''",
                    typed => typed,
                },
            };
            if starts.len() == MAX_TOKENS || text.len() + kept.len() > MAX_BYTES {
                return Err(too_much().at(source, span.start()));
            }
            starts.push((text.len(), span.start()));
            text += kept;
            is_line_empty = kind == TokenKind::Newline;
        }
        Ok(Self { source, text, starts })
    }

    /// From a span of the outline to the same span of the source.
    pub(super) fn source_span(&self, span: Range<usize>) -> Range<usize> {
        let [start, end] = [span.start, span.end].map(|offset| {
            let token = self.starts.partition_point(|&(start, _)| start <= offset) - 1;
            let (in_text, in_source) = self.starts[token];
            in_source + (offset - in_text)
        });
        start..end
    }
}

/// The contents of a multi-line string, if it has no escapes to decode.
pub(super) fn verbatim(typed: &str) -> Option<&str> {
    let between = |quotes| typed.strip_prefix(quotes)?.strip_suffix(quotes);
    let contents =
        between("'''").or_else(|| between("\"\"\"").filter(|inner| !inner.contains('\\')))?;
    // TOML drops a line end that follows the opening quotes.
    Some(contents.strip_prefix("\r\n").or(contents.strip_prefix('\n')).unwrap_or(contents))
}

fn too_much() -> LevelError {
    LevelError::new(
        format!(
            "the file's keys, values and separators pass the limit of {MAX_TOKENS}, or of {} MiB",
            MAX_BYTES >> 20
        ),
        "put art and maps between ''' and ''', or keep the level in raw binaries",
    )
}
