//! The names that a game shares with the engine. In a folder, all others start with `ss_`.

/// `docs/your-game.md` describes each of these. A name that is added here would clash with games
/// that have it already, so the engine may define it only under a new setting.
pub(super) const NAMES: &str = "
    game_start game_frame game_music

    camera_move camera_follow camera_jump place_sprite load_shapes tile_at material_at set_tile
    redraw_char load_level print_text print_digits print_digit

    set_word copy_word add_word

    joystick point_x point_y pointer camera_x camera_y is_ntsc camera_moved
    sprite_x_low sprite_x_high sprite_y sprite_shape sprite_colour
    level level_size_low level_size_high

    UP DOWN LEFT RIGHT FIRE X_AXIS Y_AXIS
    SPRITE_MULTICOLOUR SPRITE_SHARED_COLOURS SPRITE_PRIORITY SPRITE_EXPAND_X SPRITE_EXPAND_Y BORDER
    PLAYFIELD_X PLAYFIELD_Y PLAYFIELD_WIDTH PLAYFIELD_HEIGHT LEVEL_WIDTH LEVEL_HEIGHT
    WIDTH_OF_TILE HEIGHT_OF_TILE PANEL_ROWS
    TOP_SPEED SCROLLS_X SCROLLS_Y SHOWS_SHIP STARTS_MULTIDIRECTIONAL SHADOW_IS_BEHIND
    FIRST_SHAPE LAST_SHAPE FIRST_FREE_ZERO_PAGE
    SCORE_COLUMN SCORE_ROW LIVES_COLUMN LIVES_ROW MESSAGE_COLUMN MESSAGE_ROW SKY_CODE STAR_CODE

    SPRITES
    play_song SONGS
    FIRST_ART_SHAPE ART_SHAPES art_colours art_overlays
    ANIMATIONS animation_first animation_last animation_delay
    BULLETS place_bullet hide_bullet bullet_shape
    start_level LEVELS show_screen SCREENS print_colour next_marker
";

/// How the names of the level's own tiles and chars start.
const OF_THE_LEVEL: [&str; 2] = ["TILE_", "FILE_"];

pub(crate) fn has(name: &str) -> bool {
    NAMES.split_whitespace().any(|it| it == name)
        || OF_THE_LEVEL.iter().any(|start| name.starts_with(start))
}
