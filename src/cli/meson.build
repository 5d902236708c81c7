sources += files(
  'completion.c',
  'help.c',
  'option_table.c',
  'options.c',
  'session.c',
)

subdir('cmd')
