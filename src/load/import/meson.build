sources += files(
  'attribute_fix.c',
  'crafttweaker.c',
  'found.c',
  'in_control.c',
  'kubejs.c',
  'material_changer.c',
  'pack.c',
  'roster_sheet.c',
  'summary.c',
  'tokens.c',
)
