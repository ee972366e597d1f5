// Six balls bounce off the level's materials, and each bounce scores. main.asm is the same game in
// assembly, so the two show what C costs.

#include "softscroll.h"

#define BALLS 6

static unsigned int ball_x[BALLS];
static unsigned char ball_y[BALLS];
static signed char ball_speed[BALLS];
static unsigned char shape[64];
static unsigned char score; // in BCD

void game_start(void)
{
    unsigned char i;
    for (i = 0; i < 64; ++i)
        shape[i] = 0xff;
    load_shapes(shape, LAST_SHAPE, 1);
    for (i = 0; i < BALLS; ++i) {
        sprite_shape[i] = LAST_SHAPE;
        sprite_colour[i] = i + 2;
        ball_speed[i] = 3;
        ball_x[i] = camera_x;
        ball_y[i] = camera_y + 20 + 16 * i;
    }
}

static void add_point(void)
{
    if ((++score & 15) == 10)
        score += 6;
    if (score == 0xa0)
        score = 0;
}

void game_frame(void)
{
    unsigned char i;
    signed char across = 0;
    if (joystick & RIGHT)
        across = 2;
    if (joystick & LEFT)
        across = -2;
    camera_move(across, 0);
    for (i = 0; i < BALLS; ++i) {
        point_x = ball_x[i] += ball_speed[i];
        point_y = ball_y[i];
        place_sprite(i);
        if (material_at()) {
            ball_speed[i] = -ball_speed[i];
            add_point();
        }
    }
    print_digits(score, SCORE_COLUMN + 4, SCORE_ROW);
}

void game_music(void)
{
}
