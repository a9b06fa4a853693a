sources = files(
  'actor.c',
  'baseline.c',
  'body.c',
  'combat.c',
  'course.c',
  'enemy.c',
  'harm.c',
  'hazard.c',
  'hero.c',
  'item_behaviour.c',
  'motion.c',
  'physics.c',
  'rush.c',
  'sim.c',
  'state.c',
  'tally.c',
)
uses = [layers['content'], chipmunk]
