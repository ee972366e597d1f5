; Squadrons of three fighters. They come from ahead, and swing about the ship's height.

FIRST_PAUSE     = 100                   ; frames, after the ship is launched
SPACING         = 14                    ; frames between two of a squadron
TOP_CLIMB       = 14                    ; eighths of a pixel a frame
HARDEST_STAGE   = 4

enemy_timer     = $c8                   ; frames until the next one comes
next_enemy      = $c9                   ; of the squadron, from 0
squadron_y      = $ca
enemy_climb     = $0228                 ; a byte for each object

; Returns with the carry clear if one of them has rammed the ship.
run_enemies
        dec enemy_timer
        bne @steer
        jsr launch_enemy
@steer  ldx #LAST_ENEMY
@enemy  lda object_state,x
        bpl @next
        ldy enemy_climb,x
        lda object_y,x
        cmp object_y + SHIP
        bcs @up
        cpy #TOP_CLIMB
        beq @climb
        iny
        jmp @climb
@up     cpy #-TOP_CLIMB
        beq @climb
        dey
@climb  tya
        sta enemy_climb,x
        jsr to_pixels
        jsr climb
        ldy #SHIP
        jsr touches
        bcs @next
        jmp explode                     ; which keeps the carry
@next   dex
        cpx #FIRST_ENEMY
        bcs @enemy
        sec
        rts

launch_enemy
        ldy stage
        cpy #HARDEST_STAGE
        bcc @ranked
        ldy #HARDEST_STAGE
@ranked ldx next_enemy
        inc next_enemy
        lda #SPACING
        sta enemy_timer
        cpx #LAST_ENEMY - FIRST_ENEMY
        bne @launch
        lda #0
        sta next_enemy
        lda @pauses - 1,y
        sta enemy_timer

@launch lda sprite_y + FIRST_ENEMY,x
        bne @done                       ; one from the last squadron is still in view
        lda #FLYING
        sta object_state + FIRST_ENEMY,x
        lda #ENEMY_SHAPE
        sta sprite_shape + FIRST_ENEMY,x
        lda @colours - 1,y
        sta sprite_colour + FIRST_ENEMY,x
        lda #0
        sta enemy_climb + FIRST_ENEMY,x
        txa
        bne @follow
        lda clock                       ; as good as a throw of the dice
        eor object_x_low + SHIP
        and #127
        sta squadron_y
@follow lda squadron_y
        sta object_y + FIRST_ENEMY,x

        lda facing
        bne @from_left
        sec
        sbc @speeds - 1,y
        ldy #0
        beq @enter
@from_left
        lda @speeds - 1,y
        ldy #2
@enter  sta object_speed + FIRST_ENEMY,x
        clc
        lda camera_x
        adc @edges,y
        sta object_x_low + FIRST_ENEMY,x
        lda camera_x + 1
        adc @edges + 1,y
        sta object_x_high + FIRST_ENEMY,x
@done   rts

@edges  !word PLAYFIELD_WIDTH, -24
; For each stage
@pauses !byte 200, 150, 110, 80
@speeds !byte 1, 2, 2, 3
@colours
        !byte 10, 13, 4, 2

; Returns with the carry clear if shot X has hit one.
hit_enemy
        ldy #LAST_ENEMY
@enemy  jsr touches
        bcc @hit
        dey
        cpy #FIRST_ENEMY
        bcs @enemy
        sec
        rts
@hit    txa
        pha
        tya
        tax
        jsr explode
        pla
        tax
        lda #$01
        jmp add_score
