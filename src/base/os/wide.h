/* Between the game's UTF-8 and errno, and the UTF-16 and error codes of Windows. Results are for the caller to free. */
#ifndef SCURRY_WIDE_H
#define SCURRY_WIDE_H

#define WIN32_LEAN_AND_MEAN
#include <stdbool.h>
#include <windows.h>
#undef SEVERITY_ERROR /* diag.h has its own */

/* A virus scanner, an indexer or a reader may hold a file for a moment, and Windows then refuses others. */
enum { WIDE_PATIENCE_MS = 500, WIDE_RETRY_MS = 10 };

wchar_t *wide_text(const char *text);
/* Absolute, and free of the limit of 260 characters. A name that Windows keeps for a device, such as "con.chunk",
 * becomes a path that nothing can have. */
wchar_t *wide_path(const char *path);

/* As UTF-8 with '/'. `count` is -1 for all of it. */
char *wide_to_path(const wchar_t *wide, int count);

/* 0 after a success, or else the errno that is most like GetLastError(). */
int wide_outcome(BOOL succeeded);

#endif
