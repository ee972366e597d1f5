//! Changes a program so that it is as slow as its level, its sprites and its tune can make it.

use crate::c64::VideoStandard;
use crate::demo::{Demo, Playfield};
use crate::export::build::Program;
use crate::export::build::generate::BYTES_BEFORE_TILES;
use crate::export::build::memory_plan::LOAD_ADDRESS;
use crate::run::ExtraLoad;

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
    copy[BYTES_BEFORE_TILES..][..codes].fill(tiling.codes.sky.0);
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

/// The slowest music, and with a multiplexer all sprites in their slowest places.
pub(crate) fn load(program: &Program, video: VideoStandard) -> ExtraLoad {
    let (engine, mut load) = (&program.engine, music(program, video));
    if engine.multiplexes() {
        let places = sprite_places(engine.model.layout().playfield(), engine.extras.sprite_count());
        load.pokes_at = program.address("sort_sprites");
        for (sprite, y) in (0..).zip(places) {
            // A hires sprite behind the level, on the left, takes the slower way at each branch.
            let bytes = [("sprite_y", y), ("sprite_colour", 0x40), ("sprite_x_high", 0)];
            load.pokes.extend(bytes.map(|(table, byte)| (program.address(table) + sprite, byte)));
        }
    }
    load
}

/// A level is slower if the camera can move on more axes, and then if it has more tiles.
fn level_number(program: &Program) -> usize {
    let slowness = |&number: &usize| {
        let scroller = &program.stages[number].model.scroller;
        let moves =
            |axis: usize| scroller.geometry.scrolls()[axis] && scroller.axes[axis].limit() > 0;
        ([1, 0].map(moves), program.image.tilings[number].tiles.len())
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
