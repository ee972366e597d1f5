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

; Its cell of the screen, in the next frame and in this one. The high byte also has the kind of row,
; and is 0 outside the buffer.
next_bullet_low !fill ss_BULLETS, 0
next_bullet_high !fill ss_BULLETS, 0
shown_bullet_low !fill ss_BULLETS, 0
shown_bullet_high !fill ss_BULLETS, 0
is_located      !fill ss_BULLETS, 0     ; not 0 if place_bullet has found its cell for the coming flip
beneath_bullet  !fill ss_BULLETS, 0     ; the code that it has replaced

; Puts a bullet in the level cell that has a point, from the next frame on. It stays in that cell until
; it is placed again or hidden. It has the colour of the cell. Call this after the camera's move.
;   In:      X, the bullet, from 0 to BULLETS - 1; point_x, point_y
;   Out:     carry clear if that cell is in view
;   Changes: A, Y
;   Cycles:  up to 210, or 330 in a level that wraps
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
        jsr locate_bullet
        bcs @done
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
;   Cycles:  35
hide_bullet
        lda #$ff
        sta bullet_x_high,x
        sta bullet_y_high,x
bullet_is_outside
        lda #0
        sta next_bullet_high,x
        sec
        rts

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

; Finds bullet X's cell of the screen for the next frame. Sets the carry if the buffer has no such cell.
locate_bullet
        +bullet_from_camera Y_AXIS, bullet_y_low, bullet_y_high, camera_y
        bne bullet_is_outside
        lda scratch + Y_AXIS
        lsr
        lsr
        lsr
        cmp #ROWS
        bcs bullet_is_outside
        tay
        +bullet_from_camera X_AXIS, bullet_x_low, bullet_x_high, camera_x
        sta scratch + 2
        lsr
        bne bullet_is_outside
        lda scratch + X_AXIS
        ror
        lsr
        lsr
        cmp #COLUMNS
        bcs bullet_is_outside
        adc screen_row_low,y
        sta next_bullet_low,x
        lda kinds_of_rows,y
        adc #0
        sta next_bullet_high,x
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

!macro locate_unless_placed .bullet {
        lda is_located + .bullet
        beq @locate
        lda #0
        sta is_located + .bullet
        beq @done
@locate ldx #.bullet
        jsr locate_bullet
@done
}

; When the camera has entered another cell.
locate_bullets
        !for .bullet, 0, ss_BULLETS - 1 {
        +locate_unless_placed .bullet
        }
        rts

; For a buffer that has just been drawn afresh.
place_bullets
        ldx #ss_BULLETS - 1
        lda #0
@bullet sta shown_bullet_high,x
        sta is_located,x
        dex
        bpl @bullet
        jmp locate_bullets

; ---- The overlay's three jobs

; The low byte of overlay_cell and overlay_page say how far the cell is from the bullet's own.
!macro take_off_bullet .bullet {
        lda shown_bullet_high + .bullet
        bit overlay_rows
        beq @done
        and #3
        adc overlay_page
        sta overlay_cell + 1
        ldy shown_bullet_low + .bullet
        lda (overlay_cell),y
        eor bullet_codes + .bullet % BULLET_CODES
        bne @done
        lda beneath_bullet + .bullet
        sta (overlay_cell),y
@done
}

scrub_bullets
        ldy build_direction
        lda @kept_rows,y
        sta overlay_rows
        lda shift_distances,y
        sec
        sbc #FURTHEST
        sta overlay_cell
        lda hidden_page
        sbc #0
        sta overlay_page
        jmp take_off_bullets

; For each direction: the rows that the shift does not move out of the buffer.
@kept_rows
        !for .way, 0, DOWN | RIGHT {
        !byte ALL_ROWS - BOTTOM_ROW * (.way & UP) - TOP_ROW * (.way & DOWN) / DOWN
        }

lift_bullets
        lda #0
        sta overlay_cell

; The last bullet comes first, since it may lie on another.
take_off_bullets
        clc
        !for .bullet, 1, ss_BULLETS {
        +take_off_bullet ss_BULLETS - .bullet
        }
        rts

move_bullets
        !for .bullet, 0, ss_BULLETS - 1 {
        lda next_bullet_low + .bullet
        sta shown_bullet_low + .bullet
        lda next_bullet_high + .bullet
        sta shown_bullet_high + .bullet
        }
!if PLAIN_BULLETS {
bullet_stores   = * + 7                 ; load_bullets fills in each $ffff here and below
        !for .line, 0, 7 {
        lda bullet_shape + .line
        eor level_sky_bits              ; on a solid sky, a bullet is a hole
        sta $ffff
        }
}
        rts

!macro put_bullet .bullet {
        lda shown_bullet_high + .bullet
!if LATE_ROWS {
        bit overlay_rows
}
        beq @done
        ora overlay_page
        sta overlay_cell + 1
        ldy shown_bullet_low + .bullet
        lda (overlay_cell),y
        sta beneath_bullet + .bullet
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
        sta $ffff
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
        !for .bullet, 0, ss_BULLETS - 1 {
        +put_bullet .bullet
        }
PUT_BYTES       = (* - first_put) / ss_BULLETS
        rts

; After set_tile has painted the shown buffer: if that has covered a bullet, all are put again.
repair_bullets
        +aim_bullets_at SHOWN_BUFFER, ALL_ROWS
        lda #0
        sta overlay_cell
        ldx #ss_BULLETS - 1
@bullet lda shown_bullet_high,x
        beq @next
        ora overlay_page
        sta overlay_cell + 1
        ldy shown_bullet_low,x
        lda (overlay_cell),y
!if PLAIN_BULLETS {
        cmp bullet_codes
} else {
        cmp bullet_codes,x
}
        beq @next
        jsr lift_bullets
        jmp put_bullets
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
        ldx #0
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
        inx
        cpx #BULLET_CODES
        bne @code
!if PLAIN_BULLETS {
        rts
} else {
        jmp find_glyph_pages
}
@put_bytes
        !word PUT_BYTES
