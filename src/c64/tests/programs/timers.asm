; Starts, stops and loads the timers at random, while they raise both kinds of interrupt.

setup   +put $dc0d, $83
        +put $dd04, 77
        +put $dd05, 9
        +put $dd0d, $81
        +put $dd0e, $11
        rts

main    sei
        +random_to $dc04, $ff, $00
        +random_to $dc05, $03, $02
        +random_to $dc0e, $19, $00
        +note $dc04
        +note $dc05
        +random_to $dc06, $ff, $00
        +random_to $dc07, $01, $02
        +random_to $dc0f, $19, $01
        +note $dc06
        +note $dc0e
        +note $dc0f
        +random_to $dc0d, $83, $00
        +random
        tax
        cli
@delay  dex
        bne @delay
        beq main

irq     pha
        +note $dc0d
        +note $dc06
        pla
        rti

nmi     pha
        lda $dd04
        eor $dd0d
        eor LOG + 256
        asl
        adc #0
        sta LOG + 256
        pla
        rti
