; The sprites. All of them are the game's, through sprite_x_low and the other tables in memory.asm.

!if MULTIPLEXES = 0 {
; X collects the bits for SPRITE_ENABLE, and Y those for SPRITE_X_MSB.
!macro show_sprite .sprite {
        lda sprite_y + .sprite
        beq @done
        sta SPRITE_POSITIONS + 2 * .sprite + 1
        lda sprite_x_low + .sprite
        sta SPRITE_POSITIONS + 2 * .sprite
        lda sprite_colour + .sprite
        sta SPRITE_COLOURS + .sprite
        lda sprite_shape + .sprite      ; pointers move with the screen, so both buffers need them
        sta BUFFER_A + SPRITE_POINTERS + .sprite
        sta BUFFER_B + SPRITE_POINTERS + .sprite
        !if .sprite = 0 {
        inx
        } else {
        txa
        ora #1 << .sprite
        tax
        }
        lda sprite_x_high + .sprite
        beq @done
        !if .sprite = 0 {
        iny
        } else {
        tya
        ora #1 << .sprite
        tay
        }
@done
}

!macro show_sprites {
        ldx #0
        ldy #0
        !for .sprite, 0, 7 {
        +show_sprite .sprite
        }
        stx SPRITE_ENABLE
        sty SPRITE_X_MSB
}

!macro hide_sprites {
        lda #0
        sta SPRITE_ENABLE
}
}

; Leaves in Y and A the low and the high byte of .point - .camera, and the flags of A.
!macro from_camera .axis, .point, .camera {
        sec
        lda .point
        sbc .camera
        tay
        lda .point + 1
        sbc .camera + 1
!if WRAPS {
        !if WRAPS_ON & (1 << .axis) {
        +take_nearest .axis
        }
}
}

; Puts a sprite's top left corner on a level position, or switches it off if none of its 24x21
; pixels would be in the playfield. Call it after the camera's move.
;   In:      X, the sprite; point_x, point_y
;   Out:     its sprite_x_low, sprite_x_high and sprite_y; carry clear if it is in view
;   Changes: A, Y
;   Cycles:  up to 110, and 85 if all of it is in view; up to 70 more for each axis that wraps
place_sprite
        +from_camera Y_AXIS, point_y, camera_y
        bne @above
        cpy #PLAYFIELD_HEIGHT
        bcs @unseen
@in_view
        tya
        adc #50 + PLAYFIELD_Y
        sta sprite_y,x

        +from_camera X_AXIS, point_x, camera_x
        bne @far
        tya
        clc
        adc #24 + PLAYFIELD_X
        sta sprite_x_low,x
        lda #0
        rol
        sta sprite_x_high,x
        rts

@far    cmp #1
        bne @left
        cpy #<PLAYFIELD_WIDTH
        bcs @unseen
@edge   sta sprite_x_high,x
        tya
        adc #24 + PLAYFIELD_X
        sta sprite_x_low,x
        clc
        rts

@left   cpy #256 - 23
        bcc @unseen
        eor #$ff
        clc
        beq @edge
@unseen lda #0
        sta sprite_y,x
        sec
        rts

@above  cpy #256 - 20
        bcc @unseen
        eor #$ff
        clc
        beq @in_view
        bne @unseen

; Copies sprite shapes of 64 bytes to where the chip sees them. Their numbers may be from FIRST_SHAPE
; to LAST_SHAPE, and shapes past that are left out. After game_start this call takes twice as long,
; since it lets interrupts in after each byte.
;   In:      pointer; A, the number for the first shape; X, how many, at least 1
;   Out:     pointer is past them; carry set if some were left out
;   Changes: A, X, Y
;   Cycles:  1,200 a shape in game_start
load_shapes
        sta scratch
        php
        php
        pla
        and #%00000100                  ; the I flag
        beq @branch
        lda #@byte - @let_in
@branch clc
        adc #<(@let_in - @copied)
        sta @copied - 1
        sei
        dec PROCESSOR_PORT              ; the shapes are partly under I/O
@shape  lda scratch
        cmp #LAST_SHAPE + 1
        bcs @done
        ldy #0
        sty write_to
        sec                             ; times 64, in the last bank
        ror
        ror write_to
        sec
        ror
        ror write_to
        sta write_to + 1
        ldy #63
        bne @byte
@let_in inc PROCESSOR_PORT
        cli
        sei
        dec PROCESSOR_PORT
@byte   lda (pointer),y
        sta (write_to),y
        dey
        bpl @byte
@copied lda pointer
        adc #64                         ; the carry is clear, and stays so if this was the last
        sta pointer
        bcc @moved
        inc pointer + 1
        clc
@moved  inc scratch
        dex
        bne @shape
@done   inc PROCESSOR_PORT
        rol
        plp
        lsr
        rts
