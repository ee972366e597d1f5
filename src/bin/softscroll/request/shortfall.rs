//! What to change if a program is too slow, found by measuring other programs.

use softscroll::demo::{Axes, Layout, Preset};
use softscroll::export::{Budget, SpriteCount, VideoStandard};

use super::advice::{Remedy, complete};
use super::setting::{
    AXES, BULLETS, FIXED_COLOUR, MISTAKE, PANEL, PLAIN_BULLETS, PRESET, RESERVE, SPRITES,
    STAR_LAYERS, STARS,
};
use super::{Advice, Change, Choice, Export, Request};

/// One way to save raster time: the values of a setting, with the smallest change first.
type Saving = Vec<Choice>;

/// If further levels add more cycles than this, they need other steps, and so other remedies.
const MOST_MARGIN: u32 = 200;

impl Export {
    /// If the budget does not fit: the figures, and settings that would.
    pub(crate) async fn shortfall(&self, budget: &Budget) -> Option<Advice> {
        let reserve = self.request.values.reserve;
        if budget.fits(reserve) {
            return None;
        }
        if let Some(stop) = budget.stop {
            return Some(Advice::plain(format!("this is a bug in softscroll: {stop}")));
        }
        let (worst, available) = (budget.report.worst_frame_cycles, budget.report.available_cycles);
        let reserved = (reserve > 0).then(|| format!(" and {reserve} reserved"));
        let tear = budget
            .report
            .torn_rows
            .first()
            .map(|row| format!(", and the picture tears from row {row}"));
        let is_late = budget.report.dropped_frames > 0 && worst <= available;
        let tear = tear.or(is_late.then(|| ", and some frames start too late".into()));
        let figures = format!(
            "the worst {} frame needs {worst} cycles{}, of the {available} that a frame has{}",
            budget.report.video.name(),
            reserved.unwrap_or_default(),
            tear.unwrap_or_default(),
        );
        let search = Search { request: &self.request, video: budget.report.video, margin: 0 };
        let remedies = search.quick_remedies(budget).await;
        let remedies = remedies.into_iter().flat_map(|it| complete(it, &self.request.values));
        Some(Advice::new(figures, ": {} would fit", remedies))
    }
}

struct Search<'a> {
    request: &'a Request,
    video: VideoStandard,
    /// Cycles that must be left beside the reserve.
    margin: u32,
}

