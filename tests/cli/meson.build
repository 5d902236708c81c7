python = find_program('python3')

cli_tests = [
  'apoli',
  'apoli_packs',
  'archives',
  'browser',
  'conformance',
  'diff',
  'docs',
  'dragonminez',
  'dragonminez_folder',
  'fight',
  'first_aid_cfg',
  'gate',
  'import',
  'items',
  'minecraft',
  'minecraft_attacks',
  'minecraft_configs',
  'odds',
  'openbor',
  'openbor_measured',
  'openbor_moves',
  'output',
  'pin',
  'release',
  'report',
  'run',
  'sheets',
  'solve_and_plot',
  'threads',
  'views',
  'workbooks',
]

# The sanitizers skip the suite 'release', and ThreadSanitizer runs only 'threads'.
foreach name : cli_tests
  suite = {'release': 'release', 'browser': 'release', 'threads': 'threads'}.get(name, 'cli')
  test(
    name,
    python,
    args: ['-m', 'unittest', 'test_' + name],
    workdir: meson.current_source_dir(),
    env: test_environment,
    depends: hitcalc,
    suite: suite,
    timeout: 900,
  )
endforeach
