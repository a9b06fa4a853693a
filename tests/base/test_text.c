/* Text, numbers and INI files as people save and type them. */
#include <string.h>

#include "scurry/field.h"
#include "scurry/name.h"
#include "scurry/number.h"
#include "support.h"

#define BYTES(literal) (literal), sizeof(literal) - 1

TEST(every_encoding_and_line_end_reads_alike)
{
    static const struct {
        const char *bytes;
        size_t size;
    } forms[] = {
        {BYTES("a\n\xC3\xA9\n")},
        {BYTES("\xEF\xBB\xBF"
               "a\r\n\xC3\xA9\r\n")},
        {BYTES("a\r\xE9\r")},
        {BYTES("\xFF\xFE"
               "a\0\r\0\n\0\xE9\0\n\0")},
        {BYTES("\xFE\xFF\0a\0\n\0\xE9\0\n")},
        {BYTES("a\0\n\0\xE9\0\n\0")},
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Diag diag = {0};
        char *text = text_decode(forms[i].bytes, forms[i].size, "f", &diag);
        assert_string_equal(text, "a\n\xC3\xA9\n");
        free(text);
    }
}

TEST(binary_is_refused_with_its_place)
{
    Diag diag = {0};
    assert_null(text_decode(BYTES("ab\ncd\0"), "f", &diag));
    assert_reported(&diag, "f:2:3: error: this is not a text file");
    diag_free(&diag);
}

TEST(numbers_take_either_decimal_mark_unless_that_is_ambiguous)
{
    static const struct {
        const char *text;
        NumberResult result;
        double value;
    } cases[] = {
        {"0.33", NUMBER_OK, 0.33},       {"0,33", NUMBER_OK, 0.33},   {"0,330", NUMBER_OK, 0.33},
        {".5", NUMBER_OK, 0.5},          {"-1,5", NUMBER_OK, -1.5},   {"+2e2", NUMBER_OK, 200},
        {"1200,500", NUMBER_OK, 1200.5}, {"1,200", NUMBER_AMBIGUOUS}, {"112,000", NUMBER_AMBIGUOUS},
        {"", NUMBER_MALFORMED},          {"nan", NUMBER_MALFORMED},   {"1e999", NUMBER_MALFORMED},
        {"1.2.3", NUMBER_MALFORMED},     {"12px", NUMBER_MALFORMED},  {"0x10", NUMBER_MALFORMED},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        double value = 0;
        assert_int_equal(number_parse(span_of(cases[i].text), &value), cases[i].result);
        assert_true(value == cases[i].value);
    }
    assert_string_equal(number_text(-0.0004, 3).text, "0");
    assert_string_equal(number_text(-1.9996, 3).text, "-2");
    assert_string_equal(number_text(12.0625, 6).text, "12.0625");
}