impl Search<'_> {
    /// Packing levels and screens takes long, so the search is first made without them. A margin
    /// stands for what they add to the `budget`, and what it finds is then checked with them.
    async fn quick_remedies(&self, budget: &Budget) -> Vec<Remedy> {
        let mut request = self.request.clone();
        request.files.retain(|file| !file.role.is_repeated());
        let is_smaller = request.files.len() < self.request.files.len();
        let Some(export) = is_smaller.then(|| request.export().ok()).flatten() else {
            return self.remedies().await;
        };
        let left = export.measure(self.video).await.report.left_cycles();
        let margin = (left - budget.report.left_cycles()).try_into().unwrap_or(0);
        if margin > MOST_MARGIN {
            return self.remedies().await;
        }
        let mut remedies = Vec::new();
        for remedy in (Search { request: &request, margin, ..*self }).remedies().await {
            if self.fits(&remedy).await {
                remedies.push(remedy);
            }
        }
        if remedies.is_empty() { self.remedies().await } else { remedies }
    }

    /// Each saving that is enough by itself, or else one remedy of several. Mistakes go first.
    async fn remedies(&self) -> Vec<Remedy> {
        let mistakes = self.request.values.mistakes.iter();
        let fixes = mistakes.map(|it| MISTAKE.with(Change::Without(it.name().into())));
        let (fixes, savings) = (Vec::from_iter(fixes), savings(self.request));
        if !fixes.is_empty() && self.fits(&fixes).await {
            return vec![fixes];
        }
        let mut remedies = Vec::new();
        for saving in &savings {
            remedies.extend(self.smallest_change(&fixes, saving).await);
        }
        if remedies.is_empty() {
            remedies.extend(self.combined(&fixes, &savings).await);
        }
        remedies
    }

    /// Makes the largest change of each saving in turn, until a smaller change of the next one
    /// is enough.
    async fn combined(&self, fixes: &[Choice], savings: &[Saving]) -> Option<Remedy> {
        let mut made = fixes.to_vec();
        for saving in savings {
            if made.len() > fixes.len()
                && let Some(remedy) = self.smallest_change(&made, saving).await
            {
                return Some(remedy);
            }
            made.extend(saving.last().cloned());
            if self.export_with(&made).is_none() {
                made.pop();
            }
        }
        self.smaller_reserve([fixes.to_vec(), made]).await
    }

    /// The choices already `made`, and the first value of `saving` that fits with them.
    async fn smallest_change(&self, made: &[Choice], saving: &[Choice]) -> Option<Remedy> {
        let up_to = |at: usize| [made, &saving[at..=at]].concat();
        let (mut untried, mut enough) = (0, saving.len().checked_sub(1)?);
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

    /// If nothing else helps, this lowers the reserve to what is left with the first attempt that
    /// fits.
    async fn smaller_reserve(&self, attempts: [Remedy; 2]) -> Option<Remedy> {
        for mut choices in attempts {
            let budget = self.export_with(&choices)?.measure(self.video).await;
            if budget.fits(self.margin) {
                choices.push(RESERVE.to(budget.report.left_cycles() - i64::from(self.margin)));
                return Some(choices);
            }
        }
        None
    }

    async fn fits(&self, choices: &[Choice]) -> bool {
        let Some(export) = self.export_with(choices) else { return false };
        export
            .measure(self.video)
            .await
            .fits(export.request.values.reserve.saturating_add(self.margin))
    }

    /// `None` if the choices cannot go with the other settings.
    fn export_with(&self, choices: &[Choice]) -> Option<Export> {
        let mut request = self.request.clone();
        let choices = complete(choices.into(), &request.values)?;
        choices.iter().try_for_each(|choice| choice.apply(&mut request.values)).ok()?;
        request.export().ok()
    }
}

/// The savings that the request has not made yet, in the order in which they are combined.
fn savings(request: &Request) -> Vec<Saving> {
    let values = &request.values;
    let once = |is_left: bool, choice: Choice| Saving::from_iter(is_left.then_some(choice));
    let is_tall = request.level().is_ok_and(|level| level.is_tall());
    let axis = if is_tall { Axes::Y } else { Axes::X };
    let higher_panels = Layout::PANEL_ROWS.filter(|&rows| Some(rows) > values.panel);
    let sprites = values.sprites.unwrap_or_default();
    let fewer_sprites = SpriteCount::ALL.iter().rev().skip_while(|&&it| it != sprites).skip(1);
    let all = [
        once(values.preset() != Preset::Article, PRESET.to(Preset::Article.name())),
        (0..values.stars).rev().filter(|_| !values.no_stars).map(|it| STARS.to(it)).collect(),
        (1..values.star_layers).rev().map(|it| STAR_LAYERS.to(it)).collect(),
        once(values.bullets.is_some() && !values.plain_bullets, PLAIN_BULLETS.switched(true)),
        once(!values.fixed_colour && values.preset() != Preset::Fast, FIXED_COLOUR.switched(true)),
        once(values.axes() == Axes::Both, AXES.to(axis.name())),
        higher_panels.map(|rows| PANEL.to(rows)).collect(),
        fewer_sprites.map(|it| SPRITES.to(it.name())).collect(),
        (1..values.bullets.unwrap_or(0)).rev().map(|it| BULLETS.to(it)).collect(),
    ];
    all.into_iter().filter(|saving| !saving.is_empty()).collect()
}
