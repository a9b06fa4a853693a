#include "scurry/script.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/number.h"

typedef enum Verb { VERB_PRESS, VERB_RELEASE, VERB_STICK, VERB_STEER } Verb;

typedef struct Change {
    int tick, line;
    Verb verb;
    int value; /* a Button, or a tilt */
} Change;

typedef struct LineReader {
    Span line, rest;
    Place place;
    Diag *diag;
} LineReader;

static Place place_of(const LineReader *reader, Span word)
{
    return (Place){reader->place.file, reader->place.line, text_column(reader->line.start, word.start)};
}

static bool read_tilt(LineReader *reader, Change *change)
{
    Span word;
    double tilt = 0;
    if (span_next_word(&reader->rest, "\"", &word) && number_parse(word, &tilt) == NUMBER_OK && fabs(tilt) <= 1) {
        change->value = (int)floor(tilt * STICK_FULL + 0.5);
        return true;
    }
    diag_error(reader->diag, place_of(reader, word), "a tilt must be -1 to 1, not '%s'", text_excerpt(word).text);
    return false;
}

static bool read_button(LineReader *reader, Span word, Change *change)
{
    if (word.start == word.end || (*word.start != '+' && *word.start != '-')) {
        diag_error(reader->diag, place_of(reader, word),
                   "expected +BUTTON, -BUTTON, 'stick TILT' or 'steer TILT' after the tick, not '%s'",
                   text_excerpt(word).text);
        return false;
    }
    change->verb = *word.start++ == '+' ? VERB_PRESS : VERB_RELEASE;
    if (word.start == word.end)
        span_next_word(&reader->rest, "\"", &word);
    change->value = text_find(word, button_names);
    if (change->value < 0)
        diag_error(reader->diag, place_of(reader, word), "unknown button '%s'; did you mean '%s'?",
                   text_excerpt(word).text, text_nearest(word, button_names));
    return change->value >= 0;
}

/* False for a blank line and for a wrong one. */
static bool read_change(LineReader *reader, Change *change)
{
    Span word;
    uint64_t tick = 0;
    if (!span_next_word(&reader->rest, "\"", &word))
        return false;
    if (!number_parse_whole(word, INT_MAX - 1, &tick)) {
        diag_error(reader->diag, place_of(reader, word),
                   "a line starts with a tick, a whole number from 0 to %d, not '%s'", INT_MAX - 1,
                   text_excerpt(word).text);
        return false;
    }
    *change = (Change){.tick = (int)tick, .line = reader->place.line};
    span_next_word(&reader->rest, "\"", &word);
    bool tilts = span_is(word, "stick") || span_is(word, "steer");
    change->verb = span_is(word, "stick") ? VERB_STICK : VERB_STEER;
    if (!(tilts ? read_tilt(reader, change) : read_button(reader, word, change)))
        return false;
    if (!span_next_word(&reader->rest, "\"", &word))
        return true;
    diag_error(reader->diag, place_of(reader, word), "one change a line; put '%s' on its own, after a tick",
               text_excerpt(word).text);
    return false;
}

static int compare_changes(const void *left, const void *right)
{
    const Change *a = left, *b = right;
    return a->tick != b->tick ? a->tick - b->tick : a->line - b->line;
}

static void apply(Script *script, Change change)
{
    if (script->count == 0 || script->steps[script->count - 1].tick != change.tick) {
        ScriptStep step = {change.tick, script_command(script, change.tick)};
        *MEM_PUSH(script->steps, script->count) = step;
    }
    Command *command = &script->steps[script->count - 1].command;
    if (change.verb == VERB_PRESS) {
        command->pressed |= (uint8_t)BIT(change.value);
        command->held |= (uint8_t)BIT(change.value);
    } else if (change.verb == VERB_RELEASE) {
        command->held &= (uint8_t)~BIT(change.value);
    } else {
        *(change.verb == VERB_STICK ? &command->stick : &command->steer) = (int8_t)change.value;
    }
}

bool script_parse(const char *file, const char *text, Script *out, Diag *diag)
{
    int errors = diag->errors, count = 0;
    Change *changes = NULL, change;
    LineReader reader = {.place = {.file = file}, .diag = diag};
    for (Span rest = span_of(text); span_next_line(&rest, &reader.line);) {
        reader.place.line++;
        reader.rest = (Span){reader.line.start, reader.line.start + strcspn(reader.line.start, ";#\n")};
        if (read_change(&reader, &change))
            *MEM_PUSH(changes, count) = change;
    }
    if (diag->errors == errors) {
        if (count)
            qsort(changes, (size_t)count, sizeof *changes, compare_changes);
        *out = (Script){0};
        for (int i = 0; i < count; i++)
            apply(out, changes[i]);
    }
    free(changes);
    return diag->errors == errors;
}

bool script_read(const char *path, Script *out, Diag *diag)
{
    char *text = text_read(path, SCRIPT_MAX_BYTES, diag);
    bool ok = text && script_parse(path, text, out, diag);
    free(text);
    return ok;
}

Command script_command(const Script *script, int tick)
{
    int low = 0, high = script->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (script->steps[middle].tick <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == 0)
        return (Command){0};
    Command command = script->steps[low - 1].command;
    if (script->steps[low - 1].tick != tick)
        command.pressed = 0;
    return command;
}

void script_record(Script *script, int tick, Command command)
{
    Command standing = script_command(script, tick);
    if (memcmp(&standing, &command, sizeof command) != 0)
        *MEM_PUSH(script->steps, script->count) = (ScriptStep){tick, command};
}

char *script_text(const Script *script)
{
    Buffer text = {0};
    Command last = {0};
    for (int i = 0; i < script->count; i++) {
        int tick = script->steps[i].tick;
        Command now = script->steps[i].command;
        for (int button = 0; button < BUTTON_COUNT; button++) {
            bool pressed = now.pressed & BIT(button), was_held = last.held & BIT(button);
            if (pressed && was_held)
                buffer_format(&text, "%d -%s\n", tick, button_names[button]);
            if (pressed)
                buffer_format(&text, "%d +%s\n", tick, button_names[button]);
            if ((pressed || was_held) && !(now.held & BIT(button)))
                buffer_format(&text, "%d -%s\n", tick, button_names[button]);
        }
        if (now.stick != last.stick)
            buffer_format(&text, "%d stick %s\n", tick, number_text((double)now.stick / STICK_FULL, 2).text);
        if (now.steer != last.steer)
            buffer_format(&text, "%d steer %s\n", tick, number_text((double)now.steer / STICK_FULL, 2).text);
        last = now;
    }
    return buffer_take(&text);
}

void script_free(Script *script)
{
    free(script->steps);
    *script = (Script){0};
}
