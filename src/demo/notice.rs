//! Notices: why a flight may not look as the user expects.

use std::fmt;

use super::{Axes, Demo, Layout, PanelPlace};
use crate::level::{Level, Position};
use crate::vic::Colour;

/// Something that the user should know, although the level still plays. Its `Display` gives the
/// reason. A front end can add which of its own controls would help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// Under 1% of the level is sky, so hardly any star can show.
    NoSpace,
    /// The level leaves no code for the star's char.
    NoFreeCode,
    /// The level leaves codes for only so many layers of stars.
    TooFewCodesForLayers(usize),
    /// The backdrop is multicolour, so it cannot move by single pixels.
    BackdropWobbles,
    /// The stars and the background both have this colour.
    StarsLikeBackground(Colour),
    /// Colour RAM does not scroll, because of the `fast` preset or a setting. So a level of several
    /// colours is shown in this one colour.
    OneColour(Colour),
    /// Under 1% of the level is sky, and more would be if the sky were like this cell of the
    /// project.
    LikelierSky(Position),
    /// A star colour was chosen, but stars in a solid sky are holes. They show `$d021`, which has
    /// this colour.
    StarsAreHoles(Colour),
    /// The file uses chars that it does not have. They are drawn blank.
    MissingChar {
        /// The first such cell, counted from the whole project's corner.
        position: Position,
        /// The number of the missing char.
        char: u32,
    },
    /// The level has under 24 rows, which leaves room for a panel. Both layouts scroll only
    /// sideways, and show every row of it.
    RoomForPanel {
        /// The level's height in chars.
        level_rows: u32,
        /// The layout with the highest panel that fits below the level.
        below: Layout,
        /// The same with the panel above. That panel may be one row higher, and then only 6 lines
        /// of the level's last row show.
        above: Layout,
    },
}

impl Notice {
    /// The notice about a level's file, which applies whatever the settings are.
    pub fn about_file(level: &Level) -> Option<Self> {
        level.missing_char().map(|(position, char)| Self::MissingChar { position, char })
    }

    fn room_for_panel(level_rows: u32) -> Option<Self> {
        let layout = |screen_rows: u32, place| {
            let rows = screen_rows.saturating_sub(level_rows) as u8;
            Layout::new(Axes::X, Some((rows.min(*Layout::PANEL_ROWS.end()), place)))
        };
        let (below, above) = (layout(24, PanelPlace::Bottom)?, layout(25, PanelPlace::Top)?);
        Some(Self::RoomForPanel { level_rows, below, above })
    }
}

impl Demo {
    /// The notices for this level with the current settings.
    pub fn notices(&self) -> Vec<Notice> {
        let (level, stars) = (self.level(), &self.scroller.stars);
        let (wants_stars, sky) = (self.shows_stars() && !stars.cells.is_empty(), level.sky());
        let loses_colours = !self.scrolls_colour() && level.has_several_colours();
        let layers = self.layer_codes().count();
        let hole = level.backgrounds()[0];
        let is_chosen = stars.colour != Colour::WHITE && stars.colour != hole;
        [
            (
                wants_stars && level.lacks_sky(),
                level.likelier_sky().map_or(Notice::NoSpace, Notice::LikelierSky),
            ),
            (wants_stars && level.star_code().is_none(), Notice::NoFreeCode),
            (
                wants_stars && !sky.is_solid() && sky.colour == stars.colour,
                Notice::StarsLikeBackground(stars.colour),
            ),
            (wants_stars && sky.is_solid() && is_chosen, Notice::StarsAreHoles(hole)),
            (
                wants_stars && (1..=stars.moving.len()).contains(&layers),
                Notice::TooFewCodesForLayers(layers),
            ),
            (
                self.scroller.has_multicolour_backdrop() && self.scroller.geometry.scrolls()[0],
                Notice::BackdropWobbles,
            ),
            (loses_colours, Notice::OneColour(level.main_colour())),
        ]
        .into_iter()
        .filter_map(|(applies, notice)| applies.then_some(notice))
        .chain(Notice::about_file(level))
        .chain(Notice::room_for_panel(level.height()).filter(|_| self.layout().panel().is_none()))
        .collect()
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoSpace => out.write_str(
                "the level has almost no sky, so few stars can show: \
                 draw the sky with a blank char, or use a char of one colour and choose it as the sky",
            ),
            Self::LikelierSky(cell) => write!(
                out,
                "the level has almost no sky, so few stars can show: cell {cell} looks like the sky"
            ),
            Self::StarsAreHoles(colour) => write!(
                out,
                "stars in a solid sky are holes, so they are {} like $d021 and the star colour is ignored",
                colour.name()
            ),
            Self::MissingChar { position, char } => write!(
                out,
                "cell {position} uses char {char}, which the file does not have: such cells are blank"
            ),
            Self::NoFreeCode => out.write_str(
                "no free code for the star's char, so there are no stars: \
                 use at most 254 shapes besides the sky (62 in ECM)",
            ),
            Self::TooFewCodesForLayers(layers) => write!(
                out,
                "the level leaves a free code for only {layers} of the star layers, so the stars of the others do not show: use fewer shapes"
            ),
            Self::BackdropWobbles => out.write_str(
                "the backdrop is multicolour, so it moves sideways in steps of two pixels and shakes at some speeds: draw it in hires chars to keep it steady",
            ),
            Self::StarsLikeBackground(Colour::WHITE) => out.write_str(
                "white stars vanish on a white background: choose a star colour from 0 to 7",
            ),
            Self::StarsLikeBackground(colour) => write!(
                out,
                "stars vanish: the background is colour {} too; choose another star colour",
                colour.index()
            ),
            Self::OneColour(colour) => write!(
                out,
                "colour RAM does not scroll, so every cell has colour {}",
                colour.index()
            ),
            Self::RoomForPanel { level_rows, below, .. } => write!(
                out,
                "the level's height of {level_rows} leaves room for a panel of height {}",
                below.panel().map_or(0, |(rows, _)| rows)
            ),
        }
    }
}
