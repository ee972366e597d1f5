//! Writes CharPad projects of every version, and draws them without the library's help.
//!
//! It depends on nothing else in this folder, so other tests can take it in with `#[path]`.

pub(crate) type Glyph = [u8; 8];

pub(crate) const BLANK: Glyph = [0; 8];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Version {
    Four,
    Five,
    Six,
    Seven,
    EarlyEight,
    Eight,
    EightPointTwo,
    Nine,
}

/// Every version with its name.
pub(crate) const VERSIONS: [(Version, &str); 8] = [
    (Version::Four, "4"),
    (Version::Five, "5"),
    (Version::Six, "6"),
    (Version::Seven, "7"),
    (Version::EarlyEight, "8-early"),
    (Version::Eight, "8"),
    (Version::EightPointTwo, "8.2"),
    (Version::Nine, "9"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Hires,
    Multicolour,
    Ecm,
    HiresBitmap,
    MulticolourBitmap,
}

/// A list of colours repeats if it is shorter than what it colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Colours {
    Project(u8),
    Tile(Vec<u8>),
    /// Not in version 4.
    Char(Vec<u8>),
    /// Only in version 4.
    Cell(Vec<u8>),
}

#[derive(Clone, Debug)]
pub(crate) struct Tiles {
    pub(crate) size: [u8; 2],
    pub(crate) cells: Vec<u16>,
    /// Versions 4 and 5 may leave out cells that count 0, 1, 2 and so on.
    pub(crate) is_expanded: bool,
}

impl Tiles {
    pub(crate) fn new(size: [u8; 2], cells: impl IntoIterator<Item = u16>) -> Self {
        Self { size, cells: cells.into_iter().collect(), is_expanded: false }
    }

