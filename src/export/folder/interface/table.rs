//! Every name of the interface.
//!
//! A new name without `ss_` would clash with games that have it already, so the engine may define it
//! only under a new setting.

use super::row::Gives::{CarryClear, Nothing, RegisterOr};
use super::row::Register::{A, X, Y};
use super::row::Type::{Address, Byte, SignedByte, Word};
use super::row::{Gives, Group, Kind, Parameter, Place, Register, Row, Signature, Type};

const fn call(names: &'static str, takes: &'static [Parameter], gives: Gives) -> Row {
    Row { names, kind: Kind::Call(Signature { takes, gives }), about: "" }
}

const fn byte(name: &'static str, register: Register) -> Parameter {
    Parameter { name, kind: Byte, place: Place::In(register) }
}

const fn signed(name: &'static str, register: Register) -> Parameter {
    Parameter { name, kind: SignedByte, place: Place::In(register) }
}

const fn pointer(name: &'static str) -> Parameter {
    Parameter { name, kind: Address, place: Place::Pointer }
}

const fn row(names: &'static str, kind: Kind, about: &'static str) -> Row {
    Row { names, kind, about }
}

const fn variable(names: &'static str, of: Type, about: &'static str) -> Row {
    row(names, Kind::Variable(of), about)
}

const fn table(names: &'static str, of: Type, about: &'static str) -> Row {
    row(names, Kind::Table(of), about)
}

const fn constant(names: &'static str, about: &'static str) -> Row {
    row(names, Kind::Constant, about)
}

const IN_A: Gives = Gives::Register(A);
const NEXT_COLUMN: Gives = Gives::Register(X);

