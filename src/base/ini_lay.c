/* Laying the keys of one INI file over another's. */
#include <stdlib.h>

#include "scurry/ini.h"

static void lay_section(IniSection *under, IniSection *over)
{
    for (int i = 0; i < over->entry_count; i++) {
        char *key = span_copy(over->entries[i].key);
        const IniEntry *old = ini_entry(under, key);
        IniEntry *entry = old ? &under->entries[old - under->entries] : MEM_PUSH(under->entries, under->entry_count);
        buffer_free(&entry->joined);
        *entry = over->entries[i];
        free(key);
    }

    over->entry_count = 0;
}

void ini_lay(Ini *under, Ini *over)
{
    for (int i = 0; i < over->section_count; i++) {
        char *name = span_copy(over->sections[i].name);
        const IniSection *old = ini_section(under, name);
        IniSection *section =
            old ? &under->sections[old - under->sections] : MEM_PUSH(under->sections, under->section_count);
        if (!old)
            *section = (IniSection){over->sections[i].name, over->sections[i].place};
        lay_section(section, &over->sections[i]);
        free(name);
    }
    under->file = over->file;
    ini_free(over);
}
