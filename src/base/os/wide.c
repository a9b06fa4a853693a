#include "wide.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/mem.h"

wchar_t *wide_text(const char *text)
{
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = mem_alloc((size_t)count + 1, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

wchar_t *wide_path(const char *path)
{
    wchar_t *given = wide_text(path);
    DWORD count = GetFullPathNameW(given, 0, NULL, NULL);
    wchar_t *full = mem_alloc(count + 1, sizeof *full), *result = mem_alloc(count + sizeof "//?/UNC/", sizeof *result);
    GetFullPathNameW(given, count, full, NULL);
    bool shared = wcsncmp(full, L"\\\\", 2) == 0,
         prefixed = shared && (full[2] == '.' || full[2] == '?') && full[3] == '\\';
    if (!prefixed && count)
        wcscat(wcscpy(result, shared ? L"\\\\?\\UNC" : L"\\\\?\\"), full + shared);
    else if (prefixed && (strncmp(path, "//", 2) == 0 || !strpbrk(path, "/."))) /* it asks for a device, as NUL does */
        wcscpy(result, full);
    else if (prefixed)
        wcscpy(result, L"|");
    free(full);
    free(given);
    return result;
}

char *wide_to_path(const wchar_t *wide, int count)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, count, NULL, 0, NULL, NULL);
    char *text = mem_alloc((size_t)size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, count, text, size, NULL, NULL);
    for (char *at = text; (at = strchr(at, '\\'));)
        *at = '/';
    return text;
}

int wide_outcome(BOOL succeeded)
{
    static const struct {
        DWORD code;
        int error;
    } likes[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},   {ERROR_PATH_NOT_FOUND, ENOENT},   {ERROR_INVALID_DRIVE, ENOENT},
        {ERROR_BAD_NETPATH, ENOENT},      {ERROR_BAD_NET_NAME, ENOENT},     {ERROR_NOT_READY, ENOENT},
        {ERROR_INVALID_NAME, EINVAL},     {ERROR_BAD_PATHNAME, EINVAL},     {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_ACCESS_DENIED, EACCES},    {ERROR_WRITE_PROTECT, EROFS},     {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_LOCK_VIOLATION, EBUSY},    {ERROR_ALREADY_EXISTS, EEXIST},   {ERROR_FILE_EXISTS, EEXIST},
        {ERROR_DIRECTORY, ENOTDIR},       {ERROR_DIR_NOT_EMPTY, ENOTEMPTY}, {ERROR_DISK_FULL, ENOSPC},
        {ERROR_HANDLE_DISK_FULL, ENOSPC},
    };
    if (succeeded)
        return 0;
    for (int i = 0; i < COUNT_OF(likes); i++)
        if (likes[i].code == GetLastError())
            return likes[i].error;
    return EIO;
}
