/* What file.h asks of the system. Paths are UTF-8 with '/', and an int that is returned is 0 or an errno. */
#ifndef SCURRY_DISK_H
#define SCURRY_DISK_H

#include "scurry/file.h"

/* How much of a path is its root, such as "/" or "C:/"; 0 for a relative one. */
size_t disk_root_size(const char *path);
/* The character that the system's own paths have in place of '/'. */
char disk_separator(void);
/* For the caller to free; NULL for what is not there. */
char *disk_real_path(const char *path);

int disk_facts(const char *path, FileFacts *facts);
bool disk_is_link(const char *path);
bool disk_is_writable(const char *path);

/* Visits each name but "." and "..". The facts may be left blank unless `wants_facts`, which may be NULL, asks for
 * them. */
int disk_list(const char *folder, FileFilter *wants_facts, FileVisitor *visit, void *data);

/* For reading. NULL with errno set on failure. */
FILE *disk_open(const char *path);

/* Writes a new file through to the disk, with the permissions of `like` if that is there. */
int disk_create(const char *path, const char *like, const void *bytes, size_t size);
int disk_write_in_place(const char *path, const void *bytes, size_t size);
/* Replaces `to` in one step, and makes that last. Both are in `folder`. */
int disk_rename(const char *from, const char *to, const char *folder);
int disk_make_folder(const char *path);
/* A file, a link or an empty folder. A folder with more in it gives ENOTEMPTY. */
int disk_remove(const char *path);

/* Opens or makes the file at `path`, in `folder`, to lock it. */
int disk_open_lock(const char *path, const char *folder, int *lock);
/* False only if another process holds it. Where there are no locks, as in a browser, it does without. */
bool disk_try_lock(int lock);
void disk_close_lock(int lock);

#endif
