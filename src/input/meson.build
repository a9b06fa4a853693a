sources = files(
  'bindings.c',
  'buttons.c',
  'circle.c',
  'device_common.c',
  'input.c',
  'input_tuning.c',
  'names.c',
  'path.c',
  'pointers.c',
  'stick.c',
  'stroke.c',
  'stroke_text.c',
  'template_file.c',
  'templates.c',
)
uses = [layers['base']]
