//! Raster time: the exported program's measured budget, and this frame's share of it.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::thread;

use softscroll::demo::{Demo, Mistake, Preset, Settings, Step};
use softscroll::export::{Budget, Program, VideoStandard};

/// Empty while its thread is measuring. An error is the reason why there is no program.
type Slot = Arc<OnceLock<Result<Budget, String>>>;

/// The budgets of one level, each measured when it is first wanted.
pub(crate) struct Budgets {
    settings: Settings,
    video: VideoStandard,
    slots: HashMap<(Preset, Option<Mistake>), Slot>,
}

pub(crate) enum RasterTime<'a> {
    Measuring,
    Unknown {
        why: &'a str,
    },
    /// The cycles of each step that this frame took.
    Known {
        budget: &'a Budget,
        steps: Vec<(Step, u32)>,
    },
}

impl Budgets {
    pub(crate) fn new(settings: Settings, ntsc: bool) -> Self {
        let video = if ntsc { VideoStandard::Ntsc } else { VideoStandard::Pal };
        Self { settings, video, slots: HashMap::new() }
    }

    /// Call when the level changes.
    pub(crate) fn forget(&mut self) {
        self.slots.clear();
    }

    /// Starts measuring for `demo`'s present settings, unless that has been done.
    pub(crate) fn request(&mut self, demo: &Demo) {
        self.slots.entry(key(demo)).or_insert_with(|| {
            let (slot, mut settings) = (Slot::default(), self.settings.clone());
            (settings.preset, settings.mistakes) = (demo.preset(), demo.mistakes().to_vec());
            let (answer, demo, video) = (Arc::clone(&slot), demo.clone(), self.video);
            thread::spawn(move || {
                let program = Program::new(demo.level(), &settings);
                _ = answer.set(program.map(|it| it.measure(video)).map_err(|it| it.to_string()));
            });
            slot
        });
    }

    pub(crate) fn raster_time(&self, demo: &Demo) -> RasterTime<'_> {
        match self.slots.get(&key(demo)).and_then(|slot| slot.get()) {
            None => RasterTime::Measuring,
            Some(Err(why)) => RasterTime::Unknown { why },
            Some(Ok(budget)) => {
                let taken = Step::ALL.into_iter().filter(|&step| demo.took(step));
                let steps = taken.map(|step| (step, budget.step_cycles(step))).collect();
                RasterTime::Known { budget, steps }
            }
        }
    }
}

/// The most that a frame with these steps takes. The slowest cases of its parts need not coincide,
/// so their sum can pass the slowest frame that there is.
pub(crate) fn frame_cycles(budget: &Budget, steps: &[(Step, u32)]) -> u32 {
    let sum = budget.every_frame_cycles + steps.iter().map(|&(_, cycles)| cycles).sum::<u32>();
    sum.min(budget.worst_frame_cycles)
}

fn key(demo: &Demo) -> (Preset, Option<Mistake>) {
    (demo.preset(), demo.mistakes().first().copied())
}
