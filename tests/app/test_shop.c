/* The shop, and the records that stand apart, as a player works them. */
#include "choose.h"

enum { FIRST_TAB = 1, FIRST_CARD = FIRST_TAB + WARE_KIND_COUNT };

static const Catalogue *catalogue(void)
{
    return app->resources.assets.catalogue;
}

static const char *worn(WareKind kind)
{
    return shop_worn(catalogue(), app->store, kind)->id;
}

static void collect(int coins)
{
    store_finish_run(app->store, &(RunRecord){.coins = coins}, NULL, &diag);
}

static ShopGoal goal(void)
{
    Context context = app_context(app);
    return shop_goal(&context);
}

static bool has_mark(void)
{
    Context context = app_context(app);
    bool news = false;
    for (WareKind kind = 0; kind < WARE_KIND_COUNT; kind++)
        news |= shop_has_news(&context, kind, store_unseen_coins(app->store));
    return news;
}

static void take_card(const Ware *ware)
{
    take(FIRST_TAB + (int)ware->kind);
    take(FIRST_CARD + (int)(ware - catalogue()->wares[ware->kind]));
}

static void ask_for(const Ware *ware)
{
    take_card(ware);
    if (device == DEVICE_TOUCH) {
        assert_page(app, "shop");
        choose("Buy", ICON_NONE, "buy");
    }
    assert_page(app, "buy");
}

static void buy_one_of_each(Device with)
{
    device = with;
    collect(10000);
    choose("Shop", ICON_NONE, "shop");
    for (WareKind kind = 0; kind < WARE_KIND_COUNT; kind++) {
        const Ware *ware = &catalogue()->wares[kind][catalogue()->counts[kind] - 2];
        int64_t before = store_balance(app->store);
        ask_for(ware);
        play_for(app, 0.5);
        choose("Buy", ICON_NONE, "buy");
        choose("Great!", ICON_NONE, "shop");
        assert_string_equal(worn(kind), ware->id);
        take_card(catalogue()->wares[kind]);
        assert_string_equal(worn(kind), catalogue()->wares[kind]->id);
        take_card(ware);
        assert_page(app, "shop");
        assert_true(ware->price > 0 && store_balance(app->store) == before - ware->price);
    }
    Store *saved = store_open(driver->data, &diag);
    for (WareKind kind = 0; kind < WARE_KIND_COUNT; kind++)
        assert_ptr_equal(shop_worn(catalogue(), saved, kind), &catalogue()->wares[kind][catalogue()->counts[kind] - 2]);
    store_free(saved);
}

TEST(arrow_keys_alone_buy_and_wear)
{
    buy_one_of_each(DEVICE_KEYS);
}

TEST(touch_alone_buys_and_wears)
{
    buy_one_of_each(DEVICE_TOUCH);
}

TEST(a_pad_alone_buys_and_wears)
{
    pad = pad_plug(app);
    buy_one_of_each(DEVICE_PAD);
}

TEST(no_hasty_or_repeated_press_buys)
{
    device = DEVICE_TOUCH;
    collect(1000);
    choose("Shop", ICON_NONE, "shop");
    ask_for(goal().ware);
    choose("Buy", ICON_NONE, "buy");
    choose("Not now", ICON_NONE, "shop");
    Menu menu = menu_on_top(app);
    for (int i = 0; i < 4; i++) {
        tap(app, menu.entries[menu.count - 1].area);
        play_for(app, 0.25);
    }
    for (int i = 0; i < 4; i++) {
        press(app, SDL_SCANCODE_UP);
        play_for(app, 0.25);
    }
    assert_int_equal(store_balance(app->store), 1000);
}

TEST(coins_that_another_window_spent_buy_nothing)
{
    device = DEVICE_KEYS;
    const Ware *ware = goal().ware;
    collect(ware->price);
    choose("Shop", ICON_NONE, "shop");
    ask_for(ware);
    Store *other = store_open(driver->data, &diag);
    assert_true(store_buy(other, "something", 1, &diag));
    store_free(other);
    play_for(app, 0.5);
    choose("Buy", ICON_NONE, "shop");
    assert_notice(app, "another window");
    take_card(ware);
    assert_page(app, "shop");
    play_for(app, 0.3);
    assert_shown(app, "1 more coin");
    app_grant(app, (Request){REQUEST_SETTINGS, .settings = shop_wearing(*store_settings(app->store), ware)});
    assert_string_not_equal(worn(ware->kind), ware->id);
}

