# SDL2, SDL2_ttf, libvorbis and libzip for WebAssembly. tools/web unpacks their sources beside a copy of this.
project('scurry-wasm-libraries', 'c', default_options: ['c_std=gnu99', 'warning_level=0', 'optimization=s'])
add_project_arguments('-w', '-DNDEBUG', language: 'c')

sdl_folders = '''
  . atomic audio audio/disk audio/dummy audio/emscripten cpuinfo events file filesystem/emscripten haptic hidapi joystick
  joystick/emscripten libm loadso/dlopen locale locale/emscripten misc misc/emscripten power power/emscripten render
  render/opengles2 render/software sensor sensor/dummy stdlib thread thread/generic timer timer/unix video
  video/emscripten video/yuv2rgb
'''.split()
freetype_files = '''
  base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftstroke base/ftsystem cff/cff
  gzip/ftgzip psaux/psaux pshinter/pshinter psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype
'''.split()
vorbis_files = '''
  bitrate block codebook envelope floor0 floor1 info lookup lpc lsp mapping0 mdct psy registry res0 sharedbook smallft
  synthesis vorbisfile window
'''.split()

patterns = {'sdl2': [], 'SDL2_ttf': ['libsdl2-ttf/SDL_ttf.c']}
patterns += {'ogg': ['libogg/src/*.c'], 'vorbisfile': []}
patterns += {
  'libzip': ['$(ls libzip/lib/*.c | grep -Ev "win32|winzip|crypto|bzip2|xz|uwp|mkstemp|named")'],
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
  'sdl2': {'headers': 'libsdl2/include', 'inner': [], 'flags': []},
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
  'vorbisfile': {'headers': 'libvorbis/include', 'inner': ['libogg/include'], 'flags': ['-include', 'alloca.h']},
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
  )
  import('pkgconfig').generate(library, version: '2.0.18', extra_cflags: public_flags)
endforeach
