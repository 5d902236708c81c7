sources += files(
  'disk_tree.c',
  'file.c',
  'file_tree.c',
  'json.c',
  'lenient.c',
  'node.c',
  'toml.cpp',
)
