// A game that checks the interface from C. It needs a panel, 16 sprites, a tune, a sheet, two levels,
// a screen and markers. Sprite 2 stands at x = 100 if all is well, and else at 100 + the number of the
// first check that failed.

#include "softscroll.h"

static unsigned char checks, failed;
static volatile unsigned int music_calls, music_factor = 311, factor = 123;
static volatile unsigned char is_music_wrong;
static const unsigned char shape[64] = {255, 255, 255};
static const unsigned char text[] = {1, 2, 3, 0};

static void check(unsigned char is_true)
{
    ++checks;
    if (!is_true && !failed)
        failed = checks;
}

// Both game_frame and game_music call this.
static unsigned int there_and_back(unsigned int number, unsigned int by)
{
    return (number * by + 7) / by;
}

// The routines for longs use more of the zero page.
static unsigned char divides(unsigned long number, unsigned int by)
{
    return number * by / by == number;
}

static void put_sprite(unsigned char sprite, unsigned char x)
{
    sprite_x_low[sprite] = x;
    sprite_x_high[sprite] = 0;
    sprite_y[sprite] = 100;
    sprite_shape[sprite] = LAST_SHAPE;
}

void game_start(void)
{
    unsigned char tile;
    check(!show_screen(SCREENS));
    check(!start_level(LEVELS));
    check(start_level(1));
    check(!load_level(text));
    check(load_level(level));
    check(load_shapes(shape, LAST_SHAPE, 1));
    check((const unsigned char *)pointer == shape + 64);
    check(!load_shapes(shape, LAST_SHAPE, 2));
    check(print_text(text, 5, 1) == 8);
    check(print_digits(0x42, 9, PANEL_ROWS - 1) == 11);
    check(print_digit(4, 20, 0) == 21);
    check(print_digit(4, 20, PANEL_ROWS) == 20);
    check(redraw_char(1, shape));
    check(level_size_low[X_AXIS] == (LEVEL_WIDTH / 8 & 255));

    point_x = point_y = 0;
    camera_jump();
    check(camera_x == 0 && camera_y == 0);
    check(place_sprite(3) && sprite_x_low[3] == 24 + PLAYFIELD_X);
    tile = tile_at() ^ 1;
    set_tile(tile);
    check(tile_at() == tile);
    point_x = 8;
    tile = material_at();
    point_x = 0;
    material_at();
    check(ss_material_right() == tile);
    point_x = 1000;
    check(!place_sprite(3) && sprite_y[3] == 0);

    put_sprite(4, 50);
    put_sprite(5, 60);
    check(ss_find_overlap(5, SPRITES - 1, 0) == 4);
    check(ss_find_overlap(5, 3, 0) == 255);
    check(ss_find_overlap(5, SPRITES - 1, 15) == 255);
    sprite_y[4] = sprite_y[5] = 0;
    play_song(SONGS);
    BORDER = art_colours[0];
}

// It takes longer than a frame, so game_music interrupts its arithmetic.
void game_frame(void)
{
    static unsigned char is_frame_wrong, is_move_wrong;
    unsigned int number, before = camera_x;
    camera_move(1, 0);
    is_move_wrong |= camera_x != before + camera_moved[X_AXIS] || camera_moved[Y_AXIS];
    while (next_marker()) {
    }
    for (number = 200; number < 210; ++number)
        is_frame_wrong |= there_and_back(number, factor) != number || !divides(number + 70000, factor);

    checks = 50;
    check(!is_frame_wrong);
    check(!is_music_wrong);
    check(!is_move_wrong);
    put_sprite(2, music_calls > 20 && camera_x > 0 ? 100 + failed : 99);
}

void game_music(void)
{
    unsigned int number = ++music_calls & 127;
    is_music_wrong |= there_and_back(number, music_factor) != number;
    if (number % 4 == 0)
        is_music_wrong |= !divides(number + 70000, music_factor);
    if (number & 1)
        ss_take_voice(2);
    else
        ss_free_voice(2);
}
