/* This running program, as the system sees it. Each system has its own in src/base/os/. */
#ifndef SCURRY_PROCESS_H
#define SCURRY_PROCESS_H

#include <stdbool.h>

/* Call it first. After it the arguments are UTF-8 with '/' in their paths, and the standard streams carry bytes as they
 * are. */
void process_start(int *argc, char ***argv);

/* Calls `talker`, and drops what it prints on stdout. */
void process_hush(void (*talker)(void));

bool process_has_terminal(void); /* on stderr */
/* Shows a failure in a box if stderr leads nowhere, as after a double click on Windows. */
void process_alert(const char *message);

/* No library that is loaded now is unloaded afterwards. SDL lets go of some in which a thread of the system's still
 * runs, such as Wine's XInput. */
void process_keep_libraries(void);

int process_id(void);
bool process_has_ended(int id);
void process_sleep_ms(int ms);

double process_cpu_ns(void);
double process_peak_kib(void);

#endif
