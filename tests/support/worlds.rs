//! Generated levels, settings and joystick input.
//!
//! A [`World`] is a level as its raw binaries hold it. It answers an oracle's questions from those
//! bytes alone, so it shares no code with the readers, the scroller or the renderer.

use std::cmp::Reverse;
use std::fmt;
use std::io::ErrorKind;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngAlgorithm, TestRng};
use softscroll::demo::{Joystick, Preset, Settings};
use softscroll::level::{Level, Position};
use softscroll::vic::Colour;

use super::window::{in_layout, layouts};

/// The open window in chars.
const WINDOW: [u32; 2] = [38, 24];

const BLANK: [u8; 8] = [0; 8];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Hires,
    Multicolour,
    Ecm,
}

/// What has a colour RAM value of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colouring {
    Level,
    Char,
    Tile,
}

/// All that decides a [`World`]. Pairs are width, then height.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    pub(crate) mode: Mode,
    pub(crate) colouring: Colouring,
    pub(crate) backgrounds: [u8; 4],
    /// In chars.
    pub(crate) tile_size: [u32; 2],
    /// In tiles.
    pub(crate) map_size: [u32; 2],
    /// Roughly the percentage of cells that are space.
    pub(crate) space: u32,
    /// Every row of the sky's chars: 0, `$ff`, `$aa` or `$55`.
    pub(crate) sky_shape: u8,
    pub(crate) seed: u32,
}

impl Recipe {
    /// A half-empty, many-coloured level of this many chars.
    pub(crate) fn sized(width: u32, height: u32) -> Self {
        Self {
            mode: Mode::Multicolour,
            colouring: Colouring::Char,
            backgrounds: [0, 11, 12, 6],
            tile_size: [1, 1],
            map_size: [width, height],
            space: 50,
            sky_shape: 0,
            seed: 0,
        }
    }

    /// Random art: a few dozen shapes, one of them twice, and space under three codes.
    pub(crate) fn world(self) -> World {
        let seed = self.seed.to_le_bytes().repeat(8);
        let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &seed);
        let mut below = |limit: u32| random.next_u32() % limit;

        let shapes = 8 + below(40);
        let mut charset: Vec<[u8; 8]> =
            (0..shapes).map(|_| BLANK.map(|_| below(256) as u8)).collect();
        charset[1] = charset[0];
        let blanks = [(); 3].map(|()| below(shapes));
        charset[2] = BLANK;
        for blank in blanks {
            charset[blank as usize] = [self.sky_shape; 8];
        }

        // In ECM a blank shape on another background looks like space to a careless check.
        let backgrounds = if self.mode == Mode::Ecm { 4 } else { 1 };
        let tile_count = 48;
        let tiles = (0..tile_count * self.tile_size[0] * self.tile_size[1])
            .map(|_| match below(100) < self.space {
                true => blanks[below(3) as usize] as u8,
                false => (below(shapes) + 64 * below(backgrounds)) as u8,
            })
            .collect();
        let map = (0..self.map_size[0] * self.map_size[1]).map(|_| below(tile_count) as u8);
        let map = map.collect();
        let colours = (0..256).map(|_| below(16) as u8).collect();
        let mut world = World { recipe: self, charset, tiles, map, colours, sky: None };
        world.find_sky();
        world
    }
}

#[derive(Clone)]
pub(crate) struct World {
    pub(crate) recipe: Recipe,
    pub(crate) charset: Vec<[u8; 8]>,
    /// Char numbers, tile after tile.
    pub(crate) tiles: Vec<u8>,
    pub(crate) map: Vec<u8>,
    /// By char or by tile. A level of one colour uses the first.
    pub(crate) colours: Vec<u8>,
    /// A cell of the sky, unless that is blank.
    pub(crate) sky: Option<[u32; 2]>,
}

/// A char number as the file has it, and its colour RAM value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub(crate) char: u8,
    pub(crate) colour: u8,
}

