; Lays down the engine, and connects it to your game. All of it is yours under the MIT or Apache 2.0
; licence.

        .include "zeropage.inc"
        .import _game_start, _game_frame, _game_music
        .import initlib, zerobss, popa, popax, jmpvec
        .import __MAIN_LAST__, __STACKSIZE__, __MUSIC_STACKSIZE__
        .export __STARTUP__ : absolute = 1      ; so cc65's own start-up code is left out
        .export _ss_export_{id} : absolute = 1

; The first of cc65's variables. Its name depends on the release of cc65.
stack_pointer   = sreg - 2
; A function saves the register variables itself.
SAVED_BYTES     = zpspace - regbanksize

; The two stacks grow down from the end of the free memory.
MUSIC_STACK     = ${end}
GAME_STACK      = MUSIC_STACK - __MUSIC_STACKSIZE__
        .assert __MAIN_LAST__ + __STACKSIZE__ <= GAME_STACK, lderror, "{too_long}"

        .segment "ENGINE"
        .word $0801
        .incbin "{binary}"
        .assert * = ${begin}, lderror, "The ENGINE segment must come first in game.cfg, at $07ff."
        jmp ss_start
        jmp _game_frame
        jmp ss_music

        .bss
ss_saved:
        .res SAVED_BYTES + 2

        .code
ss_start:
        lda #<GAME_STACK
        sta stack_pointer
        lda #>GAME_STACK
        sta stack_pointer + 1
        jsr zerobss
        jsr initlib
        jmp _game_start

; game_music may interrupt game_frame anywhere, even while that moves its stack pointer. So it gets
; a stack of its own, and cc65's variables are saved around it. Calls through a pointer use jmpvec.
ss_music:
        .repeat SAVED_BYTES, index
        lda stack_pointer + index
        sta ss_saved + index
        .endrepeat
        .repeat 2, index
        lda jmpvec + 1 + index
        sta ss_saved + SAVED_BYTES + index
        .endrepeat
        lda #<MUSIC_STACK
        sta stack_pointer
        lda #>MUSIC_STACK
        sta stack_pointer + 1
        jsr _game_music
        .repeat SAVED_BYTES, index
        lda ss_saved + index
        sta stack_pointer + index
        .endrepeat
        .repeat 2, index
        lda ss_saved + SAVED_BYTES + index
        sta jmpvec + 1 + index
        .endrepeat
        rts

; The interface, by the names that C gives it.
{glue}
