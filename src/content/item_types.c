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

static Box vine_box(Box cells, ItemNumbers numbers)
{
    (void)numbers;
    return (Box){cells.left + CELL_PX / 4.0, cells.bottom, cells.right - CELL_PX / 4.0, cells.top};
}

/* Of the circle that hurts. */
static Box boulder_box(Box cells, ItemNumbers numbers)
{
    double size_px = numbers.tuning->boulder.size_px;
    return box_moved(square_in(cells, size_px - 2 * numbers.tuning->boxes.rock_inset_px), 0, (size_px - CELL_PX) / 2);
}

static Box heart_box(Box cells, ItemNumbers numbers)
{
    return square_in(cells, numbers.tuning->heart.size_px);
}

static bool is_solid_at(const Chunk *chunk, int column, int row)
{
    return item_is_solid(chunk_cell(chunk, column, row));
}

static bool is_roofed(const Chunk *chunk, const Item *item, int rows)
{
    for (int column = item->column; column < item->column + item->columns; column++)
        for (int row = item->row + 1; row <= item->row + rows; row++)
            if (is_solid_at(chunk, column, row))
                return true;
    return false;
}

static const char *slope_fault(const Chunk *chunk, const Item *item, const Tuning *tuning)
{
    (void)tuning;
    return is_roofed(chunk, item, 1)
               ? "this slope is buried under the ground above it; make it '#', or clear the cell above"
               : NULL;
}

static const char *vine_fault(const Chunk *chunk, const Item *item, const Tuning *tuning)
{
    (void)chunk, (void)tuning;
    return item->rows * CELL_PX <= VINE_LEAST_ROPE_PX ? "this vine is too short to catch; make it at least 3 cells long"
                                                      : NULL;
}

static const char *boulder_fault(const Chunk *chunk, const Item *item, const Tuning *tuning)
{
    (void)tuning;
    const ItemType *left = chunk_cell(chunk, item->column - 1, item->row),
                   *right = chunk_cell(chunk, item->column + 1, item->row);
    bool walled = item_is_solid(left) && left->rise >= 0 && item_is_solid(right) && right->rise <= 0;
    return walled || is_roofed(chunk, item, 1)
               ? "this boulder is inside the ground; it needs a free cell above it and one beside it"
               : NULL;
}

