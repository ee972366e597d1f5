; The engine and the level. All of it is yours under the MIT or Apache 2.0 licence.
;
; The engine's own names start with ss_, so all other names outside the interface are free for you.
; A comment may leave the ss_ out.

        .macpack cbm                    ; for scrcode
        .import __MAIN_START__, __MAIN_LAST__

        .segment "LOADADDR"
; .align counts from the start of a segment. So CODE starts at $0800, in the middle of the load address.
        .byte <$0801
        .code
        .byte >$0801
        .assert __MAIN_START__ = $07ff, lderror, "This game.cfg does not fit the engine. Move it away, and export again."

{includes}

; Your game follows, in the segments of game.cfg.
        .reloc
        .code
        .assert __MAIN_LAST__ <= ss_GAME_END, lderror, "{too_long}"
