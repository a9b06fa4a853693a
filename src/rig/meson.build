sources = files(
  'atlas.c',
  'clip.c',
  'json_pool.c',
  'keyframes.c',
  'pose.c',
  'reader.c',
  'rig.c',
  'sheet.c',
  'sheet_clip.c',
  'skeleton.c',
  'timeline.c',
)
uses = [layers['base'], jansson, libm]
