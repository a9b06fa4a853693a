sources = files(
  'decode.c',
  'encode.c',
  'playback.c',
  'range_coder.c',
  'recorder.c',
  'track.c',
  'twin.c',
)
uses = [layers['sim']]
