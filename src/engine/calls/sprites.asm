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
        tya
        ora #1 << .sprite
        tay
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

; Leaves in Y and A the low and the high byte of .point - .camera + .margin.
!macro from_camera .point, .camera, .margin {
        sec
        lda .point
        sbc .camera
        tay
        lda .point + 1
        sbc .camera + 1
        sta scratch
        tya
        clc
        adc #.margin
        tay
        lda scratch
        adc #0
}

; Puts a sprite's top left corner on a level position, or switches it off if none of its 24x21
; pixels would be in the playfield. Call it after the camera's move.
;   In:      X, the sprite; point_x, point_y
;   Out:     its sprite_x_low, sprite_x_high and sprite_y; carry clear if it is in view
;   Changes: A, Y
;   Cycles:  up to 125
place_sprite
        +from_camera point_y, camera_y, 20
        bne @unseen
        cpy #PLAYFIELD_HEIGHT + 20
        bcs @unseen
        tya
        adc #50 + PLAYFIELD_Y - 20
        sta sprite_y,x

        +from_camera point_x, camera_x, 23
        sta scratch
        cpy #<(PLAYFIELD_WIDTH + 23)
        sbc #>(PLAYFIELD_WIDTH + 23)
        bcs @unseen
        tya
        adc #24 + PLAYFIELD_X - 23
        sta sprite_x_low,x
        lda scratch
        adc #0
        sta sprite_x_high,x
        rts
@unseen lda #0
        sta sprite_y,x
        sec
        rts

; Copies sprite shapes of 64 bytes to where the chip sees them. They go from FIRST_SHAPE to
; LAST_SHAPE, and any more are left out. After game_start it takes twice as long, since it lets
; interrupts in after each byte.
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