    fn count(&self) -> usize {
        self.cells.len() / usize::from(self.size[0]) / usize::from(self.size[1])
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Project {
    pub(crate) version: Version,
    pub(crate) mode: Mode,
    pub(crate) backgrounds: [u8; 4],
    pub(crate) colours: Colours,
    pub(crate) chars: Vec<Glyph>,
    /// Version 4 must have them.
    pub(crate) tiles: Option<Tiles>,
    pub(crate) map_size: [u16; 2],
    pub(crate) map: Vec<u16>,
}

/// A shape of its own for each number. None is blank, and each has all four bit pairs.
pub(crate) fn shape(number: u16) -> Glyph {
    let [low, high] = number.to_le_bytes();
    [low, high, 0x1b, !low, 0xe4, 0x80, 0x01, low.reverse_bits()]
}

/// A colour for the fields that mean nothing. No reader should use it.
pub(crate) const DECOY: u8 = 4;

impl Project {
    /// A hires project without tiles, whose map is one row that shows each char once.
    pub(crate) fn of_chars(chars: impl IntoIterator<Item = Glyph>) -> Self {
        let chars: Vec<Glyph> = chars.into_iter().collect();
        Self {
            version: Version::Eight,
            mode: Mode::Hires,
            backgrounds: [6, 11, 12, 2],
            colours: Colours::Project(13),
            map_size: [chars.len() as u16, 1],
            map: (0..chars.len() as u16).collect(),
            tiles: None,
            chars,
        }
    }

    /// A small multicolour project with 3x2 tiles and some space.
    pub(crate) fn sample(version: Version) -> Self {
        let cells = [1, 2, 3, 4, 0, 5, 0, 0, 0, 0, 0, 0, 5, 4, 3, 2, 1, 1];
        Self {
            version,
            mode: Mode::Multicolour,
            tiles: Some(Tiles::new([3, 2], cells)),
            map_size: [3, 2],
            map: vec![0, 1, 2, 2, 0, 1],
            ..Self::of_chars([BLANK].into_iter().chain((1..6).map(shape)))
        }
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut file = self.header();
        if self.version <= Version::Five {
            self.write_plain_body(&mut file);
        } else {
            for (number, block) in (0xb0..).zip(self.blocks()) {
                file.extend([0xda, number]);
                file.extend(block);
            }
        }
        file
    }

    fn header(&self) -> Vec<u8> {
        let [d021, d022, d023, d024] = self.backgrounds;
        let (colouring, colour) = match self.colours {
            Colours::Project(colour) => (0, colour),
            Colours::Tile(_) => (1, DECOY),
            Colours::Char(_) | Colours::Cell(_) => (2, DECOY),
        };
        let (mode, tiles) = (self.mode as u8, u8::from(self.tiles.is_some()));
        let flags_of_five = tiles | u8::from(self.is_expanded()) << 1 | mode << 2;
        let (method, shared) = ([mode, colouring, tiles], [d021, d022, d023, d024]);
        let fields: &[&[u8]] = match self.version {
            Version::Four => &[&[4, d021, d022, d023, colour, colouring, mode]],
            Version::Five => &[&[5, d021, d022, d023, colour, colouring, flags_of_five]],
            Version::Six => &[&[6, d021, d022, d023, colour, colouring, mode | tiles << 1]],
            Version::Seven => &[&[7], &shared, &[colour, colouring, mode, tiles]],
            Version::EarlyEight => &[&[8], &method, &shared, &[DECOY; 3], &[colour]],
            Version::Eight => &[&[8], &method, &shared, &[colour], &[DECOY; 2]],
            Version::EightPointTwo => &[&[82], &method, &shared, &[colour], &[DECOY; 2]],
            Version::Nine => &[&[9], &method, &[40, 0, 25, 0, 0], &shared, &[colour], &[DECOY; 2]],
        };
        [b"CTM".to_vec(), fields.concat()].concat()
    }

    fn write_plain_body(&self, file: &mut Vec<u8>) {
        let is_four = self.version == Version::Four;
        let tile_count = self.tiles.as_ref().map_or(1, Tiles::count);
        let cells = self.tiles.as_ref().map_or(&[][..], |tiles| &tiles.cells);
        file.extend(count(self.chars.len()));
        file.extend(&count(tile_count)[..if is_four { 1 } else { 2 }]);
        file.extend(self.tiles.as_ref().map_or([0, 0], |tiles| tiles.size));
        file.extend(words(&self.map_size));
        if is_four {
            file.extend([u8::from(self.is_expanded()), 0, 0, 0, 0]);
        }
        file.extend(self.chars.concat());
        file.extend(self.attributes(matches!(self.colours, Colours::Char(_)), self.chars.len()));
        if !self.is_expanded() {
            file.extend(words(cells));
        }
        if is_four {
            file.extend(self.attributes(matches!(self.colours, Colours::Cell(_)), cells.len()));
        }
        if matches!(self.colours, Colours::Tile(_)) {
            file.extend(self.attributes(true, tile_count));
        }
        if is_four {
            file.extend(self.map.iter().map(|&tile| tile as u8));
        } else {
            file.extend(words(&self.map));
        }
    }

    fn blocks(&self) -> Vec<Vec<u8>> {
        let is_per_char = matches!(self.colours, Colours::Char(_));
        let has_colour_block = is_per_char && self.version >= Version::EarlyEight;
        let mut blocks = vec![
            [count(self.chars.len()), self.chars.concat()].concat(),
            if self.version >= Version::EarlyEight {
                vec![6; self.chars.len()]
            } else {
                self.attributes(is_per_char, self.chars.len())
            },
        ];
        if has_colour_block {
            blocks.push(self.colour_records(self.chars.len()));
        }
        if let Some(tiles) = &self.tiles {
            blocks.push([count(tiles.count()), tiles.size.to_vec(), words(&tiles.cells)].concat());
            if matches!(self.colours, Colours::Tile(_)) {
                blocks.push(self.colour_records(tiles.count()));
            }
            blocks.push(vec![DECOY; tiles.count()]);
            let names = ["\0", "deck plate\0"].iter().cycle().take(tiles.count());
            blocks.push(names.flat_map(|name| name.bytes()).collect());
        }
        blocks.push([words(&self.map_size), words(&self.map)].concat());
        blocks
    }

    fn is_expanded(&self) -> bool {
        self.tiles.as_ref().is_some_and(|tiles| tiles.is_expanded)
    }

    /// Bytes with a material in the high four bits and a colour in the low four.
    fn attributes(&self, are_in_force: bool, length: usize) -> Vec<u8> {
        (0..length).map(|at| 0x50 | if are_in_force { self.colour(at) } else { DECOY }).collect()
    }

    fn colour_records(&self, length: usize) -> Vec<u8> {
        let padding = if self.version == Version::EarlyEight { 3 } else { 0 };
        let record = |at| std::iter::repeat_n(DECOY, padding).chain([self.colour(at)]);
        (0..length).flat_map(record).collect()
    }

    fn colour(&self, index: usize) -> u8 {
        match &self.colours {
            Colours::Project(colour) => *colour,
            Colours::Tile(list) | Colours::Char(list) | Colours::Cell(list) => {
                list[index % list.len()]
            }
        }
    }

    /// What the map should look like, one colour index for each pixel.
    pub(crate) fn pixels(&self) -> Vec<u8> {
        let [width, height] = self.tile_size();
        let [columns, rows] = self.map_size.map(usize::from);
        (0..8 * height * rows)
            .flat_map(|y| (0..8 * width * columns).map(move |x| self.pixel(x, y)))
            .collect()
    }

    fn tile_size(&self) -> [usize; 2] {
        self.tiles.as_ref().map_or([1, 1], |tiles| tiles.size.map(usize::from))
    }

    fn pixel(&self, x: usize, y: usize) -> u8 {
        let [width, height] = self.tile_size();
        let (column, row) = (x / 8, y / 8);
        let entry = row / height * usize::from(self.map_size[0]) + column / width;
        let tile = usize::from(self.map[entry]);
        let cell = tile * width * height + row % height * width + column % width;
        let char = self.tiles.as_ref().map_or(tile, |tiles| tiles.cells[cell].into());
        let colour = self.colour(match self.colours {
            Colours::Project(_) | Colours::Tile(_) => tile,
            Colours::Char(_) => char,
            Colours::Cell(_) => cell,
        });
        let (char, background) =
            if self.mode == Mode::Ecm { (char % 64, char / 64) } else { (char, 0) };
        let bits = self.chars[char][y % 8];
        if self.mode == Mode::Multicolour && colour >= 8 {
            let [d021, d022, d023, _] = self.backgrounds;
            [d021, d022, d023, colour - 8][usize::from(bits >> (6 - x % 8 / 2 * 2) & 3)]
        } else if bits & (0x80 >> (x % 8)) != 0 {
            colour
        } else {
            self.backgrounds[background]
        }
    }
}

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn count(length: usize) -> Vec<u8> {
    words(&[(length - 1) as u16])
}
