#include "take.h"
#include "view/scene/skyline.h"
#include "view/scene/solids.h"

static Sight sight;
static Contour contour;

static void trace(const Take *take, double left, double right)
{
    sight_update(&sight, take->content, &take->state, left, right);
    contour_trace(&contour, &sight, (Box){left, -200, right, 4000});
}

static int count_of(PieceKind kind)
{
    int count = 0;
    for (int i = 0; i < contour.piece_count; i++)
        count += contour.pieces[i].kind == kind;
    return count;
}

/* Columns and rows as in the chunk. */
static ContourPiece run_at(PieceKind kind, int first_column, int end_column, int top_row)
{
    for (int i = 0; i < contour.piece_count; i++) {
        ContourPiece piece = contour.pieces[i];
        if (piece.kind == kind && piece.box.left == first_column * CELL_PX && piece.box.right == end_column * CELL_PX &&
            piece.box.top == top_row * CELL_PX)
            return piece;
    }
    fail_msg("no piece of kind %d from column %d to %d in row %d", kind, first_column, end_column, top_row);
    return (ContourPiece){0};
}

static void assert_ends(ContourPiece piece, bool open_left, bool open_right)
{
    assert_int_equal(piece.open_left, open_left);
    assert_int_equal(piece.open_right, open_right);
}

TEST(each_edge_and_corner_is_told_apart)
{
    Take *take = take_new("[map]\n"
                          "............###.....\n"
                          "....#.==....###==...\n"
                          "...##...............\n"
                          "########..##########\n",
                          340, 1);
    trace(take, 0, 20 * CELL_PX);
    assert_ends(run_at(PIECE_TOP, 0, 3, 0), false, false);
    assert_ends(run_at(PIECE_TOP, 3, 4, 1), true, false);
    assert_ends(run_at(PIECE_TOP, 4, 5, 2), true, true);
    assert_ends(run_at(PIECE_TOP, 5, 8, 0), false, true);
    assert_ends(run_at(PIECE_TOP, 10, 20, 0), true, false);
    assert_ends(run_at(PIECE_TOP, 12, 15, 3), true, true);
    assert_ends(run_at(PIECE_UNDERSIDE, 12, 15, 2), true, true);
    assert_ends(run_at(PIECE_LEDGE, 6, 8, 2), true, true);
    assert_ends(run_at(PIECE_LEDGE, 15, 17, 2), false, true);
    assert_true(run_at(PIECE_RIGHT_WALL, 5, 5, 2).box.bottom == 0);
    assert_true(isinf(run_at(PIECE_LEFT_WALL, 10, 10, 0).box.bottom));
    run_at(PIECE_PIT, 8, 10, 0);
    assert_int_equal(count_of(PIECE_TOP), 6);
    assert_int_equal(count_of(PIECE_UNDERSIDE), 1);
    assert_int_equal(count_of(PIECE_LEFT_WALL), 4);
    assert_int_equal(count_of(PIECE_RIGHT_WALL), 3);
    assert_true(contour_solid(&contour, (Box){100, -90, 150, 30}));
    assert_false(contour_solid(&contour, (Box){100, -90, 150, 40}));
    assert_false(contour_solid(&contour, (Box){240, -90, 260, -40}));
    take_free(take);
}

TEST(no_seam_shows_between_chunks_and_their_padding)
{
    Take *take = take_new("[map]\n.o.\n###\n", 700, 1);
    assert_true(take->state.stretches[STRETCH_HERE].length > 3 * CELL_PX);
    for (int i = 0; i < 200; i++) {
        take_frame(take, 1.0 / 60);
        trace(take, take->state.hero.actor.x - 300, take->state.hero.actor.x + 900);
        assert_int_equal(contour.piece_count, 2);
        assert_int_equal(count_of(PIECE_TOP), 1);
    }
    take_free(take);
}

TEST(short_chunks_are_seen_beyond_the_three_of_the_state)
{
    Take *take = take_new("[map]\n.=..\n....\n....\n####\n", 340, 1);
    for (int i = 0; i < 300; i++) {
        take_frame(take, 1.0 / 60);
        double x = take->state.hero.actor.x, period = take->state.stretches[STRETCH_HERE].length;
        trace(take, x - 4 * period, x + 8 * period);
        if (x > 5 * period)
            assert_in_range(count_of(PIECE_LEDGE), 12, 13);
    }
    take_free(take);
}

