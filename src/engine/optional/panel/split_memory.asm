; How a split switches the chip between the panel's memory and the playfield's.

PANEL_POINTERS  = (PANEL_SCREEN & $3fff) / $40 + (PANEL_CHARSET & $3fff) / $400

; The colours come first. Sprites 3 to 7 fetch their pointers in a line's first ten cycles, and so
; they change over on the same line as the others.
!macro use_panel_memory {
        lda #PANEL_BACKGROUND_0
        sta BACKGROUNDS
!if PANEL_BACKGROUNDS > 1 {
        lda #PANEL_BACKGROUND_1
        sta BACKGROUNDS + 1
        lda #PANEL_BACKGROUND_2
        sta BACKGROUNDS + 2
}
!if PANEL_BACKGROUNDS > 3 {
        lda #PANEL_BACKGROUND_3
        sta BACKGROUNDS + 3
}
        lda #PANEL_POINTERS
        sta MEMORY_POINTERS
}

!macro use_playfield_memory {
        lda playfield_pointers
        sta MEMORY_POINTERS
        lda playfield_control_2
        sta CONTROL_2
        !for .colour, 0, PANEL_BACKGROUNDS - 1 {
        lda level_backgrounds + .colour
        sta BACKGROUNDS + .colour
        }
}
