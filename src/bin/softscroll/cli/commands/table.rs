//! Figures for PAL and NTSC, side by side.

use std::fmt::Display;

pub(super) struct Table<'a, T> {
    columns: &'a [T; 2],
    text: String,
}

impl<'a, T> Table<'a, T> {
    pub(super) fn new(title: &str, columns: &'a [T; 2], name: fn(&T) -> &'static str) -> Self {
        let mut table = Self { columns, text: format!("{title}\n\n") };
        table.row("", name);
        table.pairs("", |_| ["cycles", "lines"]);
        table
    }

    pub(super) fn row<F: Display>(&mut self, name: &str, figure: impl Fn(&T) -> F) {
        self.pairs(name, |it| [figure(it).to_string(), String::new()]);
    }

    /// Cycles, and raster lines.
    pub(super) fn pairs<F: Display>(&mut self, name: &str, figures: impl Fn(&T) -> [F; 2]) {
        let cells = self
            .columns
            .each_ref()
            .map(figures)
            .map(|[left, right]| format!("{left:>10}{right:>7}"));
        self.line(format!("{name:22}{}", cells.concat()).trim_end());
    }

    pub(super) fn line(&mut self, line: &str) {
        self.text.extend([line, "\n"]);
    }

    pub(super) fn finish(self) -> String {
        self.text
    }
}
