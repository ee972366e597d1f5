; The ship, its shadow and its shots.

; Its place is half the sprite's coordinates, so a step is 2 pixels.
ship_x          = $d0
ship_y          = $d1
ship_pose       = $d2                   ; 0 to 2: banked up or left, level, and banked the other way
altitude        = $d3                   ; 0 on the ground, up to FRAMES_TO_LAND
shield          = $d4                   ; frames in which nothing can harm it
reload          = $d5

; The front limit leaves time to see what comes. ss_START_DEPTH counts from the back edge.
!if ss_FLIES_UP {
ship_lane       = ship_x
ship_depth      = ship_y
FORWARDS        = UP
BACKWARDS       = DOWN
LOWER_LANE      = LEFT
HIGHER_LANE     = RIGHT
FORWARD_STEP    = 255
BACK_LIMIT      = (BOTTOM_EDGE - 22) / 2
FRONT_LIMIT     = (TOP_EDGE + PLAYFIELD_HEIGHT / 3) / 2
START_DEPTH     = (BOTTOM_EDGE - ss_START_DEPTH - 10) / 2
OUT_OF_SIGHT    = (TOP_EDGE - 20) / 2
} else {
ship_lane       = ship_y
ship_depth      = ship_x
FORWARDS        = RIGHT
BACKWARDS       = LEFT
LOWER_LANE      = UP
HIGHER_LANE     = DOWN
FORWARD_STEP    = 1
BACK_LIMIT      = (LEFT_EDGE + 2) / 2
FRONT_LIMIT     = (LEFT_EDGE + PLAYFIELD_WIDTH / 2) / 2
START_DEPTH     = (LEFT_EDGE + ss_START_DEPTH - 12) / 2
OUT_OF_SIGHT    = (RIGHT_EDGE + 1) / 2
}

!if ss_HAS_ART {
SHIP_COLOUR     = ss_SHIP_COLOUR_0
SHADOW_COLOUR   = ss_SHIP_COLOUR_1
} else {
SHIP_COLOUR     = MULTICOLOUR_BIT + 3
SHADOW_COLOUR   = BEHIND_BIT * SHADOW_IS_BEHIND
}

place_ship
        lda #START_DEPTH
        sta ship_depth
        clc
        lda stage_lane
        adc #FIRST_LANE
        sta ship_lane
        lda #FRAMES_TO_LAND
        sta altitude
        rts

; Moves the ship as the joystick says, and sets the pace.
steer_ship
        lda #CRUISE_SPEED
        sta pace
        lda joystick
        and #FORWARDS | BACKWARDS
        ldx ship_depth
        cmp #FORWARDS
        beq @forwards
        cmp #BACKWARDS
        bne @across
        cpx #BACK_LIMIT
        beq @across
        txa
        sec
        sbc #FORWARD_STEP
        sta ship_depth
        jmp @across
@forwards
        cpx #FRONT_LIMIT
        beq @rush
        jsr step_forwards
        jmp @across
@rush   lda #RUSH_SPEED
        sta pace

@across ldy #1
        lda joystick
        and #LOWER_LANE | HIGHER_LANE
        ldx ship_lane
        cmp #HIGHER_LANE
        beq @higher
        cmp #LOWER_LANE
        bne @posed
        dey
        cpx #FIRST_LANE + 1
        bcc @posed
        dec ship_lane
        bcs @posed
@higher iny
        cpx #FIRST_LANE + LANES - 1
        bcs @posed
        inc ship_lane
@posed  sty ship_pose
        rts

; Returns with Z set if the ship has left the playfield.
step_forwards
        lda ship_depth
        cmp #OUT_OF_SIGHT
        beq @done
        clc
        adc #FORWARD_STEP
        sta ship_depth
@done   rts

; At the end of a stage.
fly_away
        lda #1
        sta ship_pose
        jsr step_forwards
        jsr step_forwards
        bne show_ship
hide_ship
        lda #0
        sta sprite_y + SHIP
        sta sprite_y + SHADOW
        rts

; The shadow lies further away the higher the ship flies.
show_ship
        lda ship_y
        asl
        tay
        lda ship_x
        ldx #SHIP
        jsr put_sprite
!if ss_SHIP_HAS_OVERLAY {
        lda #0
} else {
        lda altitude
        lsr
        lsr
        lsr
}
        sta temporary
        clc
        adc ship_y
        asl
        tay
        lda ship_x
        adc temporary
        ldx #SHADOW
        jsr put_sprite

!if ss_HAS_ART {
        lda #ss_SHIP_SHAPE
        ldx #ss_SHIP_SHAPE + 2
} else {
        clc
        lda ship_pose
        adc #POSE_SHAPE + 3
        tax
        sbc #3 - 1                      ; the carry is clear
}
        sta sprite_shape + SHIP
        stx sprite_shape + SHADOW
        lda #SHIP_COLOUR
        sta sprite_colour + SHIP
        lda #SHADOW_COLOUR
        sta sprite_colour + SHADOW
        rts

; While it has its shield, the ship is hidden in two frames of eight.
blink_ship
        lda shield
        beq @done
        dec shield
        lda clock
        and #6
        beq hide_ship
@done   rts

; The blast takes the first half of the timer's 63 frames.
burn_ship
        lda #0
        sta sprite_y + SHADOW
        lda timer
        eor #63
        lsr
        lsr
        tay
        ldx #SHIP
        cpy #8
        bcc @burn
        jmp hide_ship
@burn   jmp show_blast

; Fire may be held.
fire_shot
        lda reload
        beq @loaded
        dec reload
        rts
@loaded lda joystick
        and #FIRE
        beq @done
        ldx #FIRST_SHOT
        lda sprite_y,x
        beq @fire
        inx
        lda sprite_y,x
        beq @fire
@done   rts

@fire   ldy #SHIP
        jsr copy_place
        lda #SHOT_SPEED
        sta object_speed,x
        lda #SHOT_SHAPE
        sta sprite_shape,x
        lda #MULTICOLOUR_BIT + 7
        sta sprite_colour,x
        lda #RELOAD_FRAMES
        sta reload
        +play LASER_EFFECT
        rts

; The two shots are checked in turn. Returns this frame's in X, with Z set if it is not flying.
find_shot
        lda turn
        and #1
        clc
        adc #FIRST_SHOT
        tax
        lda sprite_y,x
        rts

; A shot passes through bullets, blasts and the ship, whose enemy_hits are 0.
check_shot
        jsr find_shot
        beq @done
        ldy #LAST_ENEMY + 1
@search dey
        bmi @done
        lda #SHOT_GRACE
        jsr ss_find_overlap
        bcs @done
        lda enemy_hits,y
        beq @search
        lda #0
        sta sprite_y,x
        tya
        tax
        jmp hit_enemy
@done   rts

; The ship crashes into anything but a blast.
check_enemies
        lda shield
        bne @done
        ldx #SHIP
        ldy #LAST_ENEMY + 1
@search dey
        bmi @done
        lda #SHIP_GRACE
        jsr ss_find_overlap
        bcs @done
        lda enemy_kind,y
        cmp #BLAST
        beq @search
        tya
        tax
        jsr explode
        +say text_hit
        jsr is_flying
        bne @done
        jmp crash
@done   rts
