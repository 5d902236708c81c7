sources += files(
  'assignment.c',
  'column_review.c',
  'columns.c',
  'evaluator.c',
  'fast_csv.c',
  'fight_log.c',
  'input_open.c',
  'input_read.c',
  'layout.c',
  'layout_write.c',
  'ordered_output.c',
  'stream.c',
)