impl World {
    /// The level `.toml`, which names [`Self::binaries`].
    pub(crate) fn toml(&self) -> String {
        let Recipe { mode, colouring, backgrounds, tile_size, map_size, .. } = self.recipe;
        let (mode, backgrounds) = match mode {
            Mode::Hires => ("hires", &backgrounds[..1]),
            Mode::Multicolour => ("multicolour", &backgrounds[..3]),
            Mode::Ecm => ("ecm", &backgrounds[..]),
        };
        let colours = match colouring {
            Colouring::Level => self.colours[0].to_string(),
            Colouring::Char => "{ file = 'colours.bin', per = 'char' }".into(),
            Colouring::Tile => "{ file = 'colours.bin', per = 'tile' }".into(),
        };
        let sky = self.sky.map_or("'blank'".into(), |cell| format!("{cell:?}"));
        format!(
            "format = 1\nsky = {sky}\nmode = '{mode}'\nbackground = {backgrounds:?}\ncharset = 'chars.bin'\n\
             tiles = {{ file = 'tiles.bin', size = {tile_size:?} }}\n\
             map = {{ file = 'map.bin', size = {map_size:?} }}\ncolours = {colours}\n"
        )
    }

    pub(crate) fn binaries(&self) -> [(&'static str, &[u8]); 4] {
        [
            ("chars.bin", self.charset.as_flattened()),
            ("tiles.bin", &self.tiles),
            ("map.bin", &self.map),
            ("colours.bin", &self.colours),
        ]
    }

    pub(crate) fn level(&self) -> Level {
        let read = |wanted: &str| {
            let found = self.binaries().into_iter().find(|&(name, _)| name == wanted);
            found.map(|(_, bytes)| bytes.to_vec()).ok_or(ErrorKind::NotFound.into())
        };
        Level::from_toml(&self.toml(), read).unwrap()
    }

    /// Width and height in chars.
    pub(crate) fn size(&self) -> [u32; 2] {
        [0, 1].map(|axis| self.recipe.map_size[axis] * self.recipe.tile_size[axis])
    }

    /// `None` outside the level.
    pub(crate) fn cell(&self, column: u32, row: u32) -> Option<Cell> {
        let ([width, height], [across, down]) = (self.size(), self.recipe.tile_size);
        if column >= width || row >= height {
            return None;
        }
        let tile = self.map[(row / down * self.recipe.map_size[0] + column / across) as usize];
        let in_tile = row % down * across + column % across;
        let char = self.tiles[(u32::from(tile) * across * down + in_tile) as usize];
        let owner = match self.recipe.colouring {
            Colouring::Level => 0,
            Colouring::Char => char,
            Colouring::Tile => tile,
        };
        Some(Cell { char, colour: self.colours[usize::from(owner)] })
    }

    pub(crate) fn is_space(&self, column: u32, row: u32) -> bool {
        let Some(cell) = self.cell(column, row) else { return true };
        let (shape, background) = self.shape_and_background(cell);
        match self.sky_cell() {
            None => (shape, background) == (BLANK, 0),
            Some(sky) => {
                shape == [self.recipe.sky_shape; 8]
                    && self.plain_colour(cell) == self.plain_colour(sky)
            }
        }
    }

    /// What a star shows, if it is a hole.
    pub(crate) fn hole_colour(&self) -> Option<u8> {
        self.sky.map(|_| self.recipe.backgrounds[0])
    }

    pub(crate) fn find_sky(&mut self) {
        let [width, height] = self.size();
        let mut cells = (0..width * height).map(|at| [at % width, at / width]);
        self.sky = cells.find(|&[column, row]| self.can_be_solid_sky(column, row));
    }

    fn sky_cell(&self) -> Option<Cell> {
        self.sky.and_then(|[column, row]| self.cell(column, row))
    }

    fn can_be_solid_sky(&self, column: u32, row: u32) -> bool {
        let Recipe { sky_shape, backgrounds, .. } = self.recipe;
        let cell = self.cell(column, row).unwrap();
        let has_stars = |colour| colour != backgrounds[0] && !self.is_multicolour(colour);
        sky_shape != 0
            && self.shape_and_background(cell).0 == [sky_shape; 8]
            && self.plain_colour(cell).is_some_and(has_stars)
    }

    /// For a cell whose rows are alike: its colour, if it has only one.
    fn plain_colour(&self, cell: Cell) -> Option<u8> {
        let first = self.pixel_of(cell, 0, 0);
        (1..8).all(|x| self.pixel_of(cell, x, 0) == first).then_some(first)
    }

    /// The colour index of a level pixel. `one_colour` replaces every cell's own colour.
    pub(crate) fn pixel(&self, x: u32, y: u32, one_colour: Option<u8>) -> u8 {
        match self.cell(x / 8, y / 8).or(self.sky_cell()) {
            Some(cell) => {
                self.pixel_of(Cell { colour: one_colour.unwrap_or(cell.colour), ..cell }, x, y)
            }
            None => self.recipe.backgrounds[0],
        }
    }

    fn pixel_of(&self, cell: Cell, x: u32, y: u32) -> u8 {
        self.pixel_in_row(cell, self.shape_and_background(cell).0[y as usize % 8], x)
    }

    /// The colour index of a pixel of `cell`, if its row of the char held these bits.
    pub(crate) fn pixel_in_row(&self, cell @ Cell { colour, .. }: Cell, bits: u8, x: u32) -> u8 {
        let (background, backgrounds) =
            (self.shape_and_background(cell).1, self.recipe.backgrounds);
        if self.is_multicolour(colour) {
            let pair = bits >> (6 - x % 8 / 2 * 2) & 3;
            if pair == 3 { colour - 8 } else { backgrounds[usize::from(pair)] }
        } else if bits >> (7 - x % 8) & 1 == 1 {
            colour
        } else {
            backgrounds[background]
        }
    }

    /// The main colour, which the `fast` preset uses. `docs/the-trick.md` gives the rule.
    pub(crate) fn one_colour(&self) -> u8 {
        let [width, height] = self.size();
        let colours: Vec<u8> = (0..width * height)
            .filter_map(|at| self.cell(at % width, at / width))
            .filter(|&cell| self.shape_and_background(cell) != (BLANK, 0))
            .map(|cell| cell.colour)
            .collect();
        let multicolour = colours.iter().filter(|&&colour| self.is_multicolour(colour)).count();
        let keeps_sky = |&colour: &u8| {
            let stays = |sky| self.plain_colour(sky) == self.plain_colour(Cell { colour, ..sky });
            self.sky_cell().is_none_or(stays)
        };
        let rank = |&colour: &u8| {
            let is_rarer_kind = self.is_multicolour(colour) != (2 * multicolour > colours.len());
            (is_rarer_kind, Reverse(colours.iter().filter(|&&cell| cell == colour).count()))
        };
        (0..16).filter(keeps_sky).min_by_key(rank).unwrap()
    }

    pub(crate) fn is_multicolour(&self, colour: u8) -> bool {
        self.recipe.mode == Mode::Multicolour && colour >= 8
    }

    fn shape_and_background(&self, cell: Cell) -> ([u8; 8], usize) {
        let char = self.char_of(cell);
        (self.charset[char], (usize::from(cell.char) - char) / 64)
    }

    /// The cell's place in the charset. In ECM the two high bits of its number choose a background.
    pub(crate) fn char_of(&self, cell: Cell) -> usize {
        usize::from(cell.char) % if self.recipe.mode == Mode::Ecm { 64 } else { 256 }
    }
}

/// A failing case prints its recipe, not kilobytes of art.
impl fmt::Debug for World {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.recipe.fmt(out)
    }
}

