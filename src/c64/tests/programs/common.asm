; Starts every test program. The test fills the memory behind the program with noise, up to $8000.
; A program has the labels setup, main, irq and nmi, and notes what it sees in a ring at LOG.

LOG = $2000
NOISE = $3000
log_at = $02
noise_at = $03

!macro put .address, .value {
        lda #.value
        sta .address
}

; A random byte in A. It keeps X and Y.
!macro random {
        jsr random
}

!macro random_to .address, .and, .or {
        jsr random
        and #.and
        ora #.or
        sta .address
}

!macro note .address {
        lda .address
        jsr note
}

        sei
        ldx #$ff
        txs
        +put $01, $35
        +put $dc0d, $7f
        +put $dc0e, 0
        lda $dc0d
        +put $dd00, 2                   ; bank $4000
        ldx #2
@page   lda NOISE,x
        sta $00,x
        inx
        bne @page
@colour
        !for .page, 0, 3 {
                lda NOISE + 256 * .page,x
                sta $d800 + 256 * .page,x
        }
        inx
        bne @colour
        +put $dc04, 250                 ; timer A tells the time
        +put $dc05, 0
        +put $dc0e, $11
        +put $fffe, <irq
        +put $ffff, >irq
        +put $fffa, <nmi
        +put $fffb, >nmi
        +put $d011, $1b
        +put $d012, 252
        +put $d019, $0f
        jsr setup
        cli
        jmp main

random  lda noise_at
        asl
        asl
        sec
        adc noise_at
        sta noise_at
        sta @from + 1
        bne @from
        inc @from + 2
        bpl @from
        +put @from + 2, >NOISE
@from   lda NOISE
        rts

; Mixes A into the log, so that nothing in it is ever forgotten. It keeps X and Y.
note    stx @x + 1
        ldx log_at
        eor LOG,x
        cmp #$80
        rol
        sta LOG,x
        inc log_at
@x      ldx #0
        rts
