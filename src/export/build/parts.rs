//! The source files that the engine has with its settings, and their order.

use super::engine::Engine;
use super::generate;
use super::stage::Stage;
use crate::demo::Mistake;
use crate::engine::{Part, engine_file};

impl Engine {
    /// The files that take no memory, and the BASIC line.
    pub(crate) fn first_parts(&self) -> Vec<Part> {
        let constants = Part::new("constants.asm", generate::constants(self));
        vec![
            constants,
            engine_file!("base/memory.asm"),
            engine_file!("base/header.asm"),
            engine_file!("base/waits.asm"),
            engine_file!("base/tags.asm"),
            engine_file!("base/boot.asm"),
        ]
    }

    /// The code and the small tables, in their order.
    pub(crate) fn parts(&self, stages: &[Stage]) -> Vec<Part> {
        let (extras, music) = (&self.extras, self.music.as_ref());
        let (scroller, features) = (&self.model.scroller, self.features);
        let (has_layers, has_bullets) = (features.moving_layers > 0, extras.bullets > 0);
        let panel = scroller.panel.as_deref();
        let has_one_buffer = scroller.mistakes.contains(&Mistake::SingleBuffer);
        let has_schedule = self.multiplexes() || self.timetable.turn_lines.len() > 1;
        let parts = [
            Some(engine_file!("base/interrupts.asm")),
            self.multiplexes().then(|| engine_file!("optional/multiplexer/multiplexer.asm")),
            has_schedule.then(|| engine_file!("optional/schedule.asm")),
            panel.map(|_| engine_file!("optional/panel/split_memory.asm")),
            self.timetable.has_exact_split.then(|| engine_file!("optional/panel/exact_split.asm")),
            panel.map(|_| engine_file!("optional/panel/split.asm")),
            self.multiplexes().then(|| engine_file!("optional/multiplexer/sort_sprites.asm")),
            Some(engine_file!("scroller/stars.asm")),
            Some(Part::new("star_cells.asm", generate::star_cells(self))),
            Some(engine_file!("scroller/starfield.asm")),
            features.has_any().then(|| engine_file!("optional/features.asm")),
            features.has_wrap().then(|| engine_file!("optional/wrap.asm")),
            (features.backdrop_chars() > 0).then(|| engine_file!("optional/backdrop.asm")),
            features.has_overlay().then(|| engine_file!("optional/overlay/overlay.asm")),
            has_layers.then(|| Part::new("moving_stars.asm", generate::moving_stars(scroller))),
            has_layers.then(|| engine_file!("optional/overlay/layers.asm")),
            has_bullets.then(|| engine_file!("optional/overlay/bullets.asm")),
            (has_bullets && !extras.plain_bullets)
                .then(|| engine_file!("optional/overlay/merge.asm")),
            Some(engine_file!("calls/backgrounds.asm")),
            Some(engine_file!("calls/sprites.asm")),
            Some(engine_file!("scroller/camera.asm")),
            Some(engine_file!("scroller/scroller.asm")),
            (!scroller.mistakes.is_empty()).then(|| engine_file!("optional/mistakes.asm")),
            (!has_one_buffer).then(|| engine_file!("scroller/shift.asm")),
            Some(engine_file!("scroller/edges.asm")),
            scroller.scrolls_colour().then(|| engine_file!("scroller/colour.asm")),
            Some(engine_file!("calls/tiles.asm")),
            Some(engine_file!("calls/set_tile.asm")),
            Some(engine_file!("calls/chars.asm")),
            Some(engine_file!("calls/load.asm")),
            panel.map(|_| engine_file!("optional/panel/panel.asm")),
            Some(engine_file!("calls/print.asm")),
            extras.sprites.map(|_| engine_file!("optional/overlap.asm")),
            music.map(|_| engine_file!("optional/tune/voices.asm")),
            music.map(|music| Part::new("tune_zero_page.asm", generate::tune_zero_page(music))),
            music.map(|_| engine_file!("optional/tune/tune.asm")),
            music.map(|music| Part::new("tune_tables.asm", generate::tune_tables(music))),
            self.has_start_level().then(|| engine_file!("optional/levels/unpack.asm")),
            self.has_start_level().then(|| engine_file!("optional/levels/levels.asm")),
            (!extras.screens.is_empty()).then(|| engine_file!("optional/levels/screens.asm")),
            extras.markers.then(|| engine_file!("optional/markers.asm")),
            Some(engine_file!("base/start.asm")),
            extras
                .markers
                .then(|| Part::new("marker_lists.asm", generate::marker_lists(stages, features))),
            self.sheet
                .as_ref()
                .map(|sheet| Part::new("art_tables.asm", generate::art_tables(sheet))),
            panel.map(|panel| Part::new("panel_art.asm", generate::panel_art(panel))),
        ];
        parts.into_iter().flatten().collect()
    }
}
