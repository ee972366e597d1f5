; Unpacks data in Einar Saukas's ZX0 format, in its first version.
;
; The data is a row of blocks. A block is new bytes, or a copy of bytes that are already unpacked.
; One bit after each block says what comes next: 1 is a copy from a new distance. 0 is new bytes
; after a copy, and a copy from the last distance after new bytes.

copy_from       = unpack_scratch        ; two bytes
length_high     = unpack_scratch + 2
packed_bits     = unpack_scratch + 3    ; the bits that are left, and then a 1

; Gives the next bit in the carry. Keeps A and X.
!macro read_bit {
        asl packed_bits
        bne @done
        jsr read_more_bits
@done
}

; Interrupts may come at any time, if they keep these eight bytes of the zero page.
;   In:      packed, the data; unpacked, where it goes
;   Out:     both point just past their last byte
;   Changes: A, X, Y, and four bytes from unpack_scratch
unpack
        lda #$ff                        ; the distance is kept negative, and starts as 1
        sta @distance_low + 1
        sta @distance_high + 1
        lda #%10000000
        sta packed_bits

@new_bytes
        jsr read_number
        lda packed
        sta copy_from
        lda packed + 1
        sta copy_from + 1
        jsr copy_block
        tya
        clc
        adc copy_from
        sta packed
        lda copy_from + 1
        adc #0
        sta packed + 1
        +read_bit
        bcs @new_distance
        jsr read_number

@copy   clc
        lda unpacked
@distance_low
        adc #0
        sta copy_from
        lda unpacked + 1
@distance_high
        adc #0
        sta copy_from + 1
        jsr copy_block
        +read_bit
        bcc @new_bytes

; The distance is 128 times a number, less the upper seven bits of a byte. That byte's lowest bit
; is the first bit of the length less one.
@new_distance
        jsr read_number
        beq @done                       ; 256 ends the data
        dex
        txa
        eor #$ff
        sec
        ror
        sta @distance_high + 1
        jsr read_byte
        ror
        sta @distance_low + 1
        jsr finish_number
        inx
        bne @copy
        inc length_high
        bne @copy                       ; always
@done   rts

; A number starts as 1. Before each further digit stands a 0, and after the last a 1.
;   Out:     X, the low byte, and the zero flag by it; length_high
read_number
        +read_bit
; The same, with the first bit already in the carry.
finish_number
        lda #0
        sta length_high
        lda #1
        bcs @done
@digit  +read_bit
        rol
        rol length_high
        +read_bit
        bcc @digit
@done   tax
        rts

; The carry is set here, and becomes the 1 that marks the end of the new bits.
read_more_bits
        pha
        jsr read_byte
        rol
        sta packed_bits
        pla
        rts

; Keeps the carry.
read_byte
        ldy #0
        lda (packed),y
        inc packed
        bne @done
        inc packed + 1
@done   rts

; Copies forwards, so a block may repeat its own bytes.
;   In:      X and length_high, the length
;   Out:     copy_from + Y, and unpacked, are just past the block
copy_block
        ldy #0
        txa
        beq @byte
        inc length_high
@byte   lda (copy_from),y
        sta (unpacked),y
        iny
        beq @page
@count  dex
        bne @byte
        dec length_high
        bne @byte
        tya
        clc
        adc unpacked
        sta unpacked
        bcc @done
        inc unpacked + 1
@done   rts
@page   inc copy_from + 1
        inc unpacked + 1
        jmp @count
