sources += files(
  'completion.c',
  'help.c',
  'option_table.c',
  'options.c',
  'overwriting.c',
  'session.c',
)

subdir('cmd')
