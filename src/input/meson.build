sources = files(
  'bindings.c',
  'buttons.c',
  'circle.c',
  'input.c',
  'names.c',
  'path.c',
  'pointers.c',
  'stick.c',
  'stroke.c',
  'stroke_text.c',
  'templates.c',
  'tuning.c',
)
uses = [layers['base']]
