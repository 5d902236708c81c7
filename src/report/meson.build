sources += files(
  'body_diagram.c',
  'chart.c',
  'chart_script.c',
  'diff_comment.c',
  'explanation.c',
  'gnuplot.c',
  'junit.c',
  'plot.c',
  'rules_table.c',
  'topics.c',
)
