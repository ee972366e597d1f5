//! The values in the columns of the table of settings.

use bitflags::bitflags;

use crate::request::role::Role;

/// The heading that a setting stands under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Scrolling,
    Stars,
    Level,
    Panel,
    Mistakes,
    /// What a game has beside its first level.
    Game,
    Export,
    Effects,
    /// What is on show. These have keys and buttons in place of controls.
    Show,
}

bitflags! {
    /// What a user may be doing when they give a setting.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Jobs: u8 {
        /// Playing in the window, or rendering frames.
        const SHOW = 1;
        const EXPORT = 2;
        const MEASURE = 4;
        /// Describing a level, or drawing its whole map.
        const DESCRIBE = 8;
    }

    /// The things on which a setting has an effect.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Subjects: u8 {
        const LEVEL = 1;
        /// The user's own `.prg`.
        const PROGRAM = 2;
        /// The starfields from DOS and the Amiga.
        const STARFIELD = 4;
    }
}

/// What else must be asked for, or a setting has no effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Needs {
    Nothing,
    Panel,
    Bullets,
    Cytron,
    /// A game other than the ship.
    Game,
    Ship,
    /// No level file of the user's.
    BuiltInLevel,
    /// The setting names a part of the file with this role, and means nothing for another file.
    File(Role),
}
