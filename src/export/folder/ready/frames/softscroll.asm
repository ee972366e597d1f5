; Lays down the engine, and the three jumps to your game. All of it is yours under the MIT or
; Apache 2.0 licence.

        {include_names}
        {check_names}

        {start}
        {include_binary} "{binary}"

ss_hooks
        {check_length}
        jmp game_start
        jmp game_frame
        jmp game_music
