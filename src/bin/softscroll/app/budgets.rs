//! The exported program's budgets for the present settings, measured a slice at a time.

use std::rc::Rc;

use softscroll::demo::{Demo, Step};
use softscroll::export::{Budget, VideoStandard};
use softscroll::level::Level;

use crate::setup::job::Job;
use crate::setup::{Advice, Options, Plan, Setup};

#[derive(Default)]
pub(crate) struct Budgets {
    /// What they are for. `None` until they are first wanted.
    options: Option<Options>,
    /// An error is the reason why there is no program.
    plan: Option<Result<Rc<Plan>, Advice>>,
    /// The standard in use comes first.
    verdicts: Vec<Verdict>,
}

struct Verdict {
    video: VideoStandard,
    budget: Job<'static, Budget>,
    /// Starts once the budget is known.
    shortfall: Option<Job<'static, Option<Advice>>>,
}

pub(super) enum RasterTime<'a> {
    Measuring,
    Unknown {
        why: &'a Advice,
    },
    /// The cycles of each step that this frame took.
    Known {
        budget: &'a Budget,
        steps: Vec<(Step, u32)>,
    },
}

impl Budgets {
    /// Starts again if the options are not the last ones.
    pub(super) fn request(&mut self, level: &Level, mut setup: Setup) {
        // None of these changes the figures.
        (setup.options.effect, setup.options.effects, setup.options.assembler) = Default::default();
        setup.options.scroller.multidirectional = false;
        if self.options.as_ref() == Some(&setup.options) {
            return;
        }
        let options = setup.options.clone();
        let plan = Plan::new(setup, level.clone()).map(Rc::new);
        let mut videos = [VideoStandard::Pal, VideoStandard::Ntsc];
        videos.sort_by_key(|&video| video != options.video());
        let verdicts = plan.iter().flat_map(|plan| videos.map(|video| Verdict::new(plan, video)));
        *self = Self { verdicts: verdicts.collect(), options: Some(options), plan: Some(plan) };
    }

    /// Does one slice, the figures before the advice, and returns whether there was one to do.
    pub(super) fn work(&mut self) -> bool {
        let Some(Ok(plan)) = &self.plan else { return false };
        self.verdicts.iter_mut().any(|verdict| verdict.budget.advance())
            || self.verdicts.iter_mut().any(|verdict| verdict.advise(plan))
    }

    pub(crate) fn plan(&self) -> Option<Result<&Plan, &Advice>> {
        self.plan.as_ref().map(Result::as_deref)
    }

    /// `None` while it is being measured.
    pub(crate) fn budget(&self, video: VideoStandard) -> Option<&Budget> {
        self.verdict(video)?.budget.result()
    }

    /// What to change, once that is known of a budget that does not fit.
    pub(crate) fn shortfall(&self, video: VideoStandard) -> Option<&Advice> {
        self.verdict(video)?.shortfall.as_ref()?.result()?.as_ref()
    }

    pub(super) fn raster_time(&self, demo: &Demo) -> RasterTime<'_> {
        match (self.plan(), self.verdicts.first().and_then(|it| it.budget.result())) {
            (Some(Err(why)), _) => RasterTime::Unknown { why },
            (_, None) => RasterTime::Measuring,
            (_, Some(budget)) => {
                let taken = Step::ALL.into_iter().filter(|&step| demo.took(step));
                let steps = taken.map(|step| (step, budget.step_cycles(step))).collect();
                RasterTime::Known { budget, steps }
            }
        }
    }

    fn verdict(&self, video: VideoStandard) -> Option<&Verdict> {
        self.verdicts.iter().find(|verdict| verdict.video == video)
    }
}

impl Verdict {
    fn new(plan: &Rc<Plan>, video: VideoStandard) -> Self {
        let plan = Rc::clone(plan);
        Self { video, budget: Job::new(async move { plan.measure(video).await }), shortfall: None }
    }

    fn advise(&mut self, plan: &Rc<Plan>) -> bool {
        let Some(budget) = self.budget.result() else { return false };
        let start = || {
            let (plan, budget) = (Rc::clone(plan), budget.clone());
            Job::new(async move { plan.shortfall(&budget).await })
        };
        self.shortfall.get_or_insert_with(start).advance()
    }
}

/// The most that a frame with these steps takes. The slowest cases of its parts need not coincide,
/// so their sum can pass the slowest frame that there is.
pub(super) fn frame_cycles(budget: &Budget, steps: &[(Step, u32)]) -> u32 {
    let always =
        budget.every_frame_cycles + budget.report.split_cycles + budget.report.music_cycles;
    let sum = always + steps.iter().map(|&(_, cycles)| cycles).sum::<u32>();
    sum.min(budget.worst_frame_cycles)
}
