; Bullets that are made of chars. Each lies in a cell of the level.
;
; A plain bullet replaces the char beneath it, and all of them share one code. A merged bullet has a
; code of its own. Its shape is a copy of the char beneath, with bullet_shape drawn over that.

bullet_shape    = $f9f6                 ; 8 bytes, which the game writes

; From the level: the codes, then the low and the high bytes of their shapes' addresses.
bullet_codes    !fill BULLET_CODES, 0
bullet_glyphs_low !fill BULLET_CODES, 0
bullet_glyphs_high !fill BULLET_CODES, 0

; The last pixel of each bullet's cell in the level. A hidden bullet has $ff in both high bytes.
bullet_x_low    !fill ss_BULLETS, 0
bullet_x_high   !fill ss_BULLETS, 0
bullet_y_low    !fill ss_BULLETS, 0
bullet_y_high   !fill ss_BULLETS, 0

; Its cell of the screen in the next frame. The high byte also has the kind of row.
next_bullet_low !fill ss_BULLETS, 0
next_bullet_high !fill ss_BULLETS, 0
shown_bullet_high !fill ss_BULLETS, 0   ; the same high byte, for this frame
is_located      !fill ss_BULLETS, 0     ; not 0 if place_bullet has found its cell for the coming flip

; A bullet that is hidden, or outside the buffer, is put on this byte after the last row of buffer B.
SPARE_CELL      = BUFFER_B + 25 * ROW_BYTES

; Leaves in scratch and in A the low and the high byte of bullet X's distance from the camera.
!macro bullet_from_camera .axis, .low, .high, .camera {
        sec
        lda .low,x
        sbc .camera
        sta scratch + .axis
        lda .high,x
        sbc .camera + 1
!if WRAPS {
        !if WRAPS_ON & (1 << .axis) {
        bcs @done
        +add_lap .axis, scratch + .axis
@done
        }
}
}

; Finds bullet X's cell of the screen for the next frame, or goes to .outside if the buffer has no
; such cell.
!macro locate_bullet .outside {
        +bullet_from_camera Y_AXIS, bullet_y_low, bullet_y_high, camera_y
        bne .outside
        lda scratch + Y_AXIS
        lsr
        lsr
        lsr
        cmp #ROWS
        bcs .outside
        tay
        +bullet_from_camera X_AXIS, bullet_x_low, bullet_x_high, camera_x
        sta scratch + 2
        lsr
        bne .outside
        lda scratch + X_AXIS
        ror
        lsr
        lsr
        cmp #COLUMNS
        bcs .outside
        adc screen_row_low,y
        sta next_bullet_low,x
        lda kinds_of_rows,y
        adc #0
        sta next_bullet_high,x
}

; Puts a bullet in the level cell that has a point, from the next frame on. The bullet stays in that
; cell until it is placed again or hidden, and has the cell's colour. Call this after the camera's move.
;   In:      X, the bullet, from 0 to BULLETS - 1; point_x, point_y
;   Out:     carry clear if that cell is in view
;   Changes: A, Y
;   Cycles:  up to 195, or in a level that wraps up to 240 and the time of ss_wrap_point
place_bullet
!if WRAPS {
        jsr ss_wrap_point
}
        lda point_x
        ora #7
        sta bullet_x_low,x
        lda point_x + 1
        sta bullet_x_high,x
        lda point_y
        ora #7
        sta bullet_y_low,x
        lda point_y + 1
        sta bullet_y_high,x
        lda ready_direction
        and has_moved
        sta is_located,x
        +locate_bullet bullet_is_outside
        lda scratch + Y_AXIS
        cmp #PLAYFIELD_HEIGHT + 7
        bcs @done
        lda scratch + X_AXIS
        cmp #<(PLAYFIELD_WIDTH + 7)
        lda scratch + 2
        sbc #>(PLAYFIELD_WIDTH + 7)
@done   rts

