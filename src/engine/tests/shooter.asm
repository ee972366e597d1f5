; A small shooter that uses only the public interface. The ship flies to and fro at full speed, among
; seven enemies. It keeps six bullets in the air. Now and then the sky flashes, with a sound.

speed           = FIRST_FREE_ZERO_PAGE
timer           = FIRST_FREE_ZERO_PAGE + 1
flash           = FIRST_FREE_ZERO_PAGE + 2
sky_colour      = FIRST_FREE_ZERO_PAGE + 3
flown           = FIRST_FREE_ZERO_PAGE + 4

EFFECT_VOICE    = 2
EFFECT          = $d400 + 7 * EFFECT_VOICE

game_start
        +set_word pointer, block
        lda #FIRST_SHAPE
        ldx #1
        jsr load_shapes
        ldx #7
@sprite lda #FIRST_SHAPE
        sta sprite_shape,x
        txa
        ora #8
        sta sprite_colour,x
        dex
        bpl @sprite
        lda #0
        sta point_x
        sta point_x + 1
        sta point_y
        sta point_y + 1
        jsr camera_jump
        lda #TOP_SPEED
        sta speed
        lda ss_backgrounds
        sta sky_colour
game_music
        rts

game_frame
        inc timer
        ldx speed
        ldy #0
        jsr camera_move
        lda camera_moved + X_AXIS
        bne @flies
        sec                             ; the ship turns round at each end of the level
        sbc speed
        sta speed
@flies  jsr show_ships
        jsr fly_bullets
        jmp run_flash

; Leaves in point_x and point_y the place that is A pixels across and Y pixels down from the camera.
!macro from_corner {
        clc
        adc camera_x
        sta point_x
        lda camera_x + 1
        adc #0
        sta point_x + 1
        sty point_y                     ; the camera stays at the top of the level
}

show_ships
        ldx #7
@ship   lda timer
        clc
        adc lanes_across,x
        ldy lanes_down,x
        +from_corner
        jsr place_sprite
        dex
        bpl @ship
        rts

; A bullet goes a cell further in each frame, and looks for a material in every second frame.
fly_bullets
        lda timer
        asl
        asl
        asl
        sta flown
        ldx #BULLETS - 1
@bullet lda flown
        clc
        adc lanes_across,x
        ldy lanes_down + 1,x
        +from_corner
        txa
        eor timer
        lsr
        bcs @flies
        jsr material_at
        bne @hit
@flies  jsr place_bullet
        jmp @next
@hit    jsr hide_bullet
@next   dex
        bpl @bullet
        rts

run_flash
        lda timer
        and #31
        bne @fade
        lda #EFFECT_VOICE
        jsr ss_take_voice
        lda #$f0
        sta EFFECT + 6
        lda #$81
        sta EFFECT + 4
        lda #6
        sta flash
@fade   ldx flash
        beq @done
        lda fade_colours - 1,x
        stx EFFECT + 1
        dec flash
        bne @show
        lda #EFFECT_VOICE
        jsr ss_free_voice
        lda sky_colour
@show   sta ss_backgrounds
@done   rts

lanes_across    !byte 0, 40, 85, 120, 150, 190, 215, 240
lanes_down      !byte 2, 16, 31, 47, 60, 77, 92, 108
fade_colours    !byte 0, 9, 2, 10, 7, 1
block           !fill 64, $5a
