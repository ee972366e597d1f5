; Switches between the levels that came with the export.

level_number    !byte 0                 ; of the one that lies at `level`

; Starts one of the levels, with the camera at its start. The level is unpacked again each time, so what
; set_tile has changed is undone. The playfield is black meanwhile, and the panel and the music go on.
;   In:      A, the level, from 0 to LEVELS - 1
;   Out:     carry set, and nothing done, if there is no such level
;   Changes: A, X, Y, pointer, camera_x, camera_y
;   Cycles:  about 10 frames, and 2 more for each kB of the level
start_level
        cmp #LEVELS
        bcc @known
        rts
@known
!if PACKS_LEVELS {
        pha
        jsr hide_playfield
        pla
        jsr unpack_level
}
        +set_word pointer, level
        jmp load_level

!if PACKS_LEVELS {
unpack_level
        sta level_number
        jsr find_packed
        +set_word unpacked, level
        jmp unpack
}

; Aims `packed` at entry A of packed_files: the levels, and then the screens.
find_packed
        asl
        tax
        lda packed_files,x
        sta packed
        lda packed_files + 1,x
        sta packed + 1
        rts
