failing_malloc = shared_module('failing_malloc', 'cli/failing_malloc.c')

test_environment = environment(
  {
    'HITCALC': hitcalc.full_path(),
    'FAILING_MALLOC': failing_malloc.full_path(),
    'PYTHONDONTWRITEBYTECODE': '1',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
    'ASAN_OPTIONS': 'exitcode=99',
  },
)

subdir('unit')
subdir('fuzz')
subdir('cli')
