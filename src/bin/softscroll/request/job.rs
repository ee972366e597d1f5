//! Long work in short slices, so that a host without threads can draw frames in between.
//!
//! The work is an `async fn` that calls [`pause`] after each slice. It waits for nothing else.

use std::future;
use std::mem;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

pub(crate) enum Job<'a, T> {
    Running(Pin<Box<dyn Future<Output = T> + 'a>>),
    Done(T),
}

impl<'a, T> Job<'a, T> {
    pub(crate) fn new(work: impl Future<Output = T> + 'a) -> Self {
        Self::Running(Box::pin(work))
    }

    /// Does one slice, and returns whether there was one to do.
    pub(crate) fn advance(&mut self) -> bool {
        let Self::Running(work) = self else { return false };
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            *self = Self::Done(result);
        }
        true
    }

    pub(crate) fn result(&self) -> Option<&T> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }
}

/// Does all of the work at once.
pub(crate) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut job = Job::new(work);
    loop {
        job.advance();
        if let Job::Done(result) = job {
            return result;
        }
    }
}

pub(crate) async fn pause() {
    let mut is_over = false;
    future::poll_fn(
        |_| if mem::replace(&mut is_over, true) { Poll::Ready(()) } else { Poll::Pending },
    )
    .await;
}
