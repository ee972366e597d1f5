#pragma compile("engine.c")

// The engine has the zero page from $27 to $d4, so the compiler's temporaries move past it.
#pragma register(__regs, 0xd5)
#pragma register(__sregs, 0xe5)

__noinline void game_start(void);
__noinline void game_frame(void);
__noinline void game_music(void);
