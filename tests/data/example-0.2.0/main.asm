; Dreadnought, an example game: from the title through each stage to the last life. It is yours.
; Shoot the parked craft and the silos, keep clear of all that is tall, and then land on a runway.
; It is made for the built-in level with --panel 4 --panel-at top --axes x, as --example exports it.
;
;     acme -f cbm -o game.prg main.asm

        ; engine.asm lays down the engine and the level, then reads the rest of this file.
        !ifndef .is_inside !source "engine.asm"
        !ifndef .is_inside !eof

; The level's materials
WALL            = 1
RUNWAY          = 2
TARGET          = 4                     ; to 7, for the quarters of a target of 2x2 tiles

phase           = $b0                   ; word: the routine that runs this part of the game
timer           = $b2                   ; frames until the phase ends
clock           = $b3                   ; counts every frame
stage           = $b4                   ; from 1; this and the next three are in BCD
targets_left    = $b5
score           = $b6                   ; word: hundreds
high_score      = $b8
lives           = $ba
message         = $bb                   ; word: the text that the panel should show
laser_sound     = $bd                   ; frames that are left of each
blast_sound     = $be
chore_done      = $bf                   ; in the last frame

        !source "objects.asm"
        !source "player.asm"
        !source "enemies.asm"
        !source "targets.asm"
        !source "figures.asm"
        !source "sound.asm"

game_start
        inc high_score + 1
        jsr start_objects
        jsr start_sound
        lda #1

; The title comes after A frames.
end_game
        sta timer
        jsr clear_objects
        lda #2
        sta velocity
        +set_word phase, title
        rts

; The dearer jobs take turns. A frame in which the camera leaves its cell has the least time, since
; the engine then builds a buffer, so it gets no chore.
game_frame
        inc clock
        lda camera_x
        pha
        jsr @phase
        jsr run_objects
        pla
        eor camera_x
        and #8
        ora chore_done
        beq @chore
        lda #0
        sta chore_done
        jmp check_shots
@chore  inc chore_done
        lda quarters_left
        beq @figures
        jmp demolish
@figures
        jmp update_figures
@phase  jmp (phase)

game_music
        jmp play_sound

; The camera cruises along the hull and back until fire is pressed.
title   lda camera_x + 1
        bne @inside
        lda #2
        sta velocity
@inside cmp #>(LEVEL_WIDTH - PLAYFIELD_WIDTH)
        bcc @cruise
        lda #-2
        sta velocity
@cruise ldx velocity
        ldy #0
        jsr camera_move
        dec timer
        bne @done
        inc timer
        +set_word message, text_title
        lda joystick
        and #FIRE
        bne new_game
@done   rts

new_game
        lda #0
        sta score
        sta score + 1
        sta stage
        lda #3
        sta lives

; The stages take turns between two strips of the level. A game with more levels loads them here.
next_stage
        sed
        clc
        lda stage
        adc #1
        sta stage
        cld
        and #1
        tax
        lda quotas,x
        sta targets_left
        +set_word pointer, level
        jsr load_level
        jsr repair_targets

next_life
        lda stage
        and #1
        tax
        lda strips,x
        sta point_y
        lda #0
        sta point_y + 1
        +set_word point_x, START_X
        lda lanes,x
        sta object_y + SHIP
        jsr camera_jump
        jsr clear_objects
        jsr launch_ship
        lda #FIRST_PAUSE
        sta enemy_timer
        jsr show_orders
        +set_word phase, flying
        rts

quotas  !byte $12, $18                  ; of the 13 and the 20 targets in each strip
strips  !byte 24, 240                   ; where its top is, in pixels
lanes   !byte 0, 70                     ; and the ship at first, from there

flying  jsr steer_ship
        jsr follow_ship
        jsr fire_shots
        jsr run_enemies
        bcc crash
        jsr check_ground
        cmp #WALL
        beq @wall
        lda runway_frames
        cmp #FRAMES_TO_LAND
        beq land
        rts
@wall   +set_word message, text_wall

crash   ldx #SHIP
        jsr explode
        lda #0
        sta object_state + SHADOW
        lda #80
        sta timer
        +set_word phase, crashed
        rts

crashed dec timer
        bne @done
        dec lives
        beq @over
        jmp next_life
@over   +set_word message, text_over
        lda #150
        jmp end_game
@done   rts

land    lda #$20
        jsr add_score
        lda lives
        cmp #9
        bcs @landed
        inc lives
@landed +set_word message, text_landed
        lda #150
        sta timer
        +set_word phase, landing
        rts

landing jsr settle_ship
        jsr follow_ship
        dec timer
        bne @done
        jmp next_stage
@done   rts

        !source "shapes.asm"
        !source "ship_art.asm"

; Your code and data go on from here.
