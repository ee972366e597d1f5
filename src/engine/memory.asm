; Where everything is.
;
;   $0002-$00af  the engine's variables
;   $00b0-$00ff  yours, and 0 at the start; the ship, while you keep it, has up to $00be
;   $0100-$01ff  the stack
;   $0200-$0800  yours
;   $0801-$cfff  the engine, the level, then your code
;   $d000-$e3bf  sprite shapes, partly in the RAM under I/O; a panel's charset comes first
;   $e3c0-$e3ff  a blank sprite shape
;   $e400-$efff  buffer A, the panel's screen, buffer B
;   $f000-$f7ff  the level's charset
;   $f800-$ffff  the engine's tables and the interrupt vectors
;
; The VIC-II sees $c000-$ffff. Both ROMs are switched out.

PROCESSOR_PORT  = $01
ALL_RAM         = $34
RAM_AND_IO      = $35

SPRITE_POSITIONS = $d000                ; x and y of each
SPRITE_X_MSB    = $d010
CONTROL_1       = $d011
RASTER          = $d012
SPRITE_ENABLE   = $d015
CONTROL_2       = $d016
SPRITE_EXPAND_Y = $d017
MEMORY_POINTERS = $d018
VIC_INTERRUPT   = $d019
VIC_INTERRUPT_MASK = $d01a
SPRITE_PRIORITY = $d01b
SPRITE_MULTICOLOUR = $d01c
SPRITE_EXPAND_X = $d01d
BORDER          = $d020
BACKGROUNDS     = $d021
SPRITE_SHARED_COLOURS = $d025
SPRITE_COLOURS  = $d027
COLOUR_RAM      = $d800
JOYSTICK_2      = $dc00
CIA_1_DIRECTION = $dc02
CIA_1_TIMER     = $dc04
CIA_1_INTERRUPT = $dc0d
CIA_1_CONTROL   = $dc0e
CIA_2_PORT      = $dd00
CIA_2_DIRECTION = $dd02
CIA_2_INTERRUPT = $dd0d
NMI_VECTOR      = $fffa
IRQ_VECTOR      = $fffe

BLACK_MODE      = %01100000             ; in CONTROL_1: ECM with bitmap mode shows only black
SPRITE_POINTERS = $3f8                  ; from the start of a screen
ROW_BYTES       = 40
FIRST_CELL      = ROW_BYTES * FIRST_ROW ; of the playfield, from the start of a screen
CELLS_OF_TILE   = WIDTH_OF_TILE * HEIGHT_OF_TILE

; A direction is a set of the joystick's bits, and 0 is none.
UP              = 1
DOWN            = 2
LEFT            = 4
RIGHT           = 8
FIRE            = 16

; A variable marked "pair" has a byte for each axis.
X_AXIS          = 0
Y_AXIS          = 1

; ---- The variables of the interface

joystick        = $02                   ; the switches that are closed, read once a frame
pointer         = $03                   ; word: an address, for the calls that take one
point_x         = $05                   ; word: a level position in pixels, likewise
point_y         = $07                   ; word
camera_x        = $09                   ; word: the level pixel in the playfield's corner; read only
camera_y        = $0b                   ; word
camera_moved    = $0d                   ; pair: signed pixels, after camera_move or camera_follow
is_ntsc         = $f946                 ; 1 at 60 frames a second, and 0 at 50

; A byte for each of the eight sprites. The chip gets them at the start of the next frame.
sprite_x_low    = $f900
sprite_x_high   = $f908                 ; 0 or 1
sprite_y        = $a8                   ; 0 switches the sprite off
sprite_shape    = $f910                 ; from FIRST_SHAPE
sprite_colour   = $f918

; ---- The engine's own

; Scroller
hidden_page     = $0f                   ; high byte of the buffer being built
build_direction = $10                   ; the cell that it is for, from the shown buffer's
ready_direction = $11                   ; where the next frame flips to
flip_direction  = $12                   ; where this frame flipped to
steps_done      = $13                   ; of a build that takes three frames
step_due        = $14                   ; in this frame: 1 to 3, or 0

