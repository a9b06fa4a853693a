cli_sources = files(
  'gesture.c',
  'locate.c',
  'main.c',
  'options.c',
  'play.c',
  'replay.c',
  'run.c',
  'sim.c',
)
