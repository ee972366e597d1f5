//! Writes lines with their parts in the columns where the author put them.

use super::syntax::Field;

#[derive(Default)]
pub(super) struct Listing(pub(super) String);

impl Listing {
    /// Adds a line. A label that reaches into the code's column gets a line to itself. `mark` is
    /// what starts a comment.
    pub(super) fn line(&mut self, label: &str, code: Field, mark: &str, comment: Option<Field>) {
        let mut line = String::from(label);
        if !code.text.is_empty() {
            if !label.is_empty() && label.len() >= code.column {
                self.0 += &(std::mem::take(&mut line) + "\n");
            }
            line = format!("{line:0$}{text}", code.column, text = code.text);
        }
        if let Some(Field { column, text }) = comment {
            let column = if line.is_empty() { column } else { column.max(line.len() + 1) };
            line = format!("{line:column$}{mark}{text}");
        }
        self.0 += &line;
        self.0.push('\n');
    }
}
