/* A pack: a folder, a zip or a Bundle, arranged like a resource folder and holding only what it adds or changes. Res
 * lays packs over the resources. They come from strangers, so opening one checks all of it against the limits.
 *
 * While a zip or a Bundle is open, its files lie in memory under `folder`, where file.h reads them as it does any
 * others. So packs are opened and freed on the main thread, while no other reads files. */
#ifndef SCURRY_PACK_H
#define SCURRY_PACK_H

#include "scurry/bundle.h"
#include "scurry/file.h"

enum {
    PACK_MAX_ZIP_BYTES = 32 << 20,
    PACK_MAX_BYTES = 64 << 20, /* unpacked */
    PACK_MAX_FILES = 4000,     /* with its folders, and what the game does not read */
    PACK_MAX_NAME_BYTES = 240, /* of a path inside it */
    PACK_MAX_TEXT_BYTES = 1 << 20,
    PACK_MAX_PIXELS = 64 << 20, /* of all its pictures, which take far more room once they are decoded */
    PACK_MAX_FONTS = 8,
    PACK_MAX_LAID = 16, /* at once */
};

/* pack.ini. Any of it may be left out. */
typedef struct PackAbout {
    int format;
    char title[128]; /* of its campaign too; by default the pack's name */
    char author[128], description[1024];
} PackAbout;

typedef struct PackFile {
    char *name; /* as in a resource folder, such as "chunks/pit.chunk" */
    char *key;  /* the name in the form NAME_FOLDED */
    char *path; /* where it is read */
} PackFile;

typedef struct Pack {
    char *path;   /* as it was given; NULL for a Bundle */
    char *name;   /* that of its folder, its Bundle, or its zip without the ending */
    char *folder; /* what the paths of its files start with: "my", "my.zip", or for a Bundle "<name>" */
    PackAbout about;
    PackFile *files; /* those that the game reads, in the order of their keys */
    int file_count;
    struct Mount *mount;
} Pack;

/* Each gives NULL with the cause, and warns of the files that the game does not read. Whether those that it does read
 * are sound is for content_load() and the assets' readers to say. */
Pack *pack_open(const char *path, Diag *diag); /* a folder, or else a zip by whatever name */
Pack *pack_of_zip(const char *path, const void *bytes, size_t size, Diag *diag);
Pack *pack_of_bundle(const char *name, const Bundle *files, Diag *diag);
void pack_free(Pack *pack); /* NULL is fine */

/* Reads a folder or a zip again, in place. If that fails the pack stays as it was. */
bool pack_reload(Pack *pack, Diag *diag);

/* Adds all the files of a pack that is text alone. For any other it names the first file that is not, and adds none. */
bool pack_bundle(const Pack *pack, Bundle *out, Diag *diag);

/* Adds those of its files that are text and that `wanted` takes. */
bool pack_texts(const Pack *pack, bool (*wanted)(const char *name), Bundle *out, Diag *diag);

/* The path of one of its files or folders, named in any letter case, for the caller to free. NULL if it has none. */
char *pack_find(const Pack *pack, const char *name);

/* Whether a path is that of a file of the pack. */
bool pack_holds(const Pack *pack, const char *path);

/* Reads the text of pack.ini, which is "" if there is none, for the pack in `folder`. */
bool pack_about_parse(const char *folder, const char *text, PackAbout *out, Diag *diag);

/* Whether a path is a zip by its name, or a folder that has a pack.ini or any part of a resource folder. */
bool pack_is_at(const char *path);

#endif
