#include "music.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/file.h"
#include "scurry/hash.h"

#define RISE_S 0.5
#define FALL_S 0.4
#define LOOK_EVERY_S 1.0

static const double levels[] = {[MUSIC_FULL] = 1, [MUSIC_DUCKED] = 0.35, [MUSIC_OFF] = 0};

/* A biome that a pack adds has the meadow's music unless it brings its own, which a link could not carry. */
static char *loop_path(const Res *res, const char *biome)
{
    char *path = res_asset(res, "sound/music/%s.ogg", biome);
    if (!res->pack_count || file_exists(path))
        return path;
    Res quiet = res_quiet(res), bare = res_bare(&quiet);
    char *laid = res_asset(&quiet, "biomes/%s.ini", biome), *own = res_asset(&bare, "biomes/%s.ini", biome);
    if (file_exists(laid) && !file_exists(own)) {
        free(path);
        path = res_asset(res, "sound/music/meadow.ogg");
    }
    free(laid);
    free(own);
    return path;
}

static void warn_of_silence(const char *path, const char *biome, Diag *diag)
{
    diag_warning(diag, WHOLE_FILE(path), "there is no such file, so the biome '%s' has no music", biome);
}

void music_check(const Res *res, Diag *diag)
{
    FileList biomes = {0};
    res_list(res, "biomes", ".ini", &biomes, DIAG_IGNORED); /* they have a check of their own */
    for (int i = 0; i < biomes.count; i++) {
        char *biome = path_stem(biomes.paths[i]), *path = loop_path(res, biome);
        Tune *tune = NULL;
        if (file_exists(path))
            tune = tune_open(path, diag);
        else
            warn_of_silence(path, biome, diag);
        for (int k = 0; tune && k < tune->layer_count; k++) {
            stem_free(tune_read_layer(tune, &tune->layers[k], diag));
            if (res->asked)
                *MEM_PUSH(res->asked->paths, res->asked->count) = tune_layer_path(tune, &tune->layers[k]);
        }
        tune_free(tune);
        free(path);
        free(biome);
    }
    file_list_free(&biomes);
}

void music_open(Music *music)
{
    music->deck.lock = SDL_CreateMutex();
}

static Bookmark *bookmark_of(Music *music, const char *path)
{
    uint64_t hash = hash_bytes(0, path, strlen(path));
    for (int i = 0; i < music->bookmark_count; i++)
        if (music->bookmarks[i].path == hash)
            return &music->bookmarks[i];
    Bookmark *bookmark = MEM_PUSH(music->bookmarks, music->bookmark_count);
    *bookmark = (Bookmark){hash, 0};
    return bookmark;
}

/* From its place on the deck. */
static void take_off(Music *music, Tune **place)
{
    if (*place)
        bookmark_of(music, (*place)->path)->position = (*place)->position;
    tune_free(*place);
    *place = NULL;
}

static void forget_biome(Music *music)
{
    free(music->biome);
    free(music->path);
    music->biome = music->path = NULL;
    music->tune = NULL;
    music->refused = music->missed = false;
    music->look_in_s = 0;
}

static void stop(Music *music)
{
    SDL_LockMutex(music->deck.lock);
    take_off(music, &music->deck.next);
    take_off(music, &music->deck.playing);
    take_off(music, &music->deck.leaving);
    SDL_UnlockMutex(music->deck.lock);
    forget_biome(music);
}

void music_close(Music *music)
{
    stop(music);
    SDL_DestroyMutex(music->deck.lock);
    free(music->bookmarks);
}

static bool is_unchanged(const Stem *stem, const char *path)
{
    Buffer now = {0};
    bool same = stem && ogg_read(path, music_limits, &now, DIAG_IGNORED) && now.size == stem->file.size &&
                memcmp(now.data, stem->file.data, now.size) == 0;
    buffer_free(&now);
    return same;
}

