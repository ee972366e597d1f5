; The engine's interface. These names belong to {binary}, which is loaded at $0801.

; A number that tells this export from others.
ss_EXPORT               = {short_id}
; The binary ends here. Your game follows, and starts with jumps to game_start, game_frame and game_music.
ss_GAME_BEGIN           = ${begin}
; The first byte past your game's free memory.
ss_GAME_END             = ${end}
