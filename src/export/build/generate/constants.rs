//! The settings, as the constants that the engine is assembled with.

use super::text::Text;
use crate::demo::Mistake;
use crate::export::build::engine::Engine;
use crate::export::build::music::{MAX_TURNS, Music};
use crate::scroller::{BANK, BLANK_SPRITE, Buffer, CHARSET, PANEL_SCREEN};
use crate::sid;
use crate::vic::{SpriteFlags, TextMode};

/// What the engine leaves of the zero page: see `memory.asm`.
const FIRST_FREE_ZERO_PAGE: u8 = 0xb0;

/// The line of a turn that the music does not have. With `SLOT_LEAD` added, it is `NO_LINE`.
const NO_TURN: usize = 251;

pub(crate) fn constants(engine: &Engine) -> String {
    let mut text = Text::default();
    text.heading("The settings that the engine is assembled with.");
    for_the_game(&mut text, engine);
    for_the_files(&mut text, engine);
    for_the_engine(&mut text, engine);
    for_the_features(&mut text, engine);
    for_the_panel(&mut text, engine);
    text.0
}

fn for_the_game(text: &mut Text, engine: &Engine) {
    let (model, [across, down]) = (&engine.model, engine.spans);
    let (scroller, geometry) = (&model.scroller, model.scroller.geometry);
    let (playfield, [scrolls_x, scrolls_y]) =
        (geometry.playfield, geometry.scrolls().map(u8::from));
    text.heading("Your game can count on these. A choice is 1 or 0.");
    text.constant("PLAYFIELD_X", playfield.x, "pixels from the screen's left edge");
    text.constant("PLAYFIELD_Y", playfield.y, "");
    text.constant("PLAYFIELD_WIDTH", playfield.width, "");
    text.constant("PLAYFIELD_HEIGHT", playfield.height, "");
    text.constant("LEVEL_WIDTH", 8 * across.length, "in pixels");
    text.constant("LEVEL_HEIGHT", 8 * down.length, "");
    text.constant("WIDTH_OF_TILE", across.tile_side, "in chars");
    text.constant("HEIGHT_OF_TILE", down.tile_side, "");
    text.constant("SCROLLS_X", scrolls_x, "");
    text.constant("SCROLLS_Y", scrolls_y, "");
    text.constant("TOP_SPEED", scroller.preset.top_speed(), "pixels a frame");
    text.constant("PANEL_ROWS", geometry.layout.panel().map_or(0, |(rows, _)| rows), "");
    text.constant("FIRST_SHAPE", engine.shapes.first_free(), "the sprite shapes that are free");
    text.constant("LAST_SHAPE", BLANK_SPRITE / 64 - 1, "");
    text.constant("FIRST_FREE_ZERO_PAGE", format_args!("${FIRST_FREE_ZERO_PAGE:x}"), "");
    text.constant("ss_SPRITES", engine.extras.sprite_count(), "the length of each sprite_ table");
    if engine.extras.sprites.is_some() {
        text.constant("SPRITES", "ss_SPRITES", "");
    }
    text.constant("ss_BULLETS", engine.extras.bullets, "");
    if engine.extras.bullets > 0 {
        text.constant("BULLETS", "ss_BULLETS", "");
    }
    text.constant("ss_WRAPS_X", u8::from(engine.features.wraps[0]), "one of the levels does");
    text.constant("ss_WRAPS_Y", u8::from(engine.features.wraps[1]), "");
    text.constant("SHOWS_SHIP", u8::from(model.shows_ship()), "");
    text.constant("STARTS_MULTIDIRECTIONAL", u8::from(model.is_multidirectional()), "");
    let comment = "0 if the stars would cut holes in it";
    text.constant("SHADOW_IS_BEHIND", u8::from(!scroller.stars_cut_sprites()), comment);

    let fields = scroller.panel.as_ref().and_then(|panel| panel.fields.clone());
    if let Some(fields) = fields {
        text.heading("Where softscroll's own panel has room to print.");
        for (name, cells) in
            [("SCORE", fields.score), ("LIVES", fields.lives), ("MESSAGE", fields.message)]
        {
            text.constant(
                &format!("{name}_COLUMN"),
                cells.start % 40,
                &format!("{} wide", cells.len()),
            );
            text.constant(&format!("{name}_ROW"), cells.start / 40, "");
        }
    }
}

