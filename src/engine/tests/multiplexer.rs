//! Sixteen and 24 sprites, in every pixel.

use crate::export::budget::{slowest, test_flight};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::interface::spend;
use super::rig::{REVISIONS, Rig, ship_with, with_game, with_music};
use super::{ONE_OF_EACH_SPLIT, layout};
use crate::demo::{Buffer, Camera, Layout, Preset, Settings};
use crate::export::{Extras, Program, SpriteCount, VideoStandard};
use crate::level::{Level, Position};
use crate::support::window::{in_layout, layouts};
use crate::support::{first_difference, seeded};
use crate::vic::{Chip, Colour, Frame, Sprite, SpriteFlags};

const SHAPES: u8 = 8;

/// Flies along each diagonal in turn, and leaves the sprites' tables to the test.
const FLIER: &str = "
game_start
        lda #6
        sta SPRITE_SHARED_COLOURS
        lda #1
        sta SPRITE_SHARED_COLOURS + 1
        +set_word pointer, shapes
        lda #FIRST_SHAPE
        ldx #8
        jmp load_shapes
game_frame
        inc $f0
        lda $f0
        asl
        asl
        asl
        ldx #127
        bcc @across
        inx
@across ldy #127
        asl
        bcc @move
        iny
@move   jmp camera_move
";

/// One of the game's sprites, as its tables have it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wanted {
    x: u16,
    y: u8,
    shape: u8,
    colour: u8,
}

type Field = fn(&Wanted) -> u8;

/// That game, and a model of what it should show.
pub(super) struct Crowd {
    pub(super) program: Program,
    settings: Settings,
    count: usize,
    random: TestRng,
}

impl Crowd {
    /// `None` if the settings leave no time for so many sprites.
    pub(super) fn new(
        settings: Settings,
        count: SpriteCount,
        music: u32,
        video: VideoStandard,
    ) -> Option<Self> {
        let start = Some(Position { column: 30, row: 4 });
        let settings = Settings { ship: false, start, ..settings };
        let extras = Extras { sprites: Some(count), ..Extras::default() };
        let program = ship_with(&Level::built_in(), &settings, &extras).unwrap();
        let shapes: Vec<_> =
            (0..64 * SHAPES as usize).map(|at| shape_byte(at).to_string()).collect();
        let main = format!(
            "{FLIER}shapes !byte {}\n !align 255, 0, 0\ngame_music\n{} rts",
            shapes.join(", "),
            spend(music)
        );
        let fits = with_music(program.clone(), music).measure(video).fits(0);
        let random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
        fits.then(|| Self {
            program: with_game(program, &main),
            settings,
            count: count.get(),
            random,
        })
    }

    /// New places: scattered, in rows that are as close as they may be, or closer.
    pub(super) fn shuffle(&mut self) -> Vec<Wanted> {
        let (playfield, random) = (self.settings.layout().unwrap().playfield(), &mut self.random);
        let mut below = |end: usize| random.next_u32() as usize % end;
        let (kind, top) = (below(6), playfield.y + 25 + below(playfield.height));
        let (step, period) = (below(5), [32, 32, 26, 27, 24][below(5)]);
        let mut heights: Vec<usize> = (0..self.count)
            .map(|place| match kind {
                0 => below(256),
                1 => top + below(70),
                2 => {
                    playfield.y + playfield.height + 52 - period * (place / 8) - step * (place % 8)
                }
                3 => playfield.y + 30 + period * (place / 8) + step * (place % 8),
                4 => top + period * place / 8,
                _ => top + period * (place / 8) + step * (place % 8),
            })
            .collect();
        (1..self.count).for_each(|place| heights.swap(place, below(place + 1)));
        let first_shape = self.program.address("FIRST_SHAPE") as u8;
        // What covers a sprite that is behind, on the black lines of a split, is not defined.
        let gap = self.settings.layout().unwrap().gap().map(|gap| gap.start - 22..gap.end);
        let sprite = |y| Wanted {
            x: below(344) as u16,
            y: u8::try_from(y).unwrap_or(0),
            shape: first_shape + below(SHAPES.into()) as u8,
            colour: below(256) as u8
                & if gap.as_ref().is_some_and(|it| it.contains(&(y as u16))) { !0x40 } else { !0 },
        };
        heights.into_iter().map(sprite).collect()
    }

