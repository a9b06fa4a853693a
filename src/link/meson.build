# One for each release whose gameplay files differ from the last one's, in order. See docs/formats.md.
editions = files('../../editions/1.replay', '../../editions/2.replay')
sources = files(
  'command_coding.c',
  'edition.c',
  'letters.c',
  'link.c',
  'link_body.c',
  'mixer.c',
  'text_coding.c',
) + [custom_target(
  input: editions,
  output: 'edition_files.c',
  command: [python, files('../../tools/packaging/embed_editions.py'), files('edition.h'), '@OUTPUT@', '@INPUT@'],
)]
uses = [layers['replay']]
