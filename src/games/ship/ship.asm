; How the ship flies: inertia, the turn, banking, and its place on the screen. It is yours to change.
; Fire toggles multidirectional scrolling.

; Velocities are in eighths of a pixel a frame, and so are the changes to them in one frame.
ACCELERATION    = 2
BRAKING         = 4
FRICTION_ACROSS = 1
FRICTION_DOWN   = 2
TOP_VELOCITY    = 8 * TOP_SPEED
; While side-scrolling, the ship climbs over the screen itself, and it does that more slowly.
CLIMB_VELOCITY  = 16 + 8 * (TOP_SPEED > 2)

; Its place on the screen fits a byte. These turn it into the sprites' coordinates.
SHIP_X          = 44
SHADOW_X        = 52 - 8 * ss_SHIP_HAS_OVERLAY
SHADOW_Y        = 8 - 8 * ss_SHIP_HAS_OVERLAY

HOME_X          = 127
FIRST_X         = 8
LAST_X          = 246
HOME_Y          = PLAYFIELD_Y + PLAYFIELD_HEIGHT / 2 + 39
FIRST_Y         = PLAYFIELD_Y + 54 + 4 * (PLAYFIELD_Y = 0)
LAST_Y          = PLAYFIELD_Y + PLAYFIELD_HEIGHT + 22

; The ship is the one in ship_art.asm, or with --sprite-art one of your sprites. In a colour, bit 7
; is for multicolour, and bit 6 puts the sprite behind the level.
OWN_ART         = 1 - ss_HAS_ART
SHIP_COLOUR     = OWN_ART * ($80 + 3) + ss_HAS_ART * ss_SHIP_COLOUR_0
SHADOW_COLOUR   = OWN_ART * $40 * SHADOW_IS_BEHIND + ss_HAS_ART * ss_SHIP_COLOUR_1
SHIP_POSES      = OWN_ART * 17 + ss_HAS_ART * 2
FACING_LEFT     = 15                    ; the last of turn_poses
LEVEL_WINGS     = 6                     ; the middle of bank_poses

ship_velocity   = $b0                   ; across, then down
ship_speed      = $b2                   ; the same in whole pixels
ship_place      = $b4
ship_turn       = $b6                   ; an index of turn_poses
ship_facing     = $b7                   ; where the turn ends
ship_bank       = $b8                   ; an index of bank_poses
fire_was_down   = $b9
multidirectional = $ba                  ; 0 or $ff
lowest_velocities = $bb                 ; across, then down
highest_velocities = $bd

; The pose for each frame of the turn from right to left. At both ends the bank is added.
turn_poses      !byte 0, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12
; The pose for each frame of the roll from hard up to hard down.
bank_poses      !byte 0, 0, 0, 1, 1, 1, 2, 3, 3, 3, 4, 4, 4

ship_start
        lda #0
        ldx #fire_was_down - ship_velocity
@zero   sta ship_velocity,x
        dex
        bpl @zero
        lda #HOME_X
        sta ship_place + X_AXIS
        lda #HOME_Y
        sta ship_place + Y_AXIS
        lda #LEVEL_WINGS
        sta ship_bank
        lda #$ff * STARTS_MULTIDIRECTIONAL
        jsr set_multidirectional

        ; Sprite 0 is the ship. Sprite 1 is its shadow, behind the foreground: it darkens the deck,
        ; is lost in black space or behind a solid sky, and never covers a star. A ship with an
        ; overlay needs both sprites, and has no shadow.
        lda #SHIP_COLOUR
        sta sprite_colour
        lda #SHADOW_COLOUR
        sta sprite_colour + 1
        lda #(SHIP_COLOUR >> 7) + (SHADOW_COLOUR >> 7) * 2
        sta SPRITE_MULTICOLOUR
        lda #(SHADOW_COLOUR & $40) >> 5
        sta SPRITE_PRIORITY
!if OWN_ART {
        lda #6
        sta SPRITE_SHARED_COLOURS
        lda #1
        sta SPRITE_SHARED_COLOURS + 1
        jsr load_ship_shapes
}
        jmp show_ship

; The poses, and after them a hires shadow of each.
load_ship_shapes
!if OWN_ART {
        +set_word pointer, ship_shapes
        lda #FIRST_SHAPE
        ldx #SHIP_POSES
        jsr load_shapes

        +set_word @pose + 1, ship_shapes
        lda #FIRST_SHAPE + SHIP_POSES
@shadow pha
        ldx #63
@pose   lda $ffff,x                     ; any pair but 00 becomes 11
        sta shadow_shape,x
        lsr
        ora shadow_shape,x
        and #%01010101
        sta shadow_shape,x
        asl
        ora shadow_shape,x
        sta shadow_shape,x
        dex
        bpl @pose
        +add_word @pose + 1, @bytes
        +set_word pointer, shadow_shape
        pla
        pha
        ldx #1
        jsr load_shapes
        pla
        clc
        adc #1
        cmp #FIRST_SHAPE + 2 * SHIP_POSES
        bne @shadow
        rts
@bytes  !word 64
shadow_shape
        !fill 64, 0
}

; Moves .value by one towards A.
!macro approach .value {
        cmp .value
        beq @there
        bcs @more
        dec .value
        bcc @there
@more   inc .value
@there
}

