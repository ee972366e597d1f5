; Draws the panel's picture.

PANEL_CELL      = ROW_BYTES * PANEL_FIRST_ROW

draw_panel
        ldx #63
        lda #0
@blank  sta BLANK_SPRITE,x
        dex
        bpl @blank
        ldx #7
        lda #(BLANK_SPRITE & $3fff) / 64
@sprite sta PANEL_SCREEN + SPRITE_POINTERS,x
        dex
        bpl @sprite

        ldx #ROW_BYTES - 1
@column
        !for .row, 0, PANEL_ROWS - 1 {
        lda panel_codes + ROW_BYTES * .row,x
        sta PANEL_SCREEN + PANEL_CELL + ROW_BYTES * .row,x
        }
        dex
        bpl @column

        +set_word read_from, panel_charset
        +set_word write_to, PANEL_CHARSET
        ldx #PANEL_CHARSET_PAGES
        lda #ALL_RAM
        sta PROCESSOR_PORT
        jsr copy_pages
        lda #RAM_AND_IO
        sta PROCESSOR_PORT

; A screen takes all of colour RAM, so this is done again after one.
colour_panel
        ldx #ROW_BYTES - 1
@column
        !for .row, 0, PANEL_ROWS - 1 {
        lda panel_colours + ROW_BYTES * .row,x
        sta COLOUR_RAM + PANEL_CELL + ROW_BYTES * .row,x
        }
        dex
        bpl @column
        rts
