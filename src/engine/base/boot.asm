; The BASIC line that starts the program.

        * = $0801
basic_line                              ; 10 SYS 2061
        !word @end, 10
        !byte $9e
        !text "2061"
        !byte 0
@end    !word 0
        jmp engine_start
