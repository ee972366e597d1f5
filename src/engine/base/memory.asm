; Where everything is.
;
;   $0002-$00af  the engine's variables
;   $00b0-$00ff  yours, and 0 at the start; the ship, while you keep it, has up to $00be
;   $0100-$01ff  the stack
;   $0200-$0800  yours
;   $0801-$cfff  the engine, the level, then your code; memory_plan.asm has the addresses
;   $d000-$e3bf  sprite shapes, partly in the RAM under I/O; a panel's charset comes first
;   $e3c0-$e3ff  a blank sprite shape
;   $e400-$efff  buffer A, the panel's screen with the map of the stars, buffer B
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
SID             = $d400
COLOUR_RAM      = $d800
JOYSTICK_2      = $dc00
CIA_1_DIRECTION = $dc02
CIA_1_INTERRUPT = $dc0d
CIA_2_PORT      = $dd00
CIA_2_DIRECTION = $dd02
CIA_2_INTERRUPT = $dd0d
NMI_VECTOR      = $fffa
IRQ_VECTOR      = $fffe

BLACK_MODE      = %01100000             ; in CONTROL_1: ECM with bitmap mode shows only black
SPRITE_POINTERS = $3f8                  ; from the start of a screen
POINTERS_OF_A   = (BUFFER_A & $3fff) / $40 + (CHARSET & $3fff) / $400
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

; What the settings make of the optional parts.
WRAPS_ON        = ss_WRAPS_X | 2 * ss_WRAPS_Y   ; a bit for each axis
WRAPS           = WRAPS_ON > 0
HAS_OVERLAY     = MOVING_LAYERS > 0 | ss_BULLETS > 0
HAS_FEATURES    = WRAPS | HAS_OVERLAY | BACKDROP_ROWS > 0

; The first 37 bytes of variables lie here. Only a game for oscar64 has them elsewhere.
LOW_VARIABLES   = $02

; ---- The variables of the interface

joystick        = LOW_VARIABLES         ; the switches that are closed, read once a frame
pointer         = LOW_VARIABLES + 1     ; word: an address, for the calls that take one
point_x         = LOW_VARIABLES + 3     ; word: a level position in pixels, likewise
point_y         = LOW_VARIABLES + 5     ; word
camera_x        = LOW_VARIABLES + 7     ; word: the level pixel in the playfield's corner; read only
camera_y        = LOW_VARIABLES + 9     ; word
camera_moved    = LOW_VARIABLES + 11    ; pair: signed pixels, after camera_move or camera_follow

; A byte for each sprite. The chip gets them at the start of the next frame.
sprite_x_low    = $f908
sprite_x_high   = sprite_x_low + ss_SPRITES     ; 0 or 1
sprite_shape    = sprite_x_high + ss_SPRITES    ; from FIRST_SHAPE
sprite_colour   = sprite_shape + ss_SPRITES
; A y of 0 switches the sprite off.
!if MULTIPLEXES = 0 {
sprite_y        = $a8
} else {
!if SCROLLS_COLOUR {
sprite_y        = sprite_colour + ss_SPRITES
} else {
sprite_y        = $60                   ; in row_colours, which only scrolling colour needs
}
}

ss_dead_zone    = $f980                 ; pair: for camera_follow, 0 to 95 pixels each way
is_ntsc         = $f982                 ; 1 at 60 frames a second, and 0 at 50
ss_backgrounds  = $f984                 ; 4 bytes: the playfield's $d021 to $d024, from the next frame on

; ---- The engine's own

; Scroller
hidden_page     = LOW_VARIABLES + 13    ; high byte of the buffer being built
build_direction = LOW_VARIABLES + 14    ; the cell that it is for, from the shown buffer's
ready_direction = LOW_VARIABLES + 15    ; where the next frame flips to
flip_direction  = LOW_VARIABLES + 16    ; where this frame flipped to
steps_done      = LOW_VARIABLES + 17    ; of a build that takes three frames
step_due        = LOW_VARIABLES + 18    ; in this frame: 1 to 3, or 0

