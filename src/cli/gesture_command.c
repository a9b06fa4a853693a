/* scurry gesture: recorded strokes through the game's own recognizer. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"
#include "scurry/file.h"
#include "scurry/input.h"
#include "scurry/number.h"

typedef struct GestureOptions {
    double dpi;
    bool eager;
    const char *templates;
} GestureOptions;

static const Option gesture_options[] = {
    {"dpi", "N", "how many of the strokes' pixels make an inch (160)", OPTION_NUMBER, offsetof(GestureOptions, dpi), 1,
     10000},
    {"eager", NULL, "read them as while the meter is not full", OPTION_FLAG, offsetof(GestureOptions, eager)},
    {"templates", "FILE", "print the nearest of these shapes, and its score", OPTION_TEXT,
     offsetof(GestureOptions, templates)},
    {0},
};

typedef struct Job {
    GestureOptions options;
    InputTuning *tuning;
    Templates templates;
    Place place;
    Diag diag;
} Job;

static void note(Buffer *fired, Gesture gesture, double time_ms)
{
    if (gesture != GESTURE_NONE)
        buffer_format(fired, "%s%s@%s", fired->size ? " " : "", gesture_names[gesture], number_text(time_ms, 0).text);
}

static void answer(Job *job, Span line)
{
    StrokeReader reader = stroke_reader(line, job->place);
    Stroke stroke = {.count = 0};
    Buffer fired = {0};
    double px_per_mm = job->options.dpi / MM_PER_INCH, start_ms = 0;
    for (StrokePoint point; stroke_read(&reader, &point, &job->diag);) {
        point = (StrokePoint){point.x / px_per_mm, point.y / px_per_mm, point.time_ms};
        if (stroke.count) {
            note(&fired, stroke_move(&stroke, point), point.time_ms - start_ms);
        } else {
            stroke_begin(&stroke, &job->tuning->gesture, !job->options.eager, point);
            start_ms = point.time_ms;
        }
    }
    if (stroke.count)
        note(&fired, stroke_end(&stroke), reader.time_ms - start_ms);
    Match match = stroke_match(&stroke, &job->templates, ANY_TURN_DEGREES);
    if (!reader.failed && match.name)
        printf("%s %s\n", match.name, number_text(match.score, 4).text);
    else if (!reader.failed)
        puts(fired.size && !job->templates.count ? fired.data : "none");
    buffer_free(&fired);
}

/* Reads up to and including an LF. UTF-16, which has zero bytes, cannot be cut there and is read to its end. */
static bool read_piece(FILE *file, Buffer *piece)
{
    bool wide = false;
    for (int byte; piece->size <= STROKE_MAX_LINE_BYTES && (byte = getc(file)) != EOF;) {
        buffer_append(piece, &(unsigned char){(unsigned char)byte}, 1);
        wide |= byte == 0 || byte == 0xFF;
        if (byte == '\n' && !wide)
            break;
    }
    return piece->size > 0;
}

static void answer_piece(Job *job, const Buffer *piece)
{
    Diag undecodable = {0};
    char *text = text_decode(piece->data, piece->size, job->place.file, &undecodable);
    if (undecodable.count)
        undecodable.items[0].line += job->place.line - 1;
    diag_absorb(&job->diag, &undecodable);
    for (Span rest = span_of(text ? text : ""), line; !job->diag.errors && span_next_line(&rest, &line);
         job->place.line++)
        answer(job, line);
    free(text);
}

/* Stops at the first mistake, so that answer N is always that of line N. */
static void answer_file(Job *job, FILE *file)
{
    for (Buffer piece = {0}; !job->diag.errors && read_piece(file, &piece); buffer_free(&piece)) {
        if (piece.size > STROKE_MAX_LINE_BYTES)
            diag_error(&job->diag, job->place, "the line is too long: the limit is %d MiB",
                       STROKE_MAX_LINE_BYTES >> 20);
        else
            answer_piece(job, &piece);
        fflush(stdout);
    }
    if (ferror(file))
        diag_error(&job->diag, WHOLE_FILE(job->place.file), "cannot read the file: %s", strerror(errno));
}

static int run(int argc, char **argv)
{
    Job job = {.options.dpi = 160};
    Arguments arguments = cli_parse(&cli_gesture, argc, argv, (OptionSet[]){{gesture_options, &job.options}, {0}});
    bool piped = !arguments.operand_count || strcmp(arguments.operands[0], "-") == 0;
    job.place = (Place){piped ? "<stdin>" : arguments.operands[0], 1, 1};
    Res res = arguments.res;
    job.tuning = input_tuning_load(&res, &job.diag);
    if (job.options.templates)
        templates_load(job.options.templates, &job.templates, &job.diag);

    FILE *file = piped ? stdin : file_open(job.place.file, &job.diag);
    if (file)
        answer_file(&job, file);

    if (file && !piped)
        fclose(file);
    templates_free(&job.templates);
    input_tuning_free(job.tuning);
    return cli_report(&job.diag);
}

const Subcommand cli_gesture = {
    "gesture", "[FILE]", "Print what each line of strokes (x,y,t x,y,t ...) fires, and when.", 0, 1, run};
