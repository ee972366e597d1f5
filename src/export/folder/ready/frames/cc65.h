// An object file that was compiled with the header of another export does not link. The array names
// itself, so that cc65 does not warn of an unused variable.
extern const char ss_export_{id};
static const void *const ss_export[2] = {&ss_export_{id}, ss_export};

void game_start(void);
void game_frame(void);
void game_music(void);
