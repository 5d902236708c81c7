python = find_program('python3')

cli_tests = run_command('sh', '-c', 'ls test_*.py | sed "s/^test_//; s/.py$//"', check: true).stdout().split()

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
