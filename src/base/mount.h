/* Folders in memory, which file.c looks in before it asks the system. Of two at one path, the later is seen. */
#ifndef SCURRY_MOUNT_H
#define SCURRY_MOUNT_H

#include "scurry/file.h"

typedef struct MountFile {
    char *name;
    Buffer bytes;
} MountFile;

typedef struct Mount {
    char *folder;
    MountFile *files;
    int count;
    struct Mount *earlier;
} Mount;

Mount *mount_new(const char *folder);
void mount_free(Mount *mount); /* NULL is fine */

/* The mount that a path lies under, or NULL. `name` is then set to the rest of the path. */
const Mount *mount_of(const char *path, const char **name);

const Buffer *mount_file(const Mount *mount, const char *name); /* NULL if there is none */
bool mount_is_folder(const Mount *mount, const char *name);

/* Appends the names of the files and folders in the folder `name`. */
void mount_list(const Mount *mount, const char *name, FileList *out);

#endif
