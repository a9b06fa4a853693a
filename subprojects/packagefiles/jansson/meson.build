project('jansson', 'c', version: '2.14', license: 'MIT', default_options: ['c_std=gnu99', 'warning_level=0', 'werror=false'])

configure_file(output: 'jansson_private_config.h', configuration: {'HAVE_STDINT_H': 1})
configure_file(
  input: 'src/jansson_config.h.in',
  output: 'jansson_config.h',
  configuration: {
    'json_inline': 'inline',
    'var': 'var', # named in a comment
    'json_have_long_long': 1,
    'json_have_localeconv': 1,
    'json_have_atomic_builtins': 1,
    'json_have_sync_builtins': 1,
  },
)
sources = files(
  'src/dump.c',
  'src/error.c',
  'src/hashtable.c',
  'src/hashtable_seed.c',
  'src/load.c',
  'src/memory.c',
  'src/pack_unpack.c',
  'src/strbuffer.c',
  'src/strconv.c',
  'src/utf.c',
  'src/value.c',
  'src/version.c',
)
headers = include_directories('.', 'src')
library = static_library('jansson', sources, c_args: ['-DHAVE_CONFIG_H', '-w'], include_directories: headers)
jansson_dep = declare_dependency(link_with: library, include_directories: headers)
