; Takes over the machine, and then runs one frame after another.

engine_start
        sei
        cld
        ldx #$ff
        txs
        lda #$7f                        ; no NMI from the timers
        sta CIA_2_INTERRUPT
        lda CIA_2_INTERRUPT

        ; Only the border shows until the first frame. A write that made a bad line in mid-line
        ; could corrupt RAM (the VSP bug), so this one waits until the beam has left the picture.
@inside bit CONTROL_1
        bmi @inside
@below  bit CONTROL_1
        bpl @below
        lda #$0b
        sta CONTROL_1
@above  tay                             ; ends with the frame's last line, less 256
        lda RASTER
        bit CONTROL_1
        bmi @above

        lda #0
        sta CIA_1_DIRECTION
        sta BORDER
        sta SPRITE_ENABLE
        sta SPRITE_EXPAND_X
        sta SPRITE_EXPAND_Y
        sta SPRITE_PRIORITY
        sta SPRITE_MULTICOLOUR
        tax
@clear  sta sprite_x_low,x
        !for .page, 0, 3 {
        sta BUFFER_A + 256 * .page,x
        }
        inx
        bne @clear
        ldx #PROCESSOR_PORT + 1
@zero   sta 0,x
        inx
        bne @zero
        cpy #32
        rol
        eor #1
        sta is_ntsc

        lda CIA_2_DIRECTION
        ora #%00000011
        sta CIA_2_DIRECTION
        lda CIA_2_PORT
        and #%11111100                  ; the last bank
        sta CIA_2_PORT
        +set_word NMI_VECTOR, ignore_restore_key
        lda #RAM_AND_IO
        sta PROCESSOR_PORT

        ; The stars are printed on an empty buffer, and a copy of that is STAR_MAP. Buffer B comes
        ; next in memory, so the copy goes on and clears it too.
!if HAS_STARS {
        stx level_sky_code
        sta level_star_code
        +print_all_stars
}
        +set_word read_from, BUFFER_A
        +set_word write_to, STAR_MAP
        ldx #8
        jsr copy_pages

!if PANEL_ROWS {
        jsr draw_panel
}
!if MULTIPLEXES {
        jsr sort_for_playfield
}
!if ss_BULLETS {
        +set_up_bullets
}
!if ss_HAS_TUNE | ss_HAS_ART | PACKS_LEVELS {
        jsr set_up_files
}
        +set_word pointer, level
        jsr load_level
!if ss_HAS_TUNE {
        lda #FIRST_SONG
        jsr play_song
}
        jsr game_start
        jsr start_interrupts
        jmp wait_for_frame

; A frame starts when the beam has left the playfield. It shows what the last one prepared, and
; then prepares the next, so a push of the joystick shows one frame later.
frame
        ldx CIA_1_DIRECTION             ; a keyboard scan makes the joystick's lines outputs
        lda #0
        sta CIA_1_DIRECTION
        sta has_moved
        lda JOYSTICK_2
        stx CIA_1_DIRECTION
        eor #$ff
        and #UP | DOWN | LEFT | RIGHT | FIRE
        sta joystick
shown_backgrounds = * + 4
        +show_backgrounds
        +show_frame
        jsr game_frame
        bit has_moved
        bmi @build
        ldx #0
        ldy #0
        jsr camera_move
@build  +continue_build
!if ss_BULLETS {
        lda ready_direction
        beq @located
        jsr locate_bullets
@located
}
!if MULTIPLEXES {
        jsr sort_sprites
}

; A frame that has taken too long waits for the next picture, so it is dropped and does not tear.
wait_for_frame
        +wait_for_music_line
!if EARLY_ROWS {
        lda ready_direction
        beq @wait
        +wait_until_line EARLY_LINE
        jsr start_flip
        clc
}
@wait   +wait_for_frame_line
        jmp frame

ignore_restore_key
        rti

!if ss_HAS_TUNE | ss_HAS_ART | PACKS_LEVELS {
; The tune and the shapes may be stored where the level goes, so they are copied first.
set_up_files
!if ss_HAS_TUNE {
        +copy_tune
}
!if ss_HAS_ART {
        +set_word pointer, art_shapes
        lda #FIRST_ART_SHAPE
        ldx #FIRST_SHAPE - FIRST_ART_SHAPE
        jsr load_shapes
        +set_word SPRITE_SHARED_COLOURS, ART_SHARED_COLOURS
}
!if PACKS_LEVELS {
        lda #0
        jmp unpack_level
} else {
        rts
}
}

; X pages from (read_from) to (write_to).
copy_pages
        ldy #0
@byte   lda (read_from),y
        sta (write_to),y
        iny
        bne @byte
        inc read_from + 1
        inc write_to + 1
        dex
        bne @byte
        rts

; From these, softscroll learns where the time goes when it runs your game, and which memory is
; the engine's.
landmarks
        !text "softscroll"
        !byte 1
        !word frame, wait_for_frame, shift_upper, shift_lower, draw_edges, flip
!if ss_HAS_TUNE {
        !word game_frame, play_tune, hide_playfield
} else {
        !word game_frame, game_music, hide_playfield
}
        !byte 3, ss_SPRITES
!if EARLY_ROWS {
        !word start_flip
} else {
        !word 0
}
        !word engine_begin, engine_end, TUNE_RAM_START, TUNE_RAM_END, SPLIT_TIMER * EXACT_SPLIT
        !word sprite_x_low, sprite_y
!if MULTIPLEXES {
        !word list_of_y
} else {
        !word 0
}
!if MUSIC_TURNS > 1 {
        +landmark TAG_MUSIC_TURN, play_turn
}
!if ss_HAS_TUNE {
        +landmark TAG_TUNE_START, tune_is_starting
        +name_tunes_zero_page
!if TUNE_IS_FOR_8580 {
        +landmark TAG_FOR_8580, 0
}
}
!if PANEL_ROWS {
        +landmark TAG_PANEL, PANEL_ROWS
}
!if MULTIPLEXES {
        +landmark TAG_SPRITES, sort_sprites
}
!if MOVING_LAYERS {
        +landmark TAG_LAYERS, lift_layers
        +landmark TAG_LAYERS, move_layers
        +landmark TAG_LAYERS, put_layers
        +landmark TAG_LAYERS, scrub_layers
}
!if ss_BULLETS {
        +landmark TAG_BULLETS, lift_bullets
!if PLAIN_BULLETS {
        +landmark TAG_BULLETS, copy_bullet_shape
}
        +landmark TAG_BULLETS, put_bullets
        +landmark TAG_BULLETS, scrub_bullets
        +landmark TAG_BULLETS, locate_bullets
        +landmark TAG_BULLET_SHAPE, bullet_shape
}
!if BACKDROP_ROWS {
        +landmark TAG_BACKDROP, move_backdrop
}
        +landmark TAG_LOW_VARIABLES, LOW_VARIABLES
        !byte 0
engine_end
