sources = files(
  'decode.c',
  'encode.c',
  'playback.c',
  'range_coder.c',
  'recorder.c',
  'track.c',
)
uses = [layers['sim']]
