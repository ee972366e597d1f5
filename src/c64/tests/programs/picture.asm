; A random picture in each frame, with a split whose write falls in the side border. The main loop
; reads the collision registers wherever the beam is.

setup   +put $d01a, 1
        rts

main    +note $d01e
        +note $d01f
        jmp main

irq     pha
        lda $d012
        cmp #252
        bcs frame
        txa
        ldx #5
@delay  dex
        bne @delay
        nop
        nop
split   ldx #0
        stx $d018
        tax
        +put $d012, 252
done    pla
        inc $d019
nmi     rti

frame   !for .sprite, 0, 7 {
                +random_to $d000 + 2 * .sprite, $ff, $20
                +random_to $d001 + 2 * .sprite, $7f, $20
                +random_to $d027 + .sprite, $0f, $00
        }
        !for .colour, 0, 6 {
                +random_to $d020 + .colour, $0f, $00
        }
        +random_to $d010, $04, $00      ; one only: two could meet where that is not timed
        +random_to $d015, $ff, $11
        +random_to $d016, $1f, $00
        +random_to $d017, $ff, $00
        +random_to $d018, $fe, $00
        +random_to $d01b, $ff, $00
        +random_to $d01c, $ff, $00
        +random_to $d01d, $ff, $00
        +random_to split + 1, $fe, $00
        +random_to $d011, $4f, $10
        and #7
        clc
        adc #219                        ; three lines after a bad one, below all sprites
        sta $d012
        jmp done
