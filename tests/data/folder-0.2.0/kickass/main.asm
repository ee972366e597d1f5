// Your game. softscroll wrote this file once, and never touches it again.
// README.md lists the calls that the engine offers.
//
//     java -jar KickAss.jar main.asm -o game.prg

        #import "engine.asm"

// Called once, when the level is on the screen but not yet shown.
game_start:
        set_word(point_x, 0)
        copy_word(point_x, point_y)
        add_word(point_x, point_y)
        jmp camera_jump

// Called once a frame. `softscroll budget` says how many cycles it may take.
game_frame:
        ldx #1
        ldy #0
        jmp camera_move

// Called once a frame from an interrupt, always on the same raster line.
game_music:
        rts

// Your code and data go on from here.

// Every other name of the interface.
        .word camera_move, camera_follow, camera_jump, place_sprite, load_shapes, tile_at
        .word material_at, set_tile, redraw_char, load_level, print_text, print_digits
        .word print_digit, joystick, point_x, point_y, pointer, camera_x, camera_y, is_ntsc
        .word camera_moved, sprite_x_low, sprite_x_high, sprite_y, sprite_shape, sprite_colour
        .word SPRITE_MULTICOLOUR, SPRITE_SHARED_COLOURS, SPRITE_PRIORITY, SPRITE_EXPAND_X
        .word SPRITE_EXPAND_Y, BORDER, level, level_size_low, level_size_high, PLAYFIELD_X
        .word PLAYFIELD_Y, PLAYFIELD_WIDTH, PLAYFIELD_HEIGHT, LEVEL_WIDTH, LEVEL_HEIGHT
        .word WIDTH_OF_TILE, HEIGHT_OF_TILE, PANEL_ROWS, TOP_SPEED, SCROLLS_X, SCROLLS_Y
        .word SHOWS_SHIP, STARTS_MULTIDIRECTIONAL, SHADOW_IS_BEHIND, FIRST_SHAPE, LAST_SHAPE
        .word FIRST_FREE_ZERO_PAGE, SCORE_COLUMN, SCORE_ROW, LIVES_COLUMN, LIVES_ROW
        .word MESSAGE_COLUMN, MESSAGE_ROW, SKY_CODE, STAR_CODE, UP, DOWN, LEFT, RIGHT, FIRE
        .word X_AXIS, Y_AXIS
