#include "work.h"

#include "scurry/audit.h"
#include "scurry/file.h"
#include "scurry/hash.h"
#include "scurry/number.h"
#include "scurry/sketch.h"

#include <stdlib.h>
#include <string.h>

Content *workshop_content(const Workshop *workshop, const Content *base, const Draft *draft, Diag *diag)
{
    Lineup lineup = draft_is_level(draft) ? lineup_read(draft) : (Lineup){0};
    bool *listed = mem_alloc((size_t)base->chunk_count + 1, sizeof *listed);
    Sources sources = {0};
    for (const Source *source = base->sources.items; source < base->sources.items + base->sources.count; source++)
        if (source->kind != SOURCE_CHUNK && source->kind != SOURCE_LEVEL && source->kind != SOURCE_CAMPAIGN)
            sources_add(&sources, source->kind, source->path, source->text, diag);
    for (int i = 0; i < lineup.count && i <= LEVEL_MAX_CHUNKS; i++) {
        int index = content_find_chunk(base, span_of(lineup.names[i]));
        if (index >= 0 && !listed[index]) {
            sources_add(&sources, SOURCE_CHUNK, base->chunks[index].file, chunk_text(base, &base->chunks[index]), diag);
            listed[index] = true;
        }
    }
    Bundle files = workshop_bundle(workshop, draft);
    sources_lay(&sources, WORKSHOP_FOLDER, &files, diag);
    bundle_free(&files);
    lineup_free(&lineup);
    free(listed);
    return content_build(&sources, diag);
}

static bool is_sound(const Content *content, const Draft *draft, const Diag *diag)
{
    return content && !diag->errors && (draft_is_level(draft) ? content->level_count : content->chunk_count);
}

Bundle workshop_sound_files(const Workshop *workshop, const Content *base, const Draft **left_out)
{
    Bundle files = {0};
    *left_out = NULL;
    for (int i = 0; i < workshop_count(workshop); i++) {
        const Draft *draft = workshop_draft(workshop, i);
        Diag diag = {.muted = true};
        Content *content = workshop_content(workshop, base, draft, &diag);
        if (is_sound(content, draft, &diag))
            bundle_put(&files, draft->name, draft->text);
        else if (!*left_out)
            *left_out = draft;
        content_free(content);
    }
    enemies_add_used(workshop, &files);
    return files;
}

static bool is_row_of_map(const Appraisal *appraisal, int line)
{
    Sketch map = {0};
    bool read = !appraisal->content || sketch_read(appraisal->draft->text, &appraisal->content->rules, &map);
    bool is_row = !read || (line <= map.bottom_line && line > map.bottom_line - map.rows);
    sketch_free(&map);
    return is_row;
}

static char *first_mistake(Appraisal *appraisal, const Diag *diag)
{
    const Draft *draft = appraisal->draft;
    const Diagnostic *first = NULL;
    for (int i = diag->count - 1; i >= 0; i--)
        if (diag->items[i].severity == SEVERITY_ERROR)
            first = &diag->items[i];
    if (draft_is_level(draft) && !appraisal->lineup.count)
        return mem_string("It has no chunks yet.");
    for (int i = 0;
         i < appraisal->lineup.count && appraisal->content && first && text_ends_with(first->file, draft->name); i++)
        if (content_find_chunk(appraisal->content, span_of(appraisal->lineup.names[i])) < 0)
            return mem_format("There is no chunk named '%s'.", text_excerpt(span_of(appraisal->lineup.names[i])).text);
    if (!first)
        return mem_string("It cannot be played.");
    if (!text_ends_with(first->file, draft->name))
        return mem_format("%s:%d: %s", path_name(first->file), first->line, first->message);
    appraisal->mistake_line = is_row_of_map(appraisal, first->line) ? 0 : first->line;
    return mem_format("Line %d: %s", first->line, first->message);
}

/* That of the level, which has one of its own if it changes the rules. */
static const Content *played_on(const Appraisal *appraisal)
{
    const Content *content = appraisal->content;
    return content->level_count ? content_for_level(content, content->levels->number) : content;
}

static void add_trial(Appraisal *appraisal, const Workshop *workshop, int index, double speed_px_s)
{
    const Content *content = played_on(appraisal);
    Trial trial = {index < 0 ? NULL : &content->chunks[index], speed_px_s, GRADE_BROKEN};
    if (trial.chunk) {
        const char *text = chunk_text(content, trial.chunk);
        trial.key = hash_bytes(hash_bytes(0, &content->rules, sizeof(Rules)), text, strlen(text));
        trial.key = hash_bytes(trial.key, &speed_px_s, sizeof speed_px_s);
        Ruling ruling = workshop->rulings[trial.key % KEPT_RULINGS];
        trial.grade = ruling.key == trial.key ? ruling.grade : GRADE_PENDING;
    }
    *MEM_PUSH(appraisal->trials, appraisal->count) = trial;
}

