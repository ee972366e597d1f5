; What the level's materials do: walls, runways and targets.

runway_wait     = $e0                   ; until the ship may land again, in units of 4 frames
tiles_to_check  = $e1                   ; how many are on the list
tiles_to_wreck  = $e2                   ; one shot destroys no more than MOST_WRECKS
next_wreck      = $e3                   ; the tile that will replace the target
has_wreck       = $e4                   ; 1 if next_wreck is not yet in the map

MOST_WRECKS     = 24
WALL_SHIELD     = 25                    ; frames of shield that the ship keeps while it is in a wall

start_ground
        lda #0
        sta runway_wait
        sta tiles_to_check
        sta has_wreck
        rts

; Looks under the middle of the ship.
check_ground
!if ss_HAS_WALLS | ss_HAS_RUNWAYS {
        ldx #SHIP
        jsr point_at_sprite
        jsr material_at
        bcs climb
        tay
        lda ss_roles,y
        cmp #WALL
        beq touch_wall
        ldx runway_wait
        bne @wait
        cmp #RUNWAY
        bne climb
        lda joystick
        and #FIRE
        beq descend
        +say text_runway
        jmp climb
@wait   lda turn
        and #3
        bne climb
        dec runway_wait
}
climb   lda altitude
        cmp #FRAMES_TO_LAND
        bcs @done
        inc altitude
@done   rts

descend +say text_landing
        dec altitude
        bne @done
        inc altitude
        lda #RUNWAY_PAUSE
        sta runway_wait
        jmp land
@done   rts

; The shield stays on while the ship is inside a wall. A barrier is where the walls block the whole
; way. There the ship gets a shield, and does not crash.
touch_wall
        lda shield
        bne @shield
        jsr is_in_barrier
        bcs @let_through
        +say text_wall
        jmp crash
@let_through
        +say text_shield
@shield lda #WALL_SHIELD
        cmp shield
        bcc @done
        sta shield
@done   rts

; Returns with the carry set if the point lies in one of the stage's barriers.
is_in_barrier
@along  = point_x + (point_y - point_x) * ss_FLIES_UP
        ldy #0
@next   lda @along                      ; the first one that ends after the point
        cmp (stage_barriers),y
        iny
        lda @along + 1
        sbc (stage_barriers),y
        iny
        bcc @found
        iny
        iny
        bne @next
@found  lda @along
        cmp (stage_barriers),y
        iny
        lda @along + 1
        sbc (stage_barriers),y
        rts

!if ss_HAS_TARGETS {
; A target may have many tiles. When one is wrecked, its four neighbours go on this list.
list_x_low      !fill 3 * MOST_WRECKS + 2, 0
list_x_high     !fill 3 * MOST_WRECKS + 2, 0
list_y_low      !fill 3 * MOST_WRECKS + 2, 0
list_y_high     !fill 3 * MOST_WRECKS + 2, 0

; Checks the last tile of the list. If the list is empty, it checks the four cells that this frame's
; shot has just crossed.
check_targets
        lda has_wreck
        bne @wait
        lda tiles_to_check
        beq @shot
        jmp check_listed_tile
@wait   rts
@shot   jsr find_shot
        beq @wait
        jsr point_at_sprite
        jsr material_at
        bcs @wait
        !for .cell, 1, 3 {
        tay
        lda ss_roles,y
        cmp #TARGET
        beq @hit
        !if ss_FLIES_UP {
        +add_word point_y, @cell
        jsr ss_material_below
        } else {
        +add_word point_x, @cell
        jsr ss_material_right
        }
        }
        tay
        lda ss_roles,y
        cmp #TARGET
        bne @done
@hit    lda #0
        sta sprite_y,x
        lda #MOST_WRECKS
        sta tiles_to_wreck
        ldy #0
        jmp add_to_list
@done   rts
@cell   !word 8

check_listed_tile
        dec tiles_to_check
        jsr point_at_listed_tile
        jsr tile_at
        bcs @done
        tay
        cmp (stage_wrecks),y
        beq @done                       ; this tile is not a target
        lda (stage_wrecks),y
        sta next_wreck
        inc has_wreck
@done   rts

point_at_listed_tile
        ldx tiles_to_check
        lda list_x_low,x
        sta point_x
        lda list_x_high,x
        sta point_x + 1
        lda list_y_low,x
        sta point_y
        lda list_y_high,x
        sta point_y + 1
        rts

; Adds a tile to the list. It lies at the point plus the offsets @across,y and @down,y.
add_to_list
        ldx tiles_to_check
        inc tiles_to_check
        clc
        lda point_x
        adc @across,y
        sta list_x_low,x
        lda point_x + 1
        adc @across + 1,y
        sta list_x_high,x
        clc
        lda point_y
        adc @down,y
        sta list_y_low,x
        lda point_y + 1
        adc @down + 1,y
        sta list_y_high,x
        rts
@across !word 0, 8 * WIDTH_OF_TILE, 65536 - 8 * WIDTH_OF_TILE, 0, 0
@down   !word 0, 0, 0, 8 * HEIGHT_OF_TILE, 65536 - 8 * HEIGHT_OF_TILE

; Replaces the target that check_listed_tile has found. Returns with the carry set if there was none.
wreck_tile
        lda has_wreck
        bne @wreck
        sec
        rts
@wreck  dec has_wreck
        jsr point_at_listed_tile
        ldy #8
@side   jsr add_to_list
        dey
        dey
        bne @side
        dec tiles_to_wreck
        bne @blast
        sty tiles_to_check

@blast  lda tiles_to_wreck              ; a blast on every second tile leaves sprites for enemies
        lsr
        bcc @set
        jsr find_free_enemy
        bmi @set
        jsr explode
        jsr place_blast
@set    lda next_wreck
        jsr set_tile
        lda #TARGET_POINTS
        jsr add_score
        clc
        rts

; Puts the middle of sprite X on the point, and keeps the point.
place_blast
        +add_word point_x, @to_corner
        +add_word point_y, @to_corner
        jsr place_sprite
        +add_word point_x, @to_middle
        +add_word point_y, @to_middle
        rts
@to_corner
        !word 65536 - 11
@to_middle
        !word 11
} else {
check_targets
wreck_tile
        sec
        rts
}

; The built-in level's walls are fences of one char, whose stripes move.
animate_fences
!if ss_HAS_FENCES {
        lda clock
        lsr
        lsr
        and #7
        clc
        adc #<@stripes
        sta pointer
        lda #>@stripes
        adc #0
        sta pointer + 1
        lda #ss_FENCE_CODE
        jmp redraw_char
@stripes
        !for .copy, 1, 2 {
        !byte $f8, $f1, $e3, $c7, $8f, $1f, $3e, $7c
        }
} else {
        rts
}