#[rustfmt::skip]
pub(crate) const GROUPS: &[Group] = &[
    Group { when: "In every game", rows: &[
        row("game_start", Kind::Hook, "The engine calls it once, before the first frame"),
        row("game_frame", Kind::Hook, "The engine calls it once a frame"),
        row("game_music", Kind::Hook, "The engine calls it once a frame, from an interrupt"),

        call("camera_move", &[signed("across", X), signed("down", Y)], Nothing),
        call("camera_follow camera_jump", &[], Nothing),
        call("place_sprite", &[byte("sprite", X)], CarryClear),
        call("load_shapes", &[pointer("shapes"), byte("first", A), byte("count", X)], CarryClear),
        call("tile_at material_at ss_material_right ss_material_below", &[], IN_A),
        call("set_tile", &[byte("tile", A)], Nothing),
        call("redraw_char", &[byte("code", A), pointer("shape")], CarryClear),
        call("load_level", &[pointer("data")], CarryClear),
        call("print_text", &[pointer("text"), byte("column", X), byte("row", Y)], NEXT_COLUMN),
        call("print_digits", &[byte("digits", A), byte("column", X), byte("row", Y)], NEXT_COLUMN),
        call("print_digit", &[byte("digit", A), byte("column", X), byte("row", Y)], NEXT_COLUMN),

        variable("joystick", Byte, "The switches of port 2 that are closed, read once a frame"),
        variable("point_x point_y", Word, "A level position in pixels, for the calls that take one"),
        variable("pointer", Address, "An address, for the calls that take one"),
        variable("camera_x camera_y", Word, "The level pixel in the playfield's top left corner. Only read it"),
        table("camera_moved", SignedByte, "The pixels that the camera has moved in this frame, for each axis"),
        table("ss_dead_zone", Byte, "How far camera_follow lets its point stray, from 0 to 95 pixels, for each axis"),
        variable("is_ntsc", Byte, "1 at 60 frames a second, and 0 at 50"),
        table("sprite_x_low sprite_x_high sprite_y sprite_shape sprite_colour", Byte,
            "A byte for each sprite. A y of 0 switches the sprite off"),
        table("ss_backgrounds", Byte, "The playfield's four background colours"),
        table("level", Byte, "The level that was exported with the engine, for load_level"),
        table("level_size_low level_size_high", Byte, "The size in chars of the level that is loaded, for each axis"),
        variable("SPRITE_MULTICOLOUR SPRITE_PRIORITY SPRITE_EXPAND_X SPRITE_EXPAND_Y BORDER", Byte,
            "The registers of the video chip that a game may write"),
        table("SPRITE_SHARED_COLOURS", Byte, "The chip's two registers for the colours that multicolour sprites share"),

        constant("UP DOWN LEFT RIGHT FIRE", "The bits of joystick"),
        constant("X_AXIS Y_AXIS", "The index of each axis, in a table that has a byte for each axis"),
        constant("PLAYFIELD_X PLAYFIELD_Y PLAYFIELD_WIDTH PLAYFIELD_HEIGHT", "The part of the screen that shows the level, in pixels"),
        constant("LEVEL_WIDTH LEVEL_HEIGHT", "The size of the first level, in pixels"),
        constant("WIDTH_OF_TILE HEIGHT_OF_TILE", "The size of a tile, in chars"),
        constant("PANEL_ROWS", "The height of the panel in chars, or 0"),
        constant("TOP_SPEED", "The most pixels that the camera moves in a frame"),
        constant("SCROLLS_X SCROLLS_Y", "1 if the playfield scrolls on that axis, and otherwise 0"),
        constant("ss_WRAPS_X ss_WRAPS_Y", "1 if the level wraps on that axis, and otherwise 0"),
        constant("SHOWS_SHIP STARTS_MULTIDIRECTIONAL SHADOW_IS_BEHIND", "The settings for the ship, each 1 or 0"),
        constant("ss_SPRITES", "How many sprites the game has"),
        constant("ss_BULLETS", "How many bullets the game has, or 0"),
        constant("FIRST_SHAPE LAST_SHAPE", "The sprite shapes that are free for load_shapes"),
        row("FIRST_FREE_ZERO_PAGE", Kind::AssemblyConstant, "From here on the zero page is the game's, and is 0 at the start"),
        constant("SKY_CODE STAR_CODE", "The screen codes of the sky and of a star"),
        constant("ss_HAS_TUNE ss_HAS_ART ss_HAS_LEVELS ss_HAS_SCREENS ss_HAS_MARKERS",
            "1 if the export has that part, and otherwise 0"),

        row("set_word", Kind::Macro, "Takes a word's address and a value, and stores the value there"),
        row("copy_word", Kind::Macro, "Takes the addresses of two words, and copies the first to the second"),
        row("add_word", Kind::Macro, "Takes the addresses of two words, and adds the second to the first"),
    ] },
    Group { when: "With `--panel` and softscroll's own picture", rows: &[
        constant("SCORE_COLUMN SCORE_ROW LIVES_COLUMN LIVES_ROW MESSAGE_COLUMN MESSAGE_ROW",
            "Where the panel has room to print"),
    ] },
    Group { when: "With `--sprites`", rows: &[
        call("ss_find_overlap", &[byte("sprite", X), byte("first", Y), byte("margin", A)], RegisterOr(Y, 255)),
        constant("SPRITES", "How many sprites the game has"),
    ] },
    Group { when: "With `--bullets`", rows: &[
        call("place_bullet", &[byte("bullet", X)], CarryClear),
        call("hide_bullet", &[byte("bullet", X)], Nothing),
        table("bullet_shape", Byte, "The eight rows of a bullet's shape"),
        constant("BULLETS", "How many bullets the game has"),
    ] },
    Group { when: "In a level that wraps", rows: &[
        call("ss_wrap_point", &[], Nothing),
    ] },
    Group { when: "With `--tune`", rows: &[
        call("play_song", &[byte("song", A)], Nothing),
        call("ss_take_voice ss_free_voice", &[byte("voice", A)], Nothing),
        constant("SONGS", "How many songs the tune has"),
    ] },
    Group { when: "With `--sprite-art`", rows: &[
        table("art_colours", Byte, "The colour of each sprite of the sheet, with bit 7 set for multicolour"),
        table("art_overlays", Byte, "For each sprite of the sheet, the sprite that lies in front of it, or 0"),
        table("animation_first animation_last animation_delay", Byte, "A byte for each animation, by its number in the sheet"),
        constant("FIRST_ART_SHAPE", "The shape of the sheet's sprite 0. The other sprites follow it"),
        constant("ART_SHAPES ANIMATIONS", "How many sprites and animations the sheet has"),
        constant("ss_SHIP_SHAPE", "The first of the ship's four shapes: right and left for sprite 0, and then for sprite 1"),
        constant("ss_SHIP_COLOUR_0 ss_SHIP_COLOUR_1", "The colours of the ship's two sprites"),
        constant("ss_SHIP_HAS_OVERLAY", "1 if the ship has an overlay, and 0 if it has a shadow"),
    ] },
    Group { when: "With `--level` or `--screen`", rows: &[
        call("start_level", &[byte("number", A)], CarryClear),
        constant("LEVELS", "How many levels the game has"),
    ] },
    Group { when: "With `--screen`", rows: &[
        call("show_screen", &[byte("screen", A)], CarryClear),
        variable("print_colour", Byte, "The colour in which the print calls write on a screen"),
        constant("SCREENS", "How many screens the game has"),
    ] },
    Group { when: "With `--markers`", rows: &[
        call("next_marker", &[], RegisterOr(A, 0)),
    ] },
];
