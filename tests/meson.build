test_environment = environment(
  {
    'HITCALC': hitcalc.full_path(),
    'PYTHONDONTWRITEBYTECODE': '1',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
    'ASAN_OPTIONS': 'exitcode=99',
  },
)

subdir('cli')
