; The enemies: when they come, and how each kind flies. main.asm has their numbers and the waves.

wave            = $d8                   ; an index of `waves`
wave_timer      = $d9                   ; frames until the next enemy comes
wave_launched   = $da                   ; how many of this wave have come
wave_lane       = $db                   ; of the last one, from 0
wave_pause      = $dc
random          = $dd
new_lane        = $de                   ; for add_enemy, from 0
new_depth       = $df                   ; half the pixels from the front edge

; A byte for each enemy
enemy_kind      !fill LAST_ENEMY + 1, 0
enemy_age       !fill LAST_ENEMY + 1, 0 ; how often it has been steered
enemy_hits      !fill LAST_ENEMY + 1, 0 ; that it still takes; 0 if it cannot be shot

; How each of the eight kinds looks: the first and the last shape of its animation, and its colour.
; load_art replaces the look of a kind that has sprites from your sheet.
first_shapes    !byte ENEMY_SHAPE, ENEMY_SHAPE + 2, ENEMY_SHAPE + 4, ENEMY_SHAPE + 6
                !byte ENEMY_SHAPE + 8, ENEMY_SHAPE, ENEMY_SHAPE + 2, ENEMY_SHAPE + 6
last_shapes     !byte ENEMY_SHAPE + 1, ENEMY_SHAPE + 3, ENEMY_SHAPE + 5, ENEMY_SHAPE + 7
                !byte ENEMY_SHAPE + 9, ENEMY_SHAPE + 1, ENEMY_SHAPE + 3, ENEMY_SHAPE + 7
kind_colours    !byte $8d, $84, $8a, $88, $8e, $87, $87, $82

; Each stage starts further on in the waves, and has shorter pauses.
start_waves
        lda #FIRST_PAUSE
        sta wave_timer
        lda #0
        sta wave_launched
        ldx stage
        inx
        stx random
        ldy #0
        lda #WAVE_PAUSE
        dex
        beq @chosen
        ldy #second_stage_waves - waves
@later  sec
        sbc #LESS_PAUSE
        cmp #SHORTEST_PAUSE
        bcs @long_enough
        lda #SHORTEST_PAUSE
@long_enough
        dex
        beq @chosen
        ldy #repeated_waves - waves
        bne @later
@chosen sty wave
        sta wave_pause
        rts

; At most one in a frame. Where the level has marks for enemies, the waves wait.
launch_enemies
        ldy #0
        lda flown
        cmp (stage_marks),y
        iny
        lda flown + 1
        sbc (stage_marks),y
        bcc launch_wave
        iny
        lda (stage_marks),y
        sta new_lane
        iny
        lda (stage_marks),y
        sta new_depth
        iny
        lda (stage_marks),y
        jsr add_enemy
        +add_word stage_marks, @bytes
        lda wave_pause
        sta wave_timer
        rts
@bytes  !word 5

launch_wave
        dec wave_timer
        bne @done
        ldy wave
        lda wave_launched
        bne @follow
        jsr next_random
        sta wave_lane
@follow clc
        lda wave_lane
        adc waves + 2,y
@wrap   cmp #LANES
        bcc @inside
        sbc #LANES
        bcs @wrap
@inside sta wave_lane
        sta new_lane
        lda #0
        sta new_depth
        lda waves,y
        jsr add_enemy

        lda #WAVE_SPACING
        sta wave_timer
        inc wave_launched
        ldy wave
        lda wave_launched
        cmp waves + 1,y
        bcc @done
        lda #0
        sta wave_launched
        lda wave_pause
        sta wave_timer
        iny
        iny
        iny
        cpy #waves_end - waves
        bcc @next
        ldy #repeated_waves - waves
@next   sty wave
@done   rts

; Returns a number in A. They come in the same order in each game, so that a player can learn them.
next_random
        lda random
        asl
        asl
        sec
        adc random
        clc
        adc #58
        sta random
        rts

; Returns a free enemy in X, or with N set if there is none.
find_free_enemy
        ldx #LAST_ENEMY
@enemy  ldy sprite_y,x
        beq @done
        dex
        bne @enemy
        dex
@done   rts

; Adds one of kind A at new_lane and new_depth, if a sprite is free.
add_enemy
        jsr find_free_enemy
        bmi @done
        jsr set_kind
        jsr show_kind
!if ss_FLIES_UP {
        lda new_depth
        asl
        adc #TOP_EDGE - 20
        tay
        lda new_lane
        adc #FIRST_LANE
} else {
        clc
        lda new_lane
        adc #FIRST_LANE
        asl
        tay
        sec
        lda #RIGHT_EDGE / 2
        sbc new_depth
}
        jmp put_sprite
