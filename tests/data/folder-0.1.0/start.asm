; Takes over the machine and draws the first screen. Runs once.

        !zone start
start
        sei
        cld
        ldx #$ff
        txs
        lda #$7f                        ; no timer interrupts
        sta CIA_1_INTERRUPT
        sta CIA_2_INTERRUPT
        lda CIA_1_INTERRUPT
        lda CIA_2_INTERRUPT
        lda #0
        sta CIA_1_DIRECTION             ; the joystick's lines are inputs
        sta CONTROL_1                   ; show only the border until the first screen is whole
        sta BORDER

        lda CIA_2_DIRECTION
        ora #%00000011
        sta CIA_2_DIRECTION
        lda CIA_2_PORT
        and #%11111100
        ora #3 - BANK / $4000
        sta CIA_2_PORT

        +set_word NMI_VECTOR, .restore_key
        lda #ALL_RAM
        sta PROCESSOR_PORT
        +set_word source, sprite_shapes
        +set_word screen, SPRITE_SHAPES
        ldx #>(SPRITE_BYTES + 255)
        jsr .copy_pages
        +set_word source, charset
        +set_word screen, CHARSET
        ldx #8
        jsr .copy_pages
        lda #RAM_AND_IO
        sta PROCESSOR_PORT

        lda #0                          ; the 40th column is never written again
        tax
-       !for .page, 0, 3 {
                sta BUFFER_A + 256 * .page,x
                sta BUFFER_B + 256 * .page,x
                sta COLOUR_RAM + 256 * .page,x
        }
        inx
        bne -
        ldx #VARIABLES_END - FIRST_VARIABLE
-       sta FIRST_VARIABLE - 1,x
        dex
        bne -

        lda start_multidirectional
        sta multidirectional
        lda star_glyph_address
        sta star_glyph
        lda star_glyph_address + 1
        sta star_glyph + 1
        jsr place_camera
        jsr place_ship

        lda #>BUFFER_A
        sta inactive_page
        jsr draw_whole_screen
        jsr print_stars
        jsr colour_all_stars
        lda #>BUFFER_B
        sta inactive_page

        lda #FRAME_LINE - 32            ; too late for this frame to open, and in time for the next
-       cmp RASTER
        bne -
        ldx #VIC_REGISTERS - 1
-       lda start_registers,x
        sta VIC,x
        dex
        bpl -
        jmp wait_for_frame

; X pages from (source) to (screen).
.copy_pages
        ldy #0
-       lda (source),y
        sta (screen),y
        iny
        bne -
        inc source + 1
        inc screen + 1
        dex
        bne -
        rts

.restore_key
        rti
