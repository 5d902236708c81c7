sources += files(
  'completion.c',
  'help.c',
  'inquiry.c',
  'option_table.c',
  'options.c',
  'overwriting.c',
  'session.c',
  'workbook_use.c',
)

subdir('cmd')
