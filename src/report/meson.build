sources += files(
  'body_diagram.c',
  'chart.c',
  'chart_script.c',
  'diff_comment.c',
  'gnuplot.c',
  'junit.c',
  'topics.c',
)
