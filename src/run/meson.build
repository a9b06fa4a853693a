sources = files('run.c')
uses = [layers['mission'], layers['replay'], layers['solve']]
