sources += files(
  'file.c',
  'folder.c',
  'json.c',
  'lenient.c',
  'node.c',
  'toml.cpp',
)