    /// The bytes for each of the game's tables.
    pub(super) fn tables(&self, sprites: &[Wanted]) -> [(u16, Vec<u8>); 5] {
        let tables: [(_, Field); 5] = [
            ("sprite_x_low", |it| it.x as u8),
            ("sprite_x_high", |it| (it.x >> 8) as u8),
            ("sprite_y", |it| it.y),
            ("sprite_shape", |it| it.shape),
            ("sprite_colour", |it| it.colour),
        ];
        tables.map(|(name, byte)| (self.program.address(name), sprites.iter().map(byte).collect()))
    }

    /// The sprites that show, from the top, by the rule in `docs/sprites.md`.
    fn placed(&self, sprites: &[Wanted]) -> Vec<Wanted> {
        let playfield = self.settings.layout().unwrap().playfield();
        let in_view = playfield.y + 30..playfield.y + playfield.height + 50;
        let mut sorted: Vec<_> = sprites.iter().enumerate().collect();
        sorted.retain(|(_, sprite)| in_view.contains(&sprite.y.into()));
        sorted.sort_by_key(|(_, sprite)| sprite.y);
        let mut placed: Vec<Wanted> = Vec::new();
        for &(number, &sprite) in &sorted {
            let lines_below = |places| Some(sprite.y - placed[placed.len().checked_sub(places)?].y);
            let fits = lines_below(8)
                .is_none_or(|lines| lines >= 32 || lines >= 26 && lines_below(1) >= Some(3));
            if !fits && number == 0 {
                placed.pop();
            }
            placed.extend((fits || number == 0).then_some(sprite));
        }
        let is_loose = sorted.windows(9).all(|nine| nine[8].1.y - nine[0].1.y >= 32);
        assert!(!is_loose || placed.len() == sorted.len());
        placed
    }

    /// Each line comes from a picture of the eight sprites that the chip has then.
    pub(super) fn expected(&self, [x, y]: [u32; 2], sprites: &[Wanted]) -> Vec<u8> {
        let mut demo = self.program.engine.model.clone();
        demo.scroller.place_camera(Camera { x, y });
        let mut chip = demo.chip().clone();
        chip.registers.0[0x25..0x27].copy_from_slice(&[6, 1]);
        demo.scroller.rebuild(&mut chip);
        let shapes = &mut chip.bank[demo.scroller.geometry.sprite_shapes().into()..];
        (0..64 * SHAPES as usize).for_each(|at| shapes[at] = shape_byte(at));

        let placed = self.placed(sprites);
        let (mut frame, mut pixels) = (Frame::new(), vec![0; Frame::WIDTH * Frame::HEIGHT]);
        let mut first_line = 0;
        for (place, &sprite) in placed.iter().enumerate() {
            if let Some(ended) = place.checked_sub(8) {
                chip.draw(&mut frame);
                let end = usize::from(placed[ended].y + 22).saturating_sub(51) * Frame::WIDTH;
                pixels[first_line..end].copy_from_slice(&frame.pixels()[first_line..end]);
                first_line = end;
            }
            show(&mut chip, place % 8, sprite);
        }
        chip.draw(&mut frame);
        pixels[first_line..].copy_from_slice(&frame.pixels()[first_line..]);
        pixels
    }
}

impl std::fmt::Display for Crowd {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Settings { preset, fixed_colour, .. } = self.settings;
        write!(out, "{:?}, {preset:?}, {fixed_colour}, {}", self.settings.layout(), self.count)
    }
}

fn shape_byte(at: usize) -> u8 {
    (at * at / 3 + 77 * at) as u8 | 0x81
}

fn show(chip: &mut Chip, number: usize, Wanted { x, y, shape, colour }: Wanted) {
    let mut flags = SpriteFlags::ENABLED;
    flags.set(SpriteFlags::MULTICOLOUR, colour & 0x80 != 0);
    flags.set(SpriteFlags::BEHIND_FOREGROUND, colour & 0x40 != 0);
    chip.registers.set_sprite(number, Sprite { x, y, colour: Colour::new(colour & 15), flags });
    Buffer::set_sprite_pointer(chip, number, shape);
}

