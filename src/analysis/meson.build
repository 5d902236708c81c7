sources += files(
  'causes.c',
  'changes.c',
  'compared_outcomes.c',
  'comparison.c',
  'expectation.c',
  'goal.c',
  'sides.c',
)
