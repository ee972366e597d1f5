; Gives the chip the colours in ss_backgrounds. They are written only when the game has changed one.

BACKGROUND_TEST = 7                     ; the bytes of one colour's test below

; At the start of a frame. Each CMP has the colour that the chip was last given.
!macro show_backgrounds {
        !for .colour, 0, 3 {
        lda ss_backgrounds + .colour
        cmp #0
        !if .colour < 3 {
        bne @changed
        }
        }
        beq @same
@changed
        jsr use_backgrounds
@same
}

; For a new level or screen.
reset_backgrounds
        ldx #3
@colour lda level_backgrounds,x
        sta ss_backgrounds,x
        dex
        bpl @colour

use_backgrounds
        !for .colour, 0, 3 {
        lda ss_backgrounds + .colour
        sta shown_backgrounds + BACKGROUND_TEST * .colour
        !if .colour < PANEL_BACKGROUNDS {
        sta level_backgrounds + .colour ; the split sets the colours that the panel changes
        } else {
        sta BACKGROUNDS + .colour
        }
        }
        rts
