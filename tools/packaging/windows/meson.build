# What Explorer shows of the executable, and what it asks of Windows.
numbers = ','.join(meson.project_version().split('.') + ['0'])
script = configure_file(
  input: 'scurry.rc.in',
  output: '@BASENAME@',
  configuration: {'VERSION': meson.project_version(), 'NUMBERS': numbers},
)
windows_resources = import('windows').compile_resources(
  script,
  depend_files: ['scurry.ico', 'scurry.manifest'],
  include_directories: include_directories('.'),
)
