/* Packs under a game that is open, and as bundles. The command line's tests have the rest. */
#include <string.h>
#include <zip.h>

#include "driver.h"
#include "view/backdrop/biome.h"

#define A_SECOND_AT_MOST 1.0

static Pack *pack_with(const char *name, const char *text)
{
    Bundle files = {0};
    bundle_put(&files, name, text);
    Pack *pack = pack_of_bundle("a/b", &files, DIAG_IGNORED);
    bundle_free(&files);
    assert_non_null(pack);
    return pack;
}

static void write_zip(const char *path, const char *name, const char *text)
{
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    assert_true(zip_file_add(zip, name, zip_source_buffer(zip, text, strlen(text), 0), 0) >= 0 && zip_close(zip) == 0);
}

static double jump_height(const App *app)
{
    return app->resources.content->rules.tuning.jump.height_px;
}

APP_TEST(a_replaced_zip_is_reloaded_and_a_damaged_one_leaves_the_last)
{
    write_zip(driver_path(driver, "my.zip"), "my/tuning.ini", "[jump]\nheight = 200\n");
    Pack *pack = pack_open(driver_path(driver, "my.zip"), DIAG_IGNORED);
    driver->options.res.packs[driver->options.res.pack_count++] = pack;
    driver->options.live = true;
    App *app = driver_endless(driver, FLAT_CHUNK);
    assert_true(jump_height(app) == 200);
    write_zip(driver_path(driver, "my.zip"), "tuning.ini", "[jump]\nheight = 150\n");
    play_for(app, A_SECOND_AT_MOST);
    assert_true(jump_height(app) == 150);
    driver_write(driver, "my.zip", "PK");
    play_for(app, A_SECOND_AT_MOST);
    assert_non_null(strstr(app->resources.mistakes, "my.zip: the zip is cut short"));
    assert_true(jump_height(app) == 150);
    driver_close(driver);
    pack_free(pack);
}

APP_TEST(a_file_that_is_new_in_a_folder_is_loaded)
{
    assert_true(file_make_folder(driver_path(driver, "my"), DIAG_IGNORED));
    driver_write(driver, "my/pack.ini", "");
    Pack *pack = pack_open(driver_path(driver, "my"), DIAG_IGNORED);
    driver->options.res.packs[driver->options.res.pack_count++] = pack;
    driver->options.live = true;
    App *app = driver_endless(driver, FLAT_CHUNK);
    driver_write(driver, "my/tuning.ini", "[jump]\nheight = 150\n");
    play_for(app, A_SECOND_AT_MOST);
    assert_true(jump_height(app) == 150);
    driver_close(driver);
    pack_free(pack);
}

TEST(a_bundle_comes_back_as_it_went_in_and_a_sound_is_named)
{
    Pack *pack = pack_with("pack.ini", "[pack]\nauthor = Ann\ndescription = Two\n  lines\n");
    Bundle back = {0};
    Diag diag = {0};
    assert_true(pack_bundle(pack, &back, &diag));
    assert_string_equal(bundle_text(&back, "pack.ini"), "[pack]\nauthor = Ann\ndescription = Two\n  lines\n");
    assert_string_equal(pack->about.title, "a b");
    assert_string_equal(pack->about.description, "Two lines");
    bundle_free(&back);
    pack_free(pack);

    pack = pack_open(source_path("tests/frozen/pack-1.zip"), &diag);
    assert_string_equal(pack->about.title, "Frozen Peaks");
    assert_false(pack_bundle(pack, &back, &diag));
    assert_reported(&diag, "pack-1.zip/sound/jump.ogg: error: this file is not text");
    assert_int_equal(back.count, 0);
    char *sound = res_asset(&(Res){source_path("res"), .packs = {pack}, 1}, "sound/jump.ogg");
    assert_true(file_is_plain(sound));
    pack_free(pack);
    assert_false(file_exists(sound));
    free(sound);
    diag_free(&diag);
}

TEST(its_missions_come_first_and_its_keys_change_the_others)
{
    Res res = *shipped_res();
    Missions own = {0}, laid = {0};
    assert_true(missions_load(&res, &own, DIAG_IGNORED));
    char *text = mem_format("[mine]\ntext = A\ncount = coins\ngoal = 1\n[%s]\ngoal = 77\n", own.items[5].id);
    res.packs[res.pack_count++] = pack_with("missions.ini", text);
    assert_true(missions_load(&res, &laid, DIAG_IGNORED));
    assert_int_equal(laid.count, own.count + 1);
    assert_string_equal(laid.items[0].id, "mine");
    assert_string_equal(laid.items[6].text, own.items[5].text);
    assert_int_equal(laid.items[6].goal, 77);
    missions_free(&own);
    missions_free(&laid);
    pack_free(res.packs[0]);
    free(text);
}

static Biome meadow_under(const char *text)
{
    Res res = *shipped_res();
    res.packs[res.pack_count++] = pack_with("biomes/meadow.ini", text);
    BiomeList list = {0};
    assert_true(biomes_load(&res, NULL, &list, DIAG_IGNORED));
    Biome meadow = list.items[biomes_find(&list, "meadow")];
    biomes_free(&list);
    pack_free(res.packs[0]);
    return meadow;
}

TEST(a_biome_keeps_its_parts_under_a_few_keys_and_loses_those_cut_from_a_copy)
{
    Biome darker = meadow_under("[sky]\nzenith = 010203\n");
    assert_int_equal(darker.hours[0].sky[SKY_ZENITH], 0x010203FF);
    assert_int_equal(darker.part_count, meadow_under("").part_count);
    char *copy = text_read(source_path("res/biomes/meadow.ini"), BIOME_MAX_FILE_BYTES, DIAG_IGNORED);
    *strrchr(copy, '[') = '\0';
    assert_int_equal(meadow_under(copy).part_count, darker.part_count - 1);
    free(copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        APP_CASE(a_replaced_zip_is_reloaded_and_a_damaged_one_leaves_the_last),
        APP_CASE(a_file_that_is_new_in_a_folder_is_loaded),
        cmocka_unit_test(a_bundle_comes_back_as_it_went_in_and_a_sound_is_named),
        cmocka_unit_test(its_missions_come_first_and_its_keys_change_the_others),
        cmocka_unit_test(a_biome_keeps_its_parts_under_a_few_keys_and_loses_those_cut_from_a_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
