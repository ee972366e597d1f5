//! What `export` and `budget` share: the program that the arguments ask for, and why it is too slow.

use softscroll::demo::{Demo, Preset, Settings};
use softscroll::export::{Budget, ExportError, Program, Region};

use super::{level_name, take_off};
use crate::args::ProgramArgs;
use crate::failure::{Failure, Result};
use crate::input::Inputs;

pub(super) struct Plan {
    pub(super) program: Program,
    pub(super) settings: Settings,
    pub(super) reserve: u32,
    demo: Demo,
    region: Option<Region>,
}

impl Plan {
    pub(super) fn new(args: &ProgramArgs, inputs: &mut Inputs) -> Result<Self> {
        let (path, settings) = (args.flight.level.path.as_deref(), args.flight.settings());
        let demo = take_off(path, &settings, inputs)?;
        let program = build(&demo, &settings, args.region)
            .map_err(|error| Failure::about(level_name(path), error))?;
        Ok(Self { program, settings, reserve: args.reserve, demo, region: args.region })
    }

    /// For a budget that does not fit: the figures, and a setting that would.
    pub(super) fn shortfall(&self, budget: &Budget) -> String {
        let Budget { worst_frame_cycles: worst, available_cycles: available, .. } = budget;
        let reserved =
            if self.reserve > 0 { format!(" + {} reserved", self.reserve) } else { String::new() };
        let tear = budget.first_torn_row.map(|row| format!(", and colours tear from row {row}"));
        format!(
            "the worst {} frame takes {worst}{reserved} of {available} cycles{}: {} would fit",
            budget.video.name(),
            tear.unwrap_or_default(),
            self.remedy(budget)
        )
    }

    fn remedy(&self, budget: &Budget) -> String {
        let fits = |preset: Preset, stars: usize| {
            let mut settings = self.settings.clone();
            (settings.preset, settings.stars) = (preset, stars);
            let program = build(&self.demo, &settings, self.region);
            program.is_ok_and(|program| program.measure(budget.video).fits(self.reserve))
        };
        let most_stars = |preset: Preset| {
            let counts: Vec<usize> = (0..=self.settings.stars).collect();
            counts.partition_point(|&stars| fits(preset, stars)).checked_sub(1)
        };
        // The article's preset spreads its work the most, so it is the one to fall back on.
        let (preset, stars) = (self.settings.preset, self.settings.stars);
        let can_slow_down = preset != Preset::Article;
        match most_stars(preset) {
            Some(most) if can_slow_down && fits(Preset::Article, stars) => {
                format!("--stars {most} or --preset article")
            }
            Some(most) => format!("--stars {most}"),
            None => match can_slow_down.then(|| most_stars(Preset::Article)).flatten() {
                Some(most) if most == stars => "--preset article".into(),
                Some(most) => format!("--preset article --stars {most}"),
                None if budget.fits(0) => {
                    format!("--reserve {}", budget.available_cycles - budget.worst_frame_cycles)
                }
                None => "only fewer --stars with a smaller --reserve".into(),
            },
        }
    }
}

fn build(
    demo: &Demo,
    settings: &Settings,
    region: Option<Region>,
) -> std::result::Result<Program, ExportError> {
    match region {
        Some(region) => Program::of_region(demo.level(), settings, region),
        None => Program::new(demo.level(), settings),
    }
}
