//! Plays the app's sound. The device is open only while there is something to play.

#[cfg_attr(any(windows, target_os = "macos"), path = "cpal.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "pulse.rs")]
mod device;

use std::collections::VecDeque;
use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The device is closed after this long without new samples, and at once if it is lost or is no
/// longer the default. The next samples then open whichever device is there.
const IDLE_TIME: Duration = Duration::from_secs(3);
/// After a device has failed to open, the next try comes this much later.
const RETRY_TIME: Duration = Duration::from_secs(2);
/// When the samples run out, the last one shrinks by this factor each time, and so does not click.
const FADE_OUT: f32 = 0.99;

type DeviceError = Box<dyn Error + Send + Sync>;

#[derive(Default)]
pub(super) struct Speaker {
    queue: Queue,
    device: Option<OpenDevice>,
    /// When the device last failed to open, unless it has played since.
    failed_at: Option<Instant>,
}

impl Speaker {
    /// How many samples wait. `None` if there is no device.
    pub(super) fn queued(&self) -> Option<usize> {
        self.failed_at
            .is_none_or(|then| then.elapsed() > RETRY_TIME)
            .then(|| self.queue.lock().len())
    }

    /// Call once a refresh. If there is no device, it gives an error once, and keeps trying.
    pub(super) fn play(&mut self, samples: Vec<i16>) -> Result<(), DeviceError> {
        if let Some(device) = self.device.take_if(|it| it.thread.is_finished()) {
            self.queue.lock().clear();
            let outcome = device.thread.join().unwrap_or(Err("the device has failed".into()));
            let is_news = self.failed_at.is_none();
            self.failed_at = outcome.is_err().then(Instant::now);
            return if is_news { outcome } else { Ok(()) };
        }
        if !samples.is_empty() {
            self.queue.lock().extend(samples);
            let device = self.device.get_or_insert_with(|| OpenDevice::new(self.queue.clone()));
            _ = device.keep_open.send(());
        }
        Ok(())
    }
}

/// Opening can be slow, so a thread does it. It holds the device for as long as it gets messages.
struct OpenDevice {
    keep_open: Sender<()>,
    thread: JoinHandle<Result<(), DeviceError>>,
}

impl OpenDevice {
    fn new(queue: Queue) -> Self {
        let (keep_open, messages) = mpsc::channel();
        let thread = thread::spawn(move || {
            let is_lost = Arc::new(AtomicBool::new(false));
            let flag = Arc::clone(&is_lost);
            let _stream = device::open(Source { queue, last: 0 }, move || {
                flag.store(true, Ordering::Relaxed)
            })?;
            while messages.recv_timeout(IDLE_TIME).is_ok() && !is_lost.load(Ordering::Relaxed) {}
            Ok(())
        });
        Self { keep_open, thread }
    }
}

#[derive(Clone, Default)]
struct Queue(Arc<Mutex<VecDeque<i16>>>);

impl Queue {
    fn lock(&self) -> MutexGuard<'_, VecDeque<i16>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The side of the queue that the device reads from.
struct Source {
    queue: Queue,
    last: i16,
}

impl Source {
    /// There is always a next sample, even when the queue is empty.
    fn samples(&mut self) -> impl Iterator<Item = i16> {
        let (mut queue, last) = (self.queue.lock(), &mut self.last);
        std::iter::repeat_with(move || {
            *last = queue.pop_front().unwrap_or((f32::from(*last) * FADE_OUT) as i16);
            *last
        })
    }
}
