; Interrupts on random lines move the sprites and the bad lines, on any cycle. The main loop has
; every instruction that changes when an interrupt is taken.

setup   +put $d01a, 1
        +put $d017, %10010110
        rts

main    inc NOISE - 256,x
        sei
        nop
        cli
        php
        sei
        plp
        jsr setup
        lda $d012
        eor $d011
        sta NOISE - 256,y
        iny
        ldx #3
@delay  dex
        bne @delay
        beq main

irq     pha
        +note $dc04
        +note $d019
        txa
        pha
        tsx
        lda $0104,x                     ; where the main loop was
        jsr note
        +random
        and #$0e
        tax
        +random
        sta $d001,x
        +random_to $d015, $ff, $00
        +random_to $d011, $0f, $10
        +random
        and #7
        adc $d012
        sta $d012
        pla
        tax
        pla
        inc $d019
nmi     rti
