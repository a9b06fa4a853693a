sources = files(
  'calendar.c',
  'command.c',
  'diag.c',
  'encoding.c',
  'field.c',
  'field_value.c',
  'file.c',
  'file_write.c',
  'hash.c',
  'ini.c',
  'ini_value.c',
  'mem.c',
  'name.c',
  'number.c',
  'res.c',
  'text.c',
)
uses = [libm, utf8proc, dependency('iconv')]