/* The next update says what is wrong with a file that cannot be read. */
void music_reload(Music *music, const Res *res)
{
    const Tune *tune = music->tune;
    char *path = tune ? loop_path(res, music->biome) : NULL;
    bool same = tune && is_unchanged(tune->loop, path);
    for (int i = 0; same && i < tune->layer_count; i++) {
        free(path);
        path = tune_layer_path(tune, &tune->layers[i]);
        same = is_unchanged(tune->layers[i].stem, path);
    }
    free(path);
    if (!same)
        stop(music);
}

/* A biome that comes back before the bar line finds its tune still playing. */
static void change_biome(Music *music, const Res *res, const char *biome)
{
    Deck *deck = &music->deck;
    forget_biome(music);
    music->biome = biome ? mem_string(biome) : NULL;
    music->path = biome ? loop_path(res, biome) : NULL;
    SDL_LockMutex(deck->lock);
    take_off(music, &deck->next);
    if (biome && deck->playing && strcmp(deck->playing->path, music->path) == 0)
        music->tune = deck->playing;
    SDL_UnlockMutex(deck->lock);
}

/* A browser fetches the files after the game has started. */
static bool is_there(Music *music, const char *path)
{
    bool there = file_exists(path);
    music->look_in_s = there ? 0 : LOOK_EVERY_S;
    return there;
}

static bool look_for_loop(Music *music, const AudioFrame *frame, Diag *diag)
{
    if (!is_there(music, music->path)) {
        if (frame->all_fetched && !music->missed)
            warn_of_silence(music->path, music->biome, diag);
        music->missed = true;
        return false;
    }
    music->tune = tune_open(music->path, diag);
    music->refused = !music->tune;
    if (music->refused)
        return false;
    tune_resume(music->tune, bookmark_of(music, music->path)->position);
    SDL_LockMutex(music->deck.lock);
    music->deck.next = music->tune;
    SDL_UnlockMutex(music->deck.lock);
    return true;
}

static void look_for_layer(Music *music, const AudioFrame *frame, Diag *diag)
{
    Layer *layer = music->tune->layers, *end = layer + music->tune->layer_count;
    while (layer < end && layer->sought)
        layer++;
    char *path = layer < end ? tune_layer_path(music->tune, layer) : NULL;
    if (path && (frame->all_fetched || is_there(music, path))) {
        Stem *stem = tune_read_layer(music->tune, layer, diag);
        SDL_LockMutex(music->deck.lock);
        layer->stem = stem;
        layer->sought = true;
        SDL_UnlockMutex(music->deck.lock);
    }
    free(path);
}

/* With no tune to follow it, the one that was playing fades out. */
static void work_deck(Music *music, const AudioFrame *frame)
{
    Deck *deck = &music->deck;
    double lowest = music->level - frame->elapsed_s / FALL_S;
    music->level = fmin(fmax(levels[frame->music], lowest), music->level + frame->elapsed_s / RISE_S);
    SDL_LockMutex(deck->lock);
    deck->wanted_gain = (float)(music->level * gain_of_percent(frame->music_percent));
    deck->multiplier = frame->multiplier;
    if (deck->leaving_share <= 0 || deck->gain <= 0)
        take_off(music, &deck->leaving);
    if (!music->tune && deck->playing && !deck->leaving) {
        deck->leaving = deck->playing;
        deck->leaving_share = deck->playing_share;
        deck->playing = NULL;
    }
    SDL_UnlockMutex(deck->lock);
}

bool music_update(Music *music, const Res *res, const AudioFrame *frame, Diag *diag)
{
    if (music->biome && frame->biome ? strcmp(frame->biome, music->biome) != 0 : music->biome != frame->biome)
        change_biome(music, res, frame->biome);
    music->look_in_s -= frame->elapsed_s;
    bool looks = music->biome && music->look_in_s <= 0 && frame->music_percent > 0 && frame->music != MUSIC_OFF;
    bool began = false;
    if (looks && music->tune)
        look_for_layer(music, frame, diag);
    else if (looks && !music->refused)
        began = look_for_loop(music, frame, diag);
    work_deck(music, frame);
    return began;
}
