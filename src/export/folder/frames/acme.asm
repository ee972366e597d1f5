; The engine, the level, and then your game. All of it is yours under the MIT or Apache 2.0 licence.

        !cpu 6502

; Before 0.97, ACME made two bytes of this string. The program is written over it.
        * = $0801, invisible
        !text "\\"
        !if * != $0802 { !serious "This ACME is too old. Install release 0.97 or later." }

{includes}

; Your game is read from here, so that its end can be checked.
        !zone game {
.is_inside = 1
        !source "main.asm"
        }
        !if * > $d000 { !error "{too_long}" }
