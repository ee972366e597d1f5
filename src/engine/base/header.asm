; What a level says about itself. It holds no addresses, so it can lie anywhere:
;
;   6 bytes     the format, and the settings that it was exported for
;   7 bytes     only in format 2: "ss", and the features of the game
;   this header
;   features    only in format 2: what wrap.asm, layers.asm, bullets.asm and backdrop.asm take
;   2048 bytes  the charset
;   planes      each tile's codes, a plane for each cell of a tile
;   planes      the same for colours, with the material in the upper four bits
;   the map     tile numbers, row by row

level_tiles     = level_header          ; word: the length of a plane
level_colours   = level_header + 2      ; word: from the codes to the colours
level_map_width = level_header + 4      ; word
level_map_ends  = level_header + 6      ; pair: the last column and row of the map, or 255
level_lead      = level_header + 8      ; pair: cells of the first tile that lie before the level
level_size_low  = level_header + 10     ; pair: in cells
level_size_high = level_header + 12
level_start_low = level_header + 14     ; pair: the cell where the camera starts
level_start_high = level_header + 16
level_last_low  = level_header + 18     ; pair: the furthest cell that it reaches
level_last_high = level_header + 20
level_last_pixel = level_header + 22    ; pair: and the pixel in that
level_control_1 = level_header + 24     ; with the camera on the first pixel of a cell
level_control_2 = level_header + 25
level_backgrounds = level_header + 26   ; 4 colours
level_sky_code  = level_header + 30
level_sky_bits  = level_header + 31     ; a row of its shape: 0 or $ff
level_star_code = level_header + 32
level_star_glyph = level_header + 33    ; word: its shape's offset in the charset, or $800 if none
level_star_colour = level_header + 35
level_main_colour = level_header + 36   ; of every cell, if colour does not scroll
level_outside_colour = level_header + 37 ; of the cells around a small level

HEADER_BYTES    = 38
