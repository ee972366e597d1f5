; The title and the ending. Their pictures are the last two screens, and the words are printed here.

TITLE_SCREEN    = SCREENS - 2
ENDING_SCREEN   = SCREENS - 1

WHITE_TEXT      = 1
CYAN_TEXT       = 3
GREEN_TEXT      = 5
YELLOW_TEXT     = 7

fire_was_held   = $cb

; The first screen that you gave is the title. There, the joystick pulled down shows the rules.
show_title
!if SCREENS > 2 {
        lda #0
        jsr open_screen
        +set_word phase, your_title
        rts

your_title
        lda joystick
        and #DOWN
        beq wait_for_fire
}

show_rules
        lda #TITLE_SCREEN
        jsr open_screen
        +set_word pointer, rules
        jsr print_lines
        jsr print_results
        ldx #MINE                       ; sprites 0 to 4 show the first five kinds
@enemy  txa
        tay
        jsr show_kind
        lda @places,x
        ldy #50 + 8 * 9
        jsr put_sprite
        dex
        bpl @enemy
        +set_word phase, title
        rts
@places !byte 24, 58, 90, 122, 150

title   lda clock
        and #7
        tax
        tay
        cpx #MINE + 1
        bcs wait_for_fire
        jsr animate
wait_for_fire
        jsr blink_prompt
        jsr is_fire_pressed
        beq @done
        jmp new_game
@done   rts

show_ending
        lda #ENDING_SCREEN
        jsr open_screen
        +set_word pointer, praise
        jsr print_lines
        jsr print_results
        lda #20
        sta ship_x
        lda #(50 + 8 * 16 - 10) / 2
        sta ship_y
        lda #FRAMES_TO_LAND
        sta altitude
        lda #150
        sta timer
        +set_word phase, ending
        rts

; The ship comes down on the runway, under fireworks. Fire counts only after that.
ending  jsr show_ship
        jsr show_fireworks
        jsr is_fire_pressed
        ldx timer
        beq @landed
        dec timer
        txa
        lsr
        bcs @done
        inc ship_x
        cmp #FRAMES_TO_LAND
        bcs @done
        sta altitude
@done   rts
@landed tax
        beq blink_prompt
        jmp show_title

; Sprites 0 to 3 burn in turn, each at a new place.
show_fireworks
        lda clock
        and #3
        tax
        asl
        asl
        asl
        adc clock
        lsr
        lsr
        and #7
        bne @burn
        jsr next_random
        and #31
        adc #50 + 8 * 5
        tay
        jsr next_random
        lsr
        adc #20
        jsr put_sprite
        lda #0
@burn   tay
        jmp show_blast

blink_prompt
        lda clock
        and #32
        beq @colour
        lda #WHITE_TEXT XOR YELLOW_TEXT
@colour eor #YELLOW_TEXT
        sta print_colour
        +set_word pointer, prompt
        ldx #14
        ldy #24
        jmp print_text

; Shows screen A with no sprites.
open_screen
        pha
        jsr clear_sprites
        lda joystick
        sta fire_was_held
        pla
        jmp show_screen

; Returns with A not 0 and Z clear if fire is down, and was not in the last frame.
is_fire_pressed
        lda fire_was_held
        ldx joystick
        stx fire_was_held
        eor #FIRE
        and joystick
        and #FIRE
        rts

; Prints the lines at `pointer`. Each is a colour, a column, a row and a text. Colour 0 ends them.
print_lines
        ldy #0
        lda (pointer),y
        beq @done
        sta print_colour
        iny
        lda (pointer),y
        tax
        iny
        lda (pointer),y
        pha
        jsr @skip
        pla
        tay
        jsr print_text
        ldy #255
@char   iny
        lda (pointer),y
        bne @char
        jsr @skip
        jmp print_lines
@skip   tya                             ; moves the pointer past byte Y
        sec
        adc pointer
        sta pointer
        bcc @done
        inc pointer + 1
@done   rts

print_results
        +set_word pointer, results
        jsr print_lines
        ldx #7
        ldy #24
        +print_hundreds score
        ldx #33
        +print_hundreds high_score
        rts

; Put your own texts here too. They may be in either letter case, and take up to 1,000 bytes in all.
texts
text_to_go      !scr "   % to go  ", 0
text_ready      !scr " get ready  ", 0
text_runway     !scr "stop firing ", 0
text_landing    !scr "  landing   ", 0
text_landed     !scr " extra ship ", 0
text_wall       !scr " hit a wall ", 0
text_shield     !scr " shield on  ", 0
text_hit        !scr " ship hit!  ", 0
text_clear      !scr "stage clear ", 0
text_over       !scr " game  over ", 0

prompt  !scr " press fire ", 0
results !scr CYAN_TEXT, 1, 24, "score", 0
        !scr CYAN_TEXT, 28, 24, "high", 0
        !scr WHITE_TEXT, 11, 24, "00", 0
        !scr WHITE_TEXT, 37, 24, "00", 0, 0

rules   !scr WHITE_TEXT, 3, 5, "fly to the far end of every stage.", 0
        !scr CYAN_TEXT, 4, 7, "steer with joystick 2, and fire.", 0
        !scr GREEN_TEXT, 2, 12, "drone   weaver  hunter  gunner  mine", 0
!if ss_HAS_WALLS {
        !scr YELLOW_TEXT, 4, 19, "walls", 0
        !scr WHITE_TEXT, 2, 21, "keep clear", 0
}
!if ss_HAS_TARGETS {
        !scr YELLOW_TEXT, 16, 19, "targets", 0
        !scr WHITE_TEXT, 14, 21, "shoot them", 0
}
!if ss_HAS_RUNWAYS {
        !scr YELLOW_TEXT, 28, 19, "land here", 0
        !scr WHITE_TEXT, 27, 21, "stop firing", 0
}
        !byte 0

praise  !scr WHITE_TEXT, 5, 10, "you have reached the far end.", 0, 0
        !fill 3, 0                      ; so that the four quarters take in every text
texts_end

; Assemblers give a capital letter 64 more than its code in the font. This takes that 64 off.
fold_texts
        ldx #(texts_end - texts) / 4
@byte   !for .quarter, 0, 3 {
        lda texts - 1 + (texts_end - texts) / 4 * .quarter,x
        and #63
        sta texts - 1 + (texts_end - texts) / 4 * .quarter,x
        }
        dex
        bne @byte
        rts
