//! Lines of source, laid out as the engine's own are.

use std::fmt::Display;

#[derive(Default)]
pub(crate) struct Text(pub(crate) String);

impl Text {
    pub(crate) fn line(&mut self, line: impl Display) {
        self.0 += &format!("{line}\n");
    }

    /// After a blank line, unless it is the first.
    pub(crate) fn heading(&mut self, comment: &str) {
        self.line(format_args!("{}; {comment}", if self.0.is_empty() { "" } else { "\n" }));
    }

    pub(crate) fn commented(&mut self, code: &str, comment: &str) {
        if comment.is_empty() {
            self.line(code)
        } else {
            self.line(format_args!("{code:39} ; {comment}"))
        }
    }

    pub(crate) fn constant(&mut self, name: &str, value: impl Display, comment: &str) {
        self.commented(&format!("{name:23} = {value}"), comment);
    }

    pub(crate) fn table(&mut self, label: &str, comment: &str, bytes: &[u8]) {
        self.heading(comment);
        self.line(label);
        self.bytes(bytes);
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        for line in bytes.chunks(16) {
            self.0 += "        !byte ";
            for byte in line {
                let digits =
                    [byte >> 4, byte & 15].map(|it| b"0123456789abcdef"[usize::from(it)] as char);
                self.0.extend(['$', digits[0], digits[1], ',']);
            }
            self.0.pop();
            self.0.push('\n');
        }
    }
}
