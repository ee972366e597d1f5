//! The program that the settings ask for, its budget, and what to change if it is too slow.

use softscroll::demo::{Preset, Settings};
use softscroll::export::{Budget, Program, VideoStandard};
use softscroll::level::Level;

use super::advice::Advice;
use super::job;
use super::options::Options;
use super::setting::{Choice, PRESET, RESERVE, STARS};

/// It spreads its work the most, so it is the one to fall back on.
const LIGHTEST: Preset = Preset::Article;

pub(crate) struct Plan {
    pub(crate) program: Program,
    reserve: u32,
    level: Level,
    settings: Settings,
}

impl Plan {
    pub(crate) fn new(level: &Level, options: &Options) -> Result<Self, Advice> {
        let settings = options.settings_for(level);
        let program = Program::new(level, &settings).map_err(|error| Advice::of_export(&error))?;
        Ok(Self { program, reserve: options.reserve, level: level.clone(), settings })
    }

    pub(crate) async fn measure(&self, video: VideoStandard) -> Budget {
        measure(&self.program, video).await
    }

    /// Below 0 if the worst frame and the reserve take more than there is.
    pub(crate) fn left_cycles(&self, budget: &Budget) -> i64 {
        let taken = i64::from(budget.worst_frame_cycles) + i64::from(self.reserve);
        i64::from(budget.available_cycles) - taken
    }

    /// If the budget does not fit: the figures, and settings that would.
    pub(crate) async fn shortfall(&self, budget: &Budget) -> Option<Advice> {
        if budget.fits(self.reserve) {
            return None;
        }
        let Budget { worst_frame_cycles: worst, available_cycles: available, .. } = budget;
        let reserved = (self.reserve > 0).then(|| format!(" + {} reserved", self.reserve));
        let tear = budget.first_torn_row.map(|row| format!(", and colours tear from row {row}"));
        let before = format!(
            "the worst {} frame takes {worst}{} of {available} cycles{}: ",
            budget.video.name(),
            reserved.unwrap_or_default(),
            tear.unwrap_or_default(),
        );
        Some(Advice { before, remedies: self.remedies(budget).await, after: " would fit".into() })
    }

    /// The least that has to give: the stars or the preset, then both, and last the reserve.
    async fn remedies(&self, budget: &Budget) -> Vec<Vec<Choice>> {
        let (video, reserve, preset) = (budget.video, self.reserve, self.settings.preset);
        let lightest = PRESET.to(LIGHTEST.name());

        let mut either = Vec::new();
        if let Some(stars) = self.most_stars(video, preset, reserve).await {
            either.push(vec![STARS.to(stars)]);
        }
        if self.fits(video, LIGHTEST, self.settings.stars, reserve).await {
            either.push(vec![lightest.clone()]);
        }
        if !either.is_empty() {
            return either;
        }
        if let Some(stars) = self.most_stars(video, LIGHTEST, reserve).await {
            return vec![vec![lightest, STARS.to(stars)]];
        }
        if budget.fits(0) {
            return vec![vec![RESERVE.to(budget.available_cycles - budget.worst_frame_cycles)]];
        }
        let stars = self.most_stars(video, preset, 0).await.unwrap_or(0);
        vec![vec![STARS.to(stars), RESERVE.to(0)]]
    }

    /// Up to as many as were asked for. `None` if it does not fit even without any.
    async fn most_stars(
        &self,
        video: VideoStandard,
        preset: Preset,
        reserve: u32,
    ) -> Option<usize> {
        if !self.fits(video, preset, 0, reserve).await {
            return None;
        }
        let (mut fitting, mut too_many) = (0, self.settings.stars + 1);
        while too_many - fitting > 1 {
            let stars = usize::midpoint(fitting, too_many);
            if self.fits(video, preset, stars, reserve).await {
                fitting = stars;
            } else {
                too_many = stars;
            }
        }
        Some(fitting)
    }

    async fn fits(&self, video: VideoStandard, preset: Preset, stars: usize, reserve: u32) -> bool {
        let mut settings = self.settings.clone();
        (settings.preset, settings.stars) = (preset, stars);
        let Ok(program) = Program::new(&self.level, &settings) else { return false };
        measure(&program, video).await.fits(reserve)
    }
}

async fn measure(program: &Program, video: VideoStandard) -> Budget {
    job::pause().await;
    let mut measurement = program.start_measuring(video);
    loop {
        job::pause().await;
        if let Some(budget) = measurement.advance() {
            return budget;
        }
    }
}
