# One static library for each layer. Its folder lists its sources, and what it uses: earlier layers and libraries.
layers = {}
all_layers = []
foreach name : ['base', 'content', 'rig', 'input', 'sim', 'replay', 'link', 'solve', 'store', 'edit', 'mission', 'run', 'view', 'hud', 'menus', 'editor', 'app']
  subdir(name)
  library = static_library(name, sources, c_args: strict, include_directories: headers, dependencies: uses)
  layers += {name: declare_dependency(link_with: library, include_directories: headers, dependencies: uses)}
  all_layers += layers[name]
endforeach
subdir('cli')