; Takes a bullet away, from the next frame on. A new level takes all of them away.
;   In:      X, the bullet
;   Changes: A
;   Cycles:  45
hide_bullet
        lda #$ff
        sta bullet_x_high,x
        sta bullet_y_high,x
bullet_is_outside
        lda #<SPARE_CELL
        sta next_bullet_low,x
        lda #NO_ROW | (>SPARE_CELL) & 3
        sta next_bullet_high,x
        sec
        rts

!macro kind_of_row .row {
        !if .row = 0 | .row = ROWS - 1 {
        !byte (>(FIRST_CELL + ROW_BYTES * .row)) | TOP_ROW * (.row = 0) | BOTTOM_ROW * (.row > 0)
        } else {
        !byte (>(FIRST_CELL + ROW_BYTES * .row)) | UPPER_ROW * (.row < FIRST_LOWER_ROW) | LOWER_ROW * (.row >= FIRST_LOWER_ROW)
        }
}

; For each row: the high byte of its place in a screen, and its kind.
kinds_of_rows
        !for .row, 0, ROWS - 1 {
        +kind_of_row .row
        }

; When the camera has entered another cell.
locate_bullets
        ldx #ss_BULLETS - 1
@bullet lda is_located,x
        bne @placed
        +locate_bullet @outside
        dex
        bpl @bullet
        rts
@outside
        jsr bullet_is_outside
@placed lda #0
        sta is_located,x
        dex
        bpl @bullet
        rts

; For a buffer that has just been drawn afresh, and so has no bullet to lift.
place_bullets
        ldx #ss_BULLETS - 1
@bullet ldy lift_offsets,x
        lda #<SPARE_CELL
        sta bullet_cells,y
        lda #>SPARE_CELL
        sta bullet_cells + 1,y
        lda #0
        sta shown_bullet_high,x
        sta is_located,x
        dex
        bpl @bullet
        jmp locate_bullets

; ---- The overlay's three jobs
;
; The first bullet is put last and taken off first, since it may lie on another bullet.

; put_bullets writes the operands of this code: for each bullet, the code beneath it and its cell.
LIFT_BYTES      = 5
beneath_bullets = * + 1
bullet_cells    = * + 3
lift_bullets
        !for .bullet, 0, ss_BULLETS - 1 {
        lda #0
        sta SPARE_CELL
        }
        rts

lift_offsets
        !for .bullet, 0, ss_BULLETS - 1 {
        !byte LIFT_BYTES * .bullet
        }

; The low byte of overlay_cell and overlay_page say how far the shift has moved the bullet.
!macro scrub_bullet .bullet {
        lda shown_bullet_high + .bullet
        bit overlay_rows
        beq @done
        and #3
        adc overlay_page
        sta overlay_cell + 1
        ldy bullet_cells + LIFT_BYTES * .bullet
        lda (overlay_cell),y
        eor bullet_codes + .bullet % BULLET_CODES
        bne @done
        lda beneath_bullets + LIFT_BYTES * .bullet
        sta (overlay_cell),y
@done
}

scrub_bullets
        ldy build_direction
        lda kept_rows,y
        sta overlay_rows
        lda shift_distances,y
        sec
        sbc #FURTHEST
        sta overlay_cell
        lda hidden_page
        sbc #0
        sta overlay_page
        clc
        !for .bullet, 0, ss_BULLETS - 1 {
        +scrub_bullet .bullet
        }
        rts

; For each direction: the rows that the shift does not move out of the buffer.
kept_rows
        !for .way, 0, DOWN | RIGHT {
        !byte ALL_ROWS - NO_ROW - BOTTOM_ROW * (.way & UP) - TOP_ROW * (.way & DOWN) / DOWN
        }

!if PLAIN_BULLETS {
; Once in each frame.
copy_bullet_shape
bullet_stores   = * + 7                 ; load_bullets fills in each $ffff here
        !for .line, 0, 7 {
        lda bullet_shape + .line
        eor level_sky_bits              ; on a solid sky, a bullet is a hole
        sta $ffff
        }
        rts
}

