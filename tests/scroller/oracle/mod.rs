//! What the window should show, and the three properties that compare a frame with it.
//!
//! Together they are the star rule: the open window equals the level at the camera, plus one pixel
//! for each star whose cell is space. They use only a `Demo`'s pixels, camera and preset.

mod backdrop;
mod stars;

use std::borrow::Cow;
use std::cell::RefCell;
use std::ops::Range;

use softscroll::demo::{Camera, Demo, Preset, Settings};
use softscroll::level::{Level, Position};
use softscroll::vic::Frame;

use crate::support::depth::Depth;
use crate::support::sha256;
use crate::support::window::Window;
use crate::support::worlds::{Cell, Recipe, World};
use backdrop::Backdrop;
pub(crate) use stars::sky;

/// The pixels of the frame that the border leaves open in the default layout.
pub(crate) const OPEN_X: Range<usize> = 7..311;
pub(crate) const OPEN_Y: Range<usize> = 4..196;

/// An (x, y) of the frame.
pub(crate) type Pixel = (usize, usize);

/// Says how a frame breaks the property, if it does.
pub(crate) type Property = fn(&Oracle, &Sight) -> Result<(), String>;

pub(crate) struct Oracle {
    window: Window,
    fixed_colour: bool,
    /// The width of the pictures, in pixels. They are at least as large as the window. A level that
    /// wraps is drawn on past its seams.
    width: usize,
    picture: Vec<u8>,
    picture_in_one_colour: Vec<u8>,
    /// By cell, row by row.
    is_space: Vec<bool>,
    /// The stars of each layer, while the camera is at 0,0.
    layers: Vec<Vec<Pixel>>,
    star_colour: u8,
    one_colour: u8,
    /// The level's size in pixels, on the axes on which it repeats.
    laps: [Option<u32>; 2],
    backdrop: Option<Backdrop>,
    /// By cell, like `is_space`: a cell that has a char of the backdrop, and its place in the block.
    backdrop_cells: Vec<Option<(Cell, usize)>>,
}

/// A frame, and all that the oracle is told about it.
pub(crate) struct Sight {
    pub(crate) frame: Frame,
    camera: Camera,
    /// The camera's place, with every lap that it has flown.
    travel: [i64; 2],
    preset: Preset,
}

impl Sight {
    pub(crate) fn of(demo: &Demo) -> Self {
        // Drawing over the last frame is quicker, and shows if anything of it is left.
        thread_local!(static FRAME: RefCell<Frame> = RefCell::default());
        let frame = FRAME.with_borrow_mut(|frame| {
            demo.draw(frame);
            frame.clone()
        });
        let camera = demo.camera();
        Self { frame, camera, travel: [camera.x.into(), camera.y.into()], preset: demo.preset() }
    }

    pub(crate) fn at(&self, (x, y): Pixel) -> u8 {
        self.frame.pixels()[y * Frame::WIDTH + x]
    }

    /// The open pixels that are not black.
    pub(crate) fn lit(&self) -> Vec<Pixel> {
        let open = OPEN_Y.flat_map(|y| OPEN_X.map(move |x| (x, y)));
        open.filter(|&pixel| self.at(pixel) != 0).collect()
    }
}

impl Oracle {
    pub(crate) fn new(world: &World, depth: Depth, settings: &Settings) -> Self {
        let (one_colour, laps) = (world.one_colour(), depth.laps(world));
        let on_map = |x: u32, y: u32| [0, 1].map(|it| [x, y][it] % laps[it].unwrap_or(u32::MAX));
        let map_cell = |column, row| on_map(8 * column, 8 * row).map(|pixel| pixel / 8);
        let mut oracle = Self::from_pixels(
            [0, 1].map(|axis| world.size()[axis] + laps[axis].map_or(0, |_| [40, 25][axis])),
            |x, y| {
                let [x, y] = on_map(x, y);
                [None, Some(one_colour)].map(|colour| world.pixel(x, y, colour))
            },
            |column, row| {
                let [column, row] = map_cell(column, row);
                world.is_space(column, row)
            },
            settings,
        );
        oracle.backdrop =
            depth.backdrop.map(|it| Backdrop::new(world, it, settings.backdrop_speed));
        let columns = oracle.width as u32 / 8;
        let cells =
            (0..oracle.is_space.len() as u32).map(|at| map_cell(at % columns, at / columns));
        oracle.backdrop_cells =
            cells.map(|[column, row]| oracle.backdrop.as_ref()?.place_of(column, row)).collect();
        Self { one_colour, laps, ..oracle }.with_holes(world.hole_colour())
    }

