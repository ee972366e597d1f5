//! The model: ship, scroller and chip together. It takes a joystick, and advances by one frame.

mod autopilot;
mod joystick;
mod notice;
mod script;
mod settings;
mod ship;
pub(crate) mod ship_art;

use std::sync::Arc;

pub use crate::scroller::{
    Axes, BackdropSpeed, Buffer, Camera, Layout, Mistake, PanelPlace, Playfield, Preset, Star, Step,
};
pub use autopilot::Autopilot;
pub use joystick::Joystick;
pub use notice::Notice;
pub use script::{Command, Script, ScriptError};
pub use settings::{Panel, Settings, SettingsError};

use crate::level::{Level, Position};
use crate::scroller::{Axis, Scroller, Stars};
use crate::vic::{Chip, Frame, ScreenCell, ScreenCode};
use ship::Ship;

/// A flight over a level.
///
/// It is plain data: the same level, settings and joystick give the same frames everywhere, and a
/// clone (about 18 KiB; the level is shared) is a snapshot to rewind to.
#[derive(Clone, Debug)]
pub struct Demo {
    chip: Chip,
    pub(crate) scroller: Scroller,
    ship: Ship,
    multidirectional: bool,
    fire_was_down: bool,
}

impl Demo {
    pub(crate) fn ship_art(&self) -> &ship_art::ShipArt {
        &self.ship.art
    }

    /// The ship at rest, with the first frame already in the chip.
    pub fn new(level: impl Into<Arc<Level>>, settings: &Settings) -> Result<Self, SettingsError> {
        let layout = settings.layout()?;
        let level = level.into();
        let start = settings.start.unwrap_or(level.start());
        let stars = Stars::new(
            settings.stars,
            settings.star_layers.into(),
            settings.seed,
            settings.star_colour,
        );
        let mut demo = Self {
            chip: Chip::new(),
            scroller: Scroller::new(level, settings.preset, stars),
            ship: Ship::new(settings.ship_art().into(), settings.ship, layout.playfield()),
            multidirectional: settings.multidirectional,
            fire_was_down: false,
        };
        demo.scroller.mistakes.clone_from(&settings.mistakes);
        demo.scroller.backdrop_speed = settings.backdrop_speed;
        demo.scroller.colour_scroll = settings.colour_scroll();
        demo.scroller.panel_level = settings.panel.as_ref().and_then(|panel| panel.art.clone());
        demo.scroller.set_layout(layout);
        demo.apply(Command::Goto(start));
        demo.ship.art.install(&mut demo.chip, demo.scroller.geometry);
        demo.show_ship();
        Ok(demo)
    }

    /// Runs one frame, without allocating. A frame shows what the frame before prepared. So the
    /// effect of `joystick` shows after the next call, and the first call shows the ship at rest.
    pub fn step(&mut self, joystick: Joystick) {
        self.scroller.show(&mut self.chip);
        self.show_ship();

        let fire = joystick.contains(Joystick::FIRE);
        self.multidirectional ^= fire && !self.fire_was_down && self.layout().axes() == Axes::Both;
        self.fire_was_down = fire;

        let top_speed = self.scroller.preset.top_speed();
        let [across, down] = self.ship.steer(joystick, top_speed, self.is_multidirectional());
        let down = if self.is_multidirectional() { down } else { 0 };
        self.scroller.advance([across, down], &mut self.chip);
        self.ship.follow(self.scroller.axes.map(Axis::moved));
    }

    fn show_ship(&mut self) {
        self.ship.show(&mut self.chip, &self.scroller);
    }

    /// Draws the chip as it is now, without allocating.
    pub fn draw(&self, frame: &mut Frame) {
        self.chip.draw(frame);
    }

    /// Changes a setting in flight, and rebuilds the buffers and colour RAM at once.
    pub fn apply(&mut self, command: Command) {
        let scroller = &mut self.scroller;
        match command {
            Command::Preset(preset) => scroller.preset = preset,
            Command::Goto(cell) => scroller.place_camera(cell.into()),
            Command::Make(mistake) if scroller.mistakes.contains(&mistake) => {}
            Command::Make(mistake) => scroller.mistakes.push(mistake),
            Command::Fix(mistake) => scroller.mistakes.retain(|&made| made != mistake),
            Command::Stars(shown) => scroller.shows_stars = shown,
            Command::StarLayers(layers) => {
                let (fewest, most) = Settings::STAR_LAYERS.into_inner();
                scroller.stars.layers = layers.clamp(fewest, most).into();
                scroller.stars.place(scroller.geometry);
            }
            Command::Ship(shown) => {
                self.ship.visible = shown;
                ship_art::enable(&mut self.chip, shown);
            }
            Command::Layout(layout) => {
                self.ship.change_playfield(scroller.geometry.playfield, layout.playfield());
                scroller.set_layout(layout);
                self.chip = Chip::new();
                self.ship.art.install(&mut self.chip, scroller.geometry);
                self.ship.show(&mut self.chip, scroller);
            }
            Command::Sky(sky) => {
                let mut selection = scroller.level.selection().clone();
                selection.sky = Some(sky);
                if let Ok(level) = scroller.level.project().level(&selection) {
                    scroller.level = level.into();
                }
            }
        }
        scroller.rebuild(&mut self.chip);
    }

