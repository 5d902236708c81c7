sources += files(
  'arena.c',
  'byte_map.c',
  'byte_source.c',
  'diag.c',
  'escape.c',
  'glob.c',
  'lasting_text.c',
  'memory.c',
  'messages.c',
  'name_map.c',
  'names.c',
  'number_fast_read.c',
  'number_fast_write.c',
  'number_read.c',
  'number_write.c',
  'progress.c',
  'terminal.c',
  'text.c',
  'threads.c',
  'zip.c',
)

# Each of these is written once for each operating system.
foreach name : [
  'converter.c',
  'descriptor.c',
  'destination.c',
  'disk.c',
  'platform.c',
  'process.c',
  'same_file.c',
  'scratch_file.c',
  'standard_streams.c',
  'temporary_file.c',
  'terminal.c',
  'typed_path.c',
]
  sources += files(platform / name)
endforeach

if platform == 'windows'
  sources += files('windows/gnu_library.c', 'windows/win32.c')
  dependencies += cc.find_library('shlwapi')
  resources += import('windows').compile_resources(
    'windows/hitcalc.rc',
    depend_files: 'windows/hitcalc.manifest',
    include_directories: include_directories('windows'),
  )
endif
