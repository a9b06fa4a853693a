/* Spending coins. */
#include "scratch.h"

static Buffer notes[8];
static int note_count;

static void keep_note(const Buffer *note)
{
    buffer_append(&notes[note_count++], note->data, note->size);
}

static Store *open_with_coins(const char *path, int coins)
{
    Store *store = store_open(path, &diag);
    store_finish_run(store, &(RunRecord){seed(1), .coins = coins}, NULL, &diag);
    return store;
}

TEST(coins_of_the_first_release_buy_and_a_purchase_is_on_disk_at_once)
{
    Store *store = open_frozen("tests/frozen/profile-1.ini");
    assert_int_equal(store_balance(store), 610);
    assert_false(store_buy(store, "skin-moss", 611, &diag));
    assert_true(store_buy(store, "skin-moss", 200, &diag));
    assert_true(store_buy(store, "skin-moss", 200, &diag));
    assert_true(store_buy(store, "trail-stars", 410, &diag));
    store_free(store);
    store = store_open(folder, &diag);
    assert_true(store_has_bought(store, "skin-moss") && store_has(store, MARK_SKIN_UNLOCKED, "ember"));
    assert_true(store_balance(store) == 0 && store_profile(store)->totals.coins == 610);
    char *text = contents("profile.ini");
    assert_true(text_ends_with(text, "\n\n[bought]\nskin-moss = 200\ntrail-stars = 410\n\n[end]\n"));
    assert_int_equal(diag.count, 0);
    free(text);
    store_free(store);
}

TEST(two_copies_cannot_spend_the_same_coins)
{
    Store *first = open_with_coins(folder, 100), *second = store_open(folder, &diag);
    assert_true(store_buy(first, "a", 60, &diag));
    assert_int_equal(store_balance(second), 100);
    assert_false(store_buy(second, "b", 60, &diag));
    assert_true(store_buy(second, "a", 60, &diag));
    assert_int_equal(store_balance(second), 40);
    store_free(first);
    store_free(second);
}

TEST(nor_can_two_windows_of_a_browser)
{
    static const char *const wanted[2][2] = {{"a", "b"}, {"a", "c"}};
    for (int i = 0; i < 2; i++) {
        Store *window = open_with_coins(in_folder(wanted[i][1]), 100);
        store_on_saved(window, keep_note);
        assert_true(store_buy(window, wanted[i][0], 20, &diag) && store_buy(window, wanted[i][1], 70, &diag));
        store_free(window);
    }
    Store *database = open_with_coins(folder, 100);
    for (int i = 0; i < note_count; i++) {
        assert_true(store_redo(folder, &notes[i], NULL, &diag));
        buffer_free(&notes[i]);
    }
    store_refresh(database, &diag);
    assert_true(store_has_bought(database, "a") && store_has_bought(database, "b") && !store_has_bought(database, "c"));
    assert_int_equal(store_balance(database), 10);
    store_free(database);
}

TEST(a_purchase_that_waited_to_be_saved_is_weighed_again)
{
    put("data", "");
    Store *waiting = open_with_coins(in_folder("data/scurry"), 50);
    assert_true(store_buy(waiting, "a", 50, &diag));
    assert_reported(&diag, "this is not saved");
    assert_true(file_remove(in_folder("data"), DIAG_IGNORED));
    Store *other = open_with_coins(in_folder("data/scurry"), 50);
    assert_true(store_buy(other, "a", 50, &diag) && store_save(waiting, &diag));
    assert_int_equal(store_balance(waiting), 50);
    store_free(waiting);
    store_free(other);
}

TEST(a_price_that_is_no_number_is_damage_and_a_huge_one_leaves_no_debt)
{
    put("profile.ini", "[profile]\nformat = 1\n[totals]\ncoins = 9\n[bought]\na = 9223372036854775807\n"
                       "b = 9223372036854775807\nc = -5\n[end]\n");
    Store *store = store_open(folder, &diag);
    assert_reported(&diag, "profile.ini:8:5:");
    assert_true(store_balance(store) == 0 && store_has_bought(store, "b"));
    store_free(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(coins_of_the_first_release_buy_and_a_purchase_is_on_disk_at_once),
        SCRATCH_TEST(two_copies_cannot_spend_the_same_coins),
        SCRATCH_TEST(nor_can_two_windows_of_a_browser),
        SCRATCH_TEST(a_purchase_that_waited_to_be_saved_is_weighed_again),
        SCRATCH_TEST(a_price_that_is_no_number_is_damage_and_a_huge_one_leaves_no_debt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
