sources = files(
  'choice_page.c',
  'easel.c',
  'exhibit.c',
  'form_page.c',
  'gallery.c',
  'level_page.c',
  'picker_page.c',
  'send_page.c',
  'setting.c',
  'text_page.c',
  'tryout_page.c',
  'work_page.c',
  'workshop_page.c',
)
uses = [layers['menus'], layers['edit']]