static const char *lift_fault(const Chunk *chunk, const Item *item, const Tuning *tuning)
{
    bool blocked = is_roofed(chunk, item, (int)ceil((tuning->lift.rise_px + tuning->hero.height_px) / CELL_PX));
    return blocked ? "this lift would rise into the ground above it, or press the hero against it; clear its way, or "
                     "lower [lift] rise"
                   : NULL;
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
    [ITEM_GROUND] = {'#', "ground", "xX%&8", JOIN_ROW | JOIN_COLUMN, CONTACT_SOLID, ground_box, .blocks_enemies = true, .answer = ANSWER_JUMP, .reserved = true,
                     .note = "Solid. A gap in the bottom row is a pit"},
    [ITEM_LEDGE] = {'=', "a ledge", "-_", JOIN_ROW, CONTACT_FLOOR, ledge_box, .reserved = true,
                    .note = "The hero can jump up through it"},
    [ITEM_COIN] = {'o', "a coin", "0QcC@$\u043E\u03BF", .box = coin_box, .seat = 1,
        .collected = true, .is_coin = true, .reserved = true,
                   .note = "Scores, and fills the meter"},
    [ITEM_GEM] = {'*', "a gem", .box = gem_box, .seat = 1, .collected = true, .reserved = true,
                  .note = "Worth many coins"},
    [ITEM_ROCK] = {'R', "a rock", "PKAn", JOIN_COLUMN, .box = rock_box, .seat = 1, .hurts = true, .blocks_enemies = true, .answer = ANSWER_JUMP, .reserved = true,
                   .note = "Hurts. Jump over it"},
    [ITEM_HANGING_ROCK] = {'V', "a hanging rock", "UuYyT", JOIN_COLUMN, .box = hanging_rock_box, .seat = 2,
        .hangs = true, .hurts = true, .answer = ANSWER_CROUCH, .reserved = true,
                           .note = "Hurts. Leave one cell under it, to crouch through"},
    [ITEM_BOARD] = {'m', "a board", "N", .contact = CONTACT_BOUNCE, board_box, .seat = 1,
        .section = "normal_board", board_keys, .reserved = true,
                           .goal = "Landing on a cap's centre fills the meter",
                    .note = "Bounces a hero who lands on it"},
    [ITEM_GIANT_BOARD] = {'M', "a giant board", .contact = CONTACT_BOUNCE, board_box, .seat = 1,
        .section = "giant_board", board_keys, .reserved = true,
                           .goal = "Jump on the cap, and aim for its centre",
                          .note = "A board that is four cells wide"},
    [ITEM_SPRING_BOARD] = {'^', "a spring board", .contact = CONTACT_BOUNCE, board_box, .seat = 1,
        .section = "spring_board", board_keys, .reserved = true,
                           .goal = "Jump on the spring to take the high road",
                           .note = "Throws the hero high"},
    [ITEM_SPRINT_BOARD] = {'>', "a sprint board", "<", .contact = CONTACT_BOUNCE, board_box, .seat = 1,
        .section = "sprint_board", sprint_board_keys, .carries = true, .reserved = true,
                           .goal = "Jump on the launcher to fly",
                           .note = "Launches a flight that nothing can stop"},
    [ITEM_SLOPE_UP] = {'/', "a rising slope", .join = JOIN_ROW, CONTACT_SOLID, ground_box, .rise = 1,
                       .carries = true, .fault = slope_fault,
                       .note = "Drag from the foot of a hill to its top"},
    [ITEM_SLOPE_DOWN] = {'\\', "a falling slope", "`", JOIN_ROW, CONTACT_SOLID, ground_box, .rise = -1,
                         .carries = true, .ride = RIDE_SLIDE, "slide down the hill", .fault = slope_fault,
                         .note = "Drag down a hill. A crouch slides on it"},
    [ITEM_VINE] = {'|', "a vine", "!I1", JOIN_COLUMN, .box = vine_box,
                   .carries = true, .ride = RIDE_SWING, "catch the vine", "leap off the vine", vine_fault,
                   .note = "To swing on. Drag down from its top"},
    [ITEM_BOULDER] = {'O', "a boulder", .box = boulder_box, .movement = MOVEMENT_ROLL, .seat = 1,
                      .hurts = true, .answer = ANSWER_JUMP, .goal = "get past the boulder", .fault = boulder_fault,
                      .note = "Rolls towards the hero, and hurts"},
    [ITEM_LIFT] = {'L', "a lift", .join = JOIN_ROW, CONTACT_FLOOR, ledge_box, .movement = MOVEMENT_LIFT,
                   .carries = true, .ride = RIDE_LIFT, "ride the lift", "leap from the lift", lift_fault,
                   .note = "A ledge that moves up and down"},
    [ITEM_CRUMBLING] = {'~', "a crumbling ledge", .contact = CONTACT_FLOOR, ledge_box,
                        .ride = RIDE_CRUMBLE, "reach the cracked ledge", "hop on before it falls",
                        .note = "Falls soon after it is stood on"},
    [ITEM_UPDRAFT] = {':', "an updraft", .join = JOIN_ROW | JOIN_COLUMN,
                      .carries = true, .blows = true, .goal = "The wind carries you up",
                      .note = "Carries the hero up. Drag out a block"},
    [ITEM_HEART] = {'+', "a heart", .box = heart_box, .seat = 1,
                    .collected = true, .goal = "A heart is one more chance",
                    .note = "One more chance"},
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

const Item *item_before_chunk(void)
{
    static const Item before = {&item_types[ITEM_GROUND], .box = {-CELL_PX, -CELL_PX, 0, 0}};
    return &before;
}
