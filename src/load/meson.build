sources += files(
  'configs.c',
  'roster_bases.c',
  'roster_read.c',
  'setup.c',
  'system_choice.c',
)
