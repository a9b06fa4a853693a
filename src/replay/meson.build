sources = files(
  'decode.c',
  'encode.c',
  'pack.c',
  'playback.c',
  'recorder.c',
  'track.c',
)
uses = [layers['sim']]
