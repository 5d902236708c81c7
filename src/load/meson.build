sources += files(
  'configs.c',
  'item_sheets.c',
  'pack_root.c',
  'roster_bases.c',
  'roster_read.c',
  'setup.c',
  'sources.c',
  'system_choice.c',
  'unread_files.c',
)

subdir('import')
