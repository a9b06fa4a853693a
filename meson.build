project(
  'scurry',
  'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
fs = import('fs')
python = find_program('python3')

# Runs are bit for bit the same on every machine only if a * b + c is never fused.
add_project_arguments('-ffp-contract=off', '-D_XOPEN_SOURCE=700', language: 'c')
# SDL.h would otherwise bring in every vector intrinsic, which is most of the time that a file takes to compile.
add_project_arguments('-DSDL_DISABLE_IMMINTRIN_H', language: 'c')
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
if host_machine.system() == 'windows'
  strict += '-Wno-float-conversion' # MinGW's isfinite() and isnan() set it off
endif

libm = cc.find_library('m', required: false)
for_browser = host_machine.system() == 'emscripten'
for_windows = host_machine.system() == 'windows'
sdl = dependency('sdl2', version: '>= 2.0.18', include_type: 'system')
sdl_ttf = dependency('SDL2_ttf', version: '>= 2.0.18', include_type: 'system')
jansson = dependency('jansson', include_type: 'system')
utf8proc = dependency('libutf8proc', include_type: 'system')
libzip = dependency('libzip', include_type: 'system')
cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')

vorbis = [dependency('vorbisfile', include_type: 'system'), dependency('ogg', include_type: 'system')]

# We compile stb_image ourselves, for PNG alone, so only its include path is wanted.
stb = dependency('stb', include_type: 'system').partial_dependency(compile_args: true, includes: true)

# Most distributions ship Chipmunk with no pkg-config file. Only the last, required lookup falls back to the wrap.
chipmunk = dependency('chipmunk', required: false, include_type: 'system')
if not chipmunk.found()
  chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)
endif
if not chipmunk.found()
  chipmunk = dependency('chipmunk', include_type: 'system')
endif

# In a build folder the game finds res/ and its font beside the executable. A link, so that edits show at once.
res = meson.project_source_root() / 'res'
run_command('ln', '-sfn', res, meson.project_build_root() / 'res', check: true)
font_path = run_command(python, files('tools/packaging/find_font.py'), get_option('font'), check: false)
if font_path.returncode() != 0
  error(font_path.stderr().strip())
endif
font_path = font_path.stdout().strip()
font = configure_file(input: font_path, output: 'font.otf', copy: true)

# Once installed it finds them by the way from bindir to datadir, so the prefix can be moved.
data_dir = get_option('datadir') / meson.project_name()
data_from_bin = run_command(
  python,
  '-c',
  'import os, sys; print(os.path.relpath(*sys.argv[1:]))',
  get_option('prefix') / data_dir,
  get_option('prefix') / get_option('bindir'),
  check: true,
).stdout().strip()

headers = include_directories('include')
subdir('src')

link_args = []
link_depends = []
if for_windows
  subdir('tools/packaging/windows')
  cli_sources += windows_resources
endif
if for_browser
  link_depends = meson.project_source_root() / 'src/web/bridge.js'
  link_args = [
    '--js-library=' + link_depends,
    '-O1', # Meson passes no level to a link, and with none emcc takes its debugging runtime
    '-sFORCE_FILESYSTEM=1',
    '-sALLOW_MEMORY_GROWTH=1',
    '-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$autoResumeAudioContext,$dynCall',
    '-sENVIRONMENT=web',
    '-sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall',
    '-sEXPORT_NAME=createScurry',
    '-sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0', # the game needs none, and asking for them all is slow
    '-sINVOKE_RUN=0',
    '-sMODULARIZE=1',
  ]
endif

scurry = executable(
  'scurry',
  cli_sources,
  c_args: strict + [
    '-DSCURRY_VERSION="@0@"'.format(meson.project_version()),
    '-DSCURRY_SITE="@0@"'.format(get_option('site')),
    '-DSCURRY_DATA_FROM_BIN="@0@"'.format(for_windows ? '.' : data_from_bin),
  ],
  dependencies: all_layers + [sdl],
  link_args: link_args,
  link_depends: link_depends,
  install: true,
)

subdir('tools/packaging')
subdir('tests/fuzz')
if cmocka.found()
  subdir('tests')
elif not get_option('tests').disabled()
  # With no test at all, `meson test` would succeed. It prints only names, so the name is the message.
  advice = 'the tests need cmocka; install libcmocka-dev and run `meson setup --reconfigure`, or run tools/test'
  test(advice, python, args: ['-c', 'import sys; sys.exit(sys.argv[1])', advice])
endif

summary({'Font': font_path, 'Tests': cmocka.found()}, bool_yn: true)
