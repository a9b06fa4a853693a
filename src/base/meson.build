sources = files(
  'calendar.c',
  'command.c',
  'diag.c',
  'encoding.c',
  'field.c',
  'file.c',
  'file_write.c',
  'hash.c',
  'ini.c',
  'mem.c',
  'number.c',
  'res.c',
  'text.c',
)
uses = [libm, dependency('iconv')]
