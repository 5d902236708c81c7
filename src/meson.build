sources = []
subdir('support')
subdir('sheet')
subdir('config')
subdir('data')
subdir('engine')
subdir('systems')
subdir('load')
subdir('batch')
subdir('analysis')
subdir('report')
subdir('cli')

source_root = include_directories('.')
library = static_library(
  'hitcalc',
  sources,
  c_args: type_warnings,
  include_directories: source_root,
  dependencies: dependencies,
)
hitcalc_library = declare_dependency(
  link_with: library,
  include_directories: source_root,
  dependencies: dependencies,
)
main_source = files('main.c')
