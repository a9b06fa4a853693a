/* Files and folders. Failures become diagnostics that name the path and the cause. On every system a path is UTF-8,
 * with '/' between its names. */
#ifndef SCURRY_FILE_H
#define SCURRY_FILE_H

#include <stdbool.h>
#include <stdint.h>

#include "scurry/diag.h"

/* Appends the whole file to `out`. A file of more than `limit` bytes is refused without being read to its end. */
bool file_read(const char *path, size_t limit, Buffer *out, Diag *diag);
/* For a file that is read as it comes, such as a pipe. NULL on failure. */
FILE *file_open(const char *path, Diag *diag);

/* Replaces the file so that a crash at any moment leaves the old bytes or the new ones. What is not a plain file,
 * such as /dev/stdout, is written to in place. */
bool file_write(const char *path, const void *bytes, size_t size, Diag *diag);

/* Removes the temporary files that file_write() left there in processes that were killed. */
void file_sweep(const char *folder);
/* Within one folder, over whatever is there. Returns 0 or an errno. */
int file_rename(const char *from, const char *to);

/* Locks a folder against other processes, or returns -1. The system drops a lock when its process ends, so none is
 * ever stale; but its holder may be suspended, so this waits only a few seconds. */
int file_lock(const char *folder, Diag *diag);
void file_unlock(int lock);

typedef enum FileKind { FILE_IS_ABSENT, FILE_IS_PLAIN, FILE_IS_FOLDER, FILE_IS_OTHER } FileKind;

typedef struct FileFacts {
    FileKind kind;
    uint64_t size;
    uint64_t stamp; /* differs once the file is written or replaced */
} FileFacts;

/* Of what is on the disk. Returns 0 or an errno. */
int file_facts(const char *path, FileFacts *facts);
/* Visits all that is in a folder on the disk, in no order. On Windows it is far quicker than asking file by file. */
typedef void FileVisitor(const char *name, FileFacts facts, void *data);
typedef bool FileFilter(const char *name); /* whether its facts are wanted */
void file_survey(const char *folder, FileFilter *wanted, FileVisitor *visit, void *data);

bool file_exists(const char *path);
bool file_is_folder(const char *path);
bool file_is_plain(const char *path); /* not a folder, a pipe or a device */
bool file_is_link(const char *path);
uint64_t file_size(const char *path);    /* on the disk; 0 for what is not there */
bool file_is_writable(const char *path); /* one that is marked read-only is not, whoever asks */

/* Makes the folder and any that lead to it. */
bool file_make_folder(const char *path, Diag *diag);
/* Removes a file, or a folder with all that is in it. It follows no symbolic link. What is not there is no failure. */
bool file_remove(const char *path, Diag *diag);

typedef struct FileList {
    char **paths;
    int count;
} FileList;

/* Appends the paths of the entries whose names end in `suffix`, in any letter case, sorted by their bytes.
 * Hidden entries, which is where editors keep their scratch files, are left out. */
bool file_list(const char *folder, const char *suffix, FileList *out, Diag *diag);
void file_list_free(FileList *list);

/* For the caller to free. */
char *path_join(const char *folder, const char *name);
char *path_folder(const char *path);      /* a root is its own folder */
char *path_from_system(const char *path); /* one that SDL gave, which may have backslashes */
char *path_real(const char *path);        /* the same for every way to a file; as it is, for one that is not there */
char *path_stem(const char *path);        /* the name without its folder and its extension */

const char *path_name(const char *path);
/* Whether a name from a stranger, such as "chunks/pit.chunk", stays inside the folder that it is joined to, on any
 * system. */
bool path_stays_inside(const char *name);
/* Such a name with either slash and any "." and ".." worked out, for the caller to free. NULL if it leads outside. */
char *path_tidy(const char *name);

#endif
