/* Finding and reading. disk_windows_write.c changes things. */
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

#include "disk.h"
#include "scurry/hash.h"
#include "wide.h"

/* It keeps nobody else from writing, replacing or removing the file. */
static int open_shared(const char *path, DWORD access, DWORD flags, HANDLE *file)
{
    wchar_t *wide = wide_path(path);
    *file = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                        FILE_FLAG_BACKUP_SEMANTICS | flags, NULL);
    int error = wide_outcome(*file != INVALID_HANDLE_VALUE);
    free(wide);
    return error == EINVAL ? ENOENT : error; /* no file has a name with '*' in it, say */
}

size_t disk_root_size(const char *path)
{
    if (isalpha((unsigned char)path[0]) && path[1] == ':')
        return path[2] == '/' ? 3 : 2;
    if (strncmp(path, "//", 2) != 0)
        return *path == '/';
    size_t size = 2;
    for (int part = 0; part < 2; part++) { /* the server and its share */
        size += strcspn(path + size, "/");
        size += path[size] == '/';
    }
    return size;
}

char disk_separator(void)
{
    return '\\';
}

char *disk_real_path(const char *path)
{
    HANDLE file;
    if (open_shared(path, 0, 0, &file) != 0)
        return NULL;
    DWORD count = GetFinalPathNameByHandleW(file, NULL, 0, 0);
    wchar_t *wide = mem_alloc(count + 1, sizeof *wide);
    if (!count || !GetFinalPathNameByHandleW(file, wide, count + 1, 0)) { /* some virtual drives cannot tell */
        free(wide);
        wide = wide_path(path);
    }
    CloseHandle(file);
    char *prefixed = wide_to_path(wide, -1);
    char *real = strncmp(prefixed, "//?/UNC/", 8) == 0 ? mem_format("/%s", prefixed + 7)
                                                       : mem_string(prefixed + (strncmp(prefixed, "//?/", 4) ? 0 : 4));
    free(prefixed);
    free(wide);
    return real;
}

static FileFacts facts_of(FILE_BASIC_INFO basic, LARGE_INTEGER size)
{
    const int64_t stamp[] = {basic.CreationTime.QuadPart, basic.LastWriteTime.QuadPart, basic.ChangeTime.QuadPart,
                             size.QuadPart};
    return (FileFacts){basic.FileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_IS_FOLDER : FILE_IS_PLAIN,
                       (uint64_t)size.QuadPart, hash_bytes(0, stamp, sizeof stamp)};
}

int disk_facts(const char *path, FileFacts *facts)
{
    HANDLE file;
    *facts = (FileFacts){0};
    int error = open_shared(path, FILE_READ_ATTRIBUTES, 0, &file);
    if (error)
        return error;
    FILE_BASIC_INFO basic = {0};
    LARGE_INTEGER size = {0};
    if (GetFileType(file) == FILE_TYPE_DISK &&
        GetFileInformationByHandleEx(file, FileBasicInfo, &basic, sizeof basic)) {
        GetFileSizeEx(file, &size);
        *facts = facts_of(basic, size);
    } else {
        facts->kind = FILE_IS_OTHER;
    }
    CloseHandle(file);
    return 0;
}

static FILE_ATTRIBUTE_TAG_INFO attributes_of(const char *path, DWORD flags)
{
    HANDLE file;
    FILE_ATTRIBUTE_TAG_INFO about = {FILE_ATTRIBUTE_READONLY};
    if (open_shared(path, FILE_READ_ATTRIBUTES, flags, &file) == 0) {
        GetFileInformationByHandleEx(file, FileAttributeTagInfo, &about, sizeof about);
        CloseHandle(file);
    }
    return about;
}

/* A file that OneDrive keeps is a reparse point too, but stands for no other name. */
bool disk_is_link(const char *path)
{
    FILE_ATTRIBUTE_TAG_INFO about = attributes_of(path, FILE_FLAG_OPEN_REPARSE_POINT);
    return (about.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && IsReparseTagNameSurrogate(about.ReparseTag);
}

bool disk_is_writable(const char *path)
{
    return !(attributes_of(path, 0).FileAttributes & FILE_ATTRIBUTE_READONLY);
}

static void visit_entry(const char *folder, const FILE_ID_BOTH_DIR_INFO *entry, FileVisitor *visit, void *data)
{
    char *name = wide_to_path(entry->FileName, (int)(entry->FileNameLength / sizeof(wchar_t)));
    FileFacts facts = facts_of((FILE_BASIC_INFO){entry->CreationTime, entry->LastAccessTime, entry->LastWriteTime,
                                                 entry->ChangeTime, entry->FileAttributes},
                               entry->EndOfFile);
    /* Those are the facts of a link itself. A reparse point has its tag in place of EaSize. */
    if ((entry->FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && IsReparseTagNameSurrogate(entry->EaSize)) {
        char *path = mem_format("%s/%s", folder, name);
        disk_facts(path, &facts);
        free(path);
    }
    if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
        visit(name, facts, data);
    free(name);
}

/* The facts come with the names, at no cost. */
int disk_list(const char *folder, FileFilter *wants_facts, FileVisitor *visit, void *data)
{
    enum { BLOCK_BYTES = 32768 };
    (void)wants_facts;
    HANDLE listing;
    int error = open_shared(folder, FILE_LIST_DIRECTORY, 0, &listing);
    if (error)
        return error;
    char *block = mem_alloc(BLOCK_BYTES, 1);
    while (GetFileInformationByHandleEx(listing, FileIdBothDirectoryInfo, block, BLOCK_BYTES))
        for (size_t at = 0, step = 1; step; at += step) {
            const FILE_ID_BOTH_DIR_INFO *entry = (const void *)(block + at);
            visit_entry(folder, entry, visit, data);
            step = entry->NextEntryOffset;
        }
    DWORD end = GetLastError(); /* an empty drive lacks even "." */
    error = end == ERROR_INVALID_PARAMETER ? ENOTDIR
                                           : wide_outcome(end == ERROR_NO_MORE_FILES || end == ERROR_FILE_NOT_FOUND);
    free(block);
    CloseHandle(listing);
    return error;
}

FILE *disk_open(const char *path)
{
    HANDLE file;
    BY_HANDLE_FILE_INFORMATION about;
    int error = open_shared(path, GENERIC_READ, 0, &file);
    for (int waited_ms = 0; error == EBUSY && waited_ms < WIDE_PATIENCE_MS; waited_ms += WIDE_RETRY_MS) {
        Sleep(WIDE_RETRY_MS);
        error = open_shared(path, GENERIC_READ, 0, &file);
    }
    if (!error && GetFileInformationByHandle(file, &about) && (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)) {
        CloseHandle(file);
        error = EISDIR;
    }
    errno = error;
    return error ? NULL : _fdopen(_open_osfhandle((intptr_t)file, _O_RDONLY), "rb");
}