TEST(a_missions_skin_is_worn_once_it_is_unlocked)
{
    device = DEVICE_TOUCH;
    collect(100000);
    choose("Shop", ICON_NONE, "shop");
    const Ware *ember = catalogue_find(catalogue(), WARE_SKIN, "ember");
    take_card(ember);
    assert_shown(app, "Earned by mission");
    assert_string_equal(store_settings(app->store)->skin, DEFAULT_SKIN);
    store_mark(app->store, MARK_SKIN_UNLOCKED, "ember");
    take_card(ember);
    assert_string_equal(worn(WARE_SKIN), "ember");
}

TEST(the_mark_lasts_until_a_visit_and_the_goal_is_the_cheapest_left)
{
    device = DEVICE_KEYS;
    const Ware *first = goal().ware;
    collect(first->price - 2);
    assert_false(has_mark());
    assert_string_equal(goal().text, caption("2 more coins for the %s %s", first->name, ware_words[first->kind]).text);
    collect(2);
    assert_true(has_mark() && goal().missing == 0);
    play_for(app, 0.3);
    assert_shown(app, ui_count(first->price).text);
    choose("Shop", ICON_NONE, "shop");
    choose(NULL, ICON_LEFT, "title");
    assert_false(has_mark());
    assert_true(shop_buy(app->store, first, &diag));
    assert_true(goal().ware != first && goal().missing == goal().ware->price);
    collect(goal().ware->price);
    assert_true(has_mark());
    collect(1000000);
    while (goal().ware)
        assert_true(shop_buy(app->store, goal().ware, &diag));
    assert_false(has_mark() || goal().text[0]);
}

TEST(a_long_shelf_has_sheets_and_an_empty_shop_still_dresses)
{
    Buffer text = {0};
    for (int i = 0; i < 40; i++)
        buffer_format(&text, "[trail t%d]\nprice = 0\nshape = stars\n", i);
    driver_write(driver, "res/shop.ini", text.data);
    buffer_free(&text);
    app = driver_open(driver, FLAT_CHUNK, NULL);
    device = DEVICE_KEYS;
    choose("Shop", ICON_NONE, "shop");
    choose("Trails", ICON_NONE, "shop");
    choose(NULL, ICON_RIGHT, "shop");
    take(FIRST_CARD);
    assert_string_equal(worn(WARE_TRAIL), "t9");

    remove(driver_path(driver, "res/shop.ini"));
    app = driver_open(driver, FLAT_CHUNK, NULL);
    assert_notice(app, "there is no trail 't9'");
    choose("Shop", ICON_NONE, "shop");
    assert_null(goal().ware);
    assert_string_equal(worn(WARE_TRAIL), DEFAULT_TRAIL);
}

TEST(the_old_bests_are_on_show_apart_with_their_replays)
{
    device = DEVICE_KEYS;
    flow_play(app, (RunSpec){1});
    run_out();
    Buffer replay = {0};
    buffer_append(&replay, app->run.replay.data, app->run.replay.size);
    flow_leave(app);
    store_finish_run(app->store, &(RunRecord){{COURSE_SEED, 7}, 4210, .distance_m = 900}, &replay, &diag);
    buffer_free(&replay);
    choose("Records", ICON_NONE, "records");
    play_for(app, 0.3);
    assert_shown(app, "Best multiplier");
    choose("1.0", ICON_NONE, "old-records");
    play_for(app, 0.3);
    assert_shown(app, "4,210");
    assert_shown(app, "Seed 7");
    for (int entry = 1; entry <= 3; entry += 2) {
        take(entry);
        assert_page(app, "viewer");
        press(app, SDL_SCANCODE_ESCAPE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VISIT(arrow_keys_alone_buy_and_wear),
        VISIT(touch_alone_buys_and_wears),
        VISIT(a_pad_alone_buys_and_wears),
        VISIT(no_hasty_or_repeated_press_buys),
        VISIT(coins_that_another_window_spent_buy_nothing),
        VISIT(a_missions_skin_is_worn_once_it_is_unlocked),
        VISIT(the_mark_lasts_until_a_visit_and_the_goal_is_the_cheapest_left),
        VISIT(a_long_shelf_has_sheets_and_an_empty_shop_still_dresses),
        VISIT(the_old_bests_are_on_show_apart_with_their_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
