//! A budget as JSON, and as a table for PAL and NTSC side by side.

use std::fmt::Display;

use serde_json::{Value, json};
use softscroll::demo::Step;
use softscroll::run::{Activity, Report};

use crate::cli::flags;
use crate::request::verdict::Verdict;

/// The field and the row of each of [`Activity::OPTIONAL`].
const OPTIONAL_PARTS: [[&str; 2]; 4] = [
    ["sprite_sort_cycles", "sorting sprites"],
    ["layer_cycles", "star layers"],
    ["bullet_cycles", "bullets"],
    ["backdrop_cycles", "backdrop"],
];

impl Verdict {
    pub(super) fn to_json(&self) -> Value {
        let report = &self.report;
        let steps = Step::ALL.map(|step| {
            let (cycles, lines) = (report.step_cycles(step), report.step_lines(step));
            json!({ "name": step.name(), "cycles": cycles, "lines": lines })
        });
        let mut fields = json!({
            "fits": self.problem.is_none(),
            "problem": self.problem.as_ref().map(|it| it.worded(flags::word)),
            "steps": steps,
            "every_frame_cycles": report.every_frame_cycles,
            "split_cycles": report.split_cycles,
            "music_cycles": report.music_cycles,
            "worst_frame_cycles": report.worst_frame_cycles,
            "worst_frame_lines": report.worst_frame_lines(),
            "available_cycles": report.available_cycles,
            "left_cycles": self.left_cycles(),
            "first_torn_row": report.torn_rows.first(),
        });
        for ([field, _], part) in OPTIONAL_PARTS.into_iter().zip(Activity::OPTIONAL) {
            fields[field] = report.cycles(part).into();
        }
        fields
    }

    fn to_line(&self, subject: &str) -> String {
        let video = self.report.video;
        let verdict = match (&self.problem, self.old_chip_warning()) {
            (Some(problem), _) if !self.report.faults.is_empty() => {
                format!("has a fault: {}", problem.worded(flags::word))
            }
            (Some(problem), _) => format!("does not fit: {}", problem.worded(flags::word)),
            (None, Some(warning)) => format!("fits, but {warning}"),
            (None, None) => "fits".into(),
        };
        format!("{}{subject}: {verdict}", video.name())
    }
}

/// If the user's game was not measured, the JSON says why, and does not say that it fits.
pub(super) fn mark_as_not_measured(report: &mut Value, reason: Option<String>) {
    let Some(reason) = reason else { return };
    for video in ["pal", "ntsc"] {
        report[video]["engine_fits"] = report[video]["fits"].take();
    }
    report["not_measured"] = reason.into();
}

pub(super) struct Table<'a> {
    verdicts: &'a [Verdict; 2],
    /// Why the figures are not those of the user's game, if that was asked for.
    not_measured: Option<String>,
    text: String,
}

impl<'a> Table<'a> {
    pub(super) fn new(
        title: &str,
        verdicts: &'a [Verdict; 2],
        not_measured: Option<String>,
    ) -> Self {
        let subject = if not_measured.is_some() {
            "The engine as it was exported, without your code. "
        } else {
            ""
        };
        let mut table = Self { verdicts, not_measured, text: format!("{subject}{title}\n\n") };
        table.row("", |it| it.video.name());
        table.pairs("", |_| ["cycles", "lines"]);
        table
    }

    pub(super) fn row<F: Display>(&mut self, name: &str, figure: impl Fn(&Report) -> F) {
        self.pairs(name, |it| [figure(&it.report).to_string(), String::new()]);
    }

    pub(super) fn steps(&mut self, indent: &str) {
        for (number, step) in (1..).zip(Step::ALL) {
            let name = format!("{indent}{number} {}", step.name());
            self.pairs(&name, |it| [it.report.step_cycles(step), it.report.step_lines(step)]);
        }
    }

    /// Adds a row for each optional part of the engine that the program has.
    pub(super) fn optional_parts(&mut self) {
        for ([_, name], part) in OPTIONAL_PARTS.into_iter().zip(Activity::OPTIONAL) {
            if self.verdicts.iter().any(|it| it.report.cycles(part) > 0) {
                self.row(&format!("  {name}"), |it| it.cycles(part));
            }
        }
    }

    /// Adds the rows for the cycles that a frame has and takes, and a row with this name for those
    /// that are left.
    pub(super) fn balance(&mut self, left: &str) {
        self.line("");
        self.pairs("Usable in a frame", |it| {
            [it.report.available_cycles, it.report.video.lines().into()]
        });
        self.pairs("The worst frame", |it| {
            [it.report.worst_frame_cycles, it.report.worst_frame_lines()]
        });
        let reserve = self.verdicts[0].reserve;
        if reserve > 0 {
            self.row("Reserved", |_| reserve);
        }
        self.pairs(left, |it| [it.left_cycles().to_string(), String::new()]);
    }

    pub(super) fn finish(mut self, last_line: &str) -> String {
        self.line("");
        let subject =
            if self.not_measured.is_some() { ", the engine without your code" } else { "" };
        self.verdicts.iter().for_each(|verdict| self.line(&verdict.to_line(subject)));
        self.line(last_line);
        self.text + &self.not_measured.unwrap_or_default()
    }

    /// Cycles, and raster lines.
    fn pairs<F: Display>(&mut self, name: &str, figures: impl Fn(&Verdict) -> [F; 2]) {
        let [[cycles, lines], [more_cycles, more_lines]] = self.verdicts.each_ref().map(figures);
        // A long name takes its room from the first column.
        let width = 31_usize.saturating_sub(name.chars().count());
        let line = format!("{name} {cycles:>width$}{lines:>7}{more_cycles:>10}{more_lines:>7}");
        self.line(line.trim_end());
    }

    pub(super) fn line(&mut self, line: &str) {
        self.text.extend([line, "\n"]);
    }
}
