; All that moves. There are eight objects, each with the sprite of its number.

SHIP            = 0
FIRST_SHOT      = 1
LAST_SHOT       = 2
FIRST_ENEMY     = 3
LAST_ENEMY      = 5
GROUND_BLAST    = 6
SHADOW          = 7

; A byte for each object.
object_state    = $0200                 ; 0 if it is gone, FLYING, or the frames left of its blast
object_x_low    = $0208                 ; its sprite's corner, in the level
object_x_high   = $0210
object_y        = $0218                 ; from the top of the playfield
object_speed    = $0220                 ; signed pixels a frame

FLYING          = $80
MIDDLE          = 11                    ; of a sprite, from its corner
LOWEST_Y        = PLAYFIELD_HEIGHT - 21

SHIP_POSES      = 17
SHOT_SHAPE      = FIRST_SHAPE + 2 * SHIP_POSES ; after the poses and their shadows
ENEMY_SHAPE     = SHOT_SHAPE + 1
BLAST_SHAPE     = ENEMY_SHAPE + 1       ; four of them

start_objects
        +set_word pointer, ship_shapes
        lda #FIRST_SHAPE
        ldx #SHIP_POSES
        jsr load_shapes
        jsr load_shadows
        +set_word pointer, shapes
        lda #SHOT_SHAPE
        ldx #6
        jsr load_shapes
        lda #6
        sta SPRITE_SHARED_COLOURS
        lda #1
        sta SPRITE_SHARED_COLOURS + 1
        lda #1 << SHADOW                ; hires, and behind the foreground
        sta SPRITE_PRIORITY
        eor #$ff
        sta SPRITE_MULTICOLOUR
        rts

; Fills in each pose, where it lies, and loads it again.
load_shadows
        +set_word pointer, ship_shapes
        lda #FIRST_SHAPE + SHIP_POSES
@pose   pha
        ldy #63
@byte   lda (pointer),y                 ; any pair but 00 becomes 11
        lsr
        ora (pointer),y
        and #%01010101
        sta (pointer),y
        asl
        ora (pointer),y
        sta (pointer),y
        dey
        bpl @byte
        pla
        pha
        ldx #1
        jsr load_shapes
        pla
        clc
        adc #1
        cmp #SHOT_SHAPE
        bne @pose
        rts

clear_objects
        ldx #SHADOW
        lda #0
@object sta object_state,x
        dex
        bpl @object
        rts

; Moves or burns each object, and places its sprite.
run_objects
        ldx #SHADOW
@object lda object_state,x
        bmi @fly
        bne @burn
        sta sprite_y,x
        beq @next

@burn   dec object_state,x
        lsr
        lsr
        tay
        lda @colours,y
        sta sprite_colour,x
        lda @shapes,y
        sta sprite_shape,x
        bne @place

@fly    lda object_speed,x
        bpl @right
        dec object_x_high,x
@right  clc
        adc object_x_low,x
        sta object_x_low,x
        bcc @place
        inc object_x_high,x

@place  lda #0
        jsr point_at
        jsr place_sprite
@next   dex
        bpl @object
        rts
@colours
        !byte 2, 2, 8, 10, 7, 7
@shapes !byte BLAST_SHAPE, BLAST_SHAPE + 1, BLAST_SHAPE + 1
        !byte BLAST_SHAPE + 2, BLAST_SHAPE + 2, BLAST_SHAPE + 3

; Object X blows up where it is.
explode lda #23
        sta object_state,x
        sta blast_sound
        rts

; Sets point_x and point_y to the place A pixels right of, and below, the corner of object X.
point_at
        tay
        clc
        adc object_x_low,x
        sta point_x
        lda object_x_high,x
        adc #0
        sta point_x + 1
        tya
        clc
        adc object_y,x
        adc camera_y
        sta point_y
        lda camera_y + 1
        adc #0
        sta point_y + 1
        rts

; Puts object X on object Y.
copy_place
        lda object_x_low,y
        sta object_x_low,x
        lda object_x_high,y
        sta object_x_high,x
        lda object_y,y
        sta object_y,x
        rts

; Moves object X down by the signed pixels in A, unless that is out of the playfield.
climb   clc
        adc object_y,x
        cmp #LOWEST_Y + 1
        bcs @done
        sta object_y,x
@done   rts

; Returns with the carry clear if object Y is flying, and touches object X.
touches lda object_state,y
        bpl @apart
        sec
        lda object_y,x
        sbc object_y,y
        clc
        adc #12
        cmp #2 * 12 + 1
        bcs @done
        sec
        lda object_x_low,x
        sbc object_x_low,y
        sta point_x
        lda object_x_high,x
        sbc object_x_high,y
        sta point_x + 1
        clc
        lda point_x
        adc #16
        sta point_x
        lda point_x + 1
        adc #0
        bne @apart
        lda point_x
        cmp #2 * 16 + 1
        rts
@apart  sec
@done   rts

; Rounds the signed eighths of a pixel in A to pixels.
to_pixels
        clc
        adc #$80 + 4
        lsr
        lsr
        lsr
        sec
        sbc #$80 / 8
        rts
