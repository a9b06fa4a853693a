sources = files(
  'app.c',
  'cadence.c',
  'devices.c',
  'file_changes.c',
  'flow.c',
  'frame.c',
  'loop.c',
  'navigate.c',
  'omissions.c',
  'packs.c',
  'picture.c',
  'presses.c',
  'reload.c',
  'report.c',
  'requests.c',
  'resources.c',
  'share.c',
  'soundtrack.c',
  'system.c',
  'window.c',
)
sources += files(host_machine.system() == 'emscripten' ? 'platform_browser.c' : 'platform_desktop.c')
uses = [layers['editor']]
