sources = files(
  'draft.c',
  'draft_keys.c',
)
uses = [layers['solve']]
