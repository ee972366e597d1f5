//! Changes a program so that it is as slow as its level, its sprites and its tune can make it.

use std::sync::Arc;

use crate::c64::VideoStandard;
use crate::demo::{Demo, Playfield};
use crate::export::build::Program;
use crate::export::build::memory_plan::LOAD_ADDRESS;
use crate::run::{ExtraLoad, Poke};
use crate::vic::TextMode;

const RTS: u8 = 0x60;

/// A flight over the slowest of the program's levels.
pub(crate) fn model(program: &Program) -> &Demo {
    &program.stages[level_number(program)].model
}

/// The program with a level that is slow everywhere. The level is all sky, so that every star shows.
/// It is also all of its last tile, whose reads cross the most pages. Nothing is unpacked.
pub(crate) fn prg(program: &Program) -> Vec<u8> {
    let number = level_number(program);
    let (tiling, level) = (&program.image.tilings[number], &program.image.levels[number]);
    let mut prg = silent_prg(program);
    let copy = &mut prg[offset(program.address("level"))..][..level.len()];
    copy.copy_from_slice(level);
    let codes = tiling.tiles.len() * tiling.tiles[0].len();
    copy[level.len() - tiling.map.len() - 2 * codes..][..codes].fill(tiling.codes.sky.0);
    copy[level.len() - tiling.map.len()..].fill((tiling.tiles.len() - 1) as u8);
    skip_routine(program, &mut prg, "set_up_files");
    prg
}

/// The program without its tune. [`music`] adds the tune's slowest call to every turn, so the tune
/// need not run.
pub(super) fn silent_prg(program: &Program) -> Vec<u8> {
    let mut prg = program.prg();
    skip_routine(program, &mut prg, "play_song");
    prg
}

/// The slowest call of the tune, and the cycles that were kept for `game_music`.
pub(super) fn music(program: &Program, video: VideoStandard) -> ExtraLoad {
    let engine = &program.engine;
    let of_tune = engine.music.as_ref().map_or(0, |music| music.turn_cycles(video));
    let music_cycles = engine.extras.music_cycles.saturating_add(of_tune).into();
    let other_turns = engine.timetable.turn_lines.len() as u64 - 1;
    ExtraLoad { music_cycles, turn_cycles: of_tune.into(), other_turns, ..ExtraLoad::default() }
}

/// The slowest music, all sprites and bullets in their slowest places, and a seam at every cell.
pub(crate) fn load(program: &Program, video: VideoStandard) -> ExtraLoad {
    let engine = &program.engine;
    let pokes = [
        engine.multiplexes().then(|| slowest_sprites(program)),
        (engine.extras.bullets > 0).then(|| slowest_bullets(program)),
        engine.features.has_wrap().then(|| shortest_laps(program)),
    ];
    ExtraLoad { pokes: pokes.into_iter().flatten().collect(), ..music(program, video) }
}

pub(crate) fn poke_bytes(at: u16, bytes: Vec<(u16, u8)>) -> Poke {
    let change = move |ram: &mut [u8; 0x10000]| {
        bytes.iter().for_each(|&(address, byte)| ram[usize::from(address)] = byte)
    };
    Poke { at, change: Arc::new(change) }
}

fn slowest_sprites(program: &Program) -> Poke {
    let engine = &program.engine;
    let places = sprite_places(engine.model.layout().playfield(), engine.extras.sprite_count());
    let bytes = (0..).zip(places).flat_map(|(sprite, y)| {
        // A hires sprite behind the level, on the left, takes the slower way at each branch.
        let bytes = [("sprite_y", y), ("sprite_colour", 0x40), ("sprite_x_high", 0)];
        bytes.map(|(table, byte)| (program.address(table) + sprite, byte))
    });
    poke_bytes(program.address("sort_sprites"), bytes.collect())
}

/// Each bullet is in a cell of its own, wherever the camera goes. If there are late rows, the bullets
/// change between the first row that waits for those and the second row of all. In the first of those rows
/// a flip puts them last, and in the second they delay its colours.
fn slowest_bullets(program: &Program) -> Poke {
    let (bullets, timetable) = (program.engine.extras.bullets, &program.engine.timetable);
    let late_row = (timetable.late_rows > 0).then_some(timetable.first_late_stars[1]);
    let [first_cell, lower_row] =
        ["next_bullet_high", "LOWER_ROW"].map(|name| program.address(name));
    let axes = [
        ["camera_x", "bullet_x_low", "bullet_x_high"],
        ["camera_y", "bullet_y_low", "bullet_y_high"],
    ];
    let axes = axes.map(|names| names.map(|name| usize::from(program.address(name))));
    let change = move |ram: &mut [u8; 0x10000]| {
        let row = late_row
            .filter(|_| u16::from(ram[usize::from(first_cell)]) & lower_row == 0)
            .unwrap_or(1);
        for bullet in 0..bullets {
            for ([camera, low, high], cell) in axes.into_iter().zip([2 * bullet + 1, row]) {
                let pixel = u16::from_le_bytes([ram[camera], ram[camera + 1]])
                    .wrapping_add(8 * cell as u16)
                    | 7;
                [ram[low + bullet], ram[high + bullet]] = pixel.to_le_bytes();
            }
        }
    };
    Poke { at: program.address("locate_bullets"), change: Arc::new(change) }
}

/// With a lap of one cell, the camera crosses a seam whenever it enters a cell.
fn shortest_laps(program: &Program) -> Poke {
    let axes = (0..).zip(model(program).level().wrap().axes()).filter(|&(_, wraps)| wraps);
    let bytes = axes.flat_map(|(axis, _)| {
        [("lap_low", 8), ("lap_high", 0)].map(|(name, byte)| (program.address(name) + axis, byte))
    });
    poke_bytes(program.address("frame"), bytes.collect())
}

/// A level is slower if the camera can move on more axes. After that, a merged bullet is slower in ECM or
/// on a solid sky. After that, a level is slower if it has more tiles.
fn level_number(program: &Program) -> usize {
    let slowness = |&number: &usize| {
        let scroller = &program.stages[number].model.scroller;
        let moves =
            |axis: usize| scroller.geometry.scrolls()[axis] && scroller.axes[axis].limit() > 0;
        let merges_slowly =
            scroller.level.sky().is_solid() || scroller.level.mode() == TextMode::Ecm;
        (
            [1, 0].map(moves),
            merges_slowly && program.engine.extras.bullets > 0,
            program.image.tilings[number].tiles.len(),
        )
    };
    (0..program.stages.len()).max_by_key(slowness).unwrap_or(0)
}

/// The y of each sprite, in the arrangement that takes the multiplexer longest.
///
/// The upper sprites are as close together as is allowed. So each needs the slower check and its
/// own interrupt, in the lines where the flip must stay ahead of the beam. The other sprites cover
/// all remaining lines, because the first sprite on a line stops the processor for longer than any
/// further one.
fn sprite_places(playfield: Playfield, count: usize) -> impl Iterator<Item = u8> {
    let (first, last) = (playfield.y + 30, playfield.y + playfield.height + 49);
    let close = move |place: usize| first + 26 * place / 8;
    (0..count)
        .map(move |place| close(place).max(last.saturating_sub(21 * (count - 1 - place))) as u8)
}

fn skip_routine(program: &Program, prg: &mut [u8], name: &str) {
    if let Some(address) = program.assembly.address(name) {
        prg[offset(address)] = RTS;
    }
}

/// Where an address is in the `.prg`.
fn offset(address: u16) -> usize {
    usize::from(address - LOAD_ADDRESS) + 2
}
