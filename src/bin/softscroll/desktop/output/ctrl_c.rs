//! Makes Ctrl-C wait while files are being replaced.

use std::process;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// What a shell reports for a command that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

/// Ctrl-C ends the program only once the result is dropped.
pub(super) fn put_off() -> MutexGuard<'static, ()> {
    static BUSY: Mutex<()> = Mutex::new(());
    static ONCE: Once = Once::new();
    let exit = || {
        let _busy = BUSY.lock();
        process::exit(INTERRUPTED)
    };
    // This fails if our parent wants the signal ignored, and then so do we.
    ONCE.call_once(|| _ = ctrlc::try_set_handler(exit));
    BUSY.lock().unwrap_or_else(PoisonError::into_inner)
}