fn assert_shows_every_sprite(mut crowd: Crowd, revision: crate::c64::ChipRevision, frames: usize) {
    let mut rig = Rig::new(crowd.program.clone(), revision);
    let (mut shown, name) = (Vec::new(), crowd.to_string());
    for frame in 0..frames {
        let (camera, wanted) = (rig.camera(), crowd.shuffle());
        rig.run_to("game_frame");
        for (address, bytes) in crowd.tables(&wanted) {
            rig.machine.ram_mut()[address.into()..][..bytes.len()].copy_from_slice(&bytes);
        }
        rig.run_to("frame");
        let expected = crowd.expected(camera, &shown);
        let heights: Vec<_> = crowd.placed(&shown).iter().map(|it| it.y).collect();
        let difference = first_difference(rig.machine.frame().pixels(), &expected);
        assert_eq!(difference, None, "frame {frame}, camera {camera:?}, {heights:?}, {name}");
        shown = wanted;
    }
}

proptest! {
    #![proptest_config(seeded(14))]

    #[test]
    fn a_sprite_is_whole_or_left_out_by_the_rule(
        layout in layouts(), preset in prop::sample::select(Preset::ALL), fixed_colour in prop::bool::weighted(0.8),
        count in prop::sample::select(&SpriteCount::ALL[1..]),
        music in prop::sample::select(&[0, 900, Program::MAX_MUSIC_CYCLES][..]),
        revision in prop::sample::select(&REVISIONS[..3]),
    ) {
        let settings = in_layout(Settings { preset, fixed_colour, ..Settings::default() }, layout);
        let video = if revision == REVISIONS[0] { VideoStandard::Pal } else { VideoStandard::Ntsc };
        let crowd = Crowd::new(settings, count, music + 300 * u32::from(revision == REVISIONS[2]), video);
        prop_assume!(crowd.is_some());
        assert_shows_every_sprite(crowd.unwrap(), revision, 40);
    }
}

/// With scrolling colour, and with each kind of split.
pub(super) fn hard_cases() -> impl Iterator<Item = (Crowd, VideoStandard)> {
    let layouts = [Layout::default()].into_iter().chain(ONE_OF_EACH_SPLIT.map(layout));
    layouts.flat_map(|layout| {
        let rows = layout.panel().map_or(0, |(rows, _)| rows);
        let colour_video = if rows < 4 { VideoStandard::Pal } else { VideoStandard::Ntsc };
        let cases = [
            (Preset::Article, false, SpriteCount::Sixteen, colour_video),
            (Preset::Colour, true, SpriteCount::TwentyFour, VideoStandard::Pal),
        ];
        cases.map(|(preset, fixed_colour, count, video)| {
            let settings =
                in_layout(Settings { preset, fixed_colour, ..Settings::default() }, layout);
            let crowd = Crowd::new(settings, count, 900, video);
            (crowd.unwrap_or_else(|| panic!("{layout:?}, {preset:?} does not fit")), video)
        })
    })
}

#[test]
fn the_colour_race_and_the_splits_are_not_disturbed() {
    for (crowd, video) in hard_cases() {
        assert_shows_every_sprite(crowd, video.into(), 50);
    }
}

#[test]
fn no_places_are_slower_than_the_budget_says() {
    for (mut crowd, video) in hard_cases().step_by(3) {
        let promised = with_music(crowd.program.clone(), 900).measure(video).report.left_cycles();
        let mut load = slowest::load(&crowd.program, video);
        let flight = test_flight::plan(&crowd.program.engine.model);
        for _ in 0..3 {
            let wanted = crowd.shuffle();
            let heights: Vec<_> = crowd.placed(&wanted).iter().map(|it| it.y).collect();
            let tables = crowd.tables(&wanted).into_iter();
            let bytes = tables.flat_map(|(address, bytes)| (address..).zip(bytes)).collect();
            load.pokes = vec![slowest::poke_bytes(load.pokes[0].at, bytes)];
            load.music_cycles = 900;
            let left =
                super::budget::left_on(&slowest::prg(&crowd.program), &flight, video, load.clone());
            assert!(left >= promised, "{left} of {promised}: {crowd}, {heights:?}");
        }
    }
}