/// A game's own files may ask the `ss_` constants what is there, so those are always defined.
fn for_the_files(text: &mut Text, engine: &Engine) {
    let (extras, ship, scroller) =
        (&engine.extras, engine.model.ship_art(), &engine.model.scroller);
    text.heading("What came with the export.");
    let parts = [
        ("ss_HAS_TUNE", engine.music.is_some()),
        ("ss_HAS_ART", engine.sheet.is_some()),
        ("ss_HAS_LEVELS", engine.has_start_level()),
        ("ss_HAS_SCREENS", !extras.screens.is_empty()),
        ("ss_HAS_MARKERS", extras.markers),
    ];
    parts.into_iter().for_each(|(name, has)| text.constant(name, u8::from(has), ""));
    if let Some(music) = &engine.music {
        text.constant("SONGS", music.analysis.songs.len(), "");
        text.constant("FIRST_SONG", music.first_song, "");
    }
    if let Some(sheet) = &engine.sheet {
        text.constant("FIRST_ART_SHAPE", engine.shapes.first, "");
        text.constant("ART_SHAPES", sheet.count(), "");
    }
    if engine.has_start_level() {
        text.constant("LEVELS", engine.level_count, "");
    }
    if !extras.screens.is_empty() {
        text.constant("SCREENS", extras.screens.len(), "");
    }

    text.heading(
        "The ship from the sheet has four shapes: right and left, for sprite 0 and then for 1.",
    );
    let sheet_end = engine.shapes.first + engine.sheet.as_ref().map_or(0, |sheet| sheet.count());
    text.constant("ss_SHIP_SHAPE", sheet_end, "");
    text.constant(
        "ss_SHIP_HAS_OVERLAY",
        u8::from(ship.sprites[0].offset == ship.sprites[1].offset),
        "",
    );
    for (number, sprite) in ship.sprites.iter().enumerate() {
        let is_behind =
            sprite.flags.contains(SpriteFlags::BEHIND_FOREGROUND) && !scroller.stars_cut_sprites();
        let modes = u8::from(sprite.flags.contains(SpriteFlags::MULTICOLOUR)) << 7
            | u8::from(is_behind) << 6;
        let colour = format!("${:02x}", modes | sprite.colour.index());
        text.constant(&format!("ss_SHIP_COLOUR_{number}"), colour, "for sprite_colour");
    }
}

fn for_the_engine(text: &mut Text, engine: &Engine) {
    let (scroller, timetable) = (&engine.model.scroller, &engine.timetable);
    let (geometry, preset) = (scroller.geometry, scroller.preset);
    let makes = |mistake| scroller.mistakes.contains(&mistake);
    let second_buffer = if makes(Mistake::SingleBuffer) { Buffer::A } else { Buffer::B };
    text.heading("The rest is the engine's.");
    text.constant("BUFFER_A", address(Buffer::A.offset()), "");
    text.constant("BUFFER_B", address(second_buffer.offset()), "");
    text.constant("STAR_MAP", address(PANEL_SCREEN), "not 0 in each cell that has a star");
    text.constant("CHARSET", address(CHARSET), "");
    text.constant("FIRST_ROW", geometry.rows().start, "the part of a buffer that scrolls");
    text.constant("ROWS", geometry.rows().len(), "");
    text.constant("COLUMNS", geometry.columns, "");
    text.constant("UPPER_ROWS", geometry.rows().len() - timetable.lower_rows, "for step 1");
    text.constant("LATE_ROWS", timetable.late_rows, "see scroller.asm");
    text.constant("EARLY_ROWS", timetable.early_rows, "");
    text.constant("EARLY_LINE", timetable.early_line, "the beam has fetched those");
    if let Some(y_scroll) = geometry.fixed_scroll[1] {
        text.constant("FIXED_Y_SCROLL", y_scroll, "");
    }
    text.constant("BUILD_FRAMES", preset.build_frames().len(), "for steps 1 to 3");
    let paints_hidden = preset.build_frames().len() > 1 && !makes(Mistake::SingleBuffer);
    text.constant("PAINTS_HIDDEN", u8::from(paints_hidden), "see set_tile.asm");
    text.constant("COLOUR_TAKES_FRAME", u8::from(preset.scrolls_colour()), "for step 4");
    text.constant("SCROLLS_COLOUR", u8::from(scroller.scrolls_colour()), "");
    text.constant("BANDS", timetable.bands, "of colour RAM");
    text.constant("HAS_STARS", u8::from(!scroller.stars.cells.is_empty()), "");
    let has_lower_stars = super::star_cells::has_lower_part(engine);
    text.constant("HAS_LOWER_STARS", u8::from(has_lower_stars), "see starfield.asm");
    text.constant("MANY_STARS", u8::from(super::star_cells::has_loops(scroller)), "");
    let sides = engine.spans.map(|span| span.tile_side);
    let are_powers = sides.iter().all(|side| side.is_power_of_two());
    text.constant("QUICK_TILES", u8::from(are_powers), "both sides are powers of two");
    text.constant("BITS_OF_WIDTH", sides[0].ilog2(), "");
    text.constant("BITS_OF_HEIGHT", sides[1].ilog2(), "");
    text.constant("MULTIPLEXES", u8::from(engine.multiplexes()), "");
    let is_below = geometry.split().is_some_and(|split| !split.has_panel_on_top());
    text.constant("PANEL_BELOW", u8::from(is_below), "");
    text.constant("FRAME_LINE", timetable.frame_line, "the beam has left the playfield");
    text.constant("MUSIC_LINE", timetable.music_line, "");
    let turns = &timetable.turn_lines;
    text.constant("MUSIC_TURNS", turns.len(), "in a frame");
    text.constant(
        "MAIN_TURN",
        turns.partition_point(|&it| it < timetable.music_line),
        "on MUSIC_LINE",
    );
    for turn in 0..MAX_TURNS {
        text.constant(&format!("TURN_LINE_{turn}"), turns.get(turn).unwrap_or(&NO_TURN), "");
    }
    text.constant("EXACT_SPLIT", u8::from(timetable.has_exact_split), "");
    let music = engine.music.as_ref();
    let timer = if music.is_some() { "$dd04" } else { "$dc04" };
    text.constant("SPLIT_TIMER", timer, "timer A of CIA 1, or of CIA 2 beside a tune");
    let is_taken = music.is_some_and(Music::takes_interrupt_bytes);
    text.constant("INTERRUPT_BYTES", if is_taken { "$f9f0" } else { "$31" }, "");
    let ram = music.map_or(0..0, Music::extent);
    text.constant(
        "TUNE_RAM_START",
        format_args!("${:x}", ram.start),
        "its code may run anywhere here",
    );
    text.constant("TUNE_RAM_END", format_args!("${:x}", ram.end), "");
    if let Some(music) = music {
        text.constant("TUNE_START", format_args!("${:04x}", music.addresses.start), "");
        text.constant("TUNE_END", format_args!("${:04x}", music.addresses.end), "");
        text.constant("TUNE_INIT", format_args!("${:04x}", music.analysis.init), "");
        text.constant("MOST_TUNE_CALLS", music.most_calls(), "in one turn");
        text.constant("TUNE_CHANGES_TEMPO", u8::from(music.changes_tempo()), "");
        text.constant("TUNE_TESTS_FLAGS", u8::from(music.tests_flags()), "of its interrupt");
        text.constant("TUNE_IS_FOR_8580", u8::from(music.chip == Some(sid::Model::Mos8580)), "");
    }
    if let Some(sheet) = &engine.sheet {
        let [low, high] = sheet.shared_colours.map(|colour| colour.index());
        text.constant("ART_SHARED_COLOURS", format_args!("{low} + 256 * {high}"), "");
    }
    text.constant("PACKS_LEVELS", u8::from(engine.packs_levels), "");
    text.constant("SINGLE_BUFFER", u8::from(makes(Mistake::SingleBuffer)), "mistakes");
    text.constant("LATE_COLOUR", u8::from(makes(Mistake::LateColour)), "");
}

