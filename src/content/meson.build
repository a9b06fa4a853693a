sources = files(
  'chunk.c',
  'content.c',
  'enemy.c',
  'items.c',
  'level.c',
  'map.c',
  'modes.c',
  'moves.c',
  'script.c',
  'sources.c',
  'tuning.c',
)
uses = [layers['base']]