    /// The frame that follows `last`. A camera that seems to leap by nearly a lap has crossed a seam.
    pub(crate) fn next_sight(&self, last: &Sight, demo: &Demo) -> Sight {
        let mut sight = Sight::of(demo);
        for (axis, lap) in self.laps.into_iter().enumerate() {
            let Some(lap) = lap.map(i64::from) else { continue };
            let moved =
                (sight.travel[axis] - last.travel[axis] + lap / 2).rem_euclid(lap) - lap / 2;
            sight.travel[axis] = last.travel[axis] + moved;
        }
        sight
    }

    /// For a level that no [`World`] describes. Its picture is trusted only if it has the SHA-256
    /// that another program gave it. It cannot judge the `fast` preset's colour.
    pub(crate) fn from_map(level: &Level, hash: &str, settings: &Settings) -> Self {
        let row = |y| level.pixel_row(y).flatten().collect();
        let rows: Vec<Vec<u8>> = (0..=8 * level.height()).map(row).collect();
        assert_eq!(sha256(&rows[..rows.len() - 1].concat()), hash);
        let outside = rows[rows.len() - 1][0];
        let pixel = |x, y| rows.get(y as usize).and_then(|row| row.get(x as usize));
        Self::from_pixels(
            [level.width(), level.height()],
            |x, y| [*pixel(x, y).unwrap_or(&outside); 2],
            |column, row| level.is_space(Position { column, row }),
            settings,
        )
    }