    /// Changes the level in flight. The camera stays where it is, if the new level is large enough.
    pub fn set_level(&mut self, level: impl Into<Arc<Level>>) {
        self.scroller.level = level.into();
        self.scroller.place_camera(self.camera());
        self.scroller.rebuild(&mut self.chip);
    }

    /// The level being flown over.
    pub fn level(&self) -> &Level {
        &self.scroller.level
    }

    /// The registers and memory that make this frame.
    pub fn chip(&self) -> &Chip {
        &self.chip
    }

    /// This frame's camera.
    pub fn camera(&self) -> Camera {
        self.scroller.camera()
    }

    /// Whether the camera waits at the edge of a cell in this frame, because the next buffer was
    /// not ready.
    pub fn held(&self) -> bool {
        self.scroller.axes.into_iter().any(Axis::was_held)
    }

    /// The preset in use.
    pub fn preset(&self) -> Preset {
        self.scroller.preset
    }

    /// Whether up and down move the camera, not just the ship.
    pub fn is_multidirectional(&self) -> bool {
        match self.layout().axes() {
            Axes::Both => self.multidirectional,
            Axes::X => false,
            Axes::Y => true,
        }
    }

    /// The axes and the panel in use.
    pub fn layout(&self) -> Layout {
        self.scroller.geometry.layout
    }

    /// The mistakes that are switched on.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.scroller.mistakes
    }

    /// Whether the stars are switched on.
    pub fn shows_stars(&self) -> bool {
        self.scroller.shows_stars
    }

    /// Whether the ship is switched on.
    pub fn shows_ship(&self) -> bool {
        self.ship.visible
    }

    /// Whether a star is a hole in a solid char, and not a dot in a blank one.
    pub fn has_solid_sky(&self) -> bool {
        self.level().sky().is_solid()
    }

    /// Whether step 4 moves colour RAM.
    pub fn scrolls_colour(&self) -> bool {
        self.scroller.scrolls_colour()
    }

    /// Every star, shown or hidden; none while they are switched off.
    pub fn stars(&self) -> impl Iterator<Item = Star> + '_ {
        self.scroller.all_stars(&self.chip).into_iter()
    }

    /// The char that is reserved for the stars, if the level leaves a code free.
    pub fn star_code(&self) -> Option<ScreenCode> {
        self.level().star_code()
    }

    /// How many layers the stars are shared out among.
    pub fn star_layers(&self) -> u8 {
        self.scroller.stars.layers as u8
    }

    /// The char of each layer of stars, the still one first. A level may leave too few codes for all.
    pub fn layer_codes(&self) -> impl Iterator<Item = ScreenCode> + use<> {
        self.level().free_codes().take(self.scroller.stars.moving.len() + 1)
    }

    /// The chars of the backdrop's block, row by row.
    pub fn backdrop_codes(&self) -> impl Iterator<Item = ScreenCode> + '_ {
        let cells = self.level().pattern().into_iter().flat_map(|pattern| &pattern.cells);
        cells.map(|cell| self.level().code_of(cell))
    }

    /// The level cell that a cell of the active buffer shows.
    pub fn position_under(&self, cell: ScreenCell) -> Position {
        self.scroller.under(self.scroller.corner(), cell)
    }

    /// The buffer that `$d018` points at.
    pub fn active_buffer(&self) -> Buffer {
        self.scroller.active
    }

    /// Whether the scroller took this step in this frame.
    pub fn took(&self, step: Step) -> bool {
        self.scroller.work.steps[step as usize]
    }

    /// Whether the scroller wrote this cell in this frame.
    pub fn wrote(&self, buffer: Buffer, cell: ScreenCell) -> bool {
        buffer != self.active_buffer()
            && self.scroller.work.written[cell.row()] >> cell.column() & 1 == 1
    }
}
