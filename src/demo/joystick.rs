//! The joystick in port 2.

use bitflags::bitflags;

bitflags! {
    /// The switches that are closed, in the bit order of `$dc00` (where closed reads as 0).
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Joystick: u8 {
        /// `U` in a script.
        const UP = 1;
        /// `D` in a script.
        const DOWN = 2;
        /// `L` in a script.
        const LEFT = 4;
        /// `R` in a script.
        const RIGHT = 8;
        /// `F` in a script. Each press toggles multidirectional scrolling.
        const FIRE = 16;
    }
}

const AXES: [(Joystick, Joystick); 2] =
    [(Joystick::LEFT, Joystick::RIGHT), (Joystick::UP, Joystick::DOWN)];

impl Joystick {
    /// -1, 0 or 1: horizontal, then vertical. Opposite keys cancel.
    pub(crate) fn pushes(self) -> [i8; 2] {
        AXES.map(|(back, forth)| i8::from(self.contains(forth)) - i8::from(self.contains(back)))
    }

    /// The keys that give these [`pushes`](Self::pushes).
    pub(crate) fn pushing(pushes: [i8; 2]) -> Self {
        let keys = AXES.into_iter().zip(pushes).filter(|&(_, push)| push != 0);
        keys.map(|((back, forth), push)| if push < 0 { back } else { forth }).collect()
    }
}
