/* What the subcommands add to Jansson in order to print JSON. Values are new references, for json_pack's "o". */
#ifndef SCURRY_CLI_JSON_OUTPUT_H
#define SCURRY_CLI_JSON_OUTPUT_H

#include <jansson.h>

/* Rounded to at most `decimals` (0 to 9) places. A whole number prints as an integer. */
json_t *output_number(double value, int decimals);

/* For text that may not be UTF-8, such as a path, which Jansson would refuse. A stray byte becomes U+FFFD. */
json_t *output_text(const char *text);

/* Prints the value on a line of stdout, with its keys in the order that they were added, and releases it. */
void output_line(json_t *value);

#endif
