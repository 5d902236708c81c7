unit_tests = [
  'apoli',
  'configs',
  'dragonminez',
  'hits',
  'locational',
  'numbers',
  'openbor',
  'overhauled',
  'sheets',
  'tables',
  'vanilla',
]

formula = static_library('formula', 'formula.c', dependencies: [hitcalc_library, cmocka])

foreach name : unit_tests
  program = executable(
    'test_' + name,
    'test_@0@.c'.format(name),
    link_with: formula,
    dependencies: [hitcalc_library, cmocka],
  )
  test(name, program, env: test_environment, workdir: meson.project_source_root(), suite: 'unit', timeout: 300)
endforeach
