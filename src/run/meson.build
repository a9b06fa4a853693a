sources = files('coach.c', 'run.c')
uses = [layers['mission'], layers['replay'], layers['solve']]
