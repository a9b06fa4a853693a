sources = files('arrows.c', 'coach.c', 'guest.c', 'journey.c', 'lessons.c', 'outcome.c', 'rerun.c', 'run.c', 'shelf.c', 'shelf_names.c', 'shelving.c')
uses = [layers['mission'], layers['link'], layers['solve']]
