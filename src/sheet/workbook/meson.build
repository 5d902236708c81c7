sources += files(
  'book.c',
  'cell_values.c',
  'ods.c',
  'reader.c',
  'tab_choice.c',
  'writer.c',
  'xlsx.c',
  'xlsx_index.c',
  'xml_part.c',
)
