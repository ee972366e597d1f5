//! The program that the settings ask for, its budget, and what to change if it is too slow.

use softscroll::demo::{Axes, Layout, Preset};
use softscroll::export::{Budget, Program, VideoStandard};
use softscroll::level::Level;

use super::advice::Advice;
use super::job;
use super::options::Options;
use super::scene::Setup;
use super::setting::{AXES, Choice, FIXED_COLOUR, ON, PANEL, PRESET, RESERVE, STARS, Setting};

pub(crate) struct Plan {
    pub(crate) program: Program,
    level: Level,
    setup: Setup,
}

/// Something that can be given up for raster time: a setting's values, from the mildest on.
type Concession = Vec<Choice>;

impl Setup {
    /// The program that these settings export.
    pub(crate) fn plan(&self) -> Result<Plan, Advice> {
        Plan::new(self.clone(), self.level()?).map_err(|advice| advice.about(&self.file.name))
    }
}

impl Plan {
    /// `level` is the one that `setup` gives.
    pub(crate) fn new(setup: Setup, level: Level) -> Result<Self, Advice> {
        let mut settings = setup.settings_for(&level)?;
        settings.mistakes.extend(&setup.options.beam_mistakes);
        let program =
            Program::new(&level, &settings).map_err(|it| Advice::of_export(&it, &level))?;
        Ok(Self { program: program.with_music(setup.options.music), level, setup })
    }

    pub(crate) async fn measure(&self, video: VideoStandard) -> Budget {
        job::pause().await;
        let mut measurement = self.program.start_measuring(video);
        loop {
            job::pause().await;
            if let Some(budget) = measurement.advance() {
                return budget;
            }
        }
    }

    /// Below 0 if the worst frame and the reserve take more than there is.
    pub(crate) fn left_cycles(&self, budget: &Budget) -> i64 {
        let taken = i64::from(budget.worst_frame_cycles) + i64::from(self.setup.options.reserve);
        i64::from(budget.available_cycles) - taken
    }

    /// A program that does not fit is not given out, unless it is there to be seen tearing.
    pub(crate) fn may_export(&self, budget: &Budget) -> bool {
        budget.fits(self.setup.options.reserve) || !self.setup.options.beam_mistakes.is_empty()
    }

    /// If the budget does not fit: the figures, and settings that would.
    pub(crate) async fn shortfall(&self, budget: &Budget) -> Option<Advice> {
        let reserve = self.setup.options.reserve;
        if budget.fits(reserve) {
            return None;
        }
        let Budget { worst_frame_cycles: worst, available_cycles: available, .. } = budget;
        let reserved = (reserve > 0).then(|| format!(" + {reserve} reserved"));
        let tear =
            budget.first_torn_row.map(|row| format!(", and the picture tears from row {row}"));
        let figures = format!(
            "the worst {} frame takes {worst}{} of {available} cycles{}",
            budget.video.name(),
            reserved.unwrap_or_default(),
            tear.unwrap_or_default(),
        );
        let remedies = self.remedies(budget.video).await;
        Some(Advice::new(
            figures,
            if remedies.is_empty() { "" } else { ": {} would fit" },
            remedies,
        ))
    }

    /// Each concession that is enough by itself, or else as few together as it takes.
    async fn remedies(&self, video: VideoStandard) -> Vec<Vec<Choice>> {
        let (concessions, mut remedies) =
            (concessions(&self.setup.options, &self.level), Vec::new());
        for concession in &concessions {
            remedies.extend(self.mildest(&[], concession, video).await);
        }
        let mut made = Vec::new();
        for concession in concessions.iter().take_while(|_| remedies.is_empty()) {
            if !made.is_empty()
                && let Some(remedy) = self.mildest(&made, concession, video).await
            {
                return vec![remedy];
            }
            let utmost: Vec<_> = made.iter().chain(concession.last()).cloned().collect();
            made = if self.with(&utmost).is_some() { utmost } else { made };
        }
        if remedies.is_empty() { self.smaller_reserve(made, video).await } else { remedies }
    }

    /// The choices already `made`, and the first value of `concession` that fits with them.
    async fn mildest(
        &self,
        made: &[Choice],
        concession: &[Choice],
        video: VideoStandard,
    ) -> Option<Vec<Choice>> {
        let up_to = |at: usize| [made, &concession[at..=at]].concat();
        let (mut too_mild, mut enough) = (0, concession.len().checked_sub(1)?);
        if !self.fits(&up_to(enough), video).await {
            return None;
        }
        while too_mild < enough {
            let middle = usize::midpoint(too_mild, enough);
            if self.fits(&up_to(middle), video).await {
                enough = middle;
            } else {
                too_mild = middle + 1;
            }
        }
        Some(up_to(enough))
    }

    /// The last resort: what is left as things are, or else with every concession `made`.
    async fn smaller_reserve(&self, made: Vec<Choice>, video: VideoStandard) -> Vec<Vec<Choice>> {
        for mut choices in [Vec::new(), made] {
            let Some(plan) = self.with(&choices) else { continue };
            let budget = plan.measure(video).await;
            if budget.fits(0) {
                choices.push(RESERVE.to(budget.available_cycles - budget.worst_frame_cycles));
                return vec![choices];
            }
        }
        Vec::new()
    }

    async fn fits(&self, choices: &[Choice], video: VideoStandard) -> bool {
        let Some(plan) = self.with(choices) else { return false };
        plan.measure(video).await.fits(self.setup.options.reserve)
    }

    /// `None` if the choices do not go with the other settings.
    fn with(&self, choices: &[Choice]) -> Option<Self> {
        let mut setup = self.setup.clone();
        choices.iter().try_for_each(|choice| choice.apply(&mut setup.options)).ok()?;
        Self::new(setup, self.level.clone()).ok()
    }
}

/// For a budget that fits with `left_cycles` to spare, if that is too few for the first NTSC C64s.
pub(crate) fn old_chip_warning(video: VideoStandard, left_cycles: i64) -> Option<String> {
    const FEWER_CYCLES: i64 = 327;
    let is_tight = video == VideoStandard::Ntsc && (0..FEWER_CYCLES).contains(&left_cycles);
    is_tight
        .then(|| format!("not the old NTSC chip (6567R56A), which has {FEWER_CYCLES} cycles fewer"))
}

/// Those that are left to make, in the order in which they are combined.
fn concessions(options: &Options, level: &Level) -> Vec<Concession> {
    let scroller = &options.scroller;
    let once = |is_left: bool, setting: &'static Setting, value: &str| {
        Concession::from_iter(is_left.then(|| setting.to(value)))
    };
    let axis = if level.is_tall() { Axes::Y } else { Axes::X };
    let higher_panels = Layout::PANEL_ROWS.filter(|&rows| Some(rows) > options.panel);
    let all = [
        once(scroller.preset != Preset::Article, &PRESET, Preset::Article.name()),
        (0..scroller.stars).rev().map(|stars| STARS.to(stars)).collect(),
        once(!scroller.fixed_colour && scroller.preset != Preset::Fast, &FIXED_COLOUR, ON),
        once(scroller.axes == Axes::Both, &AXES, axis.name()),
        higher_panels.map(|rows| PANEL.to(rows)).collect(),
    ];
    all.into_iter().filter(|concession| !concession.is_empty()).collect()
}
