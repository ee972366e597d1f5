; Shows more than eight sprites: the interrupts. sort_sprites.asm prepares them.
;
; The sprites are sorted from the top down. Sprite n of the sorted list uses hardware sprite n mod 8.
; The first eight are set up as the frame starts. Each later one has a slot: code that sets up its
; hardware sprite, as soon as sprite n - 8 has ended. The values are operands in that code.
;
; A chain is the list of slots for one frame. There are two: the interrupts run one while the other
; is prepared. Their slots alternate in memory, so an index of 0 or SLOT_BYTES chooses a chain.

SLOT_BYTES      = 59
SLOT_Y          = 4                     ; where each operand is in a slot
SLOT_X          = 9
SLOT_SHAPE      = 14
SLOT_COLOUR     = 22
SLOT_MASKS      = 27                    ; X MSB, multicolour and priority, 5 bytes apart
SLOT_NEXT_LINE  = 47                    ; the raster line on which the next slot may run, or NO_LINE

list_of_y       = $f808                 ; for each y: the list that sort_sprites puts it in
placed_y        = $f9a8                 ; the y of each sprite of the sorted list, for both chains

; The first eight sprites. The same index chooses a chain.
first_y !fill SLOT_BYTES + 30, 0
first_masks     = first_y + 8           ; as in a slot
first_sprites   = first_y + 32          ; their numbers, in the chain that was prepared last
first_next_line = first_masks + SLOT_NEXT_LINE - SLOT_MASKS
first_enable    = first_next_line + 1

shown_chain     = $f9a0                 ; 0 or SLOT_BYTES
prepared_chain  = $f9a1
cycles_stolen_at_split = $f9a2          ; by the sprites of the chain that was prepared last
shown_enable    = $f9a5                 ; for SPRITE_ENABLE

; In INTERRUPT_JUMPS, each slot has six bytes that save A and jump to it.
TO_FIRST_SLOT   = 12

FIRST_SPRITE_Y  = PLAYFIELD_Y + 30      ; only sprites from this y to the next are in the playfield
LAST_SPRITE_Y   = PLAYFIELD_Y + PLAYFIELD_HEIGHT + 49

; Changes to the other chain. The game's tables are still as they were when that was prepared. The
; sprites are off until its first interrupt, since on PAL a sprite with a small y would start again 256
; lines later.
!macro show_sprites {
        lda #0
        sta SPRITE_ENABLE
        lda prepared_chain
        sta shown_chain
        tay
        eor #SLOT_BYTES
        sta prepared_chain
        !for .sprite, 0, 7 {
        ldx first_sprites + .sprite
        lda first_y + .sprite,y
        sta SPRITE_POSITIONS + 2 * .sprite + 1
        lda sprite_x_low,x
        sta SPRITE_POSITIONS + 2 * .sprite
        lda sprite_shape,x
        sta BUFFER_A + SPRITE_POINTERS + .sprite
        sta BUFFER_B + SPRITE_POINTERS + .sprite
        lda sprite_colour,x
        sta SPRITE_COLOURS + .sprite
        }
        lda first_masks,y
        sta SPRITE_X_MSB
        lda first_masks + 5,y
        sta SPRITE_MULTICOLOUR
        lda first_masks + 10,y
        sta SPRITE_PRIORITY
        lda first_enable,y
        sta shown_enable
        lda first_next_line,y
        sta first_slot_line
}

!macro hide_sprites {
        lda #NO_LINE
        sta first_slot_line
        lda #0
        sta shown_enable
        sta SPRITE_ENABLE
        sta cycles_stolen_at_split
}

; Above the picture.
!macro show_first_sprites {
        lda shown_enable
        sta SPRITE_ENABLE
}

!macro slot .place, .chain {
@slot   lsr VIC_INTERRUPT
        lda #0
        sta SPRITE_POSITIONS + 2 * (.place % 8) + 1
        lda #0
        sta SPRITE_POSITIONS + 2 * (.place % 8)
        lda #0
        sta BUFFER_A + SPRITE_POINTERS + .place % 8
        sta BUFFER_B + SPRITE_POINTERS + .place % 8
        lda #0
        sta SPRITE_COLOURS + .place % 8
        lda #0
        sta SPRITE_X_MSB
        lda #0
        sta SPRITE_MULTICOLOUR
        lda #0
        sta SPRITE_PRIORITY
        lda #TO_FIRST_SLOT + 6 * (2 * (.place - 7) + .chain)
        sta IRQ_VECTOR
        lda #NO_LINE
        sta RASTER
        cmp RASTER
        bcc @slot + 2 * SLOT_BYTES      ; the next slot of this chain is due already
        jmp wait_for_slot
}

start_multiplexer
        ldx #TO_FIRST_SLOT
@slot   ldy #0
@byte   lda @entry,y
        sta INTERRUPT_JUMPS,x
        inx
        iny
        cpy #6
        bne @byte
        +add_word @jump + 1, @slot_bytes
        cpx #TO_FIRST_SLOT + 12 * (ss_SPRITES - 8)
        bne @slot
        jmp sort_sprites
@entry  sta saved_a
@jump   jmp slots
        !fill 6 - (* - @entry), 0
@slot_bytes
        !word SLOT_BYTES

slots
        !for .place, 8, ss_SPRITES - 1 {
        +slot .place, 0
        +slot .place, 1
        }

; This goes on into schedule.asm.
wait_for_ninth_sprite
        lda shown_chain
        beq @first
        lda #TO_FIRST_SLOT XOR (TO_FIRST_SLOT + 6)
@first  eor #TO_FIRST_SLOT
        sta IRQ_VECTOR
first_slot_line = * + 1
        lda #0
        cmp music_limit
        bcs end_or_music
