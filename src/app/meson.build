sources = files(
  'app.c',
  'devices.c',
  'flow.c',
  'frame.c',
  'loop.c',
  'notice.c',
  'practice.c',
  'presses.c',
  'reload.c',
  'run.c',
  'running.c',
  'viewer.c',
  'watch.c',
  'window.c',
  'pages/plain.c',
)
sources += files(host_machine.system() == 'emscripten' ? 'platform_browser.c' : 'platform_desktop.c')
uses = [layers['input'], layers['mission'], layers['replay'], layers['store'], layers['view']]
