#include "scurry/process.h"

#include <fcntl.h>
#include <io.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scurry/file.h"
#include "wide.h"

#include <mmsystem.h>
#include <psapi.h>
#include <shellapi.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses this name
int __wrap___mingw_vfprintf(FILE *stream, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Every printf() comes here. MinGW's own writes byte by byte where there is no buffer, which tears letters apart. */
int __wrap___mingw_vfprintf(FILE *stream, const char *format, va_list arguments)
{
    char *text = mem_vformat(format, arguments);
    size_t size = strlen(text), written = fwrite(text, 1, size, stream);
    free(text);
    return written == size ? (int)size : -1;
}
// NOLINTEND(bugprone-reserved-identifier)

static UINT console_code_page;
static bool unheard;

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(console_code_page);
}

static bool leads_somewhere(FILE *stream)
{
    int file = _fileno(stream);
    return file >= 0 && GetFileType((HANDLE)_get_osfhandle(file)) != FILE_TYPE_UNKNOWN;
}

static bool is_console(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

/* scurry.exe has no console of its own. What is not sent to a file or a pipe goes to its parent's, if there is one. */
static void open_streams(void)
{
    FILE *const streams[] = {stdin, stdout, stderr};
    const bool open[] = {leads_somewhere(stdin), leads_somewhere(stdout), leads_somewhere(stderr)};
    if (!open[1] || !open[2])
        AttachConsole(ATTACH_PARENT_PROCESS);
    console_code_page = GetConsoleOutputCP();
    unheard = !open[2] && !console_code_page;
    for (int i = 0; i < COUNT_OF(streams); i++) {
        if (!open[i])
            freopen(!console_code_page ? "NUL" : i ? "CONOUT$" : "CONIN$", i ? "w+" : "r", streams[i]);
        if (i || !is_console(stdin)) /* typed text keeps its Ctrl+Z */
            _setmode(_fileno(streams[i]), _O_BINARY);
    }
    if (is_console(stdout))
        setvbuf(stdout, NULL, _IONBF, 0);
    setvbuf(stderr, NULL, _IONBF, 0);
    if ((is_console(stdout) || is_console(stderr)) && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
}

/* Backslashes go first: a shell completes a folder as "my pack\", whose last quote would otherwise be escaped. */
static wchar_t **split_command_line(int *count)
{
    const wchar_t *given = GetCommandLineW();
    wchar_t *line = mem_alloc(wcslen(given) + 1, sizeof *line);
    for (wchar_t *end = line; *given; given++)
        if (wcsncmp(given, L"\\\\\"", 3) != 0) /* which is how a program writes one before a quote */
            *end++ = *given == '\\' ? '/' : *given;
    wchar_t **words = CommandLineToArgvW(line, count);
    free(line);
    return words;
}

/* No shell of Windows expands *.chunk. A word that matches nothing stays as it is. */
static void add_word(FileList *arguments, const wchar_t *wide)
{
    char *word = wcscmp(wide, L"/?") == 0 ? mem_string("--help") : wide_to_path(wide, -1);
    int before = arguments->count;
    WIN32_FIND_DATAW found;
    HANDLE search = strpbrk(word, "*?") ? FindFirstFileW(wide, &found) : INVALID_HANDLE_VALUE;
    if (search != INVALID_HANDLE_VALUE) {
        do {
            char *name = wide_to_path(found.cFileName, -1);
            if (*name != '.')
                *MEM_PUSH(arguments->paths, arguments->count) =
                    mem_format("%.*s%s", (int)(path_name(word) - word), word, name);
            free(name);
        } while (FindNextFileW(search, &found));
        FindClose(search);
    }
    if (arguments->count == before)
        *MEM_PUSH(arguments->paths, arguments->count) = mem_string(word);
    free(word);
}

void process_start(int *argc, char ***argv)
{
    FileList arguments = {0};
    int count = 0;
    wchar_t **words = split_command_line(&count);
    for (int i = 0; i < count; i++)
        add_word(&arguments, words[i]);
    LocalFree((void *)words);
    *argc = arguments.count;
    *MEM_PUSH(arguments.paths, arguments.count) = NULL;
    *argv = arguments.paths;
    open_streams();
}

void process_hush(void (*talker)(void))
{
    talker();
}

bool process_has_terminal(void)
{
    return is_console(stderr);
}

void process_alert(const char *message)
{
    wchar_t *wide = wide_text(message);
    if (unheard)
        MessageBoxW(NULL, wide, L"Scurry", MB_ICONERROR);
    free(wide);
}

void process_keep_libraries(void)
{
    HMODULE loaded[1024], pinned;
    DWORD bytes = 0;
    K32EnumProcessModules(GetCurrentProcess(), loaded, sizeof loaded, &bytes);
    for (int i = 0; i < COUNT_OF(loaded) && (size_t)i < bytes / sizeof(HMODULE); i++)
        GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, (LPCWSTR)loaded[i],
                           &pinned);
}

int process_id(void)
{
    return (int)GetCurrentProcessId();
}

bool process_has_ended(int id)
{
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)id);
    if (!process)
        return GetLastError() == ERROR_INVALID_PARAMETER;
    bool ended = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
    CloseHandle(process);
    return ended;
}

/* By default Sleep() rounds up to 16 ms. */
void process_sleep_ms(int ms)
{
    timeBeginPeriod(1);
    Sleep((DWORD)ms);
    timeEndPeriod(1);
}

static double nanoseconds(FILETIME time)
{
    return 100 * (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime);
}

double process_cpu_ns(void)
{
    FILETIME started, ended, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &started, &ended, &kernel, &user);
    return nanoseconds(kernel) + nanoseconds(user);
}

double process_peak_kib(void)
{
    PROCESS_MEMORY_COUNTERS memory = {0};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return (double)memory.PeakWorkingSetSize / 1024;
}
