sources = files(
  'easel.c',
  'workshop_page.c',
)
uses = [layers['menus'], layers['edit']]
