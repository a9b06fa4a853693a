# What `meson install` puts beside the executable.
asset_sources = run_command(python, files('sources.py'), res, check: true).stdout().strip().split('\n')
install_subdir(res, install_dir: data_dir, exclude_files: asset_sources)
install_data(font, install_dir: data_dir)
if fs.name(font_path).startswith('LeagueSpartan')
  install_data('font-licence.txt', install_dir: data_dir)
endif
install_data(meson.project_source_root() / 'LICENSE', install_dir: data_dir)
