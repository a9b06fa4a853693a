sources = files(
  'counters.c',
  'load.c',
  'record.c',
  'slate.c',
)
uses = [layers['sim'], layers['store']]
