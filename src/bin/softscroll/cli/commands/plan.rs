//! What `export` and `budget` share: the program that the arguments ask for, and why it is too slow.

use softscroll::demo::{Demo, Preset, Settings};
use softscroll::export::{Budget, ExportError, Program, Region};

use super::{level_name, load_demo};
use crate::cli::args::ProgramArgs;
use crate::desktop::failure::{Failure, Result};
use crate::desktop::input::Inputs;

pub(super) struct Plan {
    pub(super) program: Program,
    pub(super) settings: Settings,
    pub(super) reserve: u32,
    demo: Demo,
    region: Option<Region>,
}

impl Plan {
    pub(super) fn new(args: &ProgramArgs, inputs: &mut Inputs) -> Result<Self> {
        let (path, settings) = (args.scroller.level.path.as_deref(), args.scroller.settings());
        let demo = load_demo(path, &settings, inputs)?;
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
        let measure = |preset: Preset, stars: usize| {
            let mut settings = self.settings.clone();
            (settings.preset, settings.stars) = (preset, stars);
            Some(build(&self.demo, &settings, self.region).ok()?.measure(budget.video))
        };
        let most_stars = |preset: Preset, reserve: u32| {
            let fits = |&stars: &usize| measure(preset, stars).is_some_and(|it| it.fits(reserve));
            let counts: Vec<usize> = (1..=self.settings.stars).collect();
            fits(&0).then(|| counts.partition_point(fits))
        };

        // The article's preset spreads its work the most, so it is the one to fall back on.
        let Settings { preset, stars, .. } = self.settings;
        let article_fits = measure(Preset::Article, stars).is_some_and(|it| it.fits(self.reserve));
        match most_stars(preset, self.reserve) {
            Some(most) if article_fits => format!("--stars {most} or --preset article"),
            Some(most) => format!("--stars {most}"),
            None if article_fits => "--preset article".into(),
            None => match most_stars(Preset::Article, self.reserve) {
                Some(most) => format!("--preset article --stars {most}"),
                None if budget.fits(0) => {
                    format!("--reserve {}", budget.available_cycles - budget.worst_frame_cycles)
                }
                None => format!("--stars {} --reserve 0", most_stars(preset, 0).unwrap_or(0)),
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
