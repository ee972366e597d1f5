//! Reading a file again whenever it, or a binary that it names, is saved.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::files::input::Inputs;
use crate::request::File;

/// Polling follows editors that save by renaming, and works on network and shared folders.
const POLL: Duration = Duration::from_millis(50);

pub(crate) struct Watch {
    /// The file's role and path, without its content.
    pub(crate) file: File,
    saves: Receiver<File>,
    /// The thread ends when this is dropped.
    _alive: Arc<()>,
}

impl Watch {
    /// `inputs` has the paths that were read for the `file`.
    pub(crate) fn new(file: &File, mut inputs: Inputs) -> Self {
        let (role, path) = (file.role, file.path.clone());
        let ((sender, saves), alive) = (mpsc::channel(), Arc::new(()));
        let watcher = Arc::downgrade(&alive);
        thread::spawn(move || {
            while watcher.strong_count() > 0 {
                let has_changed = inputs.have_changed();
                // The wait also lets a quick save finish, so that a half-written file gives no
                // error.
                thread::sleep(POLL);
                if has_changed {
                    inputs = Inputs::default();
                    _ = sender.send(inputs.file(role, &path));
                }
            }
        });
        Self { file: File { content: None, ..file.clone() }, saves, _alive: alive }
    }

    /// The oldest save that has not been asked for yet.
    pub(crate) fn next_save(&self) -> Option<File> {
        self.saves.try_recv().ok()
    }
}
