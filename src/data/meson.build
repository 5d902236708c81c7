sources += files(
  'damage_types.c',
  'equipment.c',
  'mobs.c',
)
