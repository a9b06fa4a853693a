/* What each kind of item is. */
#include <math.h>
#include <string.h>

#include "scurry/chunk.h"

static Box square_in(Box cells, double side_px)
{
    double x = (cells.left + cells.right) / 2, y = (cells.bottom + cells.top) / 2, half = side_px / 2;
    return (Box){x - half, y - half, x + half, y + half};
}

static Box ground_box(Box cells, ItemNumbers numbers)
{
    (void)numbers;
    return (Box){cells.left, cells.bottom < 0 ? -CHUNK_BEDROCK_PX : cells.bottom, cells.right, cells.top};
}

static Box ledge_box(Box cells, ItemNumbers numbers)
{
    (void)numbers;
    return (Box){cells.left, (cells.bottom + cells.top) / 2, cells.right, cells.top};
}

static Box coin_box(Box cells, ItemNumbers numbers)
{
    return square_in(cells, numbers.tuning->boxes.coin_px);
}

static Box gem_box(Box cells, ItemNumbers numbers)
{
    return square_in(cells, numbers.tuning->boxes.gem_px);
}

static Box rock_box(Box cells, ItemNumbers numbers)
{
    double inset = numbers.tuning->boxes.rock_inset_px;
    return (Box){cells.left + inset, cells.bottom, cells.right - inset, cells.top - inset};
}

/* Never so high that a standing hero fits under it. */
static Box hanging_rock_box(Box cells, ItemNumbers numbers)
{
    double inset = numbers.tuning->boxes.rock_inset_px,
           lift = fmin(inset, numbers.tuning->hero.height_px / 2 - CELL_PX / 2.0);
    return (Box){cells.left + inset, cells.bottom + lift, cells.right - inset, cells.top};
}

static Box board_box(Box cells, ItemNumbers numbers)
{
    double x = (cells.left + cells.right) / 2, half = numbers.own->width_px / 2;
    return (Box){x - half, cells.bottom, x + half, cells.bottom + numbers.tuning->boxes.board_height_px};
}

#define OWNER ItemTuning
static const Field board_keys[] = {
    {KEY("width", NUMBER, width_px), 16, 192, "px"},
    {KEY("centre", NUMBER, centre_px), 4, 192, "px"},
    {KEY("bounce", NUMBER, bounce_px), 16, 640, "px"},
    {0},
};

static const Field sprint_board_keys[] = {
    {KEY("width", NUMBER, width_px), 16, 192, "px"},
    {KEY("centre", NUMBER, centre_px), 4, 192, "px"},
    {0},
};

/* clang-format off */
const ItemType item_types[ITEM_KIND_COUNT] = {
    [ITEM_AIR] = {'.', "air", .reserved = true},
    [ITEM_GROUND] = {'#', "ground", "xX%&8", JOIN_ROW | JOIN_COLUMN, CONTACT_SOLID, ground_box, .blocks_enemies = true, .answer = ANSWER_JUMP, .reserved = true},
    [ITEM_LEDGE] = {'=', "a ledge", "-_~", JOIN_ROW, CONTACT_FLOOR, ledge_box, .reserved = true},
    [ITEM_COIN] = {'o', "a coin", "0QcC@$\u043E\u03BF", .box = coin_box,
        .collected = true, .is_coin = true, .reserved = true},
    [ITEM_GEM] = {'*', "a gem", "+", .box = gem_box, .collected = true, .reserved = true},
    [ITEM_ROCK] = {'R', "a rock", "PKAn", JOIN_COLUMN, .box = rock_box, .hurts = true, .blocks_enemies = true, .answer = ANSWER_JUMP, .reserved = true},
    [ITEM_HANGING_ROCK] = {'V', "a hanging rock", "UuYyT|!", JOIN_COLUMN, .box = hanging_rock_box,
        .hangs = true, .hurts = true, .answer = ANSWER_CROUCH, .reserved = true},
    [ITEM_BOARD] = {'m', "a board", "N", .contact = CONTACT_BOUNCE, board_box,
        .section = "normal_board", board_keys, .reserved = true},
    [ITEM_GIANT_BOARD] = {'M', "a giant board", .contact = CONTACT_BOUNCE, board_box,
        .section = "giant_board", board_keys, .reserved = true},
    [ITEM_SPRING_BOARD] = {'^', "a spring board", .contact = CONTACT_BOUNCE, board_box,
        .section = "spring_board", board_keys, .reserved = true},
    [ITEM_SPRINT_BOARD] = {'>', "a sprint board", "<", .contact = CONTACT_BOUNCE, board_box,
        .section = "sprint_board", sprint_board_keys, .carries = true, .reserved = true},
};
/* clang-format on */

const ItemType *item_type_of_glyph(char glyph)
{
    for (const ItemType *type = item_types; type < item_types + ITEM_KIND_COUNT; type++)
        if (type->glyph == glyph)
            return type;
    return NULL;
}

const ItemType *item_type_ground(void)
{
    return &item_types[ITEM_GROUND];
}

const ItemType *item_type_air(void)
{
    return &item_types[ITEM_AIR];
}

const char *item_noun(const ItemType *type)
{
    const char *space = strchr(type->name, ' ');
    return space ? space + 1 : type->name;
}
