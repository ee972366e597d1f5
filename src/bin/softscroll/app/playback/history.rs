//! The latest states of something, to step back and forward through.

use std::collections::VecDeque;

/// Never empty, and never longer than its capacity.
pub(super) struct History<T> {
    states: VecDeque<T>,
    present: usize,
    capacity: usize,
}

impl<T> History<T> {
    pub(super) fn new(first: T, capacity: usize) -> Self {
        Self { states: VecDeque::from([first]), present: 0, capacity }
    }

    pub(super) fn present(&self) -> &T {
        &self.states[self.present]
    }

    /// The present and what led to it, newest first.
    pub(super) fn past(&self) -> impl Iterator<Item = &T> {
        self.states.range(..=self.present).rev()
    }

    /// The furthest that going forward can reach.
    pub(super) fn newest(&self) -> &T {
        &self.states[self.states.len() - 1]
    }

    pub(super) fn has_future(&self) -> bool {
        self.present + 1 < self.states.len()
    }

    /// Returns whether there was a state to go to.
    pub(super) fn back(&mut self) -> bool {
        let can = self.present > 0;
        self.present -= usize::from(can);
        can
    }

    /// Returns whether there was a state to go to.
    pub(super) fn forward(&mut self) -> bool {
        let can = self.has_future();
        self.present += usize::from(can);
        can
    }

    pub(super) fn forget_future(&mut self) {
        self.states.truncate(self.present + 1);
    }

    /// Makes `state` follow the present, in place of any future.
    pub(super) fn push(&mut self, state: T) {
        self.forget_future();
        if self.states.len() == self.capacity {
            self.states.pop_front();
        }
        self.present = self.states.len();
        self.states.push_back(state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_latest_states_are_kept() {
        let mut history = History::new(0, 3);
        (1..10).for_each(|state| history.push(state));
        assert_eq!(history.past().collect::<Vec<_>>(), [&9, &8, &7]);
        assert_eq!([history.back(), history.back(), history.back()], [true, true, false]);
    }

    #[test]
    fn a_push_replaces_the_future() {
        let mut history = History::new('a', 9);
        history.push('b');
        history.back();
        history.push('c');
        assert!(!history.forward());
        assert_eq!(history.past().collect::<String>(), "ca");
    }
}
