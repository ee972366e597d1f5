; Shows more than eight sprites: sorts them by y, and writes them into a chain of slots.
;
; The sort takes the same time for any order. It is a radix sort of two passes over linked lists:
; first by the lower four bits of y, and then by the upper four.
;
; A sprite needs time for its slot after the sprite eight places before has ended. So it is left
; out unless that one starts SAFE_LINES higher. CLOSE_LINES are enough if no other slot is in the way,
; which is so if the sprite just before starts ALONE_LINES higher.

SAFE_LINES      = 32
CLOSE_LINES     = 26
ALONE_LINES     = 3
SPRITE_LINES    = 22                    ; from a sprite's y to the first line after it

; The lists of the first pass. $ff ends one.
!if SCROLLS_COLOUR {
low_heads       = placed_y + 24         ; 16 bytes
} else {
low_heads       = column_colours        ; 16 bytes, which only scrolling colour needs
}
low_links       = low_heads + 16        ; for each sprite

; The lists of the second pass make one chain. Each ends in a negative index, which leads from
; high_links back to the head of the next list. List 0 takes the sprites that are out of view.
high_heads      = scratch               ; 16 bytes
high_links      = high_heads + 16       ; for each sprite
masks           = high_links + 24       ; of the first eight: X MSB, multicolour and priority
END_OF_LISTS    = $80
!if ss_HAS_SCREENS {
FIRST_LIST      = 1                     ; a screen has sprites at any height
LAST_LIST       = 15
} else {
FIRST_LIST      = FIRST_SPRITE_Y / 16
LAST_LIST       = LAST_SPRITE_Y / 16
}

sort_for_playfield
        lda #FIRST_SPRITE_Y
        ldx #LAST_SPRITE_Y + 1

; Sprites with a y from A to X less 1 are in view.
start_sorting
        sta scratch
        stx scratch + 1
        ldx #0
@y      lda #0
        cpx scratch
        bcc @list
        cpx scratch + 1
        bcs @list
        txa
        lsr
        lsr
        lsr
        lsr
@list   sta list_of_y,x
        inx
        bne @y
        ldx #15
        lda #$ff
@empty  sta low_heads,x
        dex
        bpl @empty
        rts

; Leaves the next sprite in X and goes to .sprite, or goes on if there is none.
!macro next_sprite .sprite {
@link   lda high_links,x
        tax
        bpl .sprite
        asl
        bne @link
}

; Leaves the carry set.
!macro set_mask_by_carry .last, .mask, .bit {
        lda .last,y
        ora #.bit
        bcs @set
        sbc #.bit - 1
@set    sta .mask,y
}

; Fills the slot at .slot with the next sprite that has room. The sprite eight places before has its
; y at .old_y, and the sprite just before has its y at .last_y and its masks at .last_masks.
; The carry must be set.
!macro fill_slot .place, .slot, .old_y, .last_y, .last_masks {
@next   +next_sprite @sprite
        ldx #.place
        jmp end_chain
@crowded
        sec
        txa
        bne @next
        !if .place = 8 {                ; sprite 0 takes the place before, so it is never left out
        jmp replace_eighth
        } else {
        jmp @sprite - (@end - @next)
        }
@sprite lda sprite_y,x
        sta .slot + SLOT_Y,y
!if EXACT_SPLIT {
        sta placed_y + .place
}
        sbc .old_y,y
        cmp #SAFE_LINES
        bcs @fits
        cmp #CLOSE_LINES
        bcc @crowded
        lda sprite_y,x
        sbc #ALONE_LINES
        cmp .last_y,y
        bcc @crowded
@fits   lda .old_y,y
        adc #SPRITE_LINES - 1
        sta .last_masks + SLOT_NEXT_LINE - SLOT_MASKS,y
        lda sprite_x_low,x
        sta .slot + SLOT_X,y
        lda sprite_shape,x
        sta .slot + SLOT_SHAPE,y
        lda sprite_colour,x
        sta .slot + SLOT_COLOUR,y
        asl                             ; the carry is for multicolour, and the sign for priority
        bpl @in_front
        lda .last_masks + 10,y
        ora #1 << .place % 8
        bne @priority
@in_front
        lda .last_masks + 10,y
        and #255 - (1 << .place % 8)
@priority
        sta .slot + SLOT_MASKS + 10,y
        +set_mask_by_carry .last_masks + 5, .slot + SLOT_MASKS + 5, 1 << .place % 8
        lda sprite_x_high,x
        lsr
        +set_mask_by_carry .last_masks, .slot + SLOT_MASKS, 1 << .place % 8
@end
}

!macro fill_later_slot .place, .slot {
        !if .place < 16 {
        +fill_slot .place, .slot, first_y + .place - 8, .slot - 2 * SLOT_BYTES + SLOT_Y, .slot - 2 * SLOT_BYTES + SLOT_MASKS
        } else {
        +fill_slot .place, .slot, .slot - 16 * SLOT_BYTES + SLOT_Y, .slot - 2 * SLOT_BYTES + SLOT_Y, .slot - 2 * SLOT_BYTES + SLOT_MASKS
        }
}

