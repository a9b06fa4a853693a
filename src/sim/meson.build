sources = files(
  'actor.c',
  'baseline.c',
  'combat.c',
  'course.c',
  'enemy.c',
  'harm.c',
  'hero.c',
  'items.c',
  'motion.c',
  'physics.c',
  'rush.c',
  'sim.c',
  'tally.c',
)
uses = [layers['content'], chipmunk]
