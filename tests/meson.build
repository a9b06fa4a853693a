configure_file(input: 'support/fonts.conf.in', output: 'fonts.conf', configuration: {'BUILD': meson.current_build_dir()})

test_env = {
  'SCURRY': scurry.full_path(),
  'SCURRY_SOURCE': meson.project_source_root(),
  'SCURRY_BUILD': meson.project_build_root(),
  'PYTHONPATH': meson.current_source_dir() / 'support',
  'PYTHONDONTWRITEBYTECODE': '1',
  'FONTCONFIG_FILE': meson.current_build_dir() / 'fonts.conf',
}

spied = ['glyphs_draw', 'ui_icon', 'ui_logo', 'ui_paragraph', 'ui_piece']
spied += ['image_from_pixels', 'image_half', 'image_of_file', 'image_packed', 'image_target']
spy = declare_dependency(
  link_with: static_library('spy', 'support/spy.c', include_directories: '../src', dependencies: all_layers),
  link_args: '-Wl,--wrap=' + ',--wrap='.join(spied),
)

support = declare_dependency(
  link_with: static_library('support', 'support/support.c', 'support/trial.c', dependencies: [cmocka, layers['sim']]),
  include_directories: include_directories('support', '../src'),
  dependencies: [cmocka, spy] + all_layers,
)

if for_windows
  subdir('windows')
  subdir_done()
endif

# These play or prove all that is shipped, or play for minutes. Others cover the same code briefly, so CI spares the
# sanitizers them.
long = ['app/prompts', 'cli/check', 'cli/pace', 'cli/proofs', 'solve/autopilot', 'solve/rescue']
long += ['app/devices', 'app/ghosts', 'app/menus', 'app/pages', 'app/practice', 'app/result', 'app/runs', 'app/shop']
long += ['link/command', 'rig/commands', 'rig/riding', 'solve/solver', 'tiled/extension', 'window/play']

# FOLDER/NAME stands for the cmocka program FOLDER/test_NAME.c.
foreach name : [
  'app/prompts',
  'view/ui',
  'app/cadence',
  'rig/player',
  'rig/actors',
  'rig/riding',
  'rig/sheets',
  'rig/wares',
  'edit/keeping',
  'edit/sketch',
  'input/buttons',
  'input/pointers',
  'input/stroke',
  'link/link',
  'mission/mission',
  'replay/replay',
  'scene/camera',
  'scene/contour',
  'scene/effects',
  'scene/picture',
  'base/text',
  'sim/combat',
  'sim/guard',
  'sim/boss',
  'sim/mashing',
  'sim/corrections',
  'sim/course',
  'sim/feats',
  'sim/growth',
  'sim/hills',
  'sim/rides',
  'sim/running',
  'sim/rush',
  'sim/snapshot',
  'sim/solids',
  'solve/autopilot',
  'solve/player',
  'solve/rescue',
  'solve/shortcuts',
  'solve/solver',
  'store/bests',
  'store/notes',
  'store/purse',
  'store/store',
  'view/backdrop',
  'view/pixels',
]
  source = fs.parent(name) / 'test_' + fs.name(name) + '.c'
  program = executable(name.underscorify(), source, dependencies: support)
  test(name, program, env: test_env, suite: [fs.parent(name)] + (name in long ? ['long'] : []), timeout: 600)
endforeach

# And here for the unittest module FOLDER/test_NAME.py, which runs the real binary.
foreach name : [
  'cli/assets',
  'cli/bosses',
  'cli/check',
  'cli/edit',
  'cli/files',
  'cli/level_rules',
  'cli/pace',
  'cli/pack_files',
  'cli/packs',
  'cli/proofs',
  'cli/unread',
  'cli/words',
  'input/gesture',
  'link/command',
  'rig/commands',
  'tiled/export',
  'tiled/extension',
  'app/command',
  'mission/check',
  'replay/command',
  'window/desktop',
  'window/play',
  'project/glyphs',
  'project/install',
  'project/layers',
  'project/tutorial',
]
  source = files(fs.parent(name) / 'test_' + fs.name(name) + '.py')
  test(name, python, args: source, env: test_env, depends: scurry, suite: [fs.parent(name)] + (name in long ? ['long'] : []), timeout: 900)
endforeach

# This one takes the place of the system calls of a save, which needs a linker that can wrap them.
if cc.has_link_argument('-Wl,--wrap=open64') and cc.has_function('open64')
  durability = executable(
    'store_durability',
    'store/test_durability.c',
    dependencies: support,
    link_args: '-Wl,--wrap=open64,--wrap=write,--wrap=fsync,--wrap=close,--wrap=rename',
  )
  test('store/durability', durability, env: test_env, suite: 'store', timeout: 600)
endif

# These drive the whole game on SDL's dummy display.
driver = static_library('driver', 'app/driver.c', dependencies: support)
foreach name : ['challenges', 'devices', 'drawing', 'ghosts', 'interruptions', 'journey', 'laying', 'layout', 'loop', 'menus', 'omissions', 'own_levels', 'pages', 'practice', 'result', 'runs', 'shelf', 'shop', 'system', 'upright', 'workshop']
  program = executable('app_' + name, 'app' / 'test_' + name + '.c', dependencies: support, link_with: driver)
  test('app/' + name, program, env: test_env, suite: ['app'] + (('app/' + name) in long ? ['long'] : []), timeout: 600)
endforeach
foreach name : ['game', 'mix', 'parts', 'tunes']
  program = executable('audio_' + name, 'audio' / 'test_' + name + '.c', dependencies: support, link_with: driver)
  test('audio/' + name, program, env: test_env, suite: 'audio', timeout: 600)
endforeach
# Once for each painter. The GPU's is skipped where there is no OpenGL.
canvas_test = executable('view_canvas', 'view/test_canvas.c', dependencies: support)
test('view/canvas', canvas_test, suite: 'view', timeout: 600)
# Graphics drivers keep memory until the process ends.
test('view/canvas_gpu', canvas_test, args: 'gpu', env: {'ASAN_OPTIONS': 'detect_leaks=0'}, suite: 'view', timeout: 600)
