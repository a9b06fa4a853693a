#include "music.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ogg.h"
#include "scurry/file.h"

#define RISE_S 0.5
#define FALL_S 0.4
#define CHANGE_S 1.0 /* the fading of one biome's loop, before the next begins */
#define LOOK_EVERY_S 1.0

static const double levels[] = {[MUSIC_FULL] = 1, [MUSIC_DUCKED] = 0.35, [MUSIC_OFF] = 0};

static char *loop_path(const Res *res, const char *biome)
{
    return res_asset(res, "sound/music/%s.ogg", biome);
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
        Buffer file = {0};
        if (file_exists(path))
            ogg_read(path, music_limits, &file, diag);
        else
            warn_of_silence(path, biome, diag);
        buffer_free(&file);
        free(path);
        free(biome);
    }
    file_list_free(&biomes);
}

void music_free(Music *music)
{
    if (music->track)
        Mix_FreeMusic(music->track);
    buffer_free(&music->file);
    free(music->biome);
    free(music->path);
    memset(music, 0, sizeof *music);
}

void music_reload(Music *music)
{
    Buffer now = {0};
    /* The next update says what is wrong with a file that cannot be read. */
    if (!music->track || !ogg_read(music->path, music_limits, &now, DIAG_IGNORED) || now.size != music->file.size ||
        memcmp(now.data, music->file.data, now.size) != 0)
        music_free(music);
    buffer_free(&now);
}

static bool begin(Music *music, Diag *diag)
{
    if (!ogg_read(music->path, music_limits, &music->file, diag))
        return false;
    music->track = Mix_LoadMUSType_RW(SDL_RWFromConstMem(music->file.data, (int)music->file.size), MUS_OGG, 1);
    music->level = music->volume = 0;
    Mix_VolumeMusic(0);
    if (music->track && Mix_PlayMusic(music->track, -1) == 0)
        return true;
    diag_error(diag, WHOLE_FILE(music->path), "the sound cannot be decoded: %s", Mix_GetError());
    return false;
}

/* A browser fetches the loops after the game has started. */
static bool look_for_file(Music *music, const AudioFrame *frame, Diag *diag)
{
    music->look_in_s -= frame->elapsed_s;
    if (music->look_in_s > 0)
        return false;
    music->look_in_s = LOOK_EVERY_S;
    if (!file_exists(music->path)) {
        if (frame->all_fetched && !music->missed)
            warn_of_silence(music->path, music->biome, diag);
        music->missed = true;
        return false;
    }
    music->refused = !begin(music, diag);
    return !music->refused;
}

/* Music that cannot be heard is not decoded either. */
static void fade(Music *music, const AudioFrame *frame, bool leaving)
{
    double wanted = leaving ? 0 : levels[frame->music];
    double lowest = music->level - frame->elapsed_s / (leaving ? CHANGE_S : FALL_S);
    music->level = fmin(fmax(wanted, lowest), music->level + frame->elapsed_s / RISE_S);
    int volume = (int)ceil(MIX_MAX_VOLUME * music->level * gain_of_percent(frame->music_percent));
    if (volume == music->volume)
        return;
    music->volume = volume;
    Mix_VolumeMusic(volume);
    if (volume)
        Mix_ResumeMusic();
    else
        Mix_PauseMusic();
}

bool music_update(Music *music, const Res *res, const AudioFrame *frame, Diag *diag)
{
    bool leaving = music->biome && (!frame->biome || strcmp(frame->biome, music->biome) != 0);
    if (music->track)
        fade(music, frame, leaving);
    if (leaving && !music->volume)
        music_free(music);
    if (!music->biome && frame->biome) {
        music->biome = mem_string(frame->biome);
        music->path = loop_path(res, frame->biome);
    }
    bool awaited = music->biome && !music->track && !music->refused;
    return awaited && frame->music_percent > 0 && frame->music != MUSIC_OFF && look_for_file(music, frame, diag);
}
