cli_sources = files(
  'gesture.c',
  'locate.c',
  'main.c',
  'options.c',
  'play.c',
  'pose.c',
  'replay.c',
  'run.c',
  'sim.c',
)
