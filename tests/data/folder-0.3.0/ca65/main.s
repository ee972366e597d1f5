; Your game. softscroll wrote this file once, and never touches it again.
; README.md lists the calls that the engine offers.
;
;     cl65 -g -Ln game.lbl -C game.cfg -o game.prg main.s

        ss_FOLDER_FORMAT = 2            ; engine.s then checks ranges, and lets .align work
        .include "engine.s"

; Called once, when the level is on the screen but not yet shown.
game_start:
        lda #2
        jsr play_song
        lda #1
        jmp start_level

; Called once a frame. `softscroll budget` says how many cycles it may take.
game_frame:
        ldx #1
        ldy #0
        jsr camera_move
        jmp next_marker

; Called once a frame from an interrupt, always on the same raster line.
game_music:
        rts

; Your code and data go on from here.

; Every other name of the interface, with every setting.
        .word camera_move, camera_follow, camera_jump, place_sprite, load_shapes, tile_at
        .word material_at, set_tile, redraw_char, load_level, print_text, print_digits
        .word print_digit, joystick, point_x, point_y, pointer, camera_x, camera_y, is_ntsc
        .word camera_moved, sprite_x_low, sprite_x_high, sprite_y, sprite_shape, sprite_colour
        .word level, level_size_low, level_size_high, UP, DOWN, LEFT, RIGHT, FIRE, X_AXIS, Y_AXIS
        .word SPRITE_MULTICOLOUR, SPRITE_SHARED_COLOURS, SPRITE_PRIORITY, SPRITE_EXPAND_X
        .word SPRITE_EXPAND_Y, BORDER, PLAYFIELD_X, PLAYFIELD_Y, PLAYFIELD_WIDTH
        .word PLAYFIELD_HEIGHT, LEVEL_WIDTH, LEVEL_HEIGHT, WIDTH_OF_TILE, HEIGHT_OF_TILE
        .word PANEL_ROWS, TOP_SPEED, SCROLLS_X, SCROLLS_Y, SHOWS_SHIP, STARTS_MULTIDIRECTIONAL
        .word SHADOW_IS_BEHIND, FIRST_SHAPE, LAST_SHAPE, FIRST_FREE_ZERO_PAGE, SCORE_COLUMN
        .word SCORE_ROW, LIVES_COLUMN, LIVES_ROW, MESSAGE_COLUMN, MESSAGE_ROW, SKY_CODE
        .word STAR_CODE, SPRITES, play_song, SONGS, FIRST_ART_SHAPE, ART_SHAPES, art_colours
        .word art_overlays, ANIMATIONS, animation_first, animation_last, animation_delay
        .word start_level, LEVELS, show_screen, SCREENS, print_colour, next_marker, ss_dead_zone
        .word ss_find_overlap, ss_material_right, ss_material_below, ss_HAS_TUNE, ss_HAS_ART
        .word ss_HAS_LEVELS, ss_HAS_SCREENS, ss_HAS_MARKERS, ss_SHIP_SHAPE, ss_SHIP_COLOUR_0
        .word ss_SHIP_COLOUR_1, ss_SHIP_HAS_OVERLAY
