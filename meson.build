project(
  'scurry',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
fs = import('fs')
python = find_program('python3')

# Runs are bit for bit the same on every machine only if a * b + c is never fused.
add_project_arguments('-ffp-contract=off', '-D_XOPEN_SOURCE=700', language: 'c')
# Tables leave out the members that are zero.
add_project_arguments('-Wno-missing-field-initializers', language: 'c')
strict = cc.get_supported_arguments(
  '-Wconversion',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-Wformat=2',
  '-Wvla',
  '-Wundef',
)

libm = cc.find_library('m', required: false)
threads = dependency('threads')
chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h')
sdl = dependency('sdl2', include_type: 'system')
sdl_ttf = dependency('SDL2_ttf', include_type: 'system')
# Its header lies with SDL's, and the flags of its own dependencies would redefine _XOPEN_SOURCE.
sdl_mixer = dependency('SDL2_mixer', include_type: 'system').partial_dependency(link_args: true, links: true)
jansson = dependency('jansson', include_type: 'system')
stb = dependency('stb', include_type: 'system').partial_dependency(compile_args: true, includes: true)
cmocka = dependency('cmocka', include_type: 'system')

# The game looks for res/ and its font beside the executable.
res = meson.project_source_root() / 'res'
run_command('ln', '-sfn', res, meson.project_build_root() / 'res', check: true)
font = configure_file(
  input: '/usr/share/fonts/opentype/league-spartan/LeagueSpartan-Black.otf',
  output: 'font.otf',
  copy: true,
)

headers = include_directories('include')
subdir('src')

scurry = executable(
  'scurry',
  cli_sources,
  c_args: strict + [
    '-DSCURRY_VERSION="@0@"'.format(meson.project_version()),
    '-DSCURRY_DATA_FROM_BIN="../share/scurry"',
  ],
  dependencies: all_layers + [sdl, threads],
)

subdir('tests')
