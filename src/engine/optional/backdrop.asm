; The backdrop: a few chars whose pattern is moved against the scroll.
;
; The level has the pattern ready in every position across. Each position is a strip, one byte wide,
; with the pattern's rows twice. So moving down is an index into a strip, and a frame only copies.
; An index reaches one page of strips, so the copy has a version for each page.

STRIP_PAGES     = BACKDROP_COLUMNS * STRIP_BYTES / 32
BACKDROP_CHARS  = BACKDROP_COLUMNS * BACKDROP_ROWS
COPY_BYTES      = 6 * 8 * BACKDROP_CHARS + 1

backdrop_glyphs !fill 2 * BACKDROP_CHARS, 0     ; the address of each char's shape, row by row
backdrop_strips !word 0

; The scroll has carried the chars by the whole of the camera's travel. This leaves in A how far their
; pattern must move back.
!macro backdrop_offset .axis, .camera {
        +load_travel .axis, .camera
        sta scratch + 1
!if BACKDROP_HALVINGS {
        !for .halving, 1, BACKDROP_HALVINGS {
        lsr
        }
} else {
        lda #0
}
        sec
        sbc scratch + 1
}

; At the start of a frame.
move_backdrop
        +leave_on_screen
        +backdrop_offset Y_AXIS, camera_y
        and #8 * BACKDROP_ROWS - 1
        sta scratch
        +backdrop_offset X_AXIS, camera_x
        and #8 * BACKDROP_COLUMNS - 1
        tay
        lda @copies_low,y
        sta @copy + 1
        lda @copies_high,y
        sta @copy + 2
        lda @strips_in_page,y
        ora scratch
        tax
@copy   jmp $ffff

@copies_low
        !for .strip, 0, 8 * BACKDROP_COLUMNS - 1 {
        !byte <(backdrop_copies + COPY_BYTES * (.strip * STRIP_BYTES / 256))
        }
@copies_high
        !for .strip, 0, 8 * BACKDROP_COLUMNS - 1 {
        !byte >(backdrop_copies + COPY_BYTES * (.strip * STRIP_BYTES / 256))
        }
@strips_in_page
        !for .strip, 0, 8 * BACKDROP_COLUMNS - 1 {
        !byte <(.strip * STRIP_BYTES)
        }

; load_backdrop adds the strips' address to each load, and fills in each store.
!macro copy_char .page, .column, .row {
        !for .line, 0, 7 {
        !byte OPCODE_LDA_X
        !word 256 * ((.page + .column * STRIP_BYTES / 32) % STRIP_PAGES) + 8 * .row + .line
        sta $ffff
        }
}

OPCODE_LDA_X    = $bd                   ; with a whole address, however low that is

backdrop_copies
        !for .page, 0, STRIP_PAGES - 1 {
        !for .char, 0, BACKDROP_CHARS - 1 {
        +copy_char .page, .char % BACKDROP_COLUMNS, .char / BACKDROP_COLUMNS
        }
        rts
        }

; In load_level. The strips of the pattern stay in the level's data, and read_from is moved past them.
load_backdrop
        +take_bytes backdrop_glyphs, 2 * BACKDROP_CHARS
        sec
        lda read_from
        sbc backdrop_strips
        sta scratch                     ; how far the strips are from those of the last level
        lda read_from + 1
        sbc backdrop_strips + 1
        sta scratch + 1
        +copy_word read_from, backdrop_strips
        +set_word write_to, backdrop_copies
@page   ldx #0
@char   ldy #1
        lda #0
@line   sta scratch + 2
        clc
        lda (write_to),y
        adc scratch
        sta (write_to),y
        iny
        lda (write_to),y
        adc scratch + 1
        sta (write_to),y
        iny
        iny
        lda backdrop_glyphs,x
        ora scratch + 2
        sta (write_to),y
        iny
        lda backdrop_glyphs + 1,x
        sta (write_to),y
        iny
        iny
        lda scratch + 2
        clc
        adc #1
        and #7
        bne @line
        inx
        inx
        cpx #2 * BACKDROP_CHARS         ; the last char is followed by an RTS
        lda write_to
        adc #6 * 8
        sta write_to
        bcc @moved
        inc write_to + 1
@moved  cpx #2 * BACKDROP_CHARS
        bne @char
        inc read_from + 1
        lda read_from + 1
        sbc backdrop_strips + 1
        cmp #STRIP_PAGES
        bne @page
        rts