; Takes the next sprite for one of the first eight places.
!macro take_first .place {
        +next_sprite @sprite
        ldx #.place
        jmp end_within_first
@sprite
}

!macro fill_first .place {
        lda sprite_y,x
        sta first_y + .place,y
!if EXACT_SPLIT {
        sta placed_y + .place
}
        stx first_sprites + .place
        lda sprite_colour,x
        asl
        ror masks + 1
        asl
        ror masks + 2
        lda sprite_x_high,x
        lsr
        ror masks
}

; A has the bits for SPRITE_ENABLE.
!macro store_first_masks {
        sta first_enable,y
        !for .mask, 0, 2 {
        lda masks + .mask
        sta first_masks + 5 * .mask,y
        }
}

; Moves the sprites of one list of the first pass into those of the second.
!macro move_list .list {
        ldx low_heads + .list
        bmi @done
@sprite ldy sprite_y,x
        lda list_of_y,y
        tay
        lda high_heads,y
        sta high_links,x
        stx high_heads,y
        lda low_links,x
        tax
        bpl @sprite
        stx low_heads + .list
@done
}

; After game_frame.
sort_sprites
        !for .sprite, 0, ss_SPRITES - 1 {
        lda sprite_y + .sprite
        and #15
        tax
        lda low_heads,x
        sta low_links + .sprite
        lda #.sprite
        sta low_heads,x
        }

        !for .list, FIRST_LIST, LAST_LIST - 1 {
        lda #241 + .list
        sta high_heads + .list
        }
        lda #END_OF_LISTS
        sta high_heads + LAST_LIST

        ; A list gives back its last sprite first, so the order is turned round twice.
        !for .list, 0, 15 {
        +move_list 15 - .list
        }

        ; From here on, Y is the chain's index.
        ldy prepared_chain
        ldx #240 + FIRST_LIST
        !for .place, 0, 6 {
        +take_first .place
        +fill_first .place
        }
        +next_sprite fill_eighth
        ldx #7
        jmp end_within_first
replace_eighth
        asl masks
        asl masks + 1
        asl masks + 2
fill_eighth
        +fill_first 7
        lda #%11111111
        +store_first_masks

        sec
        +fill_slot 8, slots, first_y, first_y + 7, first_masks
        !for .place, 9, ss_SPRITES - 1 {
        +fill_later_slot .place, slots + 2 * SLOT_BYTES * (.place - 8)
        }
        ldx #ss_SPRITES
        jmp chain_is_ready

; There are only X sprites, which is fewer than eight.
end_within_first
        stx scratch
        lda #%11111111
@unused lsr masks
        lsr masks + 1
        lsr masks + 2
        lsr
        inx
        cpx #8
        bne @unused
        +store_first_masks
        lda #NO_LINE
        sta first_next_line,y
        ldx scratch
        bpl chain_is_ready

; The chain has X sprites, and the slot before them must end it.
end_chain
        lda last_lines_low - 8,x
        sta scratch
        lda last_lines_high - 8,x
        sta scratch + 1
        lda #NO_LINE
        sta (scratch),y

; The chain has X sprites.
chain_is_ready
!if EXACT_SPLIT {
        ; The exact split must know how many cycles the sprites take on its line. Those are the last
        ; of the chain, so their numbers follow each other, and may go on from 7 to 0. Each takes 2
        ; cycles, and each run of them 3 more, or 2 after a gap of one.
        stx scratch + 1
        lda #GAP_LINE - SPRITE_LINES - 1
        ldy #0
@count  dex
        bmi @counted
        cmp placed_y,x
        bcs @counted
        iny
        bne @count
@counted
        tya
        beq @stolen
        ldx scratch + 1
        dex
        txa
        and #7                          ; the last one's number
        sty scratch
        sec
        adc #0
        cmp scratch
        lda @in_one_run,y
        bcs @stolen
        lda @in_two_runs,y
@stolen sta cycles_stolen_at_split
        rts
@in_one_run
        !byte 0, 5, 7, 9, 11, 13, 15, 17, 19
@in_two_runs
        !byte 0, 5, 10, 12, 14, 16, 18, 19, 19
} else {
        rts
}

; For each number of sprites from 8: where the line of the next slot is.
last_lines_low
        !byte <first_next_line
        !for .slot, 0, ss_SPRITES - 10 {
        !byte <(slots + 2 * SLOT_BYTES * .slot + SLOT_NEXT_LINE)
        }
last_lines_high
        !byte >first_next_line
        !for .slot, 0, ss_SPRITES - 10 {
        !byte >(slots + 2 * SLOT_BYTES * .slot + SLOT_NEXT_LINE)
        }
