sources += files(
  'common.c',
  'registry.c',
)

subdir('apoli')
subdir('dragonminez')
subdir('locational')
subdir('openbor')
subdir('overhauled')
subdir('vanilla')
