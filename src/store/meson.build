sources = files(
  'document.c',
  'ledger.c',
  'note.c',
  'profile.c',
  'runs.c',
  'settings.c',
  'store.c',
)
uses = [layers['base']]
