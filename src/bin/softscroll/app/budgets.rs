//! The budgets of the program that the request exports, measured a slice at a time.

use std::rc::Rc;

use softscroll::demo::{Demo, Step};
use softscroll::export::{Budget, MemoryBlock, VideoStandard};

use crate::request::job::Job;
use crate::request::verdict::Verdict;
use crate::request::{Advice, Export, LastProgram, Request};

#[derive(Default)]
pub(crate) struct Budgets {
    /// `None` while the request is refused.
    request: Option<Request>,
    /// `None` until the work has begun. An error is the reason why there is no program.
    export: Option<Result<Rc<Export>, Advice>>,
    measurements: Vec<Measurement>,
    memory: Vec<MemoryBlock>,
}

struct Measurement {
    video: VideoStandard,
    budget: Job<'static, Budget>,
    /// Starts once the budget is known.
    shortfall: Option<Job<'static, Option<Advice>>>,
}

pub(super) enum RasterTime<'a> {
    Measuring,
    Unknown {
        why: Advice,
    },
    /// The cycles of each step that this frame took.
    Known {
        budget: &'a Budget,
        steps: Vec<(Step, u32)>,
    },
}

impl Budgets {
    /// Starts measuring again if `request` may have other figures.
    pub(super) fn follow(&mut self, request: Option<&Request>) {
        let is_same = self.request.as_ref().zip(request).is_some_and(|(old, new)| {
            // The mode changes no figure, but a remedy may have to switch it off.
            let is_advice_same = old.values.multi == new.values.multi || self.all_fit();
            old.has_same_engine(new) && old.values.reserve == new.values.reserve && is_advice_same
        });
        if !is_same {
            *self = Self::default();
        }
        self.request = request.cloned();
    }

    /// Does one slice, and returns whether there was one to do. The figures come before the
    /// advice, and those of the standard in use come first.
    pub(super) fn work(&mut self, in_use: VideoStandard, last: &mut LastProgram) -> bool {
        let Some(request) = &self.request else { return false };
        let Some(export) = &self.export else {
            let export = self.export.insert(last.export(request).map(Rc::new));
            let videos = [VideoStandard::Pal, VideoStandard::Ntsc];
            let measure = |export| videos.map(|video| Measurement::new(export, video));
            self.measurements = export.iter().flat_map(measure).collect();
            self.memory = export.iter().flat_map(|it| it.program.memory()).collect();
            return true;
        };
        self.measurements.sort_by_key(|it| it.video != in_use);
        self.measurements.iter_mut().any(|it| it.budget.advance())
            || export.iter().any(|export| self.measurements.iter_mut().any(|it| it.advise(export)))
    }

    /// Why there are no figures, if there will be none.
    pub(crate) fn refusal(&self) -> Option<Advice> {
        let refused =
            || Advice::plain("There are no figures until the refused setting or file is fixed.");
        let error = self.export.as_ref().and_then(|export| export.as_ref().err());
        self.request.is_none().then(refused).or(error.cloned())
    }

    /// `None` while it is being measured. The problem has no remedy until that has been found.
    pub(crate) fn verdict(&self, video: VideoStandard) -> Option<Verdict> {
        let (budget, reserve) = (self.budget(video)?, self.request.as_ref()?.values.reserve);
        let advice = self.measurement(video)?.shortfall.as_ref().and_then(Job::result);
        let searching = || Advice::plain("looking for settings that fit");
        let problem = advice.cloned().unwrap_or_else(|| (!budget.fits(reserve)).then(searching));
        Some(Verdict { report: budget.report.clone(), reserve, problem })
    }

    /// The program's plan. It is empty until there is a program.
    pub(crate) fn memory(&self) -> &[MemoryBlock] {
        &self.memory
    }

    /// Whether the program may be given out. `None` while that is being measured.
    pub(crate) fn may_give_out(&self, video: VideoStandard) -> Option<bool> {
        match &self.export {
            _ if self.refusal().is_some() => Some(false),
            export => Some(export.as_ref()?.as_ref().ok()?.may_be_given_out(self.budget(video)?)),
        }
    }

    pub(super) fn raster_time(&self, demo: &Demo, video: VideoStandard) -> RasterTime<'_> {
        match (self.refusal(), self.budget(video)) {
            (Some(why), _) => RasterTime::Unknown { why },
            (_, None) => RasterTime::Measuring,
            (_, Some(budget)) => RasterTime::Known { budget, steps: budget.steps_in(demo) },
        }
    }

    fn all_fit(&self) -> bool {
        let fits = |it: &Measurement| self.verdict(it.video).is_some_and(|it| it.problem.is_none());
        self.measurements.iter().all(fits)
    }

    fn budget(&self, video: VideoStandard) -> Option<&Budget> {
        self.measurement(video)?.budget.result()
    }

    fn measurement(&self, video: VideoStandard) -> Option<&Measurement> {
        self.measurements.iter().find(|it| it.video == video)
    }
}

impl Measurement {
    fn new(export: &Rc<Export>, video: VideoStandard) -> Self {
        let export = Rc::clone(export);
        Self {
            video,
            budget: Job::new(async move { export.measure(video).await }),
            shortfall: None,
        }
    }

    fn advise(&mut self, export: &Rc<Export>) -> bool {
        let Some(budget) = self.budget.result() else { return false };
        let start = || {
            let (export, budget) = (Rc::clone(export), budget.clone());
            Job::new(async move { export.shortfall(&budget).await })
        };
        self.shortfall.get_or_insert_with(start).advance()
    }
}

/// The most cycles that a frame with these steps takes. Its parts are not all at their slowest in
/// the same frame, so their sum is limited to the slowest frame that was measured.
pub(super) fn frame_cycles(budget: &Budget, steps: &[(Step, u32)]) -> u32 {
    let always =
        budget.report.every_frame_cycles + budget.report.split_cycles + budget.report.music_cycles;
    let sum = always + steps.iter().map(|&(_, cycles)| cycles).sum::<u32>();
    sum.min(budget.report.worst_frame_cycles)
}