/* A level with a mistake still shows how its other chunks fare. */
static void try_level(Appraisal *appraisal, const Workshop *workshop)
{
    const Content *content = played_on(appraisal);
    char *typed = draft_get(appraisal->draft, "level", "speed");
    double speed_px_s = 0;
    number_parse(number_without_unit(span_of(typed ? typed : ""), "px/s"), &speed_px_s);
    if (speed_px_s < SPEED_MIN_PX_S || speed_px_s > SPEED_MAX_PX_S)
        speed_px_s = content->rules.tuning.run.speeds_px_s.values[0];
    for (int i = 0; i < appraisal->lineup.count; i++)
        add_trial(appraisal, workshop, content_find_chunk(content, span_of(appraisal->lineup.names[i])), speed_px_s);
    free(typed);
}

static void try_chunk(Appraisal *appraisal, const Workshop *workshop)
{
    NumberList speeds = audit_speeds(appraisal->content);
    for (int i = 0; i < speeds.count; i++)
        add_trial(appraisal, workshop, 0, speeds.values[i]);
}

static uint64_t stamp_of(const Workshop *workshop, const Content *base)
{
    uint64_t stamp = hash_word((uintptr_t)base, (uint64_t)workshop->listed);
    for (int i = 0; i < workshop->count; i++)
        stamp = hash_word(stamp, workshop->works[i]->draft->revision);
    return stamp;
}

void appraisal_follow(Appraisal *appraisal, const Workshop *workshop, const Content *base, const Draft *draft)
{
    uint64_t stamp = stamp_of(workshop, base);
    if (appraisal->draft == draft && appraisal->stamp == stamp)
        return;
    appraisal_free(appraisal);
    if (!draft)
        return;
    Diag diag = {.strict = true};
    appraisal->draft = draft;
    appraisal->stamp = stamp;
    appraisal->content = workshop_content(workshop, base, draft, &diag);
    if (draft_is_level(draft))
        appraisal->lineup = lineup_read(draft);
    if (!is_sound(appraisal->content, draft, &diag))
        appraisal->mistake = first_mistake(appraisal, &diag);
    if (appraisal->content && draft_is_level(draft))
        try_level(appraisal, workshop);
    else if (!appraisal->mistake)
        try_chunk(appraisal, workshop);
    diag_free(&diag);
}

void appraisal_free(Appraisal *appraisal)
{
    inquiry_free(appraisal->inquiry);
    content_free(appraisal->content);
    lineup_free(&appraisal->lineup);
    free(appraisal->mistake);
    free(appraisal->trials);
    memset(appraisal, 0, sizeof *appraisal);
}

static Inquiry *inquire(Appraisal *appraisal)
{
    const Content *content = played_on(appraisal);
    Question *questions = NULL;
    int count = 0;
    for (Trial *trial = appraisal->trials; trial && trial < appraisal->trials + appraisal->count; trial++)
        if (trial->grade == GRADE_PENDING) {
            trial->question = count;
            *MEM_PUSH(questions, count) = (Question){(int)(trial->chunk - content->chunks), trial->speed_px_s};
        }
    Inquiry *inquiry = count ? inquiry_new(content, questions, count) : NULL;
    free(questions);
    return inquiry;
}

bool appraisal_work(Appraisal *appraisal, Workshop *workshop)
{
    static const Grade grades[] = {[VERDICT_FAIR] = GRADE_FAIR,
                                   [VERDICT_TIGHT] = GRADE_TIGHT,
                                   [VERDICT_NO_ROUTE] = GRADE_NO_ROUTE,
                                   [VERDICT_UNDECIDED] = GRADE_UNPROVED};
    if (!appraisal->inquiry && appraisal->count)
        appraisal->inquiry = inquire(appraisal);
    if (!appraisal->inquiry)
        return false;
    inquiry_work(appraisal->inquiry, INQUIRY_SHARE_STEPS);
    for (Trial *trial = appraisal->trials; trial && trial < appraisal->trials + appraisal->count; trial++) {
        const Finding *finding =
            trial->grade == GRADE_PENDING ? inquiry_finding(appraisal->inquiry, trial->question) : NULL;
        if (!finding || !finding->final)
            continue;
        trial->grade = grades[finding->proof.verdict];
        workshop->rulings[trial->key % KEPT_RULINGS] = (Ruling){trial->key, trial->grade};
    }
    if (inquiry_is_final(appraisal->inquiry)) {
        inquiry_free(appraisal->inquiry);
        appraisal->inquiry = NULL;
    }
    return true;
}

const Trial *appraisal_worst(const Appraisal *appraisal)
{
    const Trial *worst = NULL;
    for (int i = 0; i < appraisal->count; i++)
        if (!worst || appraisal->trials[i].grade > worst->grade)
            worst = &appraisal->trials[i];
    return worst;
}

Grade appraisal_grade(const Appraisal *appraisal)
{
    return appraisal->mistake ? GRADE_BROKEN : appraisal->count ? appraisal_worst(appraisal)->grade : GRADE_PENDING;
}
