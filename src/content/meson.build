sources = files(
  'chunk.c',
  'content.c',
  'enemy_kind.c',
  'grid.c',
  'item_layout.c',
  'item_types.c',
  'level.c',
  'lookup.c',
  'map.c',
  'margins.c',
  'modes.c',
  'moves.c',
  'script.c',
  'sources.c',
  'tuning.c',
  'unread.c',
)
uses = [layers['base']]
