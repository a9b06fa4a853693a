/* Noticing saved files. It compares the stamp of every name, which needs no thread, works on any file system,
 * and does not care whether an editor wrote in place or renamed a new file over the old one. */
#ifndef SCURRY_FILE_CHANGES_H
#define SCURRY_FILE_CHANGES_H

#include "scurry/app.h"

/* Hashes of the files' sizes and times. Chunks and tuning are saved often, and are quick to load without the rest. */
typedef struct FileHashes {
    uint64_t play, rest;
} FileHashes;

typedef struct FileChanges {
    FileHashes seen, tried, loaded; /* at the last look, the last load, and the last load with no mistake */
    double next_look_s;
} FileChanges;

void file_changes_start(FileChanges *changes, const AppOptions *options);
bool file_changes_found(FileChanges *changes, const AppOptions *options, double now_s, bool has_focus);

#endif
