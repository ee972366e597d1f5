; The landmarks that only some programs have. Each is a tag and a word, and a 0 ends them.

TAG_MUSIC_TURN  = 1                     ; the routine that plays the tune in the other turns
TAG_TUNE_START  = 2                     ; a byte that is negative while a song is started
TAG_TUNES_ZERO_PAGE = 3                 ; one for each byte that is swapped for the tune
TAG_FOR_8580    = 4
TAG_PANEL       = 5
TAG_SPRITES     = 6                     ; these four name routines whose cycles are counted apart
TAG_LAYERS      = 7
TAG_BULLETS     = 8
TAG_BACKDROP    = 9
TAG_BULLET_SHAPE = 10                   ; eight bytes that the game may write
TAG_LOW_VARIABLES = 16                  ; where the first variables of memory.asm are

!macro landmark .tag, .word {
        !byte .tag
        !word .word
}
