//! Reading a level or a program again whenever one of its files is saved.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::craft::ProgramFile;
use crate::desktop::failure::Result;
use crate::desktop::input::Inputs;
use crate::setup::LevelFile;

/// Polling follows editors that save by renaming, and works on network and shared folders.
const POLL: Duration = Duration::from_millis(50);

/// A file as it was read, by what it is for.
pub(crate) enum Save {
    Level(Result<LevelFile>),
    PanelArt(Result<LevelFile>),
    Program(Result<ProgramFile>),
}

pub(crate) struct Watch {
    saves: Receiver<Save>,
    /// The thread ends when this is dropped.
    _alive: Arc<()>,
}

impl Watch {
    /// `inputs` is what the first reading took.
    pub(crate) fn new(
        mut inputs: Inputs,
        read: impl Fn(&mut Inputs) -> Save + Send + 'static,
    ) -> Self {
        let ((sender, saves), alive) = (mpsc::channel(), Arc::new(()));
        let watcher = Arc::downgrade(&alive);
        thread::spawn(move || {
            while watcher.strong_count() > 0 {
                let has_changed = inputs.have_changed();
                // Also lets a quick save finish, so that its first half raises no error.
                thread::sleep(POLL);
                if has_changed {
                    inputs = Inputs::default();
                    _ = sender.send(read(&mut inputs));
                }
            }
        });
        Self { saves, _alive: alive }
    }

    /// The oldest save that has not been asked for yet.
    pub(crate) fn next_save(&self) -> Option<Save> {
        self.saves.try_recv().ok()
    }
}
