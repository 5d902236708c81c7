sources += files(
  'check.c',
  'completion.c',
  'diff.c',
  'explain.c',
  'list.c',
  'matrix.c',
  'odds.c',
  'plot.c',
  'rank.c',
  'rules.c',
  'run.c',
  'solve.c',
)
