#include "ledger.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/file.h"
#include "scurry/number.h"
#include "scurry/store.h"

typedef enum FileState { FOUND_VALID, FOUND_NOTHING, FOUND_DAMAGED, FOUND_NEWER, FOUND_UNREADABLE } FileState;

void ledger_change(Ledger *ledger, ChangeKind kind, const char *section, const char *key, const char *text,
                   int64_t amount)
{
    Change *change = MEM_PUSH(ledger->changes, ledger->change_count);
    *change = (Change){kind, mem_string(section), mem_string(key), text ? mem_string(text) : NULL, amount};
    change_apply(change, &ledger->document, ledger->kind->funds);
}

static void forget_changes(Ledger *ledger)
{
    for (int i = 0; i < ledger->change_count; i++) {
        free(ledger->changes[i].section);
        free(ledger->changes[i].key);
        free(ledger->changes[i].text);
    }
    free(ledger->changes);
    ledger->changes = NULL;
    ledger->change_count = 0;
}

static Document blank_document(const LedgerKind *kind)
{
    Ini ini = ini_parse(kind->name, kind->blank, NULL, DIAG_IGNORED);
    Document document = document_from(&ini, kind->blank, kind->end_section);
    ini_free(&ini);
    return document;
}

Ledger ledger_start(const LedgerKind *kind)
{
    return (Ledger){kind, blank_document(kind)};
}

void ledger_free(Ledger *ledger)
{
    forget_changes(ledger);
    document_free(&ledger->document);
}

static FileState check_format(const LedgerKind *kind, const Ini *ini, Diag *why)
{
    const IniEntry *entry = ini_entry(ini_section(ini, kind->name), "format");
    Place place = ini_place(ini, kind->name, "format");
    double format = 0;
    if (!entry || number_parse(entry->value, &format) != NUMBER_OK || format < 1) {
        diag_error(why, place, "it lacks 'format = %d' under [%s]", kind->format, kind->name);
        return FOUND_DAMAGED;
    }
    if (format <= kind->format)
        return FOUND_VALID;
    diag_free(why); /* a newer format may allow what looks like a mistake */
    diag_error(why, place, "it has format %s, and this version reads up to %d", text_excerpt(entry->value).text,
               kind->format);
    return FOUND_NEWER;
}

/* Copies every value that is right, so that one bad line costs no more than that line. */
static void salvage(const LedgerKind *kind, const Ini *ini, Document *into)
{
    for (int i = 0; i < ini->section_count; i++) {
        const IniSection *section = &ini->sections[i];
        char *name = span_copy(section->name);
        for (int j = 0; *name && j < section->entry_count; j++) {
            const IniEntry *entry = &section->entries[j];
            char *key = span_copy(entry->key), *value = span_copy(entry->value);
            if (!text_is(key, "format") && kind->check(section->name, entry, DIAG_IGNORED))
                document_set(into, name, key, value);
            free(key);
            free(value);
        }
        free(name);
    }
}

/* A valid text replaces `document`. Of a damaged one, the valid values are added to it. */
static FileState parse(const LedgerKind *kind, const char *path, const char *text, Document *document, Diag *why)
{
    Ini ini = ini_parse_stored(path, text, why);
    FileState state = check_format(kind, &ini, why);
    for (int i = 0; state == FOUND_VALID && i < ini.section_count; i++)
        for (int j = 0; j < ini.sections[i].entry_count; j++)
            kind->check(ini.sections[i].name, &ini.sections[i].entries[j], why);
    if (kind->end_section && !ini_section(&ini, kind->end_section))
        diag_error(why, WHOLE_FILE(path), "it is cut short, for it lacks its last line, [%s]", kind->end_section);
    if (state != FOUND_NEWER && why->errors) {
        state = FOUND_DAMAGED;
        salvage(kind, &ini, document);
    } else if (state == FOUND_VALID) {
        document_free(document);
        *document = document_from(&ini, text, kind->end_section);
    }
    ini_free(&ini);
    return state;
}