/// Levels of every mode, tile size and kind of sky. Each has a code to spare for the star.
pub(crate) fn worlds() -> impl Strategy<Value = World> {
    let mode = select(&[Mode::Hires, Mode::Multicolour, Mode::Ecm][..]);
    let colouring = prop_oneof![
        1 => Just(Colouring::Level),
        3 => Just(Colouring::Char),
        3 => Just(Colouring::Tile),
    ];
    let (backgrounds, space) = (prop::array::uniform4(0..16u8), select(&[50, 85, 15, 0, 100][..]));
    let sky_shape = select(&[0, 0, 0xff, 0xff, 0xaa, 0x55][..]);
    (mode, colouring, backgrounds, WINDOW.map(extents), space, sky_shape, any::<u32>()).prop_map(
        |(mut mode, colouring, mut backgrounds, extents, space, sky_shape, seed)| {
            if matches!(sky_shape, 0xaa | 0x55) {
                (mode, backgrounds[1], backgrounds[2]) =
                    (Mode::Multicolour, backgrounds[1] & 7, backgrounds[2] & 7);
            }
            let (tile_size, map_size) = (extents.map(|it| it.0), extents.map(|it| it.1));
            Recipe { mode, colouring, backgrounds, tile_size, map_size, space, sky_shape, seed }
                .world()
        },
    )
}

