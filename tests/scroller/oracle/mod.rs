//! What the window should show, and the three properties that compare a frame with it.
//!
//! Together they are the star rule: the open window equals the level at the camera, plus one pixel
//! for each star whose cell is space. They use only a `Demo`'s pixels, camera and preset.

use std::cell::RefCell;
use std::ops::Range;

use softscroll::demo::{Camera, Demo, Preset, Settings};
use softscroll::level::{Level, Position};
use softscroll::vic::Frame;

use crate::support::sha256;
use crate::support::window::Window;
use crate::support::worlds::{Recipe, World};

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
    /// The size of the pictures, in pixels. They are at least as large as the window.
    width: usize,
    picture: Vec<u8>,
    picture_in_one_colour: Vec<u8>,
    /// By cell, row by row.
    is_space: Vec<bool>,
    stars: Vec<Pixel>,
    star_colour: u8,
}

/// A frame, and all that the oracle is told about it.
pub(crate) struct Sight {
    pub(crate) frame: Frame,
    camera: Camera,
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
        Self { frame, camera: demo.camera(), preset: demo.preset() }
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
    pub(crate) fn new(world: &World, settings: &Settings) -> Self {
        let one_colour = Some(world.one_colour());
        let oracle = Self::from_pixels(
            world.size(),
            |x, y| [world.pixel(x, y, None), world.pixel(x, y, one_colour)],
            |column, row| world.is_space(column, row),
            settings,
        );
        oracle.with_holes(world.hole_colour())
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
            stars: sky(settings),
            star_colour: settings.star_colour.index(),
        }
    }

    /// For a solid sky, whose stars show this colour.
    pub(crate) fn with_holes(self, colour: Option<u8>) -> Self {
        Self { star_colour: colour.unwrap_or(self.star_colour), ..self }
    }

    /// For a level that leaves no code for the star.
    pub(crate) fn without_stars(self) -> Self {
        Self { stars: Vec::new(), ..self }
    }

    pub(crate) fn stars_are_only_on_space(&self, sight: &Sight) -> Result<(), String> {
        let is_star = |&pixel: &Pixel| sight.at(pixel) == self.star_colour;
        let mut stars = self.additions(sight).filter(is_star);
        let on_hull = stars.find(|&pixel| !self.is_over_space(pixel, sight));
        self.verdict("a star on a char that is not blank", on_hull, sight)
    }

    pub(crate) fn stars_stand_still_and_show(&self, sight: &Sight) -> Result<(), String> {
        let mut due = self.stars.iter().copied().filter(|&star| self.is_over_space(star, sight));
        let missing = due.find(|&star| sight.at(star) != self.star_colour);
        self.verdict("a star is not in its place", missing, sight)
    }

    pub(crate) fn the_rest_is_the_level(&self, sight: &Sight) -> Result<(), String> {
        self.verdict("neither the level nor a star", self.strays(sight).next(), sight)
    }

    pub(crate) fn star_rule(&self, sight: &Sight) -> Result<(), String> {
        // These two leave no room for a star on the hull.
        self.stars_stand_still_and_show(sight)?;
        self.the_rest_is_the_level(sight)
    }

    /// The star rule, with the hull left out because its colours are not known.
    pub(crate) fn stars_and_space_are_right(&self, sight: &Sight) -> Result<(), String> {
        self.stars_stand_still_and_show(sight)?;
        let stray = self.strays(sight).find(|&pixel| self.is_over_space(pixel, sight));
        self.verdict("neither space nor a star", stray, sight)
    }

    /// The open pixels that are neither the level nor a star over space.
    fn strays<'a>(&'a self, sight: &'a Sight) -> impl Iterator<Item = Pixel> + 'a {
        self.additions(sight).filter(|&(x, y)| {
            let is_star = self.stars.binary_search_by_key(&(y, x), |&(x, y)| (y, x)).is_ok();
            !(is_star && self.is_over_space((x, y), sight))
        })
    }

    /// The open pixels that differ from the level.
    fn additions<'a>(&'a self, sight: &'a Sight) -> impl Iterator<Item = Pixel> + 'a {
        let Range { start: left, end: right } = self.window.x;
        self.window.y.clone().flat_map(move |y| {
            let shown = &sight.frame.pixels()[y * Frame::WIDTH..][left..right].as_chunks::<8>().0;
            let level = self.level_from((left, y), sight).as_chunks::<8>().0;
            let chars = shown.iter().zip(level).enumerate();
            chars.filter(|(_, (shown, level))| shown != level).flat_map(move |(at, (a, b))| {
                (0..8).filter(|&x| a[x] != b[x]).map(move |x| (left + 8 * at + x, y))
            })
        })
    }

    /// The level's pixels from the one under `pixel` to its right edge.
    fn level_from(&self, pixel: Pixel, sight: &Sight) -> &[u8] {
        let is_one_colour = self.fixed_colour || sight.preset == Preset::Fast;
        let picture = if is_one_colour { &self.picture_in_one_colour } else { &self.picture };
        let (x, y) = self.level_pixel(pixel, sight);
        &picture[y * self.width..][x..self.width]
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

/// Where the stars should be, row by row. A seed shuffles the cells; then each star looks at six of
/// those left, and takes the last of those that are furthest from any star.
pub(crate) fn sky(settings: &Settings) -> Vec<Pixel> {
    let mut free = Window::of(settings).star_cells();
    let seed = u64::from(settings.seed ^ 772) * 65536;
    free.sort_by_key(|&(column, row)| split_mix(seed + (40 * row + column) as u64));
    let mut stars: Vec<(usize, usize)> = Vec::new();
    while stars.len() < settings.stars {
        let (mut best, mut most_room) = (0, 0);
        for at in (6 * stars.len()..).take(6).map(|at| at % free.len()) {
            let (column, row) = free[at];
            let distances =
                stars.iter().map(|it| it.0.abs_diff(column).pow(2) + it.1.abs_diff(row).pow(2));
            let room = distances.min().unwrap_or(0);
            if room >= most_room {
                (best, most_room) = (at, room);
            }
        }
        free.swap(0, best);
        stars.push(free.remove(0));
    }
    stars.sort_by_key(|&(column, row)| (row, column));
    stars.into_iter().map(|(column, row)| (8 * column + 7, 8 * row + 4)).collect()
}

/// Number `index` of the SplitMix64 sequence that starts from 0.
fn split_mix(index: u64) -> u64 {
    let state = (index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let rounds = [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)];
    rounds.into_iter().fold(state, |z, (shift, factor)| (z ^ z >> shift).wrapping_mul(factor))
}
