sources = files(
  'canvas/cpu.c',
  'canvas/draw.c',
  'canvas/gpu.c',
  'canvas/image.c',
  'canvas/png.c',
  'canvas/resize.c',
  'canvas/runs.c',
  'canvas/span.c',
  'canvas/window.c',
  'scene/camera.c',
  'scene/contour.c',
  'scene/scene.c',
  'scene/sight.c',
  'ui/font.c',
  'ui/hint.c',
  'ui/raster.c',
  'ui/stamp.c',
  'ui/text.c',
  'ui/ui.c',
  'ui/widgets.c',
)
# Others' code is built without our warnings.
stb_library = static_library(
  'stb',
  'canvas/stb.c',
  include_directories: headers,
  dependencies: stb,
  override_options: ['warning_level=0'],
)
uses = [layers['sim'], layers.get('rig', []), sdl, sdl_ttf, sdl_mixer, stb, declare_dependency(link_with: stb_library)]
