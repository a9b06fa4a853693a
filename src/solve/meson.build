sources = files(
  'advice.c',
  'autopilot.c',
  'barrier.c',
  'fighter.c',
  'graph.c',
  'notice.c',
  'prove.c',
  'reach.c',
  'review.c',
  'route.c',
  'search.c',
  'table.c',
)
uses = [layers['sim']]
