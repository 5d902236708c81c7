sources += files(
  'alignment.c',
  'output.c',
  'row.c',
  'sink.c',
  'totals.c',
)

subdir('csv')
