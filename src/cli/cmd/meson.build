sources += files(
  'check.c',
  'completion.c',
  'diff.c',
  'explain.c',
  'list.c',
  'odds.c',
  'plot.c',
  'rules.c',
  'run.c',
  'solve.c',
)
