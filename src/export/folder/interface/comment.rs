//! Reads the comment that describes a call, above its label in the engine's source.

use super::row::Signature;

/// A comment describes a call if it has this line.
const CYCLES: &str = "  Cycles:";

#[derive(Clone, Default)]
pub(crate) struct Comment<'a> {
    pub(crate) label: &'a str,
    /// The lines that say what the call does.
    pub(crate) about: Vec<&'a str>,
    /// The indented lines: In, Out, Changes and Cycles.
    pub(crate) facts: Vec<&'a str>,
}

impl<'a> Comment<'a> {
    pub(crate) fn all_in(source: &'a str) -> Vec<Self> {
        let (mut comments, mut lines) = (Vec::new(), Vec::new());
        for line in source.lines() {
            if let Some(text) = line.strip_prefix("; ") {
                lines.push(text);
                continue;
            }
            if lines.iter().any(|line| line.starts_with(CYCLES)) {
                let (facts, about) = lines.iter().partition(|line| line.starts_with(' '));
                comments.push(Self { label: line.split(' ').next().unwrap_or(line), about, facts });
            }
            lines.clear();
        }
        comments
    }

    /// The whole comment, with `mark` before each line.
    pub(crate) fn marked(&self, mark: &str) -> String {
        self.about.iter().chain(&self.facts).map(|line| format!("{mark} {line}\n")).collect()
    }

    /// A section about the call `name`, with its declaration in C if one is given.
    pub(crate) fn in_markdown(&self, name: &str, in_c: Option<&Signature>) -> String {
        let in_c = in_c.map_or(String::new(), |signature| {
            let result = signature.gives.in_words().map(|it| format!("\n             {it}"));
            format!("\n    C:       {}{}", signature.in_c(name), result.unwrap_or_default())
        });
        format!("### {name}\n\n{}\n\n  {}{in_c}", self.about.join("\n"), self.facts.join("\n  "))
    }
}
