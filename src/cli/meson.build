cli_sources = files(
  'locate.c',
  'main.c',
  'options.c',
  'replay.c',
  'run.c',
  'sim.c',
)
