# SDL2, SDL2_ttf, libvorbis and libzip, for browsers or for Windows. tools/lib/cross.sh unpacks their sources
# beside a copy of this.
project('scurry-libraries', 'c', default_options: ['c_std=gnu99', 'warning_level=0', 'optimization=s'])
add_project_arguments('-w', '-DNDEBUG', language: 'c')

sdl_folders = '''
  . atomic audio audio/disk audio/dummy cpuinfo events file haptic hidapi joystick libm render render/software sensor
  stdlib thread timer video video/yuv2rgb
'''.split()
if host_machine.system() == 'windows'
  sdl_folders += '''
    audio/directsound audio/wasapi core/windows filesystem/windows joystick/windows loadso/windows render/direct3d11
    thread/windows timer/windows video/dummy video/windows
  '''.split()
  sdl_files = ['libsdl2/src/thread/generic/SDL_syscond.c']
  # The first leaves out the table by which a DLL could take the place of the SDL that is linked in.
  sdl_flags = ['-DSDL_dynapi_h_', '-DSDL_DISABLE_IMMINTRIN_H', '-include', 'emmintrin.h']
  sdl_links = ['-limm32', '-lsetupapi', '-lversion', '-lwinmm']
  zip_unwanted = 'stdio|unix|ansi'
  alloca_header = 'malloc.h'
  options = ['optimization=1']
else
  sdl_folders += '''
    audio/emscripten filesystem/emscripten joystick/emscripten loadso/dlopen locale locale/emscripten misc misc/emscripten
    power power/emscripten render/opengles2 sensor/dummy thread/generic timer/unix video/emscripten
  '''.split()
  sdl_files = []
  sdl_flags = []
  sdl_links = []
  zip_unwanted = 'win32|named'
  alloca_header = 'alloca.h'
  options = []
endif
freetype_files = '''
  base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftstroke base/ftsystem cff/cff
  gzip/ftgzip psaux/psaux pshinter/pshinter psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype
'''.split()
vorbis_files = '''
  bitrate block codebook envelope floor0 floor1 info lookup lpc lsp mapping0 mdct psy registry res0 sharedbook smallft
  synthesis vorbisfile window
'''.split()

patterns = {'sdl2': sdl_files, 'SDL2_ttf': ['libsdl2-ttf/SDL_ttf.c']}
patterns += {'ogg': ['libogg/src/*.c'], 'vorbisfile': []}
patterns += {
  'libzip': ['$(ls libzip/lib/*.c | grep -Ev "winzip|crypto|bzip2|xz|uwp|mkstemp|@0@")'.format(zip_unwanted)],
}
# FreeType carries the part of zlib that unpacks. It is built once, here, and FreeType takes it for the system's.
foreach name : ['adler32', 'crc32', 'inffast', 'inflate', 'inftrees', 'zutil']
  patterns += {'libzip': patterns['libzip'] + ['freetype/src/gzip' / name + '.c']}
endforeach
foreach name : vorbis_files
  patterns += {'vorbisfile': patterns['vorbisfile'] + ['libvorbis/lib' / name + '.c']}
endforeach
foreach folder : sdl_folders
  patterns += {'sdl2': patterns['sdl2'] + ['libsdl2/src' / folder / '*.c']}
endforeach
foreach name : freetype_files
  patterns += {'SDL2_ttf': patterns['SDL2_ttf'] + ['freetype/src' / name + '.c']}
endforeach

libraries = {
  'sdl2': {'headers': 'libsdl2/include', 'inner': [], 'flags': sdl_flags, 'links': sdl_links},
  'SDL2_ttf': {
    'headers': 'libsdl2-ttf',
    'inner': ['freetype/include', 'freetype/src/gzip'],
    'flags': ['-DFT2_BUILD_LIBRARY', '-DFT_CONFIG_OPTION_SYSTEM_ZLIB', '-DFT_CONFIG_MODULES_H="freetype_modules.h"'],
  },
  'libzip': {
    'headers': 'libzip/lib',
    'inner': ['freetype/src/gzip'],
    'flags': ['-DHAVE_CONFIG_H', '-Dft_memcpy=memcpy', '-Dft_memcmp=memcmp', '-Dft_memset=memset'],
  },
  'ogg': {'headers': 'libogg/include', 'inner': [], 'flags': []},
  'vorbisfile': {'headers': 'libvorbis/include', 'inner': ['libogg/include'], 'flags': ['-include', alloca_header]},
}

public_flags = []
foreach name, parts : libraries
  public_flags += '-I' + meson.current_source_dir() / parts['headers']
endforeach

# The game's build finds each by the pkg-config file that meson writes to meson-uninstalled/.
foreach name, parts : libraries
  sources = run_command('sh', '-c', 'echo ' + ' '.join(patterns[name]), check: true).stdout().split()
  library = static_library(
    name,
    sources,
    c_args: parts['flags'],
    include_directories: ['libsdl2/include', parts['headers']] + parts['inner'],
    override_options: options,
  )
  import('pkgconfig').generate(library, version: '2.0.18', extra_cflags: public_flags, libraries: parts.get('links', []))
endforeach
