#include "scurry/audit.h"

#include <stdlib.h>

#include "scurry/mem.h"

/* A fight is the same at any speed. */
NumberList audit_speeds(const Content *content)
{
    const NumberList *all = &content->rules.tuning.run.speeds_px_s;
    NumberList speeds = {0};
    for (int i = 0; i < all->count && content->chunks->kind == CHUNK_TRAIL; i++)
        if (chunk_allows_speed(content->chunks, all->values[i]))
            speeds.values[speeds.count++] = all->values[i];
    return speeds.count ? speeds : (NumberList){{content_slowest_speed(content, content->chunks)}, 1};
}

static bool is_ever_dealt(const Content *content)
{
    const NumberList *all = &content->rules.tuning.run.speeds_px_s;
    bool dealt = content->chunks->kind != CHUNK_TRAIL;
    for (int i = 0; i < all->count; i++)
        dealt |= chunk_allows_speed(content->chunks, all->values[i]);
    return dealt;
}

static void ask(Audit *audit)
{
    NumberList speeds = audit_speeds(audit->content);
    Question questions[FIELD_MAX_NUMBERS];
    for (int i = 0; i < speeds.count; i++)
        questions[i] = (Question){0, speeds.values[i]};
    if (!is_ever_dealt(audit->content))
        diag_warning(&audit->notes, WHOLE_FILE(audit->content->chunks->file),
                     "none of the run's speeds lies between its least and its most, so it is never dealt");
    audit->speed_count = speeds.count;
    audit->inquiry = inquiry_new(audit->content, questions, speeds.count);
}

void audit_begin(Audit *audit, const Rules *rules, const char *file, const char *text)
{
    audit_free(audit);
    audit->content = content_of_chunk(rules, file, text, &audit->notes);
    if (!audit->content)
        return;
    review_chunk(audit->content, audit->content->chunks, &audit->notes);
    ask(audit);
}

static void end_survey(Audit *audit)
{
    survey_free(audit->survey);
    solver_free(audit->solver);
    audit->survey = NULL;
    audit->solver = NULL;
}

static bool survey(Audit *audit)
{
    if (!audit->proofs && audit->content->chunks->kind == CHUNK_TRAIL) {
        audit->proofs = mem_alloc((size_t)audit->speed_count, sizeof(Proof));
        for (int i = 0; i < audit->speed_count; i++)
            audit->proofs[i] = inquiry_finding(audit->inquiry, i)->proof;
        audit->solver = solver_new(audit->content);
        audit->survey = survey_new(audit->solver, audit->content, audit->proofs, audit->speed_count);
    }
    if (audit->survey && !survey_work(audit->survey, INQUIRY_SHARE_STEPS, &audit->notes))
        end_survey(audit);
    return audit->survey != NULL;
}

/* The first search would roll every boulder at once, so they get a share each before it. */
bool audit_work(Audit *audit)
{
    if (!audit->content)
        return false;
    const Chunk *chunk = audit->content->chunks;
    while (audit->rolled < chunk->mover_count)
        if (chunk->movers[audit->rolled++].boulder)
            return chunk_roll(chunk, audit->rolled - 1) != NULL;
    return inquiry_work(audit->inquiry, INQUIRY_SHARE_STEPS) || survey(audit);
}

void audit_free(Audit *audit)
{
    end_survey(audit);
    free(audit->proofs);
    inquiry_free(audit->inquiry);
    content_free(audit->content);
    diag_free(&audit->notes);
    *audit = (Audit){0};
}