    fn from_pixels(
        [columns, rows]: [u32; 2],
        pixel: impl Fn(u32, u32) -> [u8; 2],
        is_space: impl Fn(u32, u32) -> bool,
        settings: &Settings,
    ) -> Self {
        let grid = |width, height| (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)));
        let (columns, rows) = (columns.max(40), rows.max(25));
        let (picture, picture_in_one_colour) =
            grid(8 * columns, 8 * rows).map(|(x, y)| pixel(x, y).into()).unzip();
        Self {
            window: Window::of(settings),
            fixed_colour: settings.fixed_colour,
            width: 8 * columns as usize,
            picture,
            picture_in_one_colour,
            is_space: grid(columns, rows).map(|(column, row)| is_space(column, row)).collect(),
            layers: stars::layers(settings),
            one_colour: 0,
            laps: [None; 2],
            backdrop: None,
            backdrop_cells: Vec::new(),
            star_colour: settings.star_colour.index(),
        }
    }

    /// For a solid sky, whose stars show this colour.
    pub(crate) fn with_holes(self, colour: Option<u8>) -> Self {
        Self { star_colour: colour.unwrap_or(self.star_colour), ..self }
    }

    /// For a level that leaves no code for the star.
    pub(crate) fn without_stars(self) -> Self {
        self.with_only_layers(0)
    }

    /// For a level that leaves codes for only so many layers.
    pub(crate) fn with_only_layers(mut self, count: usize) -> Self {
        self.layers.truncate(count);
        self
    }

    /// The stars that would show if the whole window were space, row by row.
    pub(crate) fn stars(&self, sight: &Sight) -> Vec<Pixel> {
        stars::after(&self.layers, &self.window, sight.travel)
    }

    pub(crate) fn stars_are_only_on_space(&self, sight: &Sight) -> Result<(), String> {
        let is_star = |&pixel: &Pixel| sight.at(pixel) == self.star_colour;
        let mut stars = self.additions(sight).filter(is_star);
        let on_hull = stars.find(|&pixel| !self.is_over_space(pixel, sight));
        self.verdict("a star on a char that is not blank", on_hull, sight)
    }

    pub(crate) fn stars_are_in_place_and_show(&self, sight: &Sight) -> Result<(), String> {
        let mut due = self.stars(sight).into_iter().filter(|&star| self.is_over_space(star, sight));
        let missing = due.find(|&star| sight.at(star) != self.star_colour);
        self.verdict("a star is not in its place", missing, sight)
    }

    pub(crate) fn the_rest_is_the_level(&self, sight: &Sight) -> Result<(), String> {
        self.verdict("neither the level nor a star", self.strays(sight).next(), sight)
    }

    pub(crate) fn star_rule(&self, sight: &Sight) -> Result<(), String> {
        // These two leave no room for a star on the hull.
        self.stars_are_in_place_and_show(sight)?;
        self.the_rest_is_the_level(sight)
    }

    /// The star rule, with the hull left out because its colours are not known.
    pub(crate) fn stars_and_space_are_right(&self, sight: &Sight) -> Result<(), String> {
        self.stars_are_in_place_and_show(sight)?;
        let stray = self.strays(sight).find(|&pixel| self.is_over_space(pixel, sight));
        self.verdict("neither space nor a star", stray, sight)
    }

    /// The open pixels that are neither the level nor a star over space.
    fn strays<'a>(&'a self, sight: &'a Sight) -> impl Iterator<Item = Pixel> + 'a {
        let stars = self.stars(sight);
        self.additions(sight).filter(move |&(x, y)| {
            let is_star = stars.binary_search_by_key(&(y, x), |&(x, y)| (y, x)).is_ok();
            !(is_star && self.is_over_space((x, y), sight))
        })
    }

    /// The open pixels that differ from the level.
    fn additions<'a>(&'a self, sight: &'a Sight) -> impl Iterator<Item = Pixel> + 'a {
        let Range { start: left, end: right } = self.window.x;
        self.window.y.clone().flat_map(move |y| {
            let shown = &sight.frame.pixels()[y * Frame::WIDTH..][left..right].as_chunks::<8>().0;
            let level = self.level_from((left, y), sight);
            let chars = shown.iter().zip(level.as_chunks::<8>().0).enumerate();
            let unlike = chars.filter(|(_, (shown, level))| shown != level);
            Vec::from_iter(unlike.flat_map(|(at, (a, b))| {
                (0..8).filter(|&x| a[x] != b[x]).map(move |x| (left + 8 * at + x, y))
            }))
        })
    }

    /// The level's pixels from the one under `pixel` to the window's right edge, or further.
    fn level_from(&self, pixel: Pixel, sight: &Sight) -> Cow<'_, [u8]> {
        let is_one_colour = self.fixed_colour || sight.preset == Preset::Fast;
        let picture = if is_one_colour { &self.picture_in_one_colour } else { &self.picture };
        let (x, y) = self.level_pixel(pixel, sight);
        let line = &picture[y * self.width..][..self.width];
        let Some(backdrop) = &self.backdrop else { return line[x..].into() };

        let (mut line, one_colour) = (line.to_vec(), is_one_colour.then_some(self.one_colour));
        let slip = backdrop.slip(sight.travel, one_colour);
        let cells =
            line.as_chunks_mut().0.iter_mut().zip(&self.backdrop_cells[y / 8 * self.width / 8..]);
        for (pixels, cell) in cells.skip(x / 8).take(41) {
            let Some((cell, place)) = *cell else { continue };
            let cell = Cell { colour: one_colour.unwrap_or(cell.colour), ..cell };
            *pixels = backdrop.pixels(cell, place, y % 8, slip);
        }
        line.split_off(x).into()
    }

    pub(crate) fn is_over_space(&self, pixel: Pixel, sight: &Sight) -> bool {
        let (x, y) = self.level_pixel(pixel, sight);
        self.is_space[y / 8 * self.width / 8 + x / 8]
    }

    fn level_pixel(&self, (x, y): Pixel, Sight { camera, .. }: &Sight) -> (usize, usize) {
        (camera.x as usize + x - self.window.x.start, camera.y as usize + y - self.window.y.start)
    }

    fn verdict(&self, fault: &str, at: Option<Pixel>, sight: &Sight) -> Result<(), String> {
        let Some(pixel) = at else { return Ok(()) };
        let (shown, level) = (sight.at(pixel), self.level_from(pixel, sight)[0]);
        Err(format!("{fault}: {pixel:?} is {shown} over {level}, at {:?}", sight.camera))
    }
}

/// Black space and nothing else.
pub(crate) fn empty_space(width: u32, height: u32) -> World {
    Recipe { space: 100, ..Recipe::sized(width, height) }.world()
}
