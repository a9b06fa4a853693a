/* What the shop sells, as it is drawn. */
#include "film.h"
#include "scurry/actors.h"
#include "view/actors/actor_pictures.h"

enum { WIDTH = 200, HEIGHT = 110, PLAINLY = 150 /* pixels, at the size that a 480-line window shows */ };

static Canvas *canvas;
static Actors *actors;
static Wardrobe *wardrobe;

static Pixels picture_of(const Ware *ware, int stage)
{
    Portrait portrait = {NULL, "run", 0.2, COLOUR_WHITE, .stage = stage};
    *(ware->kind == WARE_SKIN    ? &portrait.skin
      : ware->kind == WARE_SCARF ? &portrait.scarf
                                 : &portrait.trail) = ware->id;
    canvas_fill(canvas, canvas_begin(canvas), 0x808080FFU);
    wardrobe_draw(wardrobe, portrait, (Rect){WIDTH - 60, 25, 67, 67});
    if (ware->kind == WARE_TRAIL) /* only the trail is left */
        canvas_fill(canvas, (Rect){WIDTH - 70, 0, 70, HEIGHT}, 0x808080FFU);
    return canvas_read(canvas);
}

static void assert_plainly_unlike(const Ware *one, int one_stage, const Ware *other, int other_stage, int least)
{
    Pixels a = picture_of(one, one_stage), b = picture_of(other, other_stage);
    int unlike = 0;
    for (int i = 0; i < 4 * WIDTH * HEIGHT; i += 4)
        unlike +=
            abs(a.rgba[i] - b.rgba[i]) + abs(a.rgba[i + 1] - b.rgba[i + 1]) + abs(a.rgba[i + 2] - b.rgba[i + 2]) > 60;
    pixels_free(&a);
    pixels_free(&b);
    if (unlike < least)
        fail_msg("%s at stage %d and %s at stage %d differ in %d pixels", one->id, one_stage, other->id, other_stage,
                 unlike);
}

TEST(every_ware_is_unlike_the_rest_and_shows_each_threshold)
{
    Diag diag = {0};
    Catalogue *catalogue = catalogue_load(shipped_res(), &diag);
    canvas = canvas_open(WIDTH, HEIGHT, true, &diag);
    actors = actors_new(canvas, shipped_res(), &(Rules){0}, &diag);
    wardrobe = actors_wardrobe(actors);
    assert_int_equal(diag.count, 0);
    for (int kind = 0; kind < WARE_KIND_COUNT; kind++) {
        const Ware *wares = catalogue->wares[kind];
        int for_sale = 0;
        for (const Ware *ware = wares; ware < wares + catalogue->counts[kind]; ware++) {
            for_sale += ware->price > 0;
            for (const Ware *other = wares; other < ware; other++)
                assert_plainly_unlike(ware, 0, other, 0, PLAINLY);
            for (int stage = 0; kind != WARE_SKIN && stage < 5; stage++)
                assert_plainly_unlike(ware, stage, ware, stage + 1, PLAINLY / 2);
        }
        assert_true(for_sale >= 8);
    }
    actors_free(actors);
    canvas_close(canvas);
    free(catalogue);
}

/* Over a stride, once it has settled into what the script makes it do. */
static int highest_px(const Ware *skin, const char *script, double momentum)
{
    Film *film = film_new(FLAT, 340, script);
    film->skin = skin->id;
    film->state.hero.momentum = momentum;
    assert_true(rig_find_skin(film->figure.rig, skin->rig_skin) > 0);
    film_run(film, 15);
    int highest = 0;
    for (int frame = 0; frame < 8; frame++) {
        film_run(film, 5);
        int top = look_at(film, 0).top_px;
        highest = top > highest ? top : highest;
    }
    film_free(film);
    return highest;
}

TEST(a_bought_skin_stands_about_its_box_and_crouches_and_slides_under_a_cell)
{
    Catalogue *catalogue = catalogue_load(shipped_res(), DIAG_IGNORED);
    for (const Ware *skin = catalogue->wares[WARE_SKIN];
         skin < catalogue->wares[WARE_SKIN] + catalogue->counts[WARE_SKIN]; skin++) {
        if (!skin->price)
            continue;
        assert_in_range(highest_px(skin, "", 0), 54, 70);
        assert_in_range(highest_px(skin, "0 +crouch\n", 0), 22, CELL_PX);
        assert_in_range(highest_px(skin, "0 +crouch\n", 40), 22, CELL_PX);
    }
    free(catalogue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ware_is_unlike_the_rest_and_shows_each_threshold),
        cmocka_unit_test(a_bought_skin_stands_about_its_box_and_crouches_and_slides_under_a_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