; Camera
has_moved       = $15                   ; $ff once this frame's move is made
crossings       = $16                   ; the direction in which that move leaves the cell
shown_place     = $17                   ; pair: this frame's place (see camera.asm)
next_place      = $19                   ; pair: the next frame's
lowest_place    = $1b                   ; pair: what the level's edges allow
highest_place   = $1d                   ; pair
corner_low      = $1f                   ; pair: the level cell in the shown buffer's corner
corner_high     = $21                   ; pair

; Edges
corner_tile     = $23                   ; word: the map byte over that cell
corner_in_tile  = $25                   ; pair: which cell of the tile it is
new_tile        = $27                   ; word: the same two for the hidden buffer
new_in_tile     = $29                   ; pair
edge_column     = $2b                   ; the lines that step 3 drew last
edge_row        = $2c

; Stars
star_glyph      = $2d                   ; word
star_glyph_row  = $2f                   ; the row of it that has the star

; Interrupts
music_registers = $30                   ; A, X and Y
split_registers = $33                   ; A and Y

chars_waiting   = $35

; Any routine of the engine may change these, but no interrupt does.
scratch         = $37                   ; 4 bytes
read_from       = $3b                   ; word
write_to        = $3d                   ; word
colour_to       = $3f                   ; word
map_byte        = $41                   ; word
cell_low        = $43                   ; pair: a level cell
cell_high       = $45                   ; pair
cell_in_tile    = $47                   ; pair
shown_cell      = $49                   ; pair: signed cells from the shown buffer's corner
hidden_cell     = cell_low              ; pair: and from the hidden one's
painted_tile    = $4b
painted_plane   = $4c
painted_code    = $4d
painted_colour  = $36
column_codes    = $4e                   ; ROWS bytes

; There is only one colour RAM, so the colours of step 3's new cells wait here for step 4.
column_colours  = column_codes + ROWS   ; ROWS bytes
row_colours     = column_colours + ROWS ; COLUMNS bytes

; The 8 bytes after the charset take the star's bit if no code is free for it.

; Tables that load_level makes. The first three count cells from the corner of corner_tile.
map_across      = $fe00                 ; how far that cell's tile is along a row of the map
map_down_low    = $fe40                 ; and how far down the map
map_down_high   = $fe80
map_row_low     = $fa00                 ; how far each of the first 256 rows is into the map
map_row_high    = $fb00
plane_low       = $fc00                 ; where each plane of tile codes is
plane_high      = $fd00
level_header    = $fec0                 ; a copy (see load.asm)

waiting_chars   = $f928                 ; 4 words from, then 4 words to (see chars.asm)
map_start       = $f940                 ; word
line_cycles     = $f942                 ; 63 on PAL, 65 on NTSC, 64 on the oldest NTSC chip

; Between the text rows the VIC-II draws the last byte of its bank, or this one in ECM. Both are
; $ff, which is black; and since the last is half of IRQ_VECTOR, interrupts start in the last page.
IDLE_BYTE_IN_ECM = $f9ff
INTERRUPT_JUMPS = $ff00                 ; at + n, a JMP to the handler of line n

; What the chip is told about the playfield.
!if PANEL_ROWS {
; The split hands these over.
playfield_control_1 = $f943
playfield_control_2 = $f944
playfield_pointers  = $f945
} else {
playfield_control_1 = CONTROL_1
playfield_control_2 = CONTROL_2
playfield_pointers  = MEMORY_POINTERS
}

!macro set_word .word, .value {
        lda #<.value
        sta .word
        lda #>.value
        sta .word + 1
}

!macro copy_word .from, .to {
        lda .from
        sta .to
        lda .from + 1
        sta .to + 1
}

!macro add_word .word, .amount {
        clc
        lda .word
        adc .amount
        sta .word
        lda .word + 1
        adc .amount + 1
        sta .word + 1
}

; Waits for a line that is less than a frame ahead, and not past 255.
!macro wait_for_line .line {
        lda #.line - 1
@wait   cmp RASTER
        bcs @wait
}
