/* Setting text: lines, fitting and wrapping. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "kit.h"
#include "scurry/writing.h"

static const double line_spacing = 1.25;
static const double smallest_fit = 0.7;

static double span_width(Ui *ui, double size, Span text)
{
    double width = 0;
    while (text.start < text.end)
        width += glyph_width(ui, writing_next(&text));
    return width * size;
}

/* The longest start of `text` that is no wider than `width`. */
static Span span_fitting(Ui *ui, double size, Span text, double width)
{
    const char *end = text.start;
    for (Span rest = text; rest.start < rest.end; end = rest.start) {
        width -= size * glyph_width(ui, writing_next(&rest));
        if (width < -1e-6)
            break;
    }
    return (Span){text.start, end};
}

static double draw_line(Ui *ui, double x, double y, TextLine line)
{
    double size = line.style.size * (1 + line.style.swell);
    double width = span_width(ui, size, line.text) + (line.cut ? size * glyph_width(ui, ELLIPSIS) : 0);
    double height = size * font_cap_height(ui->font);
    Rect area = {x - width * line.style.align / 2, y - height / 2, width, height};
    glyphs_draw(ui, area, line);
    return width;
}

double ui_text(Ui *ui, double x, double y, TextStyle style, const char *text)
{
    style.size = fmax(style.size, ui->least_text);
    TextLine line = {span_of(text), false, style};
    double width = span_width(ui, style.size, line.text);
    if (style.max_width > 0 && width > style.max_width) {
        double size = fmax(floor(2 * style.size * style.max_width / width) / 2, style.size * smallest_fit);
        line.style.size = size = fmax(size, ui->least_text);
        line.cut = span_width(ui, size, line.text) > style.max_width + 1e-6;
        if (line.cut)
            line.text = span_fitting(ui, size, line.text, style.max_width - size * glyph_width(ui, ELLIPSIS));
    }
    return draw_line(ui, x, y, line);
}

double ui_text_width(Ui *ui, double size, const char *text)
{
    return span_width(ui, fmax(size, ui->least_text), span_of(text));
}

/* Takes a line off `rest`: up to an LF, else the last word that fits, else as much of a long word as fits. */
static Span next_line(Ui *ui, double size, double width, Span *rest)
{
    const char *feed = memchr(rest->start, '\n', span_size(*rest));
    Span whole = {rest->start, feed ? feed : rest->end}, fitting = span_fitting(ui, size, whole, width);
    if (fitting.end == whole.end) {
        rest->start = feed ? feed + 1 : rest->end;
        return whole;
    }
    Span line = {whole.start, whole.start};
    for (Span words = whole, word; (word = writing_next_word(&words)).end <= fitting.end; line.end = word.end)
        rest->start = words.start;
    if (line.end > line.start)
        return line;
    if (fitting.end == fitting.start) {
        writing_next(&whole);
        fitting.end = whole.start;
    }
    rest->start = fitting.end + (fitting.end < rest->end && (*fitting.end == ' ' || *fitting.end == '\n'));
    return fitting;
}

double ui_paragraph(Ui *ui, Rect area, TextStyle style, const char *text)
{
    style.size = fmax(style.size, ui->least_text);
    double step = style.size * line_spacing;
    double height = 0;
    for (Span rest = span_of(text); rest.start < rest.end && height + step <= area.height + 1e-6;) {
        TextLine line = {next_line(ui, style.size, area.width, &rest), false, style};
        line.cut = rest.start < rest.end && height + 2 * step > area.height + 1e-6;
        if (line.cut)
            line.text = span_fitting(ui, style.size, line.text, area.width - style.size * glyph_width(ui, ELLIPSIS));
        draw_line(ui, area.x + area.width * style.align / 2, area.y + height + step / 2, line);
        height += step;
    }
    return height;
}

double ui_paragraph_height(Ui *ui, double width, double size, const char *text)
{
    size = fmax(size, ui->least_text);
    int lines = 0;
    for (Span rest = span_of(text); rest.start < rest.end; lines++)
        next_line(ui, size, width, &rest);
    return lines * size * line_spacing;
}

static double widest_word(Ui *ui, double size, const char *text)
{
    double widest = 0;
    for (Span rest = span_of(text), word; span_next_word(&rest, "", &word);)
        widest = fmax(widest, span_width(ui, size, word));
    return widest;
}

double ui_text_in(Ui *ui, Rect area, TextStyle style, const char *text)
{
    style.max_width = area.width;
    if (ui->least_text <= 0 || ui_text_width(ui, style.size * smallest_fit, text) <= area.width)
        return ui_text(ui, area.x + area.width * style.align / 2, area.y + area.height / 2, style, text);
    while (style.size > ui->least_text && (ui_paragraph_height(ui, area.width, style.size, text) > area.height ||
                                           widest_word(ui, style.size, text) > area.width))
        style.size--;
    double step = fmax(style.size, ui->least_text) * line_spacing;
    double height =
        fmin(ui_paragraph_height(ui, area.width, style.size, text), step * fmax(floor(area.height / step), 1));
    ui_paragraph(ui, (Rect){area.x, area.y + (area.height - height) / 2, area.width, height}, style, text);
    return fmin(ui_text_width(ui, style.size, text), area.width);
}

CountText ui_count(int64_t count)
{
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" PRId64, count);
    CountText out = {{0}};
    for (int from = 0, to = 0; from < length; from++) {
        if (from > 0 && digits[from - 1] != '-' && (length - from) % 3 == 0)
            out.text[to++] = ',';
        out.text[to++] = digits[from];
    }
    return out;
}
