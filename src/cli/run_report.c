/* The JSON lines that tell how a run goes. Scripts read them, so a field is never removed, and new ones come last. */
#include <inttypes.h>

#include "cli.h"
#include "json_output.h"

enum { DECIMALS = 6 };

static json_t *list_buttons(unsigned buttons)
{
    json_t *list = json_array();
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (buttons & BIT(button))
            json_array_append_new(list, json_string(button_names[button]));
    return list;
}

void run_print_trace(const Content *content, const SimState *state, Command command)
{
    const Actor *actor = &state->hero.actor;
    Box box = sim_hero_box(content, &state->hero);
    json_t *line = json_object();
    json_object_set_new(line, "tick", json_integer(state->tick - 1));
    json_object_set_new(line, "x", output_number(actor->x, DECIMALS));
    json_object_set_new(line, "y", output_number(actor->y, DECIMALS));
    json_object_set_new(line, "vx", output_number(actor->vx, DECIMALS));
    json_object_set_new(line, "vy", output_number(actor->vy, DECIMALS));
    json_object_set_new(line, "grounded", json_boolean(actor->grounded));
    json_object_set_new(line, "action", json_string(action_names[actor->action]));
    json_object_set_new(line, "box_height", output_number(box.top - box.bottom, DECIMALS));
    json_object_set_new(line, "facing", json_integer(actor->facing));
    json_object_set_new(line, "hearts", json_integer(actor->life));
    json_object_set_new(line, "coins", json_integer(state->tally.coins));
    json_object_set_new(line, "meter", json_integer(state->tally.meter));
    json_object_set_new(line, "clearing", json_boolean(sim_in_clearing(content, state)));
    const Stretch *here = &state->stretches[STRETCH_HERE];
    const char *biome = stretch_biome(content, &state->spec, here, 0);
    json_object_set_new(line, "pressed", list_buttons(command.pressed));
    json_object_set_new(line, "held", list_buttons(command.held));
    json_object_set_new(line, "stick", output_number((double)command.stick / STICK_FULL, DECIMALS));
    json_object_set_new(line, "steer", output_number((double)command.steer / STICK_FULL, DECIMALS));
    json_object_set_new(line, "chunk",
                        here->chunk == NO_CHUNK ? json_null() : output_text(stretch_chunk(content, here)->name));
    json_object_set_new(line, "biome", biome ? output_text(biome) : json_null());
    json_object_set_new(line, "swinging", json_boolean(state->hero.ride == RIDE_SWING));
    json_object_set_new(line, "multiplier", json_integer(sim_multiplier(state)));
    output_line(line);
}

void run_print_result(const Content *content, const SimState *state)
{
    json_t *line = json_object();
    json_object_set_new(line, "seed", json_integer((json_int_t)state->spec.seed));
    json_object_set_new(line, "mode", json_string(mode_names[state->spec.mode]));
    json_object_set_new(line, "level", json_integer(state->spec.level));
    json_object_set_new(line, "ticks", json_integer(state->tick));
    json_object_set_new(line, "distance_m", json_integer(state->tally.distance_m));
    json_object_set_new(line, "coins", json_integer(state->tally.coins));
    json_object_set_new(line, "gems", json_integer(state->tally.gems));
    json_object_set_new(line, "score", json_integer(state->tally.score));
    json_object_set_new(line, "hearts", json_integer(state->hero.actor.life));
    json_object_set_new(line, "stars", json_integer(sim_stars(content, state)));
    json_object_set_new(line, "alive", json_boolean(sim_alive(state)));
    json_object_set_new(line, "cause", sim_alive(state) ? json_null() : json_string(cause_names[state->cause]));
    json_object_set_new(line, "finished", json_boolean(state->finished));
    json_object_set_new(line, "hash", json_sprintf("%016" PRIx64, sim_hash(state)));
    output_line(line);
}
