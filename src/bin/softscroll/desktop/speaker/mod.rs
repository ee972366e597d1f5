//! Plays the app's sound. The device is open only while there is something to play.

#[cfg_attr(any(windows, target_os = "macos"), path = "cpal.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "pulse.rs")]
mod device;

use std::collections::VecDeque;
use std::error::Error;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// The device is closed after this long without new samples. That also happens if it is unplugged.
/// The next samples then open whichever device is there.
const IDLE_TIME: Duration = Duration::from_secs(3);
/// When the samples run out, the last one shrinks by this factor each time, and so does not click.
const FADE_OUT: f32 = 0.99;

type DeviceError = Box<dyn Error + Send + Sync>;

#[derive(Default)]
pub(super) struct Speaker {
    queue: Queue,
    device: Option<OpenDevice>,
    has_failed: bool,
}

impl Speaker {
    /// How many samples wait. `None` if there is no device.
    pub(super) fn queued(&self) -> Option<usize> {
        (!self.has_failed).then(|| self.queue.lock().len())
    }

    /// Call once a refresh. If there is no device, it gives an error once.
    pub(super) fn play(&mut self, samples: Vec<i16>) -> Result<(), DeviceError> {
        if let Some(device) = self.device.take_if(|it| it.thread.is_finished()) {
            self.queue.lock().clear();
            let outcome = device.thread.join().unwrap_or(Err("the device has failed".into()));
            self.has_failed = outcome.is_err();
            return outcome;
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
            let _stream = device::open(Source { queue, last: 0 })?;
            while messages.recv_timeout(IDLE_TIME).is_ok() {}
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
