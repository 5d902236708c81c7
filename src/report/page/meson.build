sources += custom_target(
  'page',
  input: ['page.html', 'page.css', 'page.js'],
  output: 'page.c',
  command: [
    find_program('python3'),
    files('../../../tools/embed.py'),
    'report/page/page.h',
    '@OUTPUT@',
    '@INPUT@',
  ],
)
