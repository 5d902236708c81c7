sources += files(
  'damage_types.c',
  'dragonminez.c',
  'equipment.c',
  'mobs.c',
)