TEST(the_tallest_and_busiest_chunk_fits)
{
    Buffer text = {0};
    buffer_format(&text, "[map]\n");
    for (int row = CHUNK_MAX_ROWS - 1; row >= 0; row--)
        for (int column = 0; column <= 100; column++)
            buffer_append(&text, column == 100 ? "\n" : row == 0 || (row > 3 && (row + column) % 2) ? "#" : ".", 1);
    Take *take = take_new(text.data, 340, 1);
    trace(take, 0, 24 * CELL_PX);
    assert_ends(run_at(PIECE_TOP, 2, 3, CHUNK_MAX_ROWS - 1), true, true);
    trace(take, -1e6, 1e6);
    assert_int_equal(contour.piece_count, CONTOUR_MAX_PIECES);
    take_free(take);
    buffer_free(&text);
}

TEST(the_drawn_surface_is_smooth_and_keeps_to_the_real_one)
{
    Take *take = take_new(HILLY_CHUNK, 340, 1);
    trace(take, 0, 64 * CELL_PX);
    int bends = 0, corners = 0;
    for (const ContourPiece *top = contour.pieces; top < contour.pieces + contour.piece_count; top++) {
        if (top->kind != PIECE_TOP)
            continue;
        for (int x = (int)top->box.left + 1; x < top->box.right; x++) {
            double y = skyline_height(top, x), real = 0;
            assert_true(chunk_floor(take->content->chunks, x, y + 8, &real));
            assert_float_equal(y, real, SKYLINE_SLACK_PX);
        }
        corners += top->open_left + top->open_right;
        for (const ContourPiece *next = contour.pieces; next < contour.pieces + contour.piece_count; next++) {
            double x = top->box.right, y = skyline_height(top, x);
            if (next->kind != PIECE_TOP || next->box.left != x || fabs(skyline_height(next, x) - y) > 8)
                continue;
            assert_float_equal(skyline_height(next, x), y, 1e-4);
            assert_float_equal((skyline_height(next, x + 0.01) - y) * 100, (y - skyline_height(top, x - 0.01)) * 100,
                               0.01);
            bends++;
        }
    }
    assert_true(bends > 25);
    assert_int_equal(corners, 7); /* two lips, a cliff, and both ends of the island and of the pit */
    take_free(take);
}

TEST(a_slope_has_walls_only_where_it_is_cut_off)
{
    Take *take = take_new("[map]\n....../#\\../.........\n##################\\..####\n", 340, 1);
    trace(take, 0, 25 * CELL_PX);
    assert_true(run_at(PIECE_RIGHT_WALL, 12, 12, 1).under_slope);
    assert_true(isinf(run_at(PIECE_RIGHT_WALL, 19, 19, -1).box.bottom));
    run_at(PIECE_PIT, 18, 21, 0);
    assert_int_equal(count_of(PIECE_RIGHT_WALL), 2);
    assert_int_equal(count_of(PIECE_LEFT_WALL), 1);
    take_free(take);
}

TEST(floating_ground_is_held_up_from_the_ground_below)
{
    Take *take = take_new("[map]\n....###...\n..........\n..........\n##########\n", 340, 1);
    trace(take, 0, 10 * CELL_PX);
    assert_ends(run_at(PIECE_BACK, 4, 7, 1), true, true);
    assert_ends(run_at(PIECE_BACK, 4, 7, 2), true, true);
    assert_int_equal(count_of(PIECE_BACK), 2);
    take_free(take);
}

TEST(debris_meets_slopes)
{
    Take *take = take_new(HILLY_CHUNK, 340, 1);
    cpSpace *space = cpSpaceNew();
    Solids solids;
    solids_init(&solids, space);
    trace(take, 0, 64 * CELL_PX);
    solids_lay(&solids, &contour);
    for (int x = 5; x < 56 * CELL_PX; x += 16) {
        cpSegmentQueryInfo hit;
        double real = 0;
        assert_true(chunk_floor(take->content->chunks, x, 500, &real));
        assert_non_null(cpSpaceSegmentQueryFirst(space, cpv(x, 500), cpv(x, -100), 0, CP_SHAPE_FILTER_ALL, &hit));
        assert_float_equal(hit.point.y, real, 0.01);
    }
    solids_free(&solids);
    cpSpaceFree(space);
    take_free(take);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_edge_and_corner_is_told_apart),
        cmocka_unit_test(no_seam_shows_between_chunks_and_their_padding),
        cmocka_unit_test(short_chunks_are_seen_beyond_the_three_of_the_state),
        cmocka_unit_test(the_tallest_and_busiest_chunk_fits),
        cmocka_unit_test(the_drawn_surface_is_smooth_and_keeps_to_the_real_one),
        cmocka_unit_test(a_slope_has_walls_only_where_it_is_cut_off),
        cmocka_unit_test(floating_ground_is_held_up_from_the_ground_below),
        cmocka_unit_test(debris_meets_slopes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
