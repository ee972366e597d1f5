//! Levels drawn in the `.toml` itself: named tiles, and a map of their names.

use std::collections::HashMap;

use super::art::{self, DrawnChar};
use super::value::{Table, Value};
use super::{SharedKeys, default_colour};
use crate::level::error::quoted;
use crate::level::project::{Format, Map};
use crate::level::tables::{Attribute, Per, Tables, TileChars, Tiles};
use crate::level::{BLANK, LevelError, Project, Size};
use crate::vic::{Colour, Glyph, TextMode};

/// The number of the tile that a name made of dots stands for, unless the file defines that name.
const SPACE_TILE: u16 = 0;

pub(super) fn read(root: &Table<'_>, shared: &SharedKeys) -> Result<Project, LevelError> {
    let mut tiles = TileSet {
        mode: shared.mode,
        level_colour: root.get("colours").map(Value::colour).transpose()?,
        level_material: root.get("materials").map_or(Ok(0), material)?,
        size: None,
        colouring: Per::Project,
        numbers: HashMap::new(),
        names: vec![String::new()],
        glyphs: vec![BLANK],
        chars: HashMap::from([(BLANK, 0)]),
        cells: Vec::new(),
    };
    if let Some(table) = root.get("tiles") {
        for (name, tile) in table.entries("a [tiles.NAME] for each tile", str::to_lowercase)? {
            tiles.add(name, tile)?;
        }
    }
    let map = root.require("map", "map = '''rows of tile names'''")?;
    let (size, entries) = read_map(map, &tiles, tiles.size.unwrap_or(Size::ONE_CHAR))?;
    let (colouring, tables) = (tiles.colouring, tiles.into_tables());
    let map = Map::new(size, entries, &tables, "draw the tile")?;
    Ok(shared.project(Format::TextArt, colouring, tables, map))
}

/// The tiles that the file draws, numbered from 1.
struct TileSet {
    mode: TextMode,
    level_colour: Option<Colour>,
    level_material: u8,
    size: Option<Size>,
    colouring: Per,
    /// By name in lower case.
    numbers: HashMap<String, u16>,
    names: Vec<String>,
    /// The different shapes. `chars` gives the index of each.
    glyphs: Vec<Glyph>,
    chars: HashMap<Glyph, u32>,
    cells: Vec<TileCell>,
}

#[derive(Clone, Copy)]
struct TileCell {
    char: u32,
    background: u8,
    colour: Colour,
    material: u8,
}

fn material(value: Value<'_>) -> Result<u8, LevelError> {
    Ok(value.number(0..=15, "a material from 0 to 15")? as u8)
}

impl TileSet {
    fn add(&mut self, name: String, tile: Value<'_>) -> Result<(), LevelError> {
        if name.is_empty() || name.contains(char::is_whitespace) {
            let cause = format!("{} cannot be the name of a tile", quoted(tile.key));
            return Err(tile.key_error(cause, "give it a name of one word"));
        }
        let number = u16::try_from(self.numbers.len() + 1)
            .map_err(|_| tile.key_error("there are too many tiles", "remove some"))?;
        self.numbers.insert(name.clone(), number);
        self.names.push(name);

        let table = tile.table("a table with the tile's `art`")?;
        table.allow_only(&["art", "colours", "backgrounds", "materials"])?;
        let picture = table.require("art", "art = '''rows of symbols'''")?;
        let art = art::read(picture)?;
        let size = *self.size.get_or_insert(art.size);
        if art.size != size {
            return Err(picture.error(
                format!("tile {} is {} chars, but the first is {size}", quoted(tile.key), art.size),
                "draw all tiles the same size",
            ));
        }

        let colours = per_char(table.get("colours"), size, Value::colour)?;
        self.colouring = self.colouring.max(match colours.len() {
            0 => Per::Project,
            1 => Per::Tile,
            _ => Per::TileCell,
        });
        let backgrounds = self.backgrounds(&table, size)?;
        let materials = per_char(table.get("materials"), size, material)?;
        let (mut colours, mut backgrounds) = (colours.iter().cycle(), backgrounds.iter().cycle());
        let mut materials = materials.iter().cycle();
        for char in &art.chars {
            let colour = colours.next().copied().or(self.level_colour);
            let colour = colour.unwrap_or(default_colour(char.is_multicolour()));
            self.check_kind(picture, char, colour)?;
            let background = backgrounds.next().copied().unwrap_or(0);
            let material = materials.next().copied().unwrap_or(self.level_material);
            let char = *self.chars.entry(char.glyph).or_insert_with(|| {
                self.glyphs.push(char.glyph);
                self.glyphs.len() as u32 - 1
            });
            self.cells.push(TileCell { char, background, colour, material });
        }
        Ok(())
    }