!macro put_bullet .bullet {
        lda next_bullet_high + .bullet
!if LATE_ROWS {
        bit overlay_rows
        beq @done
}
        sta shown_bullet_high + .bullet
        ora overlay_page
        sta overlay_cell + 1
        sta bullet_cells + LIFT_BYTES * .bullet + 1
        ldy next_bullet_low + .bullet
        sty bullet_cells + LIFT_BYTES * .bullet
        lda (overlay_cell),y
        sta beneath_bullets + LIFT_BYTES * .bullet
!if PLAIN_BULLETS {
        txa
        sta (overlay_cell),y
} else {
        tax
        lda glyph_pages,x
        bmi @merge
        ldx #.bullet
        jsr merge_slowly
        bcc @done
@merge  sta read_from + 1
        txa
        asl
        asl
        asl
        sta read_from
        lda bullet_codes + .bullet
        sta (overlay_cell),y
        ldy #0
        !for .line, 0, 7 {
        lda (read_from),y
        ora bullet_shape + .line
        sta $ffff                       ; load_bullets fills in this address
        !if .line < 7 {
        iny
        }
        }
}
@done
}

put_bullets
        lda #0
        sta overlay_cell
!if PLAIN_BULLETS {
        ldx bullet_codes
}
first_put
        !for .count, 1, ss_BULLETS {
        +put_bullet ss_BULLETS - .count
        }
PUT_BYTES       = (* - first_put) / ss_BULLETS
        rts

; After set_tile has painted the shown buffer: each bullet that it has painted over is put again.
repair_bullets
        ldx #ss_BULLETS - 1
@bullet ldy lift_offsets,x
        lda bullet_cells,y
        sta overlay_cell
        lda bullet_cells + 1,y
        sta overlay_cell + 1
        ldy #0
        lda (overlay_cell),y
!if PLAIN_BULLETS {
        cmp bullet_codes
        beq @next
        ldy lift_offsets,x
        sta beneath_bullets,y
        lda bullet_codes
        ldy #0
        sta (overlay_cell),y
} else {
        sta scratch
        tay
        lda glyph_pages,y
        beq @next                       ; ON_A_BULLET
        pha
        ldy lift_offsets,x
        lda scratch
        sta beneath_bullets,y
        pla
        ldy #0
        jsr merge_slowly
}
@next   dex
        bpl @bullet
        rts

; ---- A new level

STORE_BYTES     = 9                     ; from one line's $ffff to the next
!if PLAIN_BULLETS = 0 {
bullet_stores   = first_put + PUT_BYTES - 2 - 7 * STORE_BYTES
}

!macro set_up_bullets {
        ldx #7
@line   lda first_bullet_shape,x
        sta bullet_shape,x
        dex
        bpl @line
}

; It has only the bit pairs 00 and 11, so it looks the same in a hires and in a multicolour cell.
first_bullet_shape
        !byte 0, 0, 0, %00111100, %00111100, 0, 0, 0

load_bullets
        +take_bytes bullet_codes, 3 * BULLET_CODES
        ldx #ss_BULLETS - 1
@hide   jsr hide_bullet
        dex
        bpl @hide

        +set_word write_to, bullet_stores
        ldx #BULLET_CODES - 1
@code   ldy #0
        lda bullet_glyphs_low,x
        sta scratch
@line   lda scratch
        inc scratch
        sta (write_to),y
        iny
        lda bullet_glyphs_high,x
        sta (write_to),y
        tya
        clc
        adc #STORE_BYTES - 1
        tay
        cpy #8 * STORE_BYTES
        bne @line
        +add_word write_to, @put_bytes
        dex
        bpl @code
!if PLAIN_BULLETS {
        rts
} else {
        jmp find_glyph_pages
}
@put_bytes
        !word PUT_BYTES