; Camera
has_moved       = LOW_VARIABLES + 19    ; $ff once this frame's move is made
crossings       = LOW_VARIABLES + 20    ; the direction in which that move leaves the cell
shown_place     = LOW_VARIABLES + 21    ; pair: this frame's place (see camera.asm)
next_place      = LOW_VARIABLES + 23    ; pair: the next frame's
lowest_place    = LOW_VARIABLES + 25    ; pair: what the level's edges allow
highest_place   = LOW_VARIABLES + 27    ; pair
corner_low      = LOW_VARIABLES + 29    ; pair: the level cell in the shown buffer's corner
corner_high     = LOW_VARIABLES + 31    ; pair

; Edges
corner_tile     = LOW_VARIABLES + 33    ; word: the map byte over that cell
corner_in_tile  = LOW_VARIABLES + 35    ; pair: which cell of the tile it is
!if BUILD_FRAMES > 1 {
new_tile        = $27                   ; word: the same two for the hidden buffer
new_in_tile     = $29                   ; pair
} else {
new_tile        = corner_tile           ; a build of one frame is never given up, so it moves those two
new_in_tile     = corner_in_tile
}
edge_line       = $2b                   ; the column or the row that step 3 is drawing
edges_are_stale = $2c                   ; set_tile has changed the map since step 3

; Stars
star_glyph      = $2d                   ; word
star_glyph_row  = $2f                   ; the row of it that has the star

chars_waiting   = $30

; Wrapping
laps_flown      = $a6                   ; pair: the low byte of what the seams have taken from the camera

; The interrupts' variables are at $31, unless a tune needs that part of the zero page.
music_calls     = INTERRUPT_BYTES       ; counts them, so that a wait can tell that one has come
music_is_idle   = INTERRUPT_BYTES + 1   ; 0 while it plays
music_registers = INTERRUPT_BYTES + 2   ; X and Y
saved_a         = INTERRUPT_BYTES + 4   ; by an interrupt that no other can interrupt
saved_y         = INTERRUPT_BYTES + 5

; There is only one colour RAM, so the colours of step 3's new cells wait here for step 4.
column_colours  = $37                   ; 25 bytes
row_colours     = $50                   ; 40 bytes

; Any routine of the engine may change these, but no interrupt does.
scratch         = $78                   ; 4 bytes
read_from       = $7c                   ; word
write_to        = $7e                   ; word
colour_to       = $80                   ; word
cell_low        = $82                   ; pair: a level cell
cell_high       = $84                   ; pair
cell_in_tile    = $86                   ; pair
map_byte        = $88                   ; word: with map_index added, the map byte of a cell
map_index       = $8a
found_tile      = $8b                   ; the tile there
found_plane     = $8c                   ; and which of its cells
column_codes    = $8d                   ; 25 bytes
!if ss_HAS_LEVELS {
packed          = read_from
unpacked        = write_to
unpack_scratch  = scratch
}

; The 8 bytes after the charset take the star's bit if no code is free for it. The multiplexer has
; the 256 after those, and $f9a0 to $f9ef.

waiting_chars   = $f988                 ; 4 words from, then 4 words to (see chars.asm)
line_cycles     = $f998                 ; 63 on PAL, 65 on NTSC, 64 on the oldest NTSC chip

; What the chip is told about the playfield.
!if PANEL_ROWS {
; The split hands these over.
playfield_control_1 = $f999
playfield_control_2 = $f99a
playfield_pointers  = $f99b
} else {
playfield_control_1 = CONTROL_1
playfield_control_2 = CONTROL_2
playfield_pointers  = MEMORY_POINTERS
}

; Tables that load_level makes.
map_row_low     = $fa00                 ; where each of the first 256 rows of the map is (see tiles.asm)
map_row_high    = $fb00
plane_low       = $fc00                 ; where each plane of tile codes is
plane_high      = $fd00
map_across      = $fe00                 ; for each cell from the corner of corner_tile: how far its
map_down_low    = $fe40                 ; tile is along a row of the map, and how far down the map
map_down_high   = $fe80
level_header    = $fec0                 ; a copy (see load.asm)

; Between the text rows the VIC-II draws the last byte of its bank, or this one in ECM. Both are
; $ff, which is black. The last byte is half of IRQ_VECTOR, so interrupts start in the last page.
IDLE_BYTE_IN_ECM = $f9ff
INTERRUPT_JUMPS = $ff00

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
