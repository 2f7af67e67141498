/* Loads the mods that are named on the command line, and plays Survival with a bot of its own. */
#include <madder/madder.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Stands still, and shoots at the nearest enemy. */
static void play(md_sim *sim)
{
    md_sim_player me = {.struct_size = sizeof me};
    md_sim_body body = {.struct_size = sizeof body};
    md_sim_input input = {.struct_size = sizeof input, .command = MD_SIM_PICK_PERK};
    float nearest = INFINITY;
    md_sim_get_player(sim, 0, &me);
    for (uint32_t i = 0; md_sim_body_at(sim, i, &body); i++) {
        float distance = fabsf(body.x - me.x) + fabsf(body.y - me.y);
        if (distance < nearest && md_sim_is_hostile(sim, body.id, me.body)) {
            nearest = distance;
            input.aim_x = body.x;
            input.aim_y = body.y;
            input.buttons = MD_SIM_FIRE;
        }
    }
    md_sim_set_input(sim, 0, &input);
}

int main(int argc, char **argv)
{
    md_problems *problems = md_problems_create();
    md_game_setup mods = {.struct_size = sizeof mods, .mods = (const char **)argv + (argc > 0)};
    md_sim_setup run = {.struct_size = sizeof run, .mode = "survival", .seed = 7};
    md_game *game = md_game_load(&mods, problems);
    md_sim *sim = game ? md_sim_create(game, &run, problems) : NULL;
    fputs(md_problems_text(problems), stderr);

    md_sim_event event = {.struct_size = sizeof event};
    for (int tick = 0; tick < 60 * MD_SIM_TICK_RATE && md_sim_step(sim); tick++) {
        for (uint32_t i = 0; md_sim_event_at(sim, i, &event); i++)
            if (strcmp(event.type, "death") == 0)
                printf("tick %u: %s killed by %s\n", event.tick, event.id, event.cause);
        play(sim);
    }
    int failed = !sim;
    md_sim_destroy(sim);
    md_game_destroy(game);
    md_problems_destroy(problems);
    return failed;
}
