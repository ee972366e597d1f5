; softscroll's engine: an eight-way, double-buffered char scroller with a static starfield.
;
;     acme -f cbm -o game.prg main.asm

        !cpu 6502

        !source "constants.asm"
        !source "memory.asm"

        * = $0801
        !word +, 10                     ; 10 SYS 2061
        !byte $9e
        !text "2061", 0
+       !word 0

        !source "start.asm"

; The engine polls the beam and takes no interrupt. A frame starts in the lower border, shows what
; the last one prepared, then moves and builds. So a push of the joystick shows one frame later.
wait_for_frame
        lda #FRAME_LINE
-       cmp RASTER
        bne -
frame
        lda JOYSTICK_2
        and #UP | DOWN | LEFT | RIGHT | FIRE
        eor #UP | DOWN | LEFT | RIGHT | FIRE    ; now 1 is pressed
        sta joystick

        jsr show
        jsr toggle_on_fire
        jsr steer
        jsr advance
        jsr follow

        ; Your game goes here, after the work that races the beam. It has until FRAME_LINE.
        jsr my_game
        jmp wait_for_frame

; At top speed, the border takes the level's main colour.
my_game ldx main_colour
        lda speed + X_AXIS
        cmp top_speed
        beq +
        ldx #ACCELERATION
+       stx BORDER
        rts

toggle_on_fire
        lda joystick
        and #FIRE
        cmp fire_was_down
        sta fire_was_down
        beq +
        bcc +                           ; let go
        lda multidirectional
        eor #MULTIDIRECTIONAL
        sta multidirectional
+       rts

        !source "scroller.asm"
        !source "camera.asm"
        !source "ship.asm"
        !source "edges.asm"
        !source "stars.asm"
        !source "shift.asm"
        !source "colour.asm"

        !align 255, 0, 0                ; an indexed read costs a cycle more across a page
data
        !source "level.asm"

        !if * > IO {
                !error "The program reaches $d000, so LOAD would write into the VIC-II."
        }
