sources = files(
  'easel.c',
  'tryout_page.c',
  'workshop_page.c',
)
uses = [layers['menus'], layers['edit']]