/// Half sky, of each kind: blank, solid hires, and multicolour with every pair 11, 10 and 01.
pub(crate) fn kinds_of_sky(width: u32, height: u32) -> [World; 5] {
    let (hires, multi) = (Mode::Hires, Mode::Multicolour);
    [(multi, 0), (hires, 0xff), (multi, 0xff), (multi, 0xaa), (multi, 0x55)].map(
        |(mode, sky_shape)| {
            let backgrounds = if sky_shape == 0 { [0, 11, 12, 0] } else { [1, 2, 6, 0] };
            let recipe = Recipe { mode, sky_shape, backgrounds, ..Recipe::sized(width, height) };
            let mut world = recipe.world();
            for (shape, colour) in world.charset.iter().zip(&mut world.colours) {
                let own = if *shape == [sky_shape; 8] { 5 } else { *colour };
                *colour = if mode == multi { own | 8 } else { own };
            }
            world.find_sky();
            assert_eq!(world.sky.is_some(), sky_shape != 0);
            world
        },
    )
}

/// The tile size and map size on one axis: smaller than the window, equal, just over, or larger.
fn extents(window: u32) -> impl Strategy<Value = (u32, u32)> {
    let tiled =
        |chars| (1..=5u32, chars).prop_map(|(tile, chars)| (tile, u32::div_ceil(chars, tile)));
    prop_oneof![
        1 => tiled(1..window - 4),
        1 => (1..=2u32).prop_map(move |tile| (tile, window / tile)),
        1 => (window - 1..=window + 2).prop_map(|chars| (1, chars)),
        6 => tiled(window + 3..window + 50),
    ]
}

pub(crate) fn presets() -> impl Strategy<Value = Preset> {
    select(Preset::ALL)
}

/// Cells of the levels of [`worlds`], and some past their edges.
pub(crate) fn positions() -> impl Strategy<Value = Position> {
    (0..40u32, 0..40u32).prop_map(|(column, row)| Position { column, row })
}

/// Any settings in the default layout, without a mistake. With many stars, some are next to each
/// other and some are on the edges.
#[allow(clippy::field_reassign_with_default, reason = "outside the crate it is the only way")]
pub(crate) fn settings() -> impl Strategy<Value = Settings> {
    let stars = prop_oneof![3 => 0..60usize, 3 => 60..400usize, 1 => Just(Settings::MAX_STARS)];
    let star_colour = prop_oneof![Just(1), 0..8u8];
    let start = prop::option::weighted(0.85, positions());
    (presets(), any::<[bool; 2]>(), stars, any::<u32>(), star_colour, start).prop_map(
        |(preset, [multidirectional, ship], stars, seed, star_colour, start)| {
            let mut settings = Settings::default();
            settings.preset = preset;
            settings.multidirectional = multidirectional;
            settings.stars = stars;
            settings.seed = seed;
            settings.star_colour = Colour::new(star_colour);
            settings.start = start;
            settings.ship = ship;
            settings
        },
    )
}

/// The same in any layout, and now and then with fixed colour.
pub(crate) fn settings_in_any_layout() -> impl Strategy<Value = Settings> {
    (settings(), layouts(), prop::bool::weighted(0.2)).prop_map(|(mut settings, layout, fixed)| {
        settings.fixed_colour = fixed;
        in_layout(settings, layout)
    })
}

/// The keys for each of up to `frames` frames: taps and long pushes, diagonals, reversals,
/// opposite keys together, and presses of fire.
pub(crate) fn joysticks(frames: usize) -> impl Strategy<Value = Vec<Joystick>> {
    let axis = |back: Joystick, forth: Joystick| {
        let [neither, both] = [Joystick::empty(), back | forth].map(Just);
        prop_oneof![3 => neither, 5 => Just(forth), 4 => Just(back), 1 => both]
    };
    let (across, down) =
        (axis(Joystick::LEFT, Joystick::RIGHT), axis(Joystick::UP, Joystick::DOWN));
    let length = prop_oneof![1..4usize, 4..16usize, 16..48usize];
    let run = (across, down, prop::bool::weighted(0.2), length).prop_map(
        |(across, down, fire, length)| {
            let fire = if fire { Joystick::FIRE } else { Joystick::empty() };
            vec![across | down | fire; length]
        },
    );
    prop::collection::vec(run, 1..frames / 6 + 2)
        .prop_map(move |runs| runs.into_iter().flatten().take(frames).collect())
}