fn for_the_features(text: &mut Text, engine: &Engine) {
    let (features, speed) = (engine.features, engine.model.scroller.backdrop_speed);
    text.line("");
    text.constant("MOVING_LAYERS", features.moving_layers, "of stars");
    text.constant("BULLET_CODES", features.bullet_codes, "");
    text.constant("PLAIN_BULLETS", u8::from(engine.extras.plain_bullets), "");
    text.constant("FIRST_LOWER_ROW", engine.timetable.first_late_stars[1], "see overlay.asm");
    text.constant("BACKDROP_COLUMNS", features.backdrop[0], "");
    text.constant("BACKDROP_ROWS", features.backdrop[1], "");
    text.constant("BACKDROP_HALVINGS", speed.halvings().unwrap_or(0), "0 if it stands still");
    text.constant("STRIP_BYTES", features.strip_bytes(), "see backdrop.asm");
}

fn for_the_panel(text: &mut Text, engine: &Engine) {
    let scroller = &engine.model.scroller;
    let Some((panel, split)) = scroller.panel.as_ref().zip(scroller.geometry.split()) else {
        return text.constant("PANEL_BACKGROUNDS", 0, "");
    };
    let display = panel.display(&split);
    let backgrounds = match panel.mode {
        TextMode::Hires => 1,
        TextMode::Multicolour => 3,
        TextMode::Ecm => 4,
    };
    text.line("");
    text.constant("PANEL_ON_TOP", u8::from(split.has_panel_on_top()), "");
    text.constant("PANEL_FIRST_ROW", split.rows.start, "");
    text.constant("GAP_LINE", split.gap.start, "the first black line between the two");
    text.constant("PANEL_SCREEN", address(PANEL_SCREEN), "");
    text.constant("PANEL_CHARSET", address(engine.shapes.panel_charset), "");
    text.constant("BLANK_SPRITE", address(BLANK_SPRITE), "");
    text.constant("PANEL_CHARSET_PAGES", panel.charset_pages(), "");
    text.constant("PANEL_CONTROL_1", format_args!("%{:08b}", display.control1.bits()), "");
    text.constant("PANEL_CONTROL_2", format_args!("%{:08b}", display.control2.bits()), "");
    text.constant("PANEL_BACKGROUNDS", backgrounds, "those that its mode shows");
    for (number, colour) in panel.backgrounds.iter().enumerate().take(backgrounds) {
        text.constant(&format!("PANEL_BACKGROUND_{number}"), colour.index(), "");
    }
}

fn address(in_bank: u16) -> String {
    format!("${:04x}", BANK + in_bank)
}
