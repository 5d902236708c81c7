sources += files(
  'alignment.c',
  'formats.c',
  'json_sink.c',
  'markdown_sink.c',
  'memory_sheet.c',
  'memory_table.c',
  'output.c',
  'row.c',
  'sheet.c',
  'sink.c',
  'table_sink.c',
  'totals.c',
)

subdir('csv')
subdir('workbook')
