sources += files(
  'arena.c',
  'diag.c',
  'memory.c',
  'text.c',
)
