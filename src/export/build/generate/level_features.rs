//! What a level has for the engine's optional parts, between its header and its charset.

use crate::export::build::codes::Codes;
use crate::export::build::features::Features;
use crate::export::build::span::Span;
use crate::scroller::{BANK, CHARSET, Scroller};
use crate::sprite_art::SpriteArt;
use crate::vic::ScreenCode;

/// Some bytes, with the name that the engine has for them.
pub(super) type Field = (&'static str, Vec<u8>);

/// On an axis that does not wrap, no distance lies outside these bounds.
const NO_BOUND: u32 = 0x8000;

/// What `load_level` checks beside the first format's six bytes.
pub(super) fn to_check(features: Features) -> Vec<u8> {
    let Features { wraps: [x, y], moving_layers, bullet_codes, backdrop: [columns, rows] } =
        features;
    let counts = [
        u8::from(x) | u8::from(y) << 1,
        moving_layers as u8,
        bullet_codes as u8,
        columns as u8,
        rows as u8,
    ];
    if features.has_any() { [&b"ss"[..], &counts].concat() } else { Vec::new() }
}

/// In the order in which `load_level` takes them. Every level of a game has as many bytes here.
pub(super) fn fields(scroller: &Scroller, features: Features, codes: &Codes) -> Vec<Field> {
    let padded = |codes: &[ScreenCode], count: usize| {
        Vec::from_iter((0..count).map(|at| codes.get(at).copied()))
    };
    let (layers, bullets) = (
        padded(&codes.layers, features.moving_layers),
        padded(&codes.bullets, features.bullet_codes),
    );
    let bytes = |some: &[Option<ScreenCode>]| {
        Vec::from_iter(some.iter().map(|it| it.unwrap_or(codes.sky).0))
    };
    let glyph = |&code: &Option<ScreenCode>| glyph_address(scroller, code);
    let mut fields = if features.has_wrap() { laps(scroller) } else { Vec::new() };
    fields.extend([
        ("layer_codes", bytes(&layers)),
        ("layer_glyphs", layers.iter().flat_map(glyph).collect()),
        ("bullet_codes", bytes(&bullets)),
        ("bullet_glyphs_low", bullets.iter().map(|it| glyph(it)[0]).collect()),
        ("bullet_glyphs_high", bullets.iter().map(|it| glyph(it)[1]).collect()),
    ]);
    fields.extend(backdrop(scroller, features, codes));
    fields.retain(|(_, bytes)| !bytes.is_empty());
    fields
}

/// Without a code, it is the address of the spare bytes after the charset.
fn glyph_address(scroller: &Scroller, code: Option<ScreenCode>) -> [u8; 2] {
    let shape = code.map_or(256, |code| scroller.level.mode().shape(code));
    (BANK + CHARSET + 8 * shape as u16).to_le_bytes()
}

fn laps(scroller: &Scroller) -> Vec<Field> {
    let spans = Span::pair(scroller, scroller.level.whole());
    let playfield = scroller.geometry.playfield;
    // A sprite with its corner here is in the middle of the playfield.
    let middle = [playfield.width - SpriteArt::WIDTH, playfield.height - SpriteArt::HEIGHT]
        .map(|it| it as u32 / 2);
    let words = |other: u32, word: &dyn Fn(usize, Span) -> u32| {
        let [x, y] =
            [0, 1].map(|axis| if spans[axis].wraps() { word(axis, spans[axis]) } else { other });
        vec![x as u8, y as u8, (x >> 8) as u8, (y >> 8) as u8]
    };
    let tile_steps = [1, spans[0].tiles()];
    vec![
        ("level_wraps", spans.iter().map(|span| if span.wraps() { 0xff } else { 0 }).collect()),
        ("lap", words(0, &|_, span| 8 * span.length)),
        ("lap_in_map", words(0, &|axis, span| span.length / span.tile_side * tile_steps[axis])),
        ("map_cells", words(0, &|_, span| span.tiles() * span.tile_side)),
        ("nearest_from", words(NO_BOUND, &|axis, span| middle[axis].wrapping_sub(4 * span.length))),
        ("nearest_to", words(NO_BOUND, &|axis, span| middle[axis] + 4 * span.length)),
    ]
}

fn backdrop(scroller: &Scroller, features: Features, codes: &Codes) -> [Field; 2] {
    let ([columns, rows], pattern) = (features.backdrop, scroller.level.pattern());
    let code_at = |place: u32| {
        let ([width, height], cells) = pattern.map(|it| (it.block.size(), &it.cells))?;
        let cell = cells[(place / columns % height * width + place % columns % width) as usize];
        Some(codes.cell(scroller, &cell).code)
    };
    let strip = |x: u32| {
        (0..features.strip_bytes())
            .map(move |y| pattern.map_or(0, |it| scroller.backdrop_byte(it, x.into(), y.into())))
    };
    [
        (
            "backdrop_glyphs",
            (0..columns * rows).flat_map(|it| glyph_address(scroller, code_at(it))).collect(),
        ),
        ("backdrop_strips", (0..8 * columns).flat_map(strip).collect()),
    ]
}
