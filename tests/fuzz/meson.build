fuzz_targets = [
  'archive',
  'config',
  'forge_cfg',
  'items',
  'model',
  'number',
  'range',
  'script',
  'sheet',
  'workbook',
]

# With -Dfuzz=true these are libFuzzer programs. Otherwise each replays its kept inputs as a test.
foreach name : fuzz_targets
  if get_option('fuzz')
    executable(name, name + '.c', dependencies: hitcalc_library, link_args: '-fsanitize=fuzzer')
  else
    test(
      'replay-' + name,
      executable(name, name + '.c', 'replay.c', dependencies: hitcalc_library),
      args: meson.current_source_dir() / 'corpus' / name,
      env: test_environment,
      suite: 'unit',
    )
  endif
endforeach