static FileState examine(const LedgerKind *kind, const char *path, Document *document, Diag *why)
{
    FileFacts facts;
    int error = file_facts(path, &facts);
    if (error == ENOENT || error == ENOTDIR)
        return FOUND_NOTHING;
    if (!error && (facts.kind != FILE_IS_PLAIN || facts.size > STORE_MAX_FILE_BYTES)) {
        diag_error(why, WHOLE_FILE(path), "it is not a plain file of at most %d MiB", STORE_MAX_FILE_BYTES >> 20);
        return FOUND_DAMAGED;
    }
    Buffer bytes = {0};
    bool read = file_read(path, STORE_MAX_FILE_BYTES, &bytes, why);
    char *text = read ? text_decode(bytes.data, bytes.size, path, why) : NULL;
    FileState state = text ? parse(kind, path, text, document, why) : read ? FOUND_DAMAGED : FOUND_UNREADABLE;
    free(text);
    buffer_free(&bytes);
    return state;
}

char *ledger_path(const char *folder, const char *stem, int generation, const char *suffix)
{
    char *name = generation > 1 ? mem_format("%s-%d%s", stem, generation, suffix) : mem_format("%s%s", stem, suffix);
    char *path = path_join(folder, name);
    free(name);
    return path;
}

static void report_passed(const Ledger *ledger, int generation, FileState state, const Diagnostic *why, Diag *diag)
{
    char *next = ledger_path("", ledger->kind->name, generation + 1, ".ini");
    diag_warning(diag, (Place){why->file, why->line, why->column}, "this file is %s, so it is kept as it is%s%s%s: %s",
                 state == FOUND_NEWER ? "from a newer Scurry" : "damaged",
                 generation < LEDGER_GENERATIONS ? " and " : "", generation < LEDGER_GENERATIONS ? next : "",
                 generation < LEDGER_GENERATIONS ? " is used instead" : "", why->message);
    free(next);
}

/* Goes through the generations up to the first that is neither damaged nor newer. */
static FileState search(const Ledger *ledger, const char *folder, Document *document, int *generation, Diag *diag)
{
    for (*generation = 1; *generation <= LEDGER_GENERATIONS; ++*generation) {
        char *path = ledger_path(folder, ledger->kind->name, *generation, ".ini");
        Diag why = {0};
        FileState state = examine(ledger->kind, path, document, &why);
        free(path);
        if (state != FOUND_DAMAGED && state != FOUND_NEWER) {
            diag_absorb(diag, &why);
            return state;
        }
        if (*generation >= ledger->generation)
            report_passed(ledger, *generation, state, why.items, diag);
        diag_free(&why);
    }
    diag_error(diag, WHOLE_FILE(folder), "none of its %d %s files can be used; move them away", LEDGER_GENERATIONS,
               ledger->kind->name);
    return FOUND_DAMAGED;
}

bool ledger_read(Ledger *ledger, const char *folder, Diag *diag)
{
    Document document = blank_document(ledger->kind);
    int generation = 0;
    FileState state = search(ledger, folder, &document, &generation, diag);

    /* If the file went bad while the game ran, memory has more than could be salvaged. */
    bool keep = ledger->generation && state != FOUND_VALID && (generation > 1 || state != FOUND_NOTHING);
    if (keep) {
        document_free(&document);
    } else {
        document_free(&ledger->document);
        ledger->document = document;
        for (int i = 0; i < ledger->change_count; i++)
            change_apply(&ledger->changes[i], &ledger->document, ledger->kind->funds);
    }
    ledger->generation = generation;
    return state == FOUND_VALID || state == FOUND_NOTHING;
}

/* Nothing is written that would be taken for damaged when it is read, as a file past the limits would. */
static bool reads_back(const LedgerKind *kind, const char *path, const char *text, Diag *diag)
{
    Diag why = {0};
    Document copy = {0};
    if (strlen(text) > STORE_MAX_FILE_BYTES)
        diag_error(&why, WHOLE_FILE(path), "it would grow past the limit of %d MiB", STORE_MAX_FILE_BYTES >> 20);
    bool ok = !why.errors && parse(kind, path, text, &copy, &why) == FOUND_VALID;
    document_free(&copy);
    diag_absorb(diag, &why);
    return ok;
}

bool ledger_write(Ledger *ledger, const char *folder, Diag *diag)
{
    char *path = ledger_path(folder, ledger->kind->name, ledger->generation, ".ini");
    char *text = document_text(&ledger->document);
    bool ok = reads_back(ledger->kind, path, text, diag) && file_write(path, text, strlen(text), diag);
    if (ok)
        forget_changes(ledger);
    free(text);
    free(path);
    return ok;
}
