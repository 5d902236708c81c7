sources += files(
  'armor.c',
  'bands.c',
  'debuffs.c',
  'fields.c',
  'flow.c',
  'healing.c',
  'load.c',
  'parts.c',
  'probes.c',
  'routes.c',
  'shuffle.c',
  'system.c',
)
