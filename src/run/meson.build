sources = files('arrows.c', 'coach.c', 'journey.c', 'lessons.c', 'rerun.c', 'run.c', 'shelving.c')
uses = [layers['mission'], layers['link'], layers['solve']]
