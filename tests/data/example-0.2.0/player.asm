; The ship, its shadow and its shots.

; A pixel a frame below TOP_SPEED, which leaves the camera one with which to look ahead.
TOP_VELOCITY    = 8 * (TOP_SPEED - 1)   ; in eighths
CLIMB_SPEED     = 2
LOOK_AHEAD      = 56                    ; pixels from the ship to the middle of the playfield
TURN_BACK       = 96                    ; pixels from either end of the level
START_X         = 64                    ; of the camera
FRAMES_TO_LAND  = 20
SHOT_SPEED      = 12
RELOAD_FRAMES   = 10
FACING_LEFT     = 15                    ; the last of turn_poses

velocity        = $c0
facing          = $c1                   ; 0 or FACING_LEFT
turn            = $c2                   ; on its way to that
bank            = $c3                   ; 0 to 8, from hard up to hard down
lead            = $c4                   ; 0 looks ahead to the left, and 2 * LOOK_AHEAD to the right
altitude        = $c5                   ; quarters of the pixels to the shadow
reload          = $c6
runway_frames   = $c7

; Moves .value by one towards A.
!macro approach .value {
        cmp .value
        beq @there
        inc .value
        bcs @there
        dec .value
        dec .value
@there
}

launch_ship
        ldx #runway_frames - velocity
        lda #0
@clear  sta velocity,x
        dex
        bpl @clear
        sta object_x_high + SHIP
        sta object_speed + SHIP
        lda #START_X + PLAYFIELD_WIDTH / 2 - LOOK_AHEAD - MIDDLE
        sta object_x_low + SHIP
        lda #2 * LOOK_AHEAD
        sta lead
        lda #4
        sta bank
        lda #RELOAD_FRAMES
        sta reload
        lda #FLYING
        sta object_state + SHIP
        lda #3
        sta sprite_colour + SHIP
        jmp pose_ship

; There is no friction: a push against the flight brakes, and then turns the ship round.
steer_ship
        lda object_x_low + SHIP
        ldx object_x_high + SHIP
        bne @far
        cmp #TURN_BACK
        bcc @right
@far    cmp #<(LEVEL_WIDTH - TURN_BACK)
        txa
        sbc #>(LEVEL_WIDTH - TURN_BACK)
        bcs @left
        lda joystick
        and #LEFT | RIGHT
        cmp #RIGHT
        beq @right
        cmp #LEFT
        bne @climb
@left   lda #FACING_LEFT
        ldx #-TOP_VELOCITY
        ldy #-2
        bne @push
@right  lda #0
        ldx #TOP_VELOCITY
        ldy #2
@push   sta facing
        cpx velocity
        beq @climb
        tya
        clc
        adc velocity
        sta velocity

@climb  lda joystick
        and #UP | DOWN
        tay
        lda @climbs,y
        ldx #SHIP
        jsr climb
        lda @banks,y
        +approach bank
        lda #4 * 8
        +approach altitude
        jmp pose_ship
@climbs !byte 0, -CLIMB_SPEED, CLIMB_SPEED, 0
@banks  !byte 4, 0, 8, 4

; Brakes, levels the wings and comes down.
settle_ship
        lda velocity
        beq @still
        inc velocity
        asl
        bcs @still
        dec velocity
        dec velocity
@still  lda #4
        +approach bank
        lda #0
        +approach altitude

pose_ship
        lda velocity
        jsr to_pixels
        sta object_speed + SHIP
        sta object_speed + SHADOW
        lda facing
        +approach turn
        ldx turn
        lda bank
        lsr
        cpx #0
        beq @pose
        cpx #FACING_LEFT
        beq @pose
        lda #0                          ; no banking in a turn
@pose   clc
        adc turn_poses,x
        adc #FIRST_SHAPE
        sta sprite_shape + SHIP
        adc #SHIP_POSES
        sta sprite_shape + SHADOW

        lda altitude
        lsr
        lsr
        ldx #SHIP
        jsr point_at
        lda point_x
        sta object_x_low + SHADOW
        lda point_x + 1
        sta object_x_high + SHADOW
        tya
        adc object_y + SHIP
        sta object_y + SHADOW
        lda #FLYING
        sta object_state + SHADOW
        rts

; For each frame of the turn from right to left. At both ends the bank is added.
turn_poses
        !byte 0, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12

follow_ship
        lda #0
        ldx facing
        bne @look
        lda #2 * LOOK_AHEAD
@look   +approach lead
        lda lead
        ldx #SHIP
        jsr point_at
        +add_word point_x, @behind
        jmp camera_follow
@behind !word MIDDLE - LOOK_AHEAD

; Returns in A the material under the ship. Counts the frames over a runway, once it may land.
check_ground
        ldx #SHIP
        lda #MIDDLE
        jsr point_at
        jsr material_at
        inc runway_frames
        ldx targets_left
        bne @not_landing
        cmp #RUNWAY
        beq @done
@not_landing
        ldx #0
        stx runway_frames
@done   rts

; Fire may be held.
fire_shots
        lda reload
        beq @loaded
        dec reload
        rts
@loaded lda joystick
        and #FIRE
        beq @done
        ldx #LAST_SHOT
@shot   lda object_state,x
        beq @fire
        dex
        cpx #FIRST_SHOT
        bcs @shot
@done   rts

@fire   ldy #SHIP
        jsr copy_place
        lda #SHOT_SPEED
        ldy facing
        beq @aimed
        lda #-SHOT_SPEED
@aimed  sta object_speed,x
        lda #FLYING
        sta object_state,x
        lda #SHOT_SHAPE
        sta sprite_shape,x
        lda #7
        sta sprite_colour,x
        lda #RELOAD_FRAMES
        sta reload
        sta laser_sound
        rts

; At least every other frame, which is often enough that nothing is jumped over.
check_shots
        ldx #LAST_SHOT
@shot   lda sprite_y,x
        beq @spent                      ; out of view
        jsr hit_enemy
        bcc @spent
        jsr hit_target
        bcs @next
@spent  lda #0
        sta object_state,x
@next   dex
        cpx #FIRST_SHOT
        bcs @shot
        rts
