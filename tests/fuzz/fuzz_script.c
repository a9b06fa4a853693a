/* Scripts: what parses must be written back as text that gives the same commands. */
#include <stdlib.h>
#include <string.h>

#include "scurry/script.h"
#include "scurry/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diag diag = {0};
    Script first = {0}, second = {0};
    char *text = text_decode(data, size, "fuzz", &diag);
    if (text && script_parse("fuzz", text, &first, &diag)) {
        char *written = script_text(&first);
        if (!script_parse("written", written, &second, &diag))
            abort();
        for (int i = 0; i < first.count; i++) {
            Command again = script_command(&second, first.steps[i].tick);
            if (memcmp(&again, &first.steps[i].command, sizeof again) != 0)
                abort();
        }
        free(written);
    }
    script_free(&first);
    script_free(&second);
    free(text);
    diag_free(&diag);
    return 0;
}