    fn into_tables(self) -> Tables {
        let tile_size = self.size.unwrap_or(Size::ONE_CHAR);
        let colour = self.level_colour.unwrap_or(default_colour(false));
        let space = TileCell { char: 0, background: 0, colour, material: 0 };
        let cells = std::iter::repeat_n(&space, tile_size.area()).chain(&self.cells);
        let attribute =
            |of: fn(&TileCell) -> u8| Attribute::low_bits(Per::TileCell, cells.clone().map(of));
        let chars = TileChars::Numbers(cells.clone().map(|cell| cell.char).collect());
        Tables {
            mode: self.mode,
            glyphs: self.glyphs,
            tile_size,
            tiles: Some(Tiles { count: self.names.len(), chars, names: self.names }),
            colours: attribute(|cell| cell.colour.index()),
            materials: attribute(|cell| cell.material),
            backgrounds: Some(attribute(|cell| cell.background)),
        }
    }

    fn backgrounds(&self, tile: &Table<'_>, size: Size) -> Result<Vec<u8>, LevelError> {
        match tile.get("backgrounds") {
            Some(value) if self.mode != TextMode::Ecm => Err(value.key_error(
                "only ECM lets a char choose its background",
                "remove `backgrounds`, or set mode = \"ecm\"",
            )),
            value => per_char(value, size, |value| {
                Ok(value.number(0..=3, "0 to 3, for $d021 to $d024")? as u8)
            }),
        }
    }

    /// Refuses a char that the chip would not show the way it is drawn.
    fn check_kind(
        &self,
        picture: Value<'_>,
        char: &DrawnChar<'_>,
        colour: Colour,
    ) -> Result<(), LevelError> {
        if char.glyph == BLANK || char.is_multicolour() == self.mode.is_multicolour(colour) {
            return Ok(());
        }
        let number = colour.index();
        let (cause, remedy) = match (self.mode, char.is_multicolour()) {
            (TextMode::Multicolour, true) => (
                format!("a char of 4 symbols needs a colour from 8 to 15, but has {number}"),
                format!("give it {} in the tile's `colours`, or draw it with 8", number + 8),
            ),
            (TextMode::Multicolour, false) => (
                format!(
                    "a char of 8 symbols needs a colour from 0 to 7 in multicolour mode, \
                     but has {number}"
                ),
                format!("give it {} in the tile's `colours`, or draw it with 4", number - 8),
            ),
            _ => (
                "a char of 4 symbols needs multicolour mode".to_owned(),
                "set mode = \"multicolour\", or draw it with 8".to_owned(),
            ),
        };
        Err(picture.error_in(char.top, cause, remedy))
    }

    fn number(&self, name: &str) -> Option<u16> {
        let known = self.numbers.get(name).or_else(|| self.numbers.get(&name.to_lowercase()));
        known.copied().or_else(|| name.bytes().all(|byte| byte == b'.').then_some(SPACE_TILE))
    }
}

/// No value, one for the whole tile, or one for each char.
fn per_char<'a, T>(
    value: Option<Value<'a>>,
    size: Size,
    read: impl Fn(Value<'a>) -> Result<T, LevelError>,
) -> Result<Vec<T>, LevelError> {
    let Some(value) = value else {
        return Ok(Vec::new());
    };
    let Some(rows) = value.items() else {
        return Ok(vec![read(value)?]);
    };
    let wrong_shape = || {
        let Size { width, height } = size;
        value.expected(&format!(
            "one number, or a list of rows like [[1, 2], [3, 4]] that is {width} wide and {height} high"
        ))
    };
    if rows.len() != size.height as usize {
        return Err(wrong_shape());
    }
    let mut values = Vec::new();
    for row in rows {
        let row = row.items().filter(|row| row.len() == size.width as usize);
        for item in row.ok_or_else(wrong_shape)? {
            values.push(read(item)?);
        }
    }
    Ok(values)
}

fn read_map(
    value: Value<'_>,
    tiles: &TileSet,
    tile_size: Size,
) -> Result<(Size, Vec<u16>), LevelError> {
    let text = value.string("rows of tile names between ''' and '''")?;
    let width = art::rows(text).next().map_or(0, |row| row.split_whitespace().count());
    let size = Size { width: width as u32, height: art::rows(text).count() as u32 };
    Map::check_size(size, tile_size).map_err(|error| value.locate(error))?;

    let mut map = Vec::with_capacity(size.area());
    for row in art::rows(text) {
        let length = row.split_whitespace().count();
        if length != width {
            return Err(value.error_in(
                row,
                format!("the map's first row has {width} tiles, but this one has {length}"),
                "make the rows equally long; `.` is a tile of space",
            ));
        }
        for name in row.split_whitespace() {
            map.push(tiles.number(name).ok_or_else(|| {
                let cause = format!("there is no tile called {}", quoted(name));
                value.error_in(name, cause, "correct the name, or draw the tile under [tiles.NAME]")
            })?);
        }
    }
    Ok((size, map))
}
