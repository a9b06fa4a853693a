sources = files(
  'apart.c',
  'change.c',
  'document.c',
  'history.c',
  'ledger.c',
  'note.c',
  'own_files.c',
  'profile.c',
  'purse.c',
  'runs.c',
  'settings.c',
  'store.c',
)
uses = [layers['base']]
