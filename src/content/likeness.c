/* Whether two sets of gameplay files play alike. Looks, names on show and comments do not count. The rules were zeroed
 * before they were read, padding and all, so their bytes can be compared. */
#include <stddef.h>
#include <string.h>

#include "scurry/content.h"

static EnemyKind without_looks(const EnemyKind *kind)
{
    EnemyKind bare;
    memcpy(&bare, kind, sizeof bare);
    memset(bare.rig, 0, offsetof(EnemyKind, behaviour) - offsetof(EnemyKind, rig));
    memset(bare.boss.title, 0, sizeof bare.boss.title);
    for (BossAttack *attack = bare.boss.attacks; attack < bare.boss.attacks + MAX_BOSS_ATTACKS; attack++) {
        memset(attack->clip, 0, sizeof attack->clip);
        memset(attack->shot_rig, 0, sizeof attack->shot_rig);
    }
    return bare;
}

static bool same_bytes(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) == 0;
}

static bool has_enemy(const Rules *rules, const EnemyKind *kind)
{
    EnemyKind wanted = without_looks(kind);
    for (int i = 0; i < rules->enemy_count; i++) {
        EnemyKind found = without_looks(&rules->enemies[i]);
        if (same_bytes(&found, &wanted, sizeof found))
            return true;
    }
    return false;
}

static bool keeps_rules(const Rules *base, const Rules *other)
{
    bool kept = same_bytes(base, other, offsetof(Rules, enemies));
    for (int i = 0; kept && i < base->enemy_count; i++)
        kept = has_enemy(other, &base->enemies[i]);
    return kept;
}

static bool chunks_are_alike(const Chunk *a, const Chunk *b)
{
    return text_is(a->name, b->name) && a->kind == b->kind && a->tier == b->tier && a->weight == b->weight &&
           a->crowd == b->crowd && a->breather == b->breather && a->introduces == b->introduces &&
           a->biome_bits == b->biome_bits && a->min_speed_px_s == b->min_speed_px_s &&
           a->max_speed_px_s == b->max_speed_px_s && a->needs == b->needs && a->gentle == b->gentle &&
           text_is(a->boss, b->boss) && a->columns == b->columns && strcmp(a->glyphs, b->glyphs) == 0;
}

/* Those of the base come in their order, with none between them that is ever dealt. */
static bool keeps_chunks(const Content *base, const Content *other)
{
    int met = 0;
    for (const Chunk *chunk = other->chunks; chunk < other->chunks + other->chunk_count; chunk++) {
        if (met < base->chunk_count && chunks_are_alike(&base->chunks[met], chunk))
            met++;
        else if (chunk->kind == CHUNK_TRAIL && chunk->weight)
            return false;
    }
    return met == base->chunk_count;
}

static bool has_level(const Content *other, const Content *base, const Level *a)
{
    const Level *b = content_level(other, a->number);
    bool alike = b && a->order == b->order && a->speed_px_s == b->speed_px_s && a->coin_goal == b->coin_goal &&
                 a->chunk_count == b->chunk_count &&
                 same_bytes(&content_for_level(base, a->number)->rules, &content_for_level(other, b->number)->rules,
                            offsetof(Rules, enemies));
    for (int i = 0; alike && i < a->chunk_count; i++)
        alike = text_is(base->chunks[a->chunks[i]].name, other->chunks[b->chunks[i]].name);
    return alike;
}

Likeness content_likeness(const Content *base, const Content *other)
{
    base = content_whole(base);
    other = content_whole(other);
    bool kept = keeps_rules(&base->rules, &other->rules) && keeps_chunks(base, other);
    for (int i = 0; kept && i < base->level_count; i++)
        kept = has_level(other, base, &base->levels[i]);
    if (!kept)
        return PLAYS_OTHERWISE;
    bool more = other->rules.enemy_count > base->rules.enemy_count || other->chunk_count > base->chunk_count ||
                other->level_count > base->level_count;
    return more ? PLAYS_MORE : PLAYS_ALIKE;
}
