sources = files(
  'atlas.c',
  'clip.c',
  'keyframes.c',
  'pose.c',
  'reader.c',
  'rig.c',
  'skeleton.c',
  'timeline.c',
)
uses = [layers['base'], jansson, libm]
