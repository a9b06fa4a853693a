/* The kinds of thing that a map is made of. Three tables have a row for each: its type here (item_types.c), its
 * behaviour (item_behaviour.c) and its looks (item_looks.c). All other code asks the type, and names no kind. */
#ifndef SCURRY_ITEM_H
#define SCURRY_ITEM_H

#include "scurry/box.h"
#include "scurry/command.h"
#include "scurry/field.h"

typedef enum ItemKind {
    ITEM_AIR, /* an empty cell, of which no item is made */
    ITEM_GROUND,
    ITEM_LEDGE,
    ITEM_COIN,
    ITEM_GEM,
    ITEM_ROCK,
    ITEM_HANGING_ROCK,
    ITEM_BOARD,
    ITEM_GIANT_BOARD,
    ITEM_SPRING_BOARD,
    ITEM_SPRINT_BOARD,
    ITEM_SLOPE_UP,
    ITEM_SLOPE_DOWN,
    ITEM_VINE,
    ITEM_BOULDER,
    ITEM_LIFT,
    ITEM_CRUMBLING,
    ITEM_UPDRAFT,
    ITEM_HEART,
    ITEM_KIND_COUNT
} ItemKind;

/* The numbers of one kind, from its own section of tuning.ini. It uses those that its keys name. */
typedef struct ItemTuning {
    double width_px, centre_px, bounce_px;
    int points;
} ItemTuning;

/* How the hero's body meets it. */
typedef enum Contact {
    CONTACT_TOUCH,  /* passes through, and its behaviour is told */
    CONTACT_SOLID,  /* a floor, a wall and a ceiling */
    CONTACT_FLOOR,  /* from above only */
    CONTACT_BOUNCE, /* the same, but the hero does not stay, and its behaviour is told */
    CONTACT_COUNT
} Contact;

/* The move that gets a running hero past something. */
typedef enum Answer { ANSWER_NONE, ANSWER_JUMP, ANSWER_CROUCH } Answer;

/* How the hero is making use of an item. States hold these numbers. */
typedef enum Ride { RIDE_NONE, RIDE_SLIDE, RIDE_SWING, RIDE_GLIDE, RIDE_LIFT, RIDE_CRUMBLE, RIDE_COUNT } Ride;

/* How an item moves by its chunk's clock. */
typedef enum Movement { MOVEMENT_NONE, MOVEMENT_LIFT, MOVEMENT_ROLL } Movement;

/* Which neighbouring cells of its glyph are one item. */
enum { JOIN_ROW = 1, JOIN_COLUMN = 2 };

struct Chunk;
struct Item;

typedef struct ItemNumbers {
    const struct Tuning *tuning;
    const ItemTuning *own;
} ItemNumbers;

typedef struct ItemType {
    char glyph;
    const char *name;        /* as in "a coin" */
    const char *look_alikes; /* characters that are likely slips for the glyph */
    unsigned join;
    Contact contact;
    /* What the hero touches, given the box of its cells. NULL for that box itself. */
    Box (*box)(Box cells, ItemNumbers numbers);
    int rise; /* 1 for a slope that climbs a cell over its columns, and -1 for one that drops */
    Movement movement;
    int seat;   /* it comes down onto a slope that is at most this many cells under it */
    bool hangs; /* its box goes on up to the floor or the like item above it, or into the sky */
    bool hurts;
    bool blocks_enemies;
    bool carries;   /* it can take the hero further than a jump or a bounce from it would */
    bool blows;     /* it carries as the [updraft] of tuning.ini says */
    bool collected; /* touching it changes nothing that a proof depends on */
    bool is_coin;   /* it counts towards a level's coin goal */
    Answer answer;
    Ride ride;
    /* For the prompts that teach it: what a move towards it is for, and then one from it. If it gives no ride and does
     * not hurt, `goal` is a tip that asks for no move. */
    const char *goal, *parting;

    /* Why it makes no sense where it stands, or NULL. The function may be NULL too. */
    const char *(*fault)(const struct Chunk *chunk, const struct Item *item, const struct Tuning *tuning);
    const char *section; /* of tuning.ini, or NULL */
    const Field *keys;   /* of that section, into its ItemTuning */
    /* Only the glyphs of format 1 are reserved. Files in use hold any other as an enemy's glyph or in a map's comment,
     * and there it keeps that meaning. */
    bool reserved;
    const char *note; /* for the editor's palette: a line on what it does */
} ItemType;

extern const ItemType item_types[ITEM_KIND_COUNT];

/* NULL if the character is no item's glyph. */
const ItemType *item_type_of_glyph(char glyph);

/* What lies beyond the ends of a chunk and under its bottom row, and what an empty cell holds. */
const ItemType *item_type_ground(void);
const ItemType *item_type_air(void);

static inline ItemKind item_kind(const ItemType *type)
{
    return (ItemKind)(type - item_types);
}

/* Its name without the article. */
const char *item_noun(const ItemType *type);

static inline bool item_is_solid(const ItemType *type)
{
    return type->contact == CONTACT_SOLID;
}

/* Whether it can be stood on where the map has it. */
static inline bool item_is_floor(const ItemType *type)
{
    return type->contact == CONTACT_SOLID || (type->contact == CONTACT_FLOOR && !type->movement);
}

#endif
