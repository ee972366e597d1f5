// Lays down the engine, and connects it to your game. All of it is yours under the MIT or Apache 2.0
// licence.

#include "softscroll.h"

#if ss_EXPORT != {short_id}
#error "{other_export}"
#endif

#define ss_HOOKS   0x{begin}
#define ss_STARTUP (ss_HOOKS + 9)
#define ss_MAIN    (ss_STARTUP + 0x60)
// The compiler's start-up code follows a BASIC line of this length.
#define ss_BASIC_LINE_BYTES 12

#pragma section(ss_hooks, 0)
#pragma region(ss_hooks, ss_HOOKS, ss_STARTUP, , , {ss_hooks})
#pragma region(startup, ss_STARTUP, ss_MAIN, , , {})
#pragma region(main, ss_MAIN, 0x{end}, , , {code, data, bss, heap, stack})
// The engine and the compiler's registers fill the zero page, so no variable may go there.
#pragma region(zeropage, 0xff, 0xff, , , {})

// The start-up code clears the variables, sets the stack and calls main. What it does after main
// would overwrite the engine's variables, so main drops that return address and returns to the engine.
int main(void)
{
    game_start();
    __asm volatile {
        pla
        pla
    }
    return 0;
}

// This saves the compiler's registers, which game_frame may be using.
__interrupt void ss_music(void)
{
    game_music();
}

// __interrupt misses these bytes, which the compiler's routines for arithmetic use.
void ss_save_for_music(void)
{
    __asm volatile {
        lda 0x02
        pha
        lda 0x07
        pha
        lda 0x08
        pha
        lda 0x09
        pha
        lda 0x0a
        pha
        lda 0x0b
        pha
        jsr ss_music
        pla
        sta 0x0b
        pla
        sta 0x0a
        pla
        sta 0x09
        pla
        sta 0x08
        pla
        sta 0x07
        pla
        sta 0x02
    }
}

typedef void (*ss_Routine)(void);

#pragma data(ss_hooks)
__export const struct { char opcode; ss_Routine target; } ss_hooks[3] = {
    {0x4c, (ss_Routine)(ss_STARTUP + ss_BASIC_LINE_BYTES)},
    {0x4c, game_frame},
    {0x4c, ss_save_for_music}
};

// The binary comes in pieces, so that the label file has the name of each call.
{pieces}
#pragma data(data)
