//! The double-buffered scroller. It touches the chip only as a C64 program could, and
//! `src/engine` is that program.
//!
//! Each frame is [`Scroller::show`], which makes visible what the last frame prepared, then
//! [`Scroller::advance`], which moves the camera and works on the hidden buffer.

mod backdrop;
mod buffer;
mod camera;
mod geometry;
mod layers;
mod layout;
mod mistake;
mod panel;
mod preset;
mod star_places;
mod stars;
mod steps;

use std::sync::Arc;

pub use backdrop::BackdropSpeed;
pub use buffer::Buffer;
pub(crate) use buffer::{BANK, BLANK_SPRITE, CHARSET, PANEL_CHARSET, PANEL_SCREEN};
pub use camera::Camera;
pub(crate) use camera::{Axis, Direction};
pub use geometry::Playfield;
pub(crate) use geometry::{Geometry, Split};
pub use layout::{Axes, Layout, PanelPlace};
pub use mistake::Mistake;
pub(crate) use panel::PanelArt;
pub use preset::{Preset, Step};
pub use star_places::Star;
pub(crate) use star_places::Stars;

use crate::level::{Level, Position, SOLID};
use crate::vic::{Chip, Colour, Display, MemoryPointers, ScreenCell};
use steps::EdgeColours;

/// The work done so far on the inactive buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Build {
    /// Where the cell that is being built lies, seen from the active buffer's cell.
    direction: Direction,
    frames_done: usize,
}

/// What the scroller did in this frame. The inspector shows it; the scroller does not use it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Work {
    pub(crate) steps: [bool; Step::ALL.len()],
    /// For each row of the inactive buffer, a bit for each column written.
    pub(crate) written: [u64; ScreenCell::ROWS],
}

/// Whether step 4 moves colour RAM, if the preset has time for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColourScroll {
    Never,
    IfItShows,
    Always,
}

#[derive(Clone, Debug)]
pub(crate) struct Scroller {
    pub(crate) level: Arc<Level>,
    pub(crate) preset: Preset,
    pub(crate) geometry: Geometry,
    pub(crate) panel: Option<Arc<PanelArt>>,
    /// The level that the panel's picture comes from, or `None` for our own picture.
    pub(crate) panel_level: Option<Arc<Level>>,
    pub(crate) colour_scroll: ColourScroll,
    pub(crate) mistakes: Vec<Mistake>,
    pub(crate) stars: Stars,
    pub(crate) shows_stars: bool,
    pub(crate) backdrop_speed: BackdropSpeed,
    /// Horizontal, then vertical.
    pub(crate) axes: [Axis; 2],
    pub(crate) active: Buffer,
    pub(crate) work: Work,
    build: Option<Build>,
    edge_colours: EdgeColours,
}

impl Scroller {
    /// A scroller that has drawn nothing yet: call [`Self::set_layout`], then [`Self::rebuild`].
    pub(crate) fn new(level: Arc<Level>, preset: Preset, stars: Stars) -> Self {
        let geometry = Geometry::of(Layout::default());
        Self {
            axes: Axis::pair_in(geometry, &level, Camera::default()),
            level,
            preset,
            geometry,
            panel: None,
            panel_level: None,
            colour_scroll: ColourScroll::IfItShows,
            mistakes: Vec::new(),
            stars,
            shows_stars: true,
            backdrop_speed: BackdropSpeed::default(),
            active: Buffer::A,
            work: Work::default(),
            build: None,
            edge_colours: [Colour::BLACK; _],
        }
    }

    pub(crate) fn camera(&self) -> Camera {
        let [x, y] = self.axes.map(Axis::shown);
        Camera { x, y }
    }

    /// Moves the camera at once, as near as the level allows. Call [`Self::rebuild`] afterwards.
    pub(crate) fn place_camera(&mut self, camera: Camera) {
        self.axes = Axis::pair_in(self.geometry, &self.level, camera);
        self.build = None;
    }

    /// Keeps the camera, as nearly as the layout allows. Call [`Self::rebuild`] afterwards.
    pub(crate) fn set_layout(&mut self, layout: Layout) {
        self.geometry = Geometry::of(layout);
        self.stars.place(self.geometry);
        let art = |(rows, _)| PanelArt::new(rows, self.panel_level.as_deref()).into();
        self.panel = layout.panel().map(art);
        self.place_camera(self.camera());
    }

    /// Writes the whole picture again, which takes a real C64 several frames. A move that is
    /// already prepared still happens, so the scrolling stays smooth.
    pub(crate) fn rebuild(&mut self, chip: &mut Chip) {
        let work = self.work.clone();
        if let Some(panel) = &self.panel {
            panel.install(self.geometry, chip);
        }
        buffer::charset_mut(chip).copy_from_slice(self.level.charset());
        if self.repaints_sky() {
            buffer::charset_mut(chip)[0] = SOLID;
        }
        self.draw_whole_screen(chip);
        self.put_layers(chip);
        if let Some(build) = &mut self.build {
            build.frames_done = self.preset.build_frames().len();
            let direction = build.direction;
            for &step in self.preset.build_frames().iter().copied().flatten() {
                self.run(step, direction, chip);
            }
        }
        // The inspector must not show the rebuild as steps of this frame.
        self.work = work;
        self.write_registers(chip);
    }

