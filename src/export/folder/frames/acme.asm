; The engine, the level, and then your game. All of it is yours under the MIT or Apache 2.0 licence.
;
; The engine's own names start with ss_, so all other names outside the interface are free for you.
; A comment may leave the ss_ out.

        !cpu 6502

; Before 0.97, ACME made two bytes of this string. The program is written over it.
        * = $0801, invisible
        !text "\\"
        !if * != $0802 { !serious "This ACME is too old. Install release 0.97 or later." }

{includes}
.game = *

; Your game is read from here, so that its end can be checked.
        !zone game {
.is_inside = 1
        !source "main.asm"
        }
        !if * > ss_GAME_END { !error "{too_long}" }

; ACME only warns of other blocks that overlap, unless it is given --strict-segments.
        !if * > $0801 & * < .game { !error "{overlaps}" }
