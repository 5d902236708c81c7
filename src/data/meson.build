sources += files(
  'damage_types.c',
  'dragonminez.c',
  'equipment.c',
  'minecraft_ids.c',
  'mobs.c',
  'unread_files.c',
)
