//! What a flight starts with.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::ship_art::ShipArt;
use crate::level::{Level, Position};
use crate::scroller::{
    Axes, BackdropSpeed, ColourScroll, Geometry, Layout, Mistake, PanelPlace, Preset,
};
use crate::sprite_art::SpriteArt;
use crate::vic::Colour;

/// How to fly. Start from [`Settings::default`] and change the fields that you need.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// How the scroll steps are packed into frames.
    pub preset: Preset,
    /// Start with multidirectional scrolling on. [`Axes::X`] refuses it, and [`Axes::Y`] implies it.
    pub multidirectional: bool,
    /// How many stars, up to [`Settings::MAX_STARS`]. The default is 24.
    pub stars: usize,
    /// How many layers the stars are shared out among, within [`Settings::STAR_LAYERS`]. The first layer
    /// stands still, the second moves at a quarter of the camera's speed, and the third at half.
    pub star_layers: u8,
    /// How fast the level's backdrop moves, if the level has one.
    pub backdrop_speed: BackdropSpeed,
    /// Chooses the stars' cells.
    pub seed: u32,
    /// One of the first eight colours. The default is white.
    pub star_colour: Colour,
    /// The level cell in the top left corner, clamped. With `None`, the level's own start is used.
    pub start: Option<Position>,
    /// Show the ship and its shadow. The motion is the same without them.
    pub ship: bool,
    /// Mistakes to make on purpose.
    pub mistakes: Vec<Mistake>,
    /// A fixed panel beside the playfield.
    pub panel: Option<Panel>,
    /// Which ways the engine can scroll.
    pub axes: Axes,
    /// Never scroll colour RAM: every cell has the level's main colour.
    pub fixed_colour: bool,
    /// Scroll colour RAM even if this level has one colour, for a game that loads other levels.
    pub scroll_colour: bool,
    /// A sheet of sprites, one of which is the ship. `None` is softscroll's own ship.
    pub sprite_art: Option<SpriteArt>,
    /// Which sprite of the sheet is the ship, from 0. `None` is the first that is not blank. The
    /// ship faces right as drawn, and is mirrored to face left. It shows with its overlay, or with
    /// a shadow if it has no overlay.
    pub ship_sprite: Option<usize>,
}

/// A fixed panel of 40 columns, with its own screen, charset, mode and colours.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Panel {
    /// How high it is, within [`Layout::PANEL_ROWS`].
    pub rows: u8,
    /// Where it is.
    pub at: PanelPlace,
    /// The level whose top left it shows. `None` is softscroll's own picture.
    pub art: Option<Arc<Level>>,
}

impl Panel {
    /// softscroll's own picture, at the bottom.
    pub fn new(rows: u8) -> Self {
        Self { rows, at: PanelPlace::Bottom, art: None }
    }
}

impl Settings {
    /// One star for each cell of the 38x24 window.
    pub const MAX_STARS: usize = 38 * 24;

    /// How many layers of stars there can be.
    pub const STAR_LAYERS: RangeInclusive<u8> = 1..=3;

    /// The layout that [`axes`](Self::axes) and [`panel`](Self::panel) make.
    ///
    /// # Errors
    ///
    /// If any setting is out of range, or two do not go together.
    pub fn layout(&self) -> Result<Layout, SettingsError> {
        use SettingsError::*;
        let panel = self.panel.as_ref().map(|panel| (panel.rows, panel.at));
        let layout = Layout::new(self.axes, panel).ok_or(match panel {
            Some((rows, _)) if !Layout::PANEL_ROWS.contains(&rows) => PanelRows(rows),
            _ => TopPanelNeedsAxesX(self.axes),
        })?;
        match (self.ship_sprite, self.sprite_art.as_ref().map(SpriteArt::count)) {
            (Some(_), None) => return Err(ShipSpriteWithoutArt),
            (Some(sprite), Some(sprites)) if sprite >= sprites => {
                return Err(NoSuchShipSprite { sprite, sprites });
            }
            _ => {}
        }
        let (stars, room) = (self.stars, Geometry::of(layout).star_cells().count());
        let problems = [
            (stars > room && room < Self::MAX_STARS, NoRoomForStars { stars, room }),
            (stars > Self::MAX_STARS, TooManyStars(stars)),
            (!Self::STAR_LAYERS.contains(&self.star_layers), StarLayers(self.star_layers)),
            (self.star_colour.selects_multicolour(), StarColour(self.star_colour)),
            (self.multidirectional && self.axes == Axes::X, MultidirectionalWithAxesX),
            (self.scroll_colour && self.fixed_colour, ScrollAndFixedColour),
            (
                self.scroll_colour && !self.preset.scrolls_colour(),
                PresetCannotScrollColour(self.preset),
            ),
        ];
        problems.into_iter().find(|(applies, _)| *applies).map_or(Ok(layout), |(_, it)| Err(it))
    }

