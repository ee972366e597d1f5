; Where everything is.
;
;   $0002-$0096  variables, below
;   $0097-$00ff  free
;   $0100-$01ff  stack
;   $0200-$02ff  star_hidden
;   $0300-$0800  free
;   $0801-       the engine, then level.asm; free from its end to $cfff
;   $d000-$d8ff  sprite shapes, in the RAM under I/O
;   $d900-$e3bf  free
;   $e3c0-$e7ff  BUFFER_A at $e400; erase_stars reaches up to 41 bytes before a buffer
;   $e800-$ebbf  free
;   $ebc0-$efff  BUFFER_B at $ec00
;   $f000-$f807  CHARSET, then 8 bytes that take the star's glyph if no code is free for it
;   $f808-$fff9  free
;   $fffa-$ffff  interrupt vectors
;
; The VIC-II sees $c000-$ffff. Both ROMs are switched out.

PROCESSOR_PORT  = $01
ALL_RAM         = $34
RAM_AND_IO      = $35

IO              = $d000
VIC             = $d000
VIC_REGISTERS   = 47
SPRITE_X        = $d000                 ; + 2 * sprite
SPRITE_Y        = $d001
SPRITE_X_HIGH   = $d010
CONTROL_1       = $d011
RASTER          = $d012
CONTROL_2       = $d016
MEMORY_POINTERS = $d018
BORDER          = $d020
COLOUR_RAM      = $d800
JOYSTICK_2      = $dc00
CIA_1_DIRECTION = $dc02
CIA_1_INTERRUPT = $dc0d
CIA_2_PORT      = $dd00
CIA_2_DIRECTION = $dd02
CIA_2_INTERRUPT = $dd0d
NMI_VECTOR      = $fffa

SPRITE_POINTERS = $3f8                  ; from the start of a buffer
ROW_BYTES       = 40

; A direction is a set of the joystick's bits, and 0 is none.
UP              = 1
DOWN            = 2
LEFT            = 4
RIGHT           = 8
FIRE            = 16

MULTIDIRECTIONAL = 2                    ; also picks the second pair of a table of velocities

; A variable marked "pair" has a byte for each axis.
X_AXIS          = 0
Y_AXIS          = 1

; Input
joystick        = $02
fire_was_down   = $03
multidirectional = $04                  ; 0 or MULTIDIRECTIONAL

; Scroller
inactive_page   = $05                   ; high byte of the buffer being built
build_direction = $06                   ; the cell that it is for, from the active buffer's
frames_done     = $07                   ; of that build
steps_due       = $08                   ; in this frame, a bit each
ready_direction = $09                   ; where the next frame flips to
flip_direction  = $0a                   ; where this frame flipped to

; Camera
shown           = $0b                   ; pair: this frame's place (see camera.asm)
next            = $0d                   ; pair: the next frame's
moved           = $0f                   ; pair: next - shown
lowest          = $11                   ; pair: the places that the level's edges allow
highest         = $13                   ; pair
headings        = $15                   ; the direction of the prepared move
crossings       = $16                   ; the direction in which it leaves the cell
cell_low        = $17                   ; pair: the level cell in the top left corner
cell_high       = $19                   ; pair
corner_tile     = $1b                   ; word: that cell in the map (see edges.asm)
corner_in_tile  = $1d                   ; pair

; Ship
velocity        = $1f                   ; pair: eighths of a pixel a frame
speed           = $21                   ; pair: whole pixels
place           = $23                   ; pair: on the screen
turn            = $25                   ; index of turn_poses
facing          = $26                   ; where the turn ends
bank            = $27                   ; index of bank_poses

; Stars
star_glyph      = $28                   ; word
star_glyph_row  = $2a                   ; the one row of it that is not blank
star_hidden     = $0200                 ; for each star, the code in its way, or 0 if it shows

; Scratch: any routine may change these, and so may your game.
temp            = $2b                   ; word
vector          = $2d                   ; word
screen          = $2f                   ; word
source          = $31                   ; word
first_cell      = $33                   ; pair
line_map        = $35                   ; word
line_codes      = $37                   ; word
pass            = $39
pass_codes      = $3a                   ; word
pass_colours    = $3c                   ; word
column_codes    = $3e                   ; ROWS bytes

; There is only one colour RAM, so the colours of step 3's new cells wait here for step 4.
column_colours  = column_codes + ROWS
row_colours     = column_colours + ROWS ; COLUMNS bytes

FIRST_VARIABLE  = joystick
VARIABLES_END   = row_colours + COLUMNS

!macro set_word .word, .value {
        lda #<.value
        sta .word
        lda #>.value
        sta .word + 1
}

; Jumps to entry X of a word_table of .count routines.
!macro jump_through .table, .count {
        lda .table,x
        sta vector
        lda .table + .count,x
        sta vector + 1
        jmp (vector)
}

; The low bytes of a list, then its high bytes.
!macro word_table .words {
        !for .n, 0, len(.words) - 1 { !byte <.words[.n] }
        !for .n, 0, len(.words) - 1 { !byte >.words[.n] }
}

; Splits a direction into -1, 0 or 1 cells on each axis. Opposite bits cancel.
!macro split_direction .direction, ~.across, ~.down {
        !set .across = (.direction & RIGHT) / RIGHT - (.direction & LEFT) / LEFT
        !set .down = (.direction & DOWN) / DOWN - (.direction & UP) / UP
}

; Tables that are indexed by direction have this many entries. These are the ones in use.
DIRECTIONS      = 16
!macro is_direction .bits, ~.answer {
        !set .answer = .bits != 0 & (.bits & (UP | DOWN)) != (UP | DOWN) & (.bits & (LEFT | RIGHT)) != (LEFT | RIGHT)
}
