sources += files(
  'armor.c',
  'debuffs.c',
  'fields.c',
  'flow.c',
  'healing.c',
  'load.c',
  'parts.c',
  'probes.c',
  'routes.c',
  'system.c',
)
