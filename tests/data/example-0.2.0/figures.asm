; The score and the messages on the panel, and the pulse of the power cells.

POWER_CELL      = 89                    ; its char in the level
STAGE_COLUMN    = LIVES_COLUMN - 1

shown_message   = $cd                   ; the low byte of its address
next_figure     = $ce

; Adds A hundreds, in BCD. Returns with the carry clear.
add_score
        sed
        clc
        adc score
        sta score
        lda score + 1
        adc #0
        sta score + 1
        cld
        lda score
        cmp high_score
        lda score + 1
        sbc high_score + 1
        bcc @done
        +copy_word score, high_score
        clc
@done   rts

show_orders
        +set_word message, text_targets
        lda targets_left
        bne @done
        +set_word message, text_land
@done   rts

; A new message, or else one of three jobs.
update_figures
        lda message
        cmp shown_message
        beq @in_turn
        sta shown_message
        +copy_word message, pointer
        ldx #MESSAGE_COLUMN
        ldy #MESSAGE_ROW
        jsr print_text
        jmp print_targets
@in_turn
        dec next_figure
        beq print_counts
        bpl print_scores
        lda #3
        sta next_figure

pulse_cells
        lda clock
        lsr
        and #3 * 8
        clc
        adc #<@shapes
        sta pointer
        lda #>@shapes
        adc #0
        sta pointer + 1
        lda #POWER_CELL
        jmp redraw_char
@shapes !byte $00, $3c, $3c, $3c, $3c, $3c, $00, $aa
        !byte $00, $28, $3c, $3c, $3c, $28, $00, $aa
        !byte $00, $28, $28, $3c, $28, $28, $00, $aa
        !byte $00, $28, $3c, $3c, $3c, $28, $00, $aa

print_counts
        lda lives
        ldx #LIVES_COLUMN
        ldy #LIVES_ROW
        jsr print_digit
        lda stage
        ldx #STAGE_COLUMN
        iny
        jsr print_digits

print_targets
        lda shown_message
        cmp #<text_targets
        bne @done
        lda targets_left
        ldx #MESSAGE_COLUMN + 9
        ldy #MESSAGE_ROW
        jsr print_digits
@done   rts

; The score, and under it the high score. The picture has the last two zeros of each.
print_scores
        !for .row, 0, 1 {
            ldx #SCORE_COLUMN
            ldy #SCORE_ROW + .row
            lda score + (high_score - score) * .row + 1
            jsr print_digits
            lda score + (high_score - score) * .row
            jsr print_digits
        }
        rts

text_title      !scr " press fire ", 0
text_targets    !scr " targets    ", 0
text_land       !scr "  land now! ", 0
text_landed     !scr " bonus 2000 ", 0
text_wall       !scr " hit a wall ", 0
text_over       !scr " game  over ", 0