@done   rts

; Makes enemy X a new one of kind A. Returns the kind in Y.
set_kind
        sta enemy_kind,x
        tay
        lda kind_speeds,y
        sta object_speed,x
        lda kind_hits,y
        sta enemy_hits,x
        lda #0
        sta object_swerve,x
        sta enemy_age,x
        rts

; Gives sprite X the first shape and the colour of kind Y.
show_kind
        lda first_shapes,y
        sta sprite_shape,x
        lda kind_colours,y
        sta sprite_colour,x
        rts

; Gives sprite X the next shape of kind Y. In a flight, it keeps Y.
animate lda sprite_shape,x
        cmp last_shapes,y
        bcs show_kind
        inc sprite_shape,x
        lda kind_colours,y
        sta sprite_colour,x
!if ss_HAS_ART {
        lda sprite_shape,x              ; each sprite of your sheet has its own colour and mode
        cmp #FIRST_SHAPE
        bcs @done
        tay
        lda art_colours - FIRST_ART_SHAPE,y
        sta sprite_colour,x
        ldy enemy_kind,x
}
@done   rts

; Each enemy is steered in every fourth turn.
steer_enemies
        lda turn
        and #3
        tax
        inx
@enemy  lda sprite_y,x
        beq @next
        inc enemy_age,x
        ldy enemy_kind,x
        cpy #BULLET
        bcs @steer
        lda enemy_age,x
        lsr
        bcs @steer
        jsr animate
@steer  tya
        asl
        tay
        lda kind_routines,y
        sta temporary
        lda kind_routines + 1,y
        sta temporary + 1
        jsr @routine
@next   inx
        inx
        inx
        inx
        cpx #LAST_ENEMY + 1
        bcc @enemy
        rts
@routine
        jmp (temporary)

; ---- The routines of the kinds. Each gets the enemy in X, and must keep X.

fly_straight
        rts

weave   lda enemy_age,x
        and #15
        tay
        lda @swerves,y
        sta object_swerve,x
        rts
@swerves
        !byte 2, 2, 1, 0, 0, -1, -2, -2, -2, -2, -1, 0, 0, 1, 2, 2

; It gives up after a while, so that the ship can dodge.
hunt    lda #0
        ldy enemy_age,x
        cpy #22
        bcs @steer
        jsr find_way_to_ship
@steer  sta object_swerve,x
        rts

hunt_and_shoot
        jsr find_way_to_ship
        sta object_swerve,x
        lda enemy_age,x
        and #15
        cmp #8
        beq fire_bullet
        rts

shoot   lda enemy_age,x
        cmp #8
        beq fire_bullet
        cmp #24
        beq fire_bullet
        rts

fire_bullet
        stx temporary
        jsr find_free_enemy
        bmi @done
        lda #BULLET
        jsr set_kind
        ldy temporary
        jsr copy_place
        jsr find_way_to_ship
        sta object_swerve,x
        lda #BULLET_SHAPE
        sta sprite_shape,x
        lda #MULTICOLOUR_BIT + 10
        sta sprite_colour,x
@done   ldx temporary
        rts

burn    ldy enemy_age,x
        cpy #8
        bcs @over
        jmp show_blast
@over   lda #0
        sta sprite_y,x
        rts

; Returns in A the swerve that brings enemy X nearer to the ship's lane: -1, 0 or 1.
find_way_to_ship
        jsr find_lane
        sec
        sbc ship_lane
        bcc @lower
        cmp #4
        bcc @there
        lda #255
        rts
@lower  cmp #256 - 3
        bcs @there
        lda #1
        rts
@there  lda #0
        rts

; ---- Their end

; A shot has hit enemy X. If it takes more, it is white until its next shape.
hit_enemy
        dec enemy_hits,x
        beq @destroyed
        lda sprite_colour,x
        and #MULTICOLOUR_BIT
        ora #1
        sta sprite_colour,x
        rts
@destroyed
        ldy enemy_kind,x
        lda kind_points,y
        jsr add_score

; Turns enemy X into a blast.
explode +play BLAST_EFFECT
        lda #BLAST
        jsr set_kind
        ldy #0
        jmp show_blast

; Each starts to burn when it is next steered.
destroy_enemies
        ldx #LAST_ENEMY
@enemy  lda #BLAST
        jsr set_kind
        dex
        bne @enemy
        rts
