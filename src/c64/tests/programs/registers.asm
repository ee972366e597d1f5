; Writes noise to every register of the VIC-II and reads it back, with no sprite on.

setup   rts

main    sei
        ldx #63
@next   +random
        cpx #$15
        beq @read
        cpx #$11
        bne @write
        and #%10011111                  ; a text mode
@write  sta $d000,x
@read   lda $d000,x
        jsr note
        +note $d011
        +note $d019
        dex
        bpl @next
        jmp main

irq
nmi     rti
