; The score, and what the panel shows. Only softscroll's own panel is printed on.

message         = $c6                   ; word: the text that the panel should show
message_timer   = $c8                   ; until it shows the way to go again
shown_message   = $c9                   ; the low byte of its address
next_figure     = $ca

; Most of softscroll's panels have the high score and the stage in a second row.
HAS_SECOND_ROW  = PANEL_ROWS >= 4 & PANEL_ROWS != 7

!macro say .text {
        +set_word message, .text
        lda #40
        sta message_timer
}

; Adds A to the score, which stops at its highest value.
add_score
        sed
        clc
        adc score
        sta score
        lda score + 1
        adc #0
        cld
        bcc @added
        lda #$99
        sta score
@added  sta score + 1
        lda score
        cmp high_score
        lda score + 1
        sbc high_score + 1
        bcc @done
        +copy_word score, high_score
@done   rts

; Prints the four digits of the word at .score, at column X of row Y.
!macro print_hundreds .score {
        lda .score + 1
        jsr print_digits
        lda .score
        jsr print_digits
}

!if ss_HAS_OWN_PANEL {
; Prints a new message, or else takes one of four small jobs.
update_status
        lda message_timer
        beq @compare
        dec message_timer
        bne @compare
        +set_word message, text_to_go
@compare
        lda message
        cmp shown_message
        bne print_message
        inc next_figure
        lda next_figure
        lsr
        bcs @fences
        lsr
        bcs print_scores
        bcc print_counts
@fences jmp animate_fences

print_message
        sta shown_message
        +copy_word message, pointer
        ldx #MESSAGE_COLUMN
        ldy #MESSAGE_ROW
        jsr print_text

print_to_go
        lda shown_message
        cmp #<text_to_go
        bne @done
        lda to_go
        ldx #MESSAGE_COLUMN + 1
        ldy #MESSAGE_ROW
        jmp print_digits
@done   rts

; All the figures at once.
print_status
        jsr print_scores

print_counts
        lda lives
        ldx #LIVES_COLUMN
        ldy #LIVES_ROW
        jsr print_digit
!if HAS_SECOND_ROW {
        lda stage_digits
        ldx #LIVES_COLUMN - 1
        iny
        jsr print_digits
}
        jmp print_to_go

; The panel's picture has the last two zeros of each.
print_scores
        ldx #SCORE_COLUMN
        ldy #SCORE_ROW
        +print_hundreds score
!if HAS_SECOND_ROW {
        ldx #SCORE_COLUMN
        iny
        +print_hundreds high_score
}
        rts
} else {
update_status
print_status
        jmp animate_fences
}
