//! The keyboard as a joystick. A short tap is kept until a step has read it.

use std::collections::VecDeque;

use softscroll::demo::Joystick;

const AXES: [Joystick; 3] =
    [Joystick::LEFT.union(Joystick::RIGHT), Joystick::UP.union(Joystick::DOWN), Joystick::FIRE];

#[derive(Default)]
pub(crate) struct Stick {
    /// The keys that are down now.
    pub(crate) held: Joystick,
    /// Presses that no step has seen yet, an entry for each step.
    taps: VecDeque<Joystick>,
}

impl Stick {
    pub(crate) fn tap(&mut self, key: Joystick) {
        match self.taps.back_mut() {
            Some(last) if !last.intersects(axes_of(key)) => *last |= key,
            _ => self.taps.push_back(key),
        }
    }

    pub(crate) fn forget_taps(&mut self) {
        self.taps.clear();
    }

    pub(crate) fn is_touched(&self) -> bool {
        !self.held.is_empty() || !self.taps.is_empty()
    }

    /// The keys for a step that follows one with `previous`.
    pub(crate) fn read(&mut self, previous: Joystick) -> Joystick {
        // A press of fire counts only if fire was up in the frame before.
        let must_wait =
            self.taps.front().is_some_and(|&tap| (tap & previous).contains(Joystick::FIRE));
        if must_wait {
            return self.held - Joystick::FIRE;
        }
        let tap = self.taps.pop_front().unwrap_or_default();
        tap | (self.held - axes_of(tap))
    }
}

fn axes_of(keys: Joystick) -> Joystick {
    AXES.into_iter().filter(|axis| axis.intersects(keys)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_after(taps: &[Joystick], held: Joystick) -> [Joystick; 4] {
        let (mut stick, mut keys) = (Stick { held, ..Stick::default() }, Joystick::empty());
        taps.iter().for_each(|&key| stick.tap(key));
        std::array::from_fn(|_| {
            keys = stick.read(keys);
            keys
        })
    }

    #[test]
    fn two_quick_presses_of_fire_toggle_twice() {
        let (fire, none) = (Joystick::FIRE, Joystick::empty());
        assert_eq!(read_after(&[fire, fire], none), [fire, none, fire, none]);
    }

    #[test]
    fn taps_make_a_diagonal_but_never_cancel() {
        let (up, left, right) = (Joystick::UP, Joystick::LEFT, Joystick::RIGHT);
        assert_eq!(read_after(&[up, left, right], right), [up | left, right, right, right]);
    }
}
