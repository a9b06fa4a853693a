#include "skyline.h"

#include <math.h>

#include "columns.h"

enum { LONGEST_REACH_PX = 40, STEPS_IN_A_REACH = 4 };

double skyline_straight(const ContourPiece *top, double x)
{
    return top->box.top + top->grade * (x - (top->grade > 0 ? top->box.right : top->box.left));
}

/* A parabola that leaves one straight and joins the other without a kink. */
static double rounding(Bend bend, double from_bend_px)
{
    double inside = bend.reach_px - fmax(from_bend_px, 0);
    return inside > 0 ? bend.turn * inside * inside / (4 * bend.reach_px) : 0;
}

double skyline_height(const ContourPiece *top, double x)
{
    return skyline_straight(top, x) + rounding(top->left, x - top->box.left) + rounding(top->right, top->box.right - x);
}

double skyline_step(const ContourPiece *top, double x)
{
    double straight_until = top->box.right - top->right.reach_px;
    if (x < top->box.left + top->left.reach_px)
        return x + top->left.reach_px / STEPS_IN_A_REACH;
    return x < straight_until || !top->right.reach_px ? straight_until : x + top->right.reach_px / STEPS_IN_A_REACH;
}

/* A top that the view cuts short may be any length. */
static double room_on(const Contour *contour, const ContourPiece *top)
{
    bool cut = !top->grade && (top->box.left <= contour->columns[0].left ||
                               top->box.right >= contour->columns[contour->column_count - 1].right);
    return cut ? LONGEST_REACH_PX : fmin((top->box.right - top->box.left) / 2, LONGEST_REACH_PX);
}

static void join(const Contour *contour, ContourPiece *left, ContourPiece *right)
{
    double x = left->box.right, turn = right->grade - left->grade;
    if (fabs(right->box.left - x) > 0.5 || fabs(skyline_straight(left, x) - skyline_straight(right, x)) > 0.5)
        return;
    double room = fmin(room_on(contour, left), room_on(contour, right));
    left->right = right->left = (Bend){true, turn, turn ? fmin(4 * SKYLINE_SLACK_PX / fabs(turn), room) : 0};
}

/* Whether the ground just to that `side` of an end rises past it, or is out of view. */
static bool is_walled(const Contour *contour, const ContourPiece *top, int side)
{
    double x = side < 0 ? top->box.left : top->box.right;
    int row = (int)lround(skyline_straight(top, x) / CELL_PX);
    for (const ContourColumn *column = contour->columns; column < contour->columns + contour->column_count; column++)
        if (column->left < x + side && x + side <= column->right)
            return has_row(column->ground, row + 1) && has_row(column->ground, row < 0 ? 0 : row);
    return true;
}

void skyline_join(Contour *contour)
{
    ContourPiece *first = contour->pieces, *end = first + contour->piece_count;
    for (ContourPiece *slope = first; slope < end; slope++)
        for (ContourPiece *other = first; slope->grade && other < end; other++)
            if (other->kind == PIECE_TOP) {
                join(contour, slope, other);
                join(contour, other, slope);
            }
    for (ContourPiece *top = first; top < end; top++)
        if (top->kind == PIECE_TOP) {
            top->open_left = !top->left.joined && !is_walled(contour, top, -1);
            top->open_right = !top->right.joined && !is_walled(contour, top, 1);
        }
}