; Reads the joystick on one axis, and leaves in A the pixels that the ship wants to fly.
!macro steer .axis, .back, .forth, .friction {
        lda joystick
        and #.back | .forth
        cmp #.forth
        beq @push_forth
        cmp #.back
        beq @push_back

        lda ship_velocity + .axis       ; no push, or both: drift to rest
        bmi @drift_back
        sec
        sbc #.friction
        bpl @forwards
        bmi @rest
@drift_back
        clc
        adc #.friction
        bmi @backwards
@rest   lda #0
        beq @forwards

@push_back
        lda ship_velocity + .axis       ; the compare left the carry set
        beq @go_back
        bmi @go_back
        sbc #BRAKING - ACCELERATION
        sec
@go_back
        sbc #ACCELERATION
        bpl @forwards

        ; Speeds are rounded away from 0. Keeping the fraction would make the scroll uneven.
@backwards
        cmp lowest_velocities + .axis
        bcs @slow_back
        lda lowest_velocities + .axis
@slow_back
        sta ship_velocity + .axis
        lsr
        lsr
        lsr
        ora #%11100000
        bne @done

@push_forth
        lda ship_velocity + .axis
        bpl @go_forth
        adc #BRAKING - ACCELERATION - 1
@go_forth
        clc
        adc #ACCELERATION
        bmi @backwards
@forwards
        cmp highest_velocities + .axis
        bcc @slow_forth
        lda highest_velocities + .axis
        clc
@slow_forth
        sta ship_velocity + .axis
        adc #7
        lsr
        lsr
        lsr
@done   sta ship_speed + .axis
}

; The sprite flies whatever distance the camera did not: in a hold, at the level's edge, or up and
; down while side-scrolling. While the camera keeps up, the sprite moves slowly back to the middle.
!macro keep_up .axis, .scrolls, .first, .home, .last {
        lda ship_speed + .axis
        beq @done
        !if .scrolls {
        sec
        sbc camera_moved + .axis
        bne @fly
        lda #.home
        +approach ship_place + .axis
        jmp @done
        }
@fly    clc
        adc ship_place + .axis
        cmp #.first
        bcs @past_first
        lda #.first
@past_first
        cmp #.last
        bcc @placed
        lda #.last
@placed sta ship_place + .axis
@done
}

; A is 0 or $ff.
set_multidirectional
        sta multidirectional
        ldx #TOP_VELOCITY
        ldy #256 - TOP_VELOCITY
        stx highest_velocities + X_AXIS
        sty lowest_velocities + X_AXIS
        bit multidirectional
        bmi @set
        ldx #CLIMB_VELOCITY
        ldy #256 - CLIMB_VELOCITY
@set    stx highest_velocities + Y_AXIS
        sty lowest_velocities + Y_AXIS
        rts

ship_frame
!if SCROLLS_X & SCROLLS_Y {
        lda joystick
        and #FIRE
        cmp fire_was_down
        beq @steer
        sta fire_was_down
        bcc @steer                      ; let go
        lda multidirectional
        eor #$ff
        jsr set_multidirectional
}
@steer  +steer Y_AXIS, UP, DOWN, FRICTION_DOWN
!if SCROLLS_Y {
        and multidirectional
        tay
}
        +steer X_AXIS, LEFT, RIGHT, FRICTION_ACROSS
!if SCROLLS_X {
        tax
}
        jsr camera_move
        +keep_up X_AXIS, SCROLLS_X, FIRST_X, HOME_X, LAST_X
        +keep_up Y_AXIS, SCROLLS_Y, FIRST_Y, HOME_Y, LAST_Y

        lda joystick
        and #LEFT | RIGHT
        ldx #0
        cmp #RIGHT
        beq @face
        ldx #FACING_LEFT
        cmp #LEFT
        bne @turn
@face   stx ship_facing
@turn   lda ship_facing
        +approach ship_turn
        lda joystick
        and #UP | DOWN
        tax
        lda banks,x
        +approach ship_bank

show_ship
!if ss_HAS_ART {
        lda ship_turn
        cmp #8
        lda #ss_SHIP_SHAPE
        adc #0
} else {
        ldx ship_turn
        beq @banking
        cpx #FACING_LEFT
        beq @banking
        lda turn_poses,x                ; no banking in a turn
        bne @posed
@banking
        lda turn_poses,x
        ldx ship_bank
        clc
        adc bank_poses,x
@posed  adc #FIRST_SHAPE                ; the carry is clear either way
}
        sta sprite_shape
        adc #SHIP_POSES
        sta sprite_shape + 1

!if SHOWS_SHIP {
        lda ship_place + Y_AXIS
        sta sprite_y
        adc #SHADOW_Y
        sta sprite_y + 1
}
        ldx #0
        lda ship_place + X_AXIS
        adc #SHIP_X
        sta sprite_x_low
        bcc @left
        inx
        clc
@left   stx sprite_x_high
        adc #SHADOW_X - SHIP_X
        sta sprite_x_low + 1
        bcc @shadow_left
        inx
@shadow_left
        stx sprite_x_high + 1
        rts

; For each push up or down: where the roll ends.
banks   !byte LEVEL_WINGS, 0, 2 * LEVEL_WINGS, LEVEL_WINGS
