sources += files(
  'csv_sink.c',
  'fast_write.c',
  'header.c',
  'lines.c',
  'mark_evidence.c',
  'plain_lines.c',
  'plain_spelling.c',
  'reader.c',
  'records.c',
  'rows.c',
)
