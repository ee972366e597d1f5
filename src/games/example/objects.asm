; The sprites, and how they move. An object is the sprite of its number, and is gone when that is off.
;
; The game is the same sideways and upwards. So it speaks of forwards, and of lanes across the flight.

; The multiplexer never leaves out sprite 0. The enemies, their bullets and the blasts come next,
; since ss_find_overlap searches downwards.
SHIP            = 0
LAST_ENEMY      = 4 + 6 * (SPRITES > 8)
FIRST_SHOT      = LAST_ENEMY + 1        ; there are two
SHADOW          = LAST_ENEMY + 3        ; or the second layer of a ship with an overlay

; The playfield, in the sprites' coordinates
LEFT_EDGE       = 24 + PLAYFIELD_X
TOP_EDGE        = 50 + PLAYFIELD_Y
RIGHT_EDGE      = LEFT_EDGE + PLAYFIELD_WIDTH
BOTTOM_EDGE     = TOP_EDGE + PLAYFIELD_HEIGHT

!if ss_FLIES_UP {
FIRST_LANE      = (LEFT_EDGE + 1) / 2
LANES           = (PLAYFIELD_WIDTH - 24) / 2
} else {
FIRST_LANE      = (TOP_EDGE + 1) / 2
LANES           = (PLAYFIELD_HEIGHT - 21) / 2
}

MULTICOLOUR_BIT = $80                   ; in sprite_colour
BEHIND_BIT      = $40

; In the order of shapes.asm. Those that your sheet of sprites replaces are left out.
SHOT_SHAPE      = FIRST_SHAPE
BULLET_SHAPE    = FIRST_SHAPE + 1
BLAST_SHAPE     = FIRST_SHAPE + 2       ; four of them
ENEMY_SHAPE     = FIRST_SHAPE + 6       ; two for each of five enemies
POSE_SHAPE      = FIRST_SHAPE + 16      ; three poses, and then their shadows

; A byte for each object
object_speed    !fill SHADOW, 0         ; forwards, over the ground
object_swerve   !fill SHADOW, 0         ; across, to the right or down

load_art
        +set_word pointer, shapes
        lda #FIRST_SHAPE
        ldx #(shapes_end - shapes) / 64
        jsr load_shapes
!if ss_HAS_ART = 0 {
        lda #6
        sta SPRITE_SHARED_COLOURS
        lda #1
        sta SPRITE_SHARED_COLOURS + 1

        ; Fills in the poses where they lie, and loads them again as the shadows.
        ldx #3 * 64
@byte   lda poses - 1,x                 ; any pair but 00 becomes 11
        lsr
        ora poses - 1,x
        and #%01010101
        sta temporary
        asl
        ora temporary
        sta poses - 1,x
        dex
        bne @byte
        +set_word pointer, poses
        lda #POSE_SHAPE + 3
        ldx #3
        jsr load_shapes
} else {
        ldx #GUNSHIP
@kind   lda ss_enemy_last_shapes,x
        cmp #255
        beq @next
        sta last_shapes,x
        lda ss_enemy_first_shapes,x
        sta first_shapes,x
        lda ss_enemy_colours,x
        sta kind_colours,x
@next   dex
        bpl @kind
}
        rts

; The multiplexer takes the modes from sprite_colour. With eight sprites, the game must do that.
set_sprite_modes
!if SPRITES = 8 {
        ldx #7
@sprite lda sprite_colour,x
        asl
        rol temporary
        asl
        rol temporary + 1
        dex
        bpl @sprite
        lda temporary
        sta SPRITE_MULTICOLOUR
        lda temporary + 1
        sta SPRITE_PRIORITY
}
        rts

clear_sprites
        ldx #SHADOW
        lda #0
@sprite sta sprite_y,x
        dex
        bpl @sprite
        rts

; Puts sprite X at twice A across, and at Y down.
put_sprite
        asl
        sta sprite_x_low,x
        lda #0
        rol
        sta sprite_x_high,x
        tya
        sta sprite_y,x
        rts

; Puts sprite X on sprite Y.
copy_place
        lda sprite_x_low,y
        sta sprite_x_low,x
        lda sprite_x_high,y
        sta sprite_x_high,x
        lda sprite_y,y
        sta sprite_y,x
        rts

; Returns in A the lane of sprite X, counted as FIRST_LANE is.
find_lane
!if ss_FLIES_UP {
        lda sprite_x_high,x
        lsr
        lda sprite_x_low,x
        ror
} else {
        lda sprite_y,x
        lsr
}
        rts

; Moves the shots and the enemies. One that has left the playfield is gone.
move_objects
        ldx #SHADOW - 1
@object lda sprite_y,x
        beq @next
        clc
!if ss_FLIES_UP {
        adc pace
        sec
        sbc object_speed,x
} else {
        adc object_swerve,x
}
        cmp #TOP_EDGE - 20
        bcc @gone
        cmp #BOTTOM_EDGE
        bcs @gone
        sta sprite_y,x

!if ss_FLIES_UP {
        lda object_swerve,x
} else {
        sec
        lda object_speed,x
        sbc pace
}
        bpl @add
        dec sprite_x_high,x
@add    clc
        adc sprite_x_low,x
        sta sprite_x_low,x
        bcc @added
        inc sprite_x_high,x
@added  ldy sprite_x_high,x
        beq @next
        bmi @gone
        cmp #<(RIGHT_EDGE + 2)
        bcc @next
@gone   lda #0
        sta sprite_y,x
@next   dex
        bne @object
        rts

; Sets point_x and point_y to the level position under the middle of sprite X.
point_at_sprite
        sec
        lda sprite_x_low,x
        sbc #LEFT_EDGE - 12
        sta point_x
        lda sprite_x_high,x
        sbc #0
        sta point_x + 1
        +add_word point_x, camera_x
        sec
        lda sprite_y,x
        sbc #TOP_EDGE - 10
        sta point_y
        lda #0
        sbc #0
        sta point_y + 1
        +add_word point_y, camera_y
        rts

; Shows step Y, from 0 to 7, of a blast on sprite X.
show_blast
        lda @shapes,y
        sta sprite_shape,x
        lda @colours,y
        ora #MULTICOLOUR_BIT
        sta sprite_colour,x
        rts
@shapes !byte BLAST_SHAPE, BLAST_SHAPE + 1, BLAST_SHAPE + 1, BLAST_SHAPE + 2
        !byte BLAST_SHAPE + 2, BLAST_SHAPE + 2, BLAST_SHAPE + 3, BLAST_SHAPE + 3
@colours
        !byte 7, 7, 10, 10, 8, 2, 2, 9
