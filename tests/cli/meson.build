python = find_program('python3')

# Each file, and its suite. The sanitizers skip 'release'; ThreadSanitizer runs only 'threads'.
cli_tests = {
  'apoli': 'cli',
  'conformance': 'cli',
  'dragonminez': 'cli',
  'run': 'cli',
  'sheets': 'cli',
  'output': 'cli',
  'minecraft': 'cli',
  'fight': 'cli',
  'diff': 'cli',
  'solve_and_plot': 'cli',
  'docs': 'cli',
  'pin': 'cli',
  'release': 'release',
  'threads': 'threads',
  'openbor': 'cli',
}

foreach name, suite : cli_tests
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
