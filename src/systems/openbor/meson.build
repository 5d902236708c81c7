sources += files(
  'system.c',
)
