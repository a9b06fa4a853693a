cli_sources = files(
  'locate.c',
  'main.c',
  'options.c',
  'run.c',
  'sim.c',
)
