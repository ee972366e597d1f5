// Your game. softscroll wrote this file once, and never touches it again.
// README.md lists the calls that the engine offers.
//
//     oscar64 -O2 -o=game.prg main.c

#include "softscroll.h"

// Without these, oscar64 keeps 5 kB for its stack and its heap.
#pragma stacksize(512)
#pragma heapsize(0)

#define BALL 0 // the sprite

static const unsigned char ball_shape[64] = {
    0x00, 0x3c, 0x00, 0x01, 0xff, 0x80, 0x03, 0xff, 0xc0, 0x07, 0xff, 0xe0,
    0x0f, 0xff, 0xf0, 0x1f, 0xff, 0xf8, 0x1f, 0xff, 0xf8, 0x3f, 0xff, 0xfc,
    0x3f, 0xff, 0xfc, 0x3f, 0xff, 0xfc, 0x3f, 0xff, 0xfc, 0x3f, 0xff, 0xfc,
    0x3f, 0xff, 0xfc, 0x3f, 0xff, 0xfc, 0x1f, 0xff, 0xf8, 0x1f, 0xff, 0xf8,
    0x0f, 0xff, 0xf0, 0x07, 0xff, 0xe0, 0x03, 0xff, 0xc0, 0x01, 0xff, 0x80,
    0x00, 0x3c, 0x00, 0x00,
};

// Called once, when the level is on the screen but not yet shown.
void game_start(void)
{
    load_shapes(ball_shape, LAST_SHAPE, 1);
    sprite_shape[BALL] = LAST_SHAPE;
    sprite_colour[BALL] = 7;
}

// Called once a frame. `softscroll budget` says how many cycles it may take.
void game_frame(void)
{
    signed char across = 0, down = 0;
    if (joystick & LEFT)
        across = -TOP_SPEED;
    if (joystick & RIGHT)
        across = TOP_SPEED;
    if (joystick & UP)
        down = -TOP_SPEED;
    if (joystick & DOWN)
        down = TOP_SPEED;
    camera_move(across, down);

    // The ball stays in the middle of the playfield.
    point_x = camera_x + (PLAYFIELD_WIDTH / 2 - 12);
    point_y = camera_y + (PLAYFIELD_HEIGHT / 2 - 10);
    place_sprite(BALL);
}

// Called once a frame from an interrupt, always on the same raster line.
void game_music(void)
{
}
