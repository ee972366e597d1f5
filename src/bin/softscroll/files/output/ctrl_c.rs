//! Makes Ctrl-C wait while files are being replaced.

use std::process;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// What a shell reports for a command that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

/// Until the returned guard is dropped, Ctrl-C does not end the program.
pub(super) fn delay() -> MutexGuard<'static, ()> {
    static BUSY: Mutex<()> = Mutex::new(());
    static ONCE: Once = Once::new();
    let exit = || {
        let _busy = BUSY.lock();
        process::exit(INTERRUPTED)
    };
    // This fails if the parent process has set the signal to be ignored. Then we ignore it too.
    ONCE.call_once(|| _ = ctrlc::try_set_handler(exit));
    BUSY.lock().unwrap_or_else(PoisonError::into_inner)
}
