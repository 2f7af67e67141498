/* Somebody who works on the mod "ember" with the game open in dev mode. For an APP_TEST(). The game
 * under it is a small one in the scratch folder, so that it can be edited too and loads at once. */
#ifndef MD_TESTS_DEV_MODDER_H
#define MD_TESTS_DEV_MODDER_H

#include "client/dev/dev.h"
#include "keeping/person.h"

#define SEED 77

/* Writes the game, and the mod with that main.lua. */
void write_mods(const char *main_lua);
/* The mod alone. */
void write_ember(const char *main_lua);
/* With a mode or a level it starts in that run, and otherwise at the title. */
void open_dev(md_request request);
/* Both, in the mode "yard". */
void open_yard(const char *main_lua);
/* Runs frames, but no tick, until the next load has been taken. */
void await_load(void);
/* Saves a file as many editors do, by a rename, and waits for that. */
void save_as(const char *name, const char *text);
/* The same for the mod's main.lua. */
void save(const char *main_lua);

const md_world *world_now(void);
md_player_view player_now(void);
const char *weapon_now(void);
uint32_t count_of(const char *creature);
/* Shows the world from its middle at one pixel to a unit, with the pointer on that place. */
void point_in_world(md_vec place);
/* Opens the sandbox, if need be, at the tab of that number from 0. */
void open_tab(uint32_t tab);
/* Of dev.mdr, which must be whole and true. */
md_replay_summary dev_replay(void);

#endif
