; Lends the SID's voices to the game, for its sound effects.
;
; While the game holds a voice, each instruction of the tune that writes to a voice is a jump to a
; guard. The guard makes the write unless the register is taken. tune_tables.asm has the guards.

SID_REGISTERS   = 25
VOICE_REGISTERS = 7
OPCODE_JMP      = $4c

taken_voices    !byte 0                 ; a bit for each voice
taken_registers !fill 32, 0             ; bit 7 is set for each register of those voices

; Takes a voice from the tune. None of the tune's writes reach the voice, and the other two play on.
; game_music may call this too.
;   In:      A, the voice from 0 to 2
;   Changes: A, X, Y
;   Cycles:  80; tune_tables.asm says how much longer the tune takes while a voice is taken
ss_take_voice
        tax
        cpx #3
        bcs voices_are_set
        lda voice_bits,x
        ora taken_voices
        ldy #$80
set_voices
        sta taken_voices
        tya
        ldy voice_offsets,x
        !for .register, 0, VOICE_REGISTERS - 1 {
        sta taken_registers + .register,y
        }
voices_are_set
        rts

; Gives a voice back to the tune, which sounds on it again from its next note. game_music may call
; this too.
;   In:      A, the voice from 0 to 2
;   Changes: A, X, Y
;   Cycles:  as for ss_take_voice
ss_free_voice
        tax
        cpx #3
        bcs voices_are_set
        lda voice_bits,x
        eor #$ff
        and taken_voices
        ldy #0
        beq set_voices

voice_bits      !byte 1, 2, 4
voice_offsets   !byte 0, VOICE_REGISTERS, 2 * VOICE_REGISTERS

!macro set_instruction .address, .opcode, .operand {
        lda #.opcode
        sta .address
        +set_word .address + 1, .operand
}

; The end of a guard. A is from taken_registers, and the tune's A and flags are on the stack.
!macro write_unless_taken .address, .opcode, .operand {
        asl
        pla
        bcs @taken
        !byte .opcode
        !word .operand
@taken  plp
        jmp .address + 3
}
