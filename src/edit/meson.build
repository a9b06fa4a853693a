sources = files(
  'appraisal.c',
  'audit.c',
  'draft.c',
  'draft_keys.c',
  'lineup.c',
  'lineup_signs.c',
  'run_up.c',
  'sketch.c',
  'sketch_stroke.c',
  'sketch_text.c',
  'work_making.c',
  'work_names.c',
  'work_reading.c',
  'work_saving.c',
  'work_taking.c',
  'workshop.c',
)
uses = [layers['solve'], layers['store']]
