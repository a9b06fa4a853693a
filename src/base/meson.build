sources = files(
  'bundle.c',
  'calendar.c',
  'command.c',
  'diag.c',
  'encoding.c',
  'field.c',
  'field_value.c',
  'file.c',
  'file_path.c',
  'file_write.c',
  'hash.c',
  'ini.c',
  'ini_lay.c',
  'ini_value.c',
  'mem.c',
  'mount.c',
  'name.c',
  'number.c',
  'pack.c',
  'pack_about.c',
  'pack_entries.c',
  'pack_files.c',
  'pack_places.c',
  'pack_zip.c',
  'res.c',
  'res_ini.c',
  'text.c',
  'writing.c',
)
uses = [libm, utf8proc, libzip]
if for_windows
  sources += files('os/disk_windows.c', 'os/disk_windows_write.c', 'os/fonts_windows.c', 'os/process_windows.c', 'os/wide.c')
  # The stack is as large as on Linux.
  uses += declare_dependency(link_args: ['-lwinmm', '-Wl,--wrap=__mingw_vfprintf,--undefined=__wrap___mingw_vfprintf,--stack=8388608'])
else
  sources += files('os/disk_posix.c', 'os/process_posix.c')
endif
if not for_windows and not for_browser
  sources += files('os/fonts_fontconfig.c')
  uses += dependency('fontconfig', include_type: 'system')
endif
