; The engine and the level. All of it is yours under the MIT or Apache 2.0 licence.

        .feature force_range            ; for negative bytes
        .macpack cbm                    ; for scrcode

        .segment "LOADADDR"
        .word $0801

        .segment "ENGINE"
{includes}

; Your game follows, in the segments of game.cfg.
        .reloc
        .code
        .import __MAIN_LAST__
        .assert __MAIN_LAST__ <= $d000, lderror, "{too_long}"
