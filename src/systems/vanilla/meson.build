sources += files(
  'armor.c',
  'attack.c',
  'built_in.c',
  'fields.c',
  'knockback.c',
  'probes.c',
  'shield.c',
  'system.c',
  'traits.c',
)