    /// Call this only after [`Self::layout`] has accepted the settings.
    pub(super) fn ship_art(&self) -> ShipArt {
        self.sprite_art.as_ref().map_or_else(ShipArt::built_in, |sheet| {
            ShipArt::from_sheet(sheet, self.ship_sprite.unwrap_or_else(|| sheet.first_drawn()))
        })
    }

    pub(super) fn colour_scroll(&self) -> ColourScroll {
        match (self.fixed_colour, self.scroll_colour) {
            (true, _) => ColourScroll::Never,
            (false, true) => ColourScroll::Always,
            (false, false) => ColourScroll::IfItShows,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            preset: Preset::default(),
            multidirectional: false,
            stars: 24,
            star_layers: 1,
            backdrop_speed: BackdropSpeed::default(),
            seed: 1,
            star_colour: Colour::WHITE,
            start: None,
            ship: true,
            mistakes: Vec::new(),
            panel: None,
            axes: Axes::Both,
            fixed_colour: false,
            scroll_colour: false,
            sprite_art: None,
            ship_sprite: None,
        }
    }
}

/// A setting that is out of range, or two that do not go together.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// More stars than visible cells.
    #[error("{0} stars are too many: the window has cells for 0 to {max}", max = Settings::MAX_STARS)]
    TooManyStars(usize),
    /// A number outside [`Settings::STAR_LAYERS`].
    #[error("the stars have 1 to 3 layers, not {0}")]
    StarLayers(u8),
    /// A colour that would switch the star's cell to multicolour.
    #[error("colour {} would make stars two pixels wide: choose 0 to 7", .0.index())]
    StarColour(Colour),
    /// A panel of this many rows is outside [`Layout::PANEL_ROWS`].
    #[error("a panel has 1 to 12 rows, not {0}")]
    PanelRows(u8),
    /// A panel at the top, with these axes and not [`Axes::X`].
    #[error("a panel at the top needs a playfield that scrolls only sideways")]
    TopPanelNeedsAxesX(Axes),
    /// Multidirectional scrolling with [`Axes::X`].
    #[error("a playfield that scrolls only sideways cannot be multidirectional")]
    MultidirectionalWithAxesX,
    /// More stars than the playfield beside a panel has cells.
    #[error("{stars} stars are too many: this playfield has cells for 0 to {room}")]
    NoRoomForStars {
        /// How many were asked for.
        stars: usize,
        /// How many fit.
        room: usize,
    },
    /// Both `scroll_colour` and `fixed_colour`.
    #[error("colour cannot both scroll and be fixed")]
    ScrollAndFixedColour,
    /// `scroll_colour` with this preset, which has no time for it.
    #[error("the {} preset has no time to scroll colour", .0.name())]
    PresetCannotScrollColour(Preset),
    /// `ship_sprite` without `sprite_art`.
    #[error("the ship's sprite can only be chosen from a sheet of sprites")]
    ShipSpriteWithoutArt,
    /// `ship_sprite` is past the sheet's last sprite.
    #[error("there is no sprite {sprite} for the ship: the sheet has sprites 0 to {}", sprites - 1)]
    NoSuchShipSprite {
        /// Which was asked for.
        sprite: usize,
        /// How many the sheet has.
        sprites: usize,
    },
}
