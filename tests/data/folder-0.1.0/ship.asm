; How the ship flies: inertia, the turn, banking, and its place on the screen.
;
; For your own player, rewrite these four routines. The engine calls nothing else here.
;
;   place_ship  once, at the start
;   show_ship   each frame, in the border: write the sprite registers
;   steer       set the pair "speed": signed pixels, at most top_speed either way
;   follow      the pair "moved" says how far the camera will really go

; Moves .value by one towards A.
!macro approach .value {
        cmp .value
        beq .there
        inc .value
        bcs .there
        dec .value
        dec .value
.there
}

place_ship
        lda home + X_AXIS
        sta place + X_AXIS
        lda home + Y_AXIS
        sta place + Y_AXIS
        lda #LEVEL_WINGS
        sta bank
        rts

; Shows pose Y. Sprite pointers move with the screen, so both buffers need them.
!macro show_sprite .sprite, .x_offset, .y_offset, .first_shape {
        tya
        clc
        adc #.first_shape
        sta BUFFER_A + SPRITE_POINTERS + .sprite
        sta BUFFER_B + SPRITE_POINTERS + .sprite
        lda place + Y_AXIS
        adc #.y_offset
        sta SPRITE_Y + 2 * .sprite
        lda place + X_AXIS
        adc #.x_offset
        sta SPRITE_X + 2 * .sprite
        lda SPRITE_X_HIGH
        and #$ff - (1 << .sprite)
        bcc .left_part
        ora #1 << .sprite
.left_part
        sta SPRITE_X_HIGH
}

        !zone show_ship
show_ship
        ldx turn
        lda turn_poses,x
        cpx #0
        beq .banking
        cpx #FACING_LEFT
        bne .posed                      ; no banking in a turn
.banking
        ldx bank
        clc
        adc bank_poses,x
.posed  tay
        +show_sprite 0, SHIP_X, SHIP_Y, SHIP_SHAPE
        +show_sprite 1, SHADOW_X, SHADOW_Y, SHADOW_SHAPE
        rts

; Answers the joystick, and sets "speed" to the pixels that the ship wants to fly.
        !zone steer
steer
        ldx #Y_AXIS
.axis   txa
        ora multidirectional
        tay
        lda joystick
        and axis_ways,x
        cmp forth_way,x
        beq .push_forth
        cmp back_way,x
        beq .push_back

        lda velocity,x                  ; no push, or both: drift to rest
        bmi +
        sec
        sbc friction,x
        bpl .forwards
        bmi .rest
+       clc
        adc friction,x
        bmi .backwards
.rest   lda #0
        beq .forwards

.push_forth
        clc
        lda velocity,x
        bpl +
        adc #BRAKING - ACCELERATION
        clc
+       adc #ACCELERATION
        jmp .pushed
.push_back
        lda velocity,x
        beq +
        bmi +
        sbc #BRAKING - ACCELERATION     ; the compare left the carry set
+       sec
        sbc #ACCELERATION
.pushed bpl .forwards

        ; Speeds are rounded away from 0. Carrying the fraction would show as judder.
.backwards
        cmp lowest_velocities,y
        bcs +
        lda lowest_velocities,y
+       sta velocity,x
        lsr
        lsr
        lsr
        ora #%11100000
        bne .got_speed
.forwards
        cmp highest_velocities,y
        bcc +
        lda highest_velocities,y
+       sta velocity,x
        clc
        adc #7
        lsr
        lsr
        lsr
.got_speed
        sta speed,x
        dex
        bpl .axis

        lda joystick
        and #LEFT | RIGHT
        ldx #0
        cmp #RIGHT
        beq +
        ldx #FACING_LEFT
        cmp #LEFT
        bne ++
+       stx facing
++      lda facing
        +approach turn

        lda joystick
        and #UP | DOWN
        tax
        lda .banks,x
        +approach bank
        rts

.banks  !byte LEVEL_WINGS, 0, 2 * LEVEL_WINGS, LEVEL_WINGS

; The sprite flies whatever distance the camera did not: in a hold, at the level's edge, or up and
; down while side-scrolling. While the camera keeps up, it eases back home.
        !zone follow
follow
        ldx #Y_AXIS
.axis   lda speed,x
        beq .next_axis
        sec
        sbc moved,x
        bne .fly
        lda place,x
        cmp home,x
        beq .next_axis
        inc place,x
        bcc .next_axis
        sbc #1
        bcs .placed

.fly    clc
        adc place,x
        cmp first_place,x
        bcs +
        lda first_place,x
+       cmp last_place,x
        bcc .placed
        lda last_place,x
.placed sta place,x
.next_axis
        dex
        bpl .axis
        rts
