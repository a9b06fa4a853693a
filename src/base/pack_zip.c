/* Unpacking a zip, with libzip. It checks each file's CRC, and takes a name that is not UTF-8 for CP437. */
#include <string.h>
#include <zip.h>

#include "pack_parts.h"
#include "scurry/text.h"

enum { UNIX_TYPE = 0170000, UNIX_LINK = 0120000 };

static bool is_link(zip_t *zip, zip_uint64_t index)
{
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, NULL, &attributes);
    return (attributes >> 16 & UNIX_TYPE) == UNIX_LINK;
}

/* It stops at once when more comes out than the header says. */
static bool unpack(zip_t *zip, const zip_stat_t *about, Buffer *out)
{
    zip_file_t *file = zip_fopen_index(zip, about->index, 0);
    if (!file)
        return false;
    char block[16384];
    zip_int64_t size = 0;
    while (out->size <= about->size && (size = zip_fread(file, block, sizeof block)) > 0)
        buffer_append(out, block, (size_t)size);
    zip_fclose(file);
    return size == 0 && out->size == about->size;
}

static bool read_entry(PackEntries *entries, zip_t *zip, zip_uint64_t index, Diag *diag)
{
    zip_stat_t about;
    PackEntry *entry = NULL;
    zip_stat_index(zip, index, 0, &about);
    if (!entries_add(entries, about.name, is_link(zip, index), &entry, diag))
        return false;
    if (!entry)
        return true;
    Place place = WHOLE_FILE(entries->path);
    Excerpt name = text_excerpt(span_of(entry->name));
    if (about.encryption_method != ZIP_EM_NONE)
        diag_error(diag, place, "'%s' is encrypted; zip the pack again with no password", name.text);
    else if (about.comp_method != ZIP_CM_STORE && about.comp_method != ZIP_CM_DEFLATE)
        diag_error(diag, place, "'%s' is compressed by method %d; zip the pack again with Deflate", name.text,
                   about.comp_method);
    else if (unpack(zip, &about, &entry->bytes))
        return true;
    else
        diag_error(diag, place, "the zip is damaged or was altered: '%s' does not match its checksum or its size",
                   name.text);
    return false;
}

/* All the sizes are added up first, so that too much is refused before any of it is unpacked. */
static bool read_all(PackEntries *entries, zip_t *zip, Diag *diag)
{
    zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(zip, 0);
    bool ok = entries_count(entries, count, 0, diag);
    for (zip_uint64_t i = 0; ok && i < count; i++) {
        zip_stat_t about;
        ok = zip_stat_index(zip, i, 0, &about) == 0;
        if (!ok)
            diag_error(diag, WHOLE_FILE(entries->path), "the zip is damaged: its list of files cannot be read");
        ok = ok && entries_count(entries, 0, about.size, diag);
    }
    for (zip_uint64_t i = 0; ok && i < count; i++)
        ok = read_entry(entries, zip, i, diag);
    return ok;
}

static const char *why_not_open(const void *bytes, size_t size, int error)
{
    if (size == 0)
        return "the file is empty";
    if (size < 2 || memcmp(bytes, "PK", 2) != 0)
        return "this is no zip; a pack is a folder or a .zip";
    return error == ZIP_ER_MULTIDISK ? "this is one part of a split zip; zip the pack again as one file"
           : error == ZIP_ER_NOZIP   ? "the zip is cut short or damaged; get it again"
                                     : "the zip is damaged: its list of files cannot be read";
}

bool entries_of_zip(PackEntries *entries, const void *bytes, size_t size, Diag *diag)
{
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = size ? zip_source_buffer_create(bytes, size, 0, &error) : NULL;
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    bool ok = zip && read_all(entries, zip, diag);
    if (zip) {
        zip_discard(zip);
    } else {
        diag_error(diag, WHOLE_FILE(entries->path), "%s", why_not_open(bytes, size, zip_error_code_zip(&error)));
        zip_source_free(source);
    }
    zip_error_fini(&error);
    return ok;
}
