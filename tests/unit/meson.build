foreach name : ['numbers', 'sheets', 'configs', 'tables', 'hits']
  program = executable(
    'test_' + name,
    'test_@0@.c'.format(name),
    dependencies: [hitcalc_library, cmocka],
  )
  test(name, program, env: test_environment, suite: 'unit', timeout: 300)
endforeach
