sources += files(
  'damage_types.c',
  'dragonminez.c',
  'dragonminez_tables.c',
  'equipment.c',
  'minecraft_ids.c',
  'mob_moves.c',
  'mobs.c',
  'unread_files.c',
)
