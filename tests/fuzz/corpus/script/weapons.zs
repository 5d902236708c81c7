<item:mymod:pike>.anyDamage().removeGlobalAttribute(<attribute:minecraft:generic.attack_damage>, [<constant:minecraft:equipmentslot:mainhand>]);
<item:mymod:pike>.anyDamage().addGlobalAttributeModifier(<attribute:minecraft:generic.attack_damage>, "any name", 6.5, AttributeOperation.ADDITION, [<constant:minecraft:equipmentslot:mainhand>]);
