sources += files(
  'archive.c',
  'archive_tree.c',
  'disk_tree.c',
  'file.c',
  'file_tree.c',
  'git_objects.c',
  'git_tree.c',
  'json.c',
  'lenient.c',
  'node.c',
  'toml.cpp',
  'utf8.c',
)
