test_env = {
  'SCURRY': scurry.full_path(),
  'SCURRY_SOURCE': meson.project_source_root(),
  'SCURRY_BUILD': meson.project_build_root(),
  'PYTHONPATH': meson.current_source_dir() / 'support',
  'PYTHONDONTWRITEBYTECODE': '1',
}

support = declare_dependency(
  link_with: static_library('support', 'support/support.c', dependencies: [cmocka, layers['sim']]),
  include_directories: include_directories('support', '../src'),
  dependencies: [cmocka] + all_layers,
)

# FOLDER/NAME stands for the cmocka program FOLDER/test_NAME.c.
foreach name : [
]
  source = fs.parent(name) / 'test_' + fs.name(name) + '.c'
  program = executable(name.underscorify(), source, dependencies: support)
  test(name, program, env: test_env, suite: fs.parent(name), timeout: 600)
endforeach

# And here for the unittest module FOLDER/test_NAME.py, which runs the real binary.
foreach name : [
  'project/layers',
]
  source = files(fs.parent(name) / 'test_' + fs.name(name) + '.py')
  test(name, python, args: source, env: test_env, depends: scurry, suite: fs.parent(name), timeout: 900)
endforeach
