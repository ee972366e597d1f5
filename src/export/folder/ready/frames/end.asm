; Checks that your game fits its free memory.

ss_past_game
        {check_end}
