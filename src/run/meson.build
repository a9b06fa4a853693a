sources = files('coach.c', 'rerun.c', 'run.c')
uses = [layers['mission'], layers['replay'], layers['solve']]
