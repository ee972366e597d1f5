//! A file that takes its name only once it is whole.
//!
//! Linux gives a draft no name at all. Elsewhere it has a hidden one, which Ctrl-C must remove.

use std::fs::File;
use std::io;
use std::path::Path;
use std::process;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak};

use atomic_write_file::AtomicWriteFile;

/// What a shell reports for a command that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

type Slot = Mutex<Option<AtomicWriteFile>>;

static DRAFTS: Mutex<Vec<Weak<Slot>>> = Mutex::new(Vec::new());
static UNINTERRUPTED: Mutex<()> = Mutex::new(());

/// Dropping it leaves the old file as it was.
pub(super) struct Draft(Arc<Slot>);

impl Draft {
    /// Also returns the file to write to.
    pub(super) fn of(path: &Path) -> io::Result<(Self, File)> {
        watch_for_ctrl_c();
        let mut drafts = lock(&DRAFTS);
        let draft = AtomicWriteFile::open(path)?;
        let (file, slot) = (draft.try_clone()?, Arc::new(Mutex::new(Some(draft))));
        drafts.retain(|other| other.strong_count() > 0);
        drafts.push(Arc::downgrade(&slot));
        Ok((Self(slot), file))
    }

    pub(super) fn commit(self) -> io::Result<()> {
        let mut slot = lock(&self.0);
        slot.take().ok_or(io::ErrorKind::Interrupted)?.commit()
    }
}

/// Ctrl-C waits until `work` is done.
pub(super) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    watch_for_ctrl_c();
    let _guard = lock(&UNINTERRUPTED);
    work()
}

fn watch_for_ctrl_c() {
    static ONCE: Once = Once::new();
    // This fails if our parent wants the signal ignored, and then so do we.
    ONCE.call_once(|| _ = ctrlc::try_set_handler(discard_all_and_exit));
}

fn discard_all_and_exit() {
    let (_guard, drafts) = (lock(&UNINTERRUPTED), lock(&DRAFTS));
    drafts.iter().filter_map(Weak::upgrade).for_each(|slot| drop(lock(&slot).take()));
    process::exit(INTERRUPTED);
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
