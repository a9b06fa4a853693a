sources = files(
  'autopilot.c',
  'fighter.c',
  'graph.c',
  'prove.c',
  'reach.c',
  'review.c',
  'search.c',
  'table.c',
)
uses = [layers['sim']]
