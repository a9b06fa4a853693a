sources = files(
  'easel.c',
)
uses = [layers['menus'], layers['edit']]
