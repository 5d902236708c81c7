sources += files(
  'aim.c',
  'fields.c',
  'figure.c',
  'geometry.c',
  'locate.c',
  'probes.c',
  'regions.c',
  'system.c',
  'target.c',
)
