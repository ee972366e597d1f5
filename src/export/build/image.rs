//! Puts the engine, the levels and the user's other files at their addresses.

use super::engine::Engine;
use super::error::Refusal;
use super::generate;
use super::memory_plan::{AFTER_BOOT, Block, LOAD_ADDRESS, MemoryPlan, Sizes};
use super::misfit::{FileSize, Misfit};
use super::music::Music;
use super::pack::pack;
use super::stage::Stage;
use super::tiling::Tiling;
use crate::asm::{self, Assembly};
use crate::engine::Part;
use crate::scroller::PanelArt;

/// The exact split's code may need this many more bytes at another address, to stay in its pages.
const MOST_PADDING: usize = 140;
/// With less room than this, no part of a level is worth offering.
const SMALLEST_TILES_AND_MAP: usize = 1100;
/// The labels of the large blocks. With these alone, the engine can be assembled to learn its size.
const EMPTY_BLOCKS: &str = "level\npacked_files\ntune_bytes\nart_shapes";

/// All of a program but its game.
#[derive(Clone, Debug)]
pub(crate) struct Image {
    pub(crate) parts: Vec<Part>,
    pub(crate) plan: MemoryPlan,
    /// One of each for every level.
    pub(crate) tilings: Vec<Tiling>,
    pub(crate) levels: Vec<Vec<u8>>,
}

impl Image {
    /// Leaves room for `game`.
    pub(crate) fn new(
        engine: &Engine,
        stages: &[Stage],
        screens: &[PanelArt],
        game: &[Part],
    ) -> Result<Self, Refusal> {
        let (mut parts, code) = (engine.first_parts(), engine.parts(stages));
        let of_tune = engine.music.iter().flat_map(Music::fixed);
        let fixed: Vec<_> = of_tune.chain(engine.shapes.fixed()).collect();
        let mut sizes = sizes_without_levels(engine, &[&parts[..], &code].concat(), game);
        sizes.engine +=
            MOST_PADDING * usize::from(engine.timetable.has_exact_split && !fixed.is_empty());
        let screens: Vec<_> = screens.iter().map(generate::packed_screen).collect();
        sizes.packed_files = screens.iter().map(|file| 2 + file.len()).sum();
        let mut file_sizes = sizes_of_files(engine, &screens);
        let misfit = |sizes, files, levels_left| {
            Refusal::Misfit(Misfit { fixed: fixed.clone(), sizes, files, levels_left })
        };
        let room = MemoryPlan::room_for_level(&fixed, sizes);
        let before_tiles = generate::bytes_before_tiles(&engine.model.scroller, engine.features);
        if room < before_tiles + SMALLEST_TILES_AND_MAP {
            return Err(misfit(
                Sizes { level: before_tiles + SMALLEST_TILES_AND_MAP, ..sizes },
                file_sizes,
                0,
            ));
        }

        let (mut tilings, mut sources, mut levels, mut files) = (vec![], vec![], vec![], vec![]);
        for (number, Stage { model, name, .. }) in stages.iter().enumerate() {
            let tiling = Tiling::new(&model.scroller, engine.features, room - before_tiles);
            let tiling = tiling.map_err(|it| it.of_level(number, name))?;
            let source = generate::level(&model.scroller, engine.features, &tiling);
            let level = bytes_of(&source);
            let packed = engine.packs_levels.then(|| pack(&level));
            sizes.level = sizes.level.max(level.len());
            sizes.packed_files += packed.as_ref().map_or(0, |file| 2 + file.len());
            file_sizes.push((name.clone(), level.len() + packed.as_ref().map_or(0, Vec::len)));
            // Packing is slow, so no level is packed once the answer is known.
            if MemoryPlan::new(&fixed, sizes).is_none() {
                return Err(misfit(sizes, file_sizes, stages.len() - 1 - number));
            }
            tilings.push(tiling);
            sources.push(source);
            levels.push(level);
            files.extend(packed);
        }
        files.extend(screens);
        let plan = MemoryPlan::new(&fixed, sizes).ok_or(Refusal::NoLevel)?;

        for (block, addresses) in &plan.blocks {
            let first = parts.len();
            match block {
                Block::Engine => parts.extend(code.iter().cloned()),
                Block::Level if engine.packs_levels => {
                    parts.push(Part::new(
                        "level.asm",
                        generate::room_for_level(&engine.model.scroller, &tilings),
                    ));
                }
                Block::Level => parts.push(Part::new("level.asm", sources[0].clone())),
                Block::PackedFiles => {
                    parts.push(Part::new("packed_files.asm", generate::packed_files(&files)))
                }
                Block::Tune => parts.extend(
                    engine
                        .music
                        .iter()
                        .map(|it| Part::new("tune_bytes.asm", generate::tune_bytes(it))),
                ),
                Block::Shapes => {
                    parts.push(Part::new("art_shapes.asm", generate::art_shapes(&engine.shapes)))
                }
            }
            if !plan.is_plain() {
                move_to(&mut parts[first], addresses.start);
            }
        }
        parts.push(Part::new("memory_plan.asm", generate::memory_plan(&plan)));
        Ok(Self { parts, plan, tilings, levels })
    }
}

/// The sizes of the engine and the game depend on the settings, so they are assembled once alone.
fn sizes_without_levels(engine: &Engine, parts: &[Part], game: &[Part]) -> Sizes {
    let assembly = assemble(&[parts, &[Part::new("level.asm", EMPTY_BLOCKS)]].concat(), game);
    let engine_end = usize::from(assembly.address("level").expect("it is one of the empty blocks"));
    Sizes {
        engine: engine_end - AFTER_BOOT,
        game: end_of(&assembly) - engine_end,
        shapes: engine.shapes.loaded.as_flattened().len(),
        are_levels_packed: engine.packs_levels,
        ..Sizes::default()
    }
}

/// All but the levels.
fn sizes_of_files(engine: &Engine, packed_screens: &[Vec<u8>]) -> Vec<FileSize> {
    let screens = engine.extras.screens.iter().zip(packed_screens);
    let mut sizes = Vec::from_iter(screens.map(|(screen, file)| (screen.name.clone(), file.len())));
    sizes.extend(engine.music.as_ref().map(|music| ("the tune".into(), music.addresses.len())));
    let shapes = engine.shapes.loaded.as_flattened().len();
    sizes.extend((shapes > 0).then(|| ("the sheet of sprites".into(), shapes)));
    sizes
}

fn bytes_of(source: &str) -> Vec<u8> {
    assemble(&[Part::new("level.asm", format!("        * = $0200\n{source}"))], &[])
        .prg
        .split_off(2)
}

/// The address goes after the first paragraph, which says what the file is.
fn move_to(part: &mut Part, address: usize) {
    let origin = format!("\n\n        * = ${address:04x}\n\n");
    part.text = part.text.replacen("\n\n", &origin, 1).into();
}

pub(crate) fn assemble(generated: &[Part], game: &[Part]) -> Assembly {
    let sources: Vec<_> = generated.iter().chain(game).map(Part::source).collect();
    asm::assemble(&sources)
        .unwrap_or_else(|error| panic!("a fault in the engine's source: {error}"))
}

/// The first address past a program.
pub(crate) fn end_of(assembly: &Assembly) -> usize {
    usize::from(LOAD_ADDRESS) + assembly.prg.len() - 2
}