TEST(what_is_no_character_is_marked_and_the_rest_is_kept)
{
    static const struct {
        const char *bytes;
        size_t size;
        const char *text;
    } cases[] = {
        {BYTES("\xC3\xA9\x80\x93\xE9"),
         "\xC3\xA9\xE2\x82\xAC\xE2\x80\x9C\xC3\xA9"},            /* UTF-8 and Windows-1252 in one file */
        {BYTES("\xFF\xFE\x3D\xD8\x00\xDE"), "\xF0\x9F\x98\x80"}, /* a pair of surrogates */
        {BYTES("\xFF\xFE\x3D\xD8x\0"), TEXT_REPLACEMENT "x"},    /* half of one */
        {BYTES("\xFF\xFEx\0y"), "x" TEXT_REPLACEMENT},
        {BYTES("x\x1A"), "x"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Diag diag = {0};
        char *text = text_decode(cases[i].bytes, cases[i].size, "f", &diag);
        assert_string_equal(text, cases[i].text);
        free(text);
    }
    assert_string_equal(text_excerpt(span_of("\xC3\xA9\t\x1B\xFF")).text,
                        "\xC3\xA9 " TEXT_REPLACEMENT TEXT_REPLACEMENT);
}

typedef struct Sample {
    double size;
    NumberList list;
    unsigned buttons;
    char name[16];
    uint32_t colour;
} Sample;

#define OWNER Sample
static const Field fields[] = {
    {KEY("size", NUMBER, size), 0, 10, "px"},
    {KEY("list", RISING, list), 1, 999, "px/s"},
    {KEY("buttons", WORDS, buttons), .words = button_names},
    {KEY("name", TEXT, name), 1, 16},
    {KEY("colour", COLOUR, colour), .optional = true},
    {0},
};

static Sample read_sample(const char *text, Diag *diag)
{
    Sample sample = {0};
    Ini ini = ini_parse("f.ini", text, NULL, diag);
    fields_read(&ini, (FieldGroup[]){{"thing", fields}, {0}}, FIELDS_ALL, &sample, diag);
    ini_free(&ini);
    return sample;
}

TEST(an_untidy_file_reads_like_a_clean_one)
{
    Diag diag = {0};
    Sample sample = read_sample("# top\n\n  [ THING ] ; \xE6\x97\xA5\n\tSize\xC2\xA0= '0,5'  # c\nLIST=340,420, 500;c\n"
                                "buttons = \"Dash\", DODGE\nname = \xE2\x80\x9C"
                                "a;b #c\xE2\x80\x9D\ncolour = #FF8800",
                                &diag);
    assert_int_equal(diag.count, 0);
    assert_true(sample.size == 0.5 && sample.list.count == 3 && sample.list.values[1] == 420);
    assert_int_equal(sample.buttons, BIT(BUTTON_DASH) | BIT(BUTTON_DODGE));
    assert_string_equal(sample.name, "a;b #c");
    assert_int_equal(sample.colour, 0xFF8800FFU);
}

TEST(every_mistake_is_reported_in_one_pass)
{
    Diag diag = {0};
    read_sample("[thing]\nsize = 11\nsize = 2\nlsit = 1\nbuttons = dash dodeg\nwhat\n[thign]\n", &diag);
    assert_reported(&diag, "f.ini:2:8: error: 'size' must be 0 to 10 px, not 11");
    assert_reported(&diag, "f.ini:3:1: error: 'size' is set twice (first on line 2)");
    assert_reported(&diag, "f.ini:4:1: error: unknown key 'lsit' in [thing]; did you mean 'list'?");
    assert_reported(&diag, "f.ini:5:16: error: 'buttons' takes jump, crouch");
    assert_reported(&diag, "f.ini:6:1: error: expected 'key = value'");
    assert_reported(&diag, "f.ini:7:1: error: unknown section [thign]; did you mean [thing]?");
    assert_reported(&diag, "f.ini:1:1: error: [thing] lacks the key 'name'");
    assert_int_equal(diag.errors, 7);
    diag_free(&diag);
}

TEST(a_number_may_carry_its_own_unit_and_no_other)
{
    static const char *const cases[][3] = {
        {"420 px/s", "px/s", "420"}, {"0,33S", "s", "0,33"},     {"2 seconds", "s", "2"},
        {"55%", "%", "55"},          {"1 tick", "ticks", "1"},   {"9 px/s\xC2\xB2", "px/s/s", "9"},
        {"3 px/s", "px", "3 px/s"},  {"3 px/", "px/s", "3 px/"}, {"3 px", NULL, "3 px"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_true(span_is(number_without_unit(span_of(cases[i][0]), cases[i][1]), cases[i][2]));
    Diag diag = {0};
    Sample sample = read_sample("[thing]\nsize = 2.5 px\nlist = 1px/s, 2 3 px/s\nbuttons =\nname = a", &diag);
    assert_true(diag.count == 0 && sample.size == 2.5 && sample.list.count == 3 && sample.list.values[2] == 3);
    read_sample("[thing]\nsize = 2 mm", &diag);
    assert_reported(&diag, "2:8: error: 'size' must be a number from 0 to 10 px, not '2 mm'");
    diag_free(&diag);
}

TEST(a_list_goes_on_over_lines_and_nothing_else_does)
{
    static const char *const lists[] = {
        "1 2\n  3 4", "1, 2,\n3, 4", "1 2 \\\n3 4", "\n1 2\n\t3 4", "1 ; a = b\n\n; c\n 2 # d = e\n 3 4",
    };
    Diag diag = {0};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        char *text = mem_format("[thing]\nlist = %s\n  size = 1\nbuttons = \"dash\"\n \"jump\"\nname = a", lists[i]);
        Sample sample = read_sample(text, &diag);
        assert_true(diag.count == 0 && sample.list.count == 4 && sample.list.values[3] == 4 && sample.size == 1);
        assert_int_equal(sample.buttons, BIT(BUTTON_DASH) | BIT(BUTTON_JUMP));
        free(text);
    }
    read_sample("[thing]\nbuttons = dash\n\n   jump dodeg\nname = a\n  b\nlist = 1\n2", &diag);
    assert_reported(&diag, "f.ini:4:9: error: 'buttons' takes");
    assert_reported(&diag, "f.ini:6:3: error: expected 'key = value', not 'b'; 'name' is no list");
    assert_reported(&diag, "f.ini:8:1: error: expected 'key = value' or '[section]', not '2'; indent");
    diag_free(&diag);
}

TEST(a_comment_that_may_be_part_of_a_text_is_warned_of)
{
    static const struct {
        const char *typed, *name;
        int warnings;
    } cases[] = {
        {"Level #2 - B", "Level", 1},    {"Level # 2", "Level", 1},  {"C# minor", "C", 1},   {"Run; jump", "Run", 1},
        {"\"Level #2\"", "Level #2", 0}, {"Run # a note", "Run", 0}, {"Run ;2nd", "Run", 0}, {"Run;", "Run", 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Diag diag = {0};
        char *text = mem_format("[thing]\nsize = 1 #2\nlist = 1\nbuttons =\nname = %s", cases[i].typed);
        assert_string_equal(read_sample(text, &diag).name, cases[i].name);
        assert_true(diag.errors == 0 && diag.count == cases[i].warnings);
        if (cases[i].warnings)
            assert_reported(&diag, "put the value in quotes");
        diag_free(&diag);
        free(text);
    }
}

TEST(names_match_in_any_spelling_and_copies_are_known_by_theirs)
{
    assert_true(name_is("Caf\xC3\x89", "cafe\xCC\x81") && !name_is("cafe", "caf\xC3\xA9") && name_is("\xFF", "\xFF"));
    static const char *const copies[] = {"x/bee - Copy.ini", "bee (1).ini", "bee copy 2.ini", "Copy of Bee.ini"};
    for (int i = 0; i < COUNT_OF(copies); i++)
        assert_true(name_is_copy(copies[i], "y/bee.ini") && !name_is_copy("bee.ini", copies[i]));
    assert_false(name_is_copy("beetle.ini", "bee.ini") || name_is_copy("x/bee.ini", "bee.ini"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_and_line_end_reads_alike),
        cmocka_unit_test(binary_is_refused_with_its_place),
        cmocka_unit_test(numbers_take_either_decimal_mark_unless_that_is_ambiguous),
        cmocka_unit_test(what_is_no_character_is_marked_and_the_rest_is_kept),
        cmocka_unit_test(an_untidy_file_reads_like_a_clean_one),
        cmocka_unit_test(every_mistake_is_reported_in_one_pass),
        cmocka_unit_test(a_number_may_carry_its_own_unit_and_no_other),
        cmocka_unit_test(a_list_goes_on_over_lines_and_nothing_else_does),
        cmocka_unit_test(a_comment_that_may_be_part_of_a_text_is_warned_of),
        cmocka_unit_test(names_match_in_any_spelling_and_copies_are_known_by_theirs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
