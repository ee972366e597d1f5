//! What to change if a program is too slow, found by measuring other programs.

use softscroll::demo::{Axes, Layout, Preset};
use softscroll::export::{Budget, VideoStandard};
use softscroll::level::Level;

use super::setting::{AXES, FIXED_COLOUR, ON, PANEL, PRESET, RESERVE, STARS, Setting};
use super::{Advice, Choice, Options, Plan};

/// Something that can be given up for raster time: a setting's values, from the mildest on.
type Concession = Vec<Choice>;
/// Choices that together make the program fit.
type Remedy = Vec<Choice>;

impl Plan {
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
        let remedies = Search { plan: self, video: budget.video }.remedies().await;
        let sentence = if remedies.is_empty() { "" } else { ": {} would fit" };
        Some(Advice::new(figures, sentence, remedies))
    }
}

struct Search<'a> {
    plan: &'a Plan,
    video: VideoStandard,
}

impl Search<'_> {
    /// Each concession that is enough by itself, or else one remedy of several.
    async fn remedies(&self) -> Vec<Remedy> {
        let concessions = concessions(&self.plan.setup.options, &self.plan.level);
        let mut remedies = Vec::new();
        for concession in &concessions {
            remedies.extend(self.mildest(&[], concession).await);
        }
        if remedies.is_empty() {
            remedies.extend(self.combined(&concessions).await);
        }
        remedies
    }

    /// Makes one concession after another in full, until part of the next is enough.
    async fn combined(&self, concessions: &[Concession]) -> Option<Remedy> {
        let mut made = Vec::new();
        for concession in concessions {
            if !made.is_empty()
                && let Some(remedy) = self.mildest(&made, concession).await
            {
                return Some(remedy);
            }
            made.extend(concession.last().cloned());
            if self.plan_with(&made).is_none() {
                made.pop();
            }
        }
        self.smaller_reserve(made).await
    }

    /// The choices already `made`, and the first value of `concession` that fits with them.
    async fn mildest(&self, made: &[Choice], concession: &[Choice]) -> Option<Remedy> {
        let up_to = |at: usize| [made, &concession[at..=at]].concat();
        let (mut untried, mut enough) = (0, concession.len().checked_sub(1)?);
        if !self.fits(&up_to(enough)).await {
            return None;
        }
        while untried < enough {
            let middle = usize::midpoint(untried, enough);
            if self.fits(&up_to(middle)).await {
                enough = middle;
            } else {
                untried = middle + 1;
            }
        }
        Some(up_to(enough))
    }

    /// The last resort: what is left as things are, or else with every concession `made`.
    async fn smaller_reserve(&self, made: Vec<Choice>) -> Option<Remedy> {
        for mut choices in [Vec::new(), made] {
            let budget = self.plan_with(&choices)?.measure(self.video).await;
            if budget.fits(0) {
                choices.push(RESERVE.to(budget.report.left_cycles()));
                return Some(choices);
            }
        }
        None
    }

    async fn fits(&self, choices: &[Choice]) -> bool {
        let Some(plan) = self.plan_with(choices) else { return false };
        plan.measure(self.video).await.fits(plan.setup.options.reserve)
    }

    /// `None` if the choices do not go with the other settings.
    fn plan_with(&self, choices: &[Choice]) -> Option<Plan> {
        let mut setup = self.plan.setup.clone();
        choices.iter().try_for_each(|choice| choice.apply(&mut setup.options)).ok()?;
        Plan::new(setup, self.plan.level.clone()).ok()
    }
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
