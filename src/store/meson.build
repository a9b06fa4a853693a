sources = files(
  'document.c',
  'ledger.c',
  'profile.c',
  'runs.c',
  'settings.c',
  'store.c',
)
uses = [layers['base']]
