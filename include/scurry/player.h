/* The model of a person: it sees what is on screen, aims at the middle of each window, and plays as a swiping player
 * does. Its values are fixed, so that figures compare between releases. */
#ifndef SCURRY_PLAYER_H
#define SCURRY_PLAYER_H

typedef enum Player { PLAYER_NONE, PLAYER_NOVICE, PLAYER_REGULAR, PLAYER_EXPERT, PLAYER_COUNT } Player;

typedef struct PlayerModel {
    double error_ms;    /* one standard deviation of its timing */
    double reaction_ms; /* to what comes into view */
    double forgets;     /* the share of its commands */
} PlayerModel;

extern const PlayerModel player_models[PLAYER_COUNT];

/* Indexed by Player, and ended by NULL. */
extern const char *const player_names[PLAYER_COUNT + 1];

#endif
