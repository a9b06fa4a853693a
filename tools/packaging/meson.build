# What `meson install` puts beside the executable.
release = {'VERSION': meson.project_version(), 'DATE': '2026-12-29'}
share = get_option('datadir')
top = meson.project_source_root()

asset_sources = run_command(python, files('sources.py'), res, check: true).stdout().strip().split('\n')
install_subdir(res, install_dir: data_dir, exclude_files: asset_sources)
install_data(font, top / 'LICENSE', install_dir: data_dir)
if fs.name(font_path).startswith('LeagueSpartan')
  install_data('font-licence.txt', install_dir: data_dir)
endif

install_data('scurry.desktop', install_dir: share / 'applications')
install_data(res / 'art/icon.png', rename: 'scurry.png', install_dir: share / 'icons/hicolor/256x256/apps')
install_data(res / 'art/icon.svg', rename: 'scurry.svg', install_dir: share / 'icons/hicolor/scalable/apps')
configure_file(
  input: 'org.scurry.Scurry.metainfo.xml.in',
  output: '@BASENAME@',
  configuration: release,
  install_dir: share / 'metainfo',
)

install_man(configure_file(input: 'scurry.6.in', output: '@BASENAME@', configuration: release))
install_subdir(top / 'docs', strip_directory: true, install_dir: share / 'doc/scurry')
install_subdir(top / 'examples', install_dir: share / 'doc/scurry')