    /// Starts a frame: flips if the camera has entered another cell, then writes the registers.
    pub(crate) fn show(&mut self, chip: &mut Chip) {
        self.work = Work::default();
        self.lift_layers(chip);
        let direction = self.axes.each_mut().map(Axis::show);
        if direction != [0, 0] {
            self.build = None;
            self.run(Step::Flip, direction, chip);
        }
        self.put_layers(chip);
        self.write_registers(chip);
    }

    /// Tries to move the camera by `speeds` pixels for the next frame.
    pub(crate) fn advance(&mut self, speeds: [i8; 2], chip: &mut Chip) {
        for (axis, scrolls) in self.geometry.scrolls().into_iter().enumerate() {
            self.axes[axis].aim(if scrolls { speeds[axis] } else { 0 });
        }
        let colour_took_the_frame =
            self.work.steps[Step::Flip as usize] && self.preset.scrolls_colour();
        if !colour_took_the_frame {
            self.plan_build();
            self.continue_build(chip);
        }
        let ready = self.ready_direction();
        for (axis, prepared) in self.axes.iter_mut().zip(ready) {
            if axis.crossing() != prepared {
                axis.hold();
            }
        }
    }

    /// Keeps the current build while the camera moves in its direction. Otherwise starts a build
    /// for the cell that the camera will be in when the build ends.
    fn plan_build(&mut self) {
        let headings = self.axes.map(Axis::heading);
        if self.build.is_some_and(|build| leads_to(headings, build.direction)) {
            return;
        }
        // A move along one axis can reach only one cell, so it is safe to assume top speed.
        let is_straight = headings.contains(&0);
        let later_frames = self.preset.build_frames().len() as i8 - 1;
        let direction = self.axes.map(|axis| {
            let fastest = axis.heading() * self.preset.top_speed() as i8;
            axis.crossing_after(later_frames * if is_straight { fastest } else { axis.moved() })
        });
        self.build = (direction != [0, 0]).then_some(Build { direction, frames_done: 0 });
    }

    fn continue_build(&mut self, chip: &mut Chip) {
        let Some(build) = &mut self.build else { return };
        let Some(&steps) = self.preset.build_frames().get(build.frames_done) else { return };
        build.frames_done += 1;
        let direction = build.direction;
        for &step in steps {
            self.run(step, direction, chip);
        }
    }

    /// The direction in which the camera may leave its cell now. The build must be finished, and
    /// the camera must cross on every axis that the build was made for.
    fn ready_direction(&self) -> Direction {
        let crossings = self.axes.map(Axis::crossing);
        self.build
            .filter(|build| build.frames_done == self.preset.build_frames().len())
            .map(|build| build.direction)
            .filter(|&direction| leads_to(crossings, direction))
            .unwrap_or([0, 0])
    }

    /// XSCROLL and YSCROLL.
    fn scroll(&self) -> [u8; 2] {
        [0, 1].map(|axis| self.geometry.fixed_scroll[axis].unwrap_or(self.axes[axis].scroll()))
    }

    fn write_registers(&self, chip: &mut Chip) {
        let (level, scroll) = (&self.level, self.scroll());
        let memory = MemoryPointers::new(self.active.offset(), CHARSET);
        let playfield = Display::text(level.mode(), memory, level.backgrounds())
            .scrolled(scroll)
            .opened(self.geometry.wide_open());
        chip.registers.set_display(playfield);
        if let Some(panel) = &self.panel {
            chip.changes = panel.changes(self.geometry, playfield);
        }
        self.write_star_glyph(scroll, chip);
        self.move_backdrop(chip);
    }

    /// The level cell in the top left corner of the playfield.
    pub(crate) fn corner(&self) -> Position {
        let Camera { x, y } = self.camera();
        Position { column: x / 8, row: y / 8 }
    }

    /// Whether step 4 moves colour RAM. A level of one colour does not need that, unless a mistake
    /// leaves stars behind.
    pub(crate) fn scrolls_colour(&self) -> bool {
        let has_star_mistake = self.mistakes.iter().any(|mistake| !mistake.needs_the_beam());
        self.preset.scrolls_colour()
            && match self.colour_scroll {
                ColourScroll::Never => false,
                ColourScroll::IfItShows => self.level.has_several_colours() || has_star_mistake,
                ColourScroll::Always => true,
            }
    }

    /// When colour RAM scrolls, a star's colour moves on to other cells of the sky. To hide that, a
    /// solid sky is drawn like the stars' cells: solid and hires, which gives the same pixels.
    pub(crate) fn repaints_sky(&self) -> bool {
        let has_holes = self.level.sky().is_solid() && self.level.star_code().is_some();
        has_holes && self.scrolls_colour() && !self.makes(Mistake::StarColour)
    }

    /// Whether a sprite behind the foreground would show over the sky, but not over a star's cell.
    pub(crate) fn stars_cut_sprites(&self) -> bool {
        let sky = self.level.sky();
        let is_background = sky.glyph.iter().all(|row| row & 0xaa == 0);
        sky.is_solid() && is_background && !self.repaints_sky()
    }

    fn makes(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }
}

/// Whether `motion` goes the way of `direction` on every axis that `direction` uses.
fn leads_to(motion: Direction, direction: Direction) -> bool {
    motion.into_iter().zip(direction).all(|(moving, needed)| needed == 0 || moving == needed)
}
