#include "data/unread_files.h"

#include "support/macros.h"

const struct unread_kind unread_kinds[] = {
	{"CraftTweaker", "scripts/**/*.zs",
         "GlobalAttribute|\\.(attackDamage|armorProtection|armorToughness)\\s*=[^="
         "]",
         "item stats", PARTLY_IMPORTED},
	{"CraftTweaker", "scripts/**/*.zs",
         "Living(Hurt|Damage)|onEntityLivingAttacked|(getAttribute|getEntityAttr"
         "ibute)\\s*\\(.*(armor|health|damage)",
         "damage or mob stats, by script", NOT_IMPORTED},
	{"KubeJS", "kubejs/startup_scripts/**/*.js",
         "\\.(attackDamage|attackSpeed|armorProtection|armorToughness|armorKnockb"
         "ackResistance)\\s*=[^=]",
         "item stats", PARTLY_IMPORTED},
	{"KubeJS",
         "kubejs/startup_scripts/**/*.js|"
         "kubejs/server_scripts/**/*.js",
         "EntityEvents\\.(hurt|beforeHurt)|entity\\.hurt['\"]|Living(Hurt|Damage|In"
         "comingDamage)Event|ItemAttributeModifierEvent|EntityJSEvents\\.attribut"
         "es|(armor|tool)TierRegistry|attackDamageBaseline|(modifyAttribute|setA"
         "ttributeBaseValue|addAttribute)\\s*\\(.*(armor|health|attack)",
         "damage, item or mob stats, by script", NOT_IMPORTED},
	{"GroovyScript", "groovy/**/*.groovy", "Living(Hurt|Damage)Event|SharedMonsterAttributes",
         "damage or mob stats, by script", NOT_IMPORTED},
	{"In Control", "config/incontrol/spawn.json",
         "\"((health|damage|armor|armortoughness|knockback|knockbackresistance)(s"
         "et|multiply|add)|armor(helmet|chest|legs|boots)|helditem|potion|nbt)\"",
         "mob stats and gear", PARTLY_IMPORTED},
	{"In Control",
         "config/incontrol/special.json|"
         "config/incontrol/summonaid.json",
         "\"((health|damage|armor)(set|multiply|add)|armor(helmet|chest|legs|boot"
         "s)|helditem|potion|nbt)\"",
         "mob stats and gear", NOT_IMPORTED},
	{"Material Changer", "config/materialchanger.cfg", "^[ \\t]*(ARMOR|ATTACK)_\\w+\\s*;",
         "item stats", PARTLY_IMPORTED},
	{"AttributeFix",
         "config/attributefix.json|"
         "config/attributefix-common.toml|"
         "config/attributefix.cfg|"
         "config/attributefix/minecraft/generic.armor*.json|"
         "config/attributefix/minecraft/generic.max_health.json|"
         "config/attributefix/minecraft/generic.attack_damage.json",
         "", "limits of armor, toughness, health and damage", IMPORTED},
	{"Material Tweaker", "config/materialtweaker/*attributes.cfg", "^[ \\t]*[^/\\s].*,\\s*\\d",
         "item stats, by material", NOT_IMPORTED},
	{"Custom Item Attributes", "config/custom_item_attributes.json5", "", "item stats",
         NOT_IMPORTED},
	{"Attribute Modifier", "config/**/attributeModifiers.json", "", "item stats", NOT_IMPORTED},
	{"Mobifier", "config/mobifier.json",
         "(max_health|attack_damage|armor|armor_toughness)\"\\s*:\\s*\"(?!\\*1(\\.0)?\""
         ")",
         "mob stats", NOT_IMPORTED},
	{"Thicc Entities", "config/thiccentities.cfg",
         "D:(armor|toughness)=(?!0(\\.0)?\\s*$)|D:(damage|health)=(?!1(\\.0)?\\s*$)", "mob stats",
         NOT_IMPORTED},
	{"Variable Mob Height", "config/vmh/**/*.json", "", "mob size, health and damage",
         NOT_IMPORTED},
	{"Scaling Health",
         "config/scalinghealth/main.cfg|"
         "config/scalinghealth-common.toml|"
         "**/data/*/sh_mechanics/**/*.json",
         "", "player and mob health, mob damage", NOT_IMPORTED},
	{"Improved Mobs",
         "config/improvedmobs/common.toml|"
         "config/improvedmobs/common.json|"
         "config/improvedmobs/main.cfg",
         "", "mob stats and gear over time", NOT_IMPORTED},
	{"Auto Leveling",
         "config/autoleveling-common.toml|"
         "**/data/*/leveling_settings/**/*.json",
         "", "mob stats by level", NOT_IMPORTED},
	{"Majrusz's Progressive Difficulty", "config/majruszsdifficulty.json", "",
         "mob stats by game stage", NOT_IMPORTED},
	{"Champions",
         "config/champions.cfg|"
         "config/champions/ranks.json|"
         "*configs/champions-ranks.toml",
         "", "elite mobs", NOT_IMPORTED},
	{"Infernal Mobs", "config/infernalmobs.cfg", "", "elite mobs", NOT_IMPORTED},
	{"Apotheosis",
         "config/apotheosis/adventure.cfg|"
         "config/apotheosis/deadly.cfg|"
         "**/data/*/affixes/**/*.json",
         "", "item affixes, elite mobs", NOT_IMPORTED},
	{"Apothic Attributes",
         "config/attributeslib.cfg|"
         "config/apotheosis/apothic_attributes.cfg",
         "", "armor and protection formulas", NOT_IMPORTED},
	{"Armor Damage Scaling", "config/armordamagescale.json", "", "armor formula", NOT_IMPORTED},
	{"Distinct Damage Descriptions", "config/distinctdamagedescriptions.cfg", "",
         "damage types, resistances", NOT_IMPORTED},
	{"Shrug It Off", "config/shrugitoff.cfg", "", "chance to ignore a hit", NOT_IMPORTED},
	{"Better Hurt Timer", "config/betterhurttimer.cfg", "", "invulnerability frames",
         NOT_IMPORTED},
	{"Potion Core", "config/potioncore.cfg", "", "Strength, Weakness and Resistance",
         NOT_IMPORTED},
	{"Better Combat", "config/bettercombat/server.json5", "",
         "swing timing, dual wielding, sweeps", NOT_IMPORTED},
	{"Better Combat", "**/data/*/weapon_attributes/**/*.json", "", "damage of each swing",
         NOT_IMPORTED},
	{"Better Combat 1.12",
         "config/bettercombat.cfg|"
         "config/bettercombatmod.cfg",
         "", "critical hits, off-hand damage", NOT_IMPORTED},
	{"Epic Fight",
         "config/epicfight-common.toml|"
         "**/data/*/capabilities/weapons/**/*.json|"
         "**/data/*/capabilities/armors/**/*.json|"
         "**/data/*/epicfight_mobpatch/**/*.json",
         "", "weapon and mob damage, armor negation", NOT_IMPORTED},
	{"Quality Tools",
         "config/qualitytools/**/*.json|"
         "config/quality_equipment.toml",
         "generic\\.(armor|attack|max_?health)", "random item bonuses", NOT_IMPORTED},
	{"Set Bonus",
         "config/setbonus/*.cfg|"
         "config/setbonus.cfg",
         "^[ \\t]*[^#\\s].*generic\\.(armor|attack|maxHealth)", "bonuses of armor sets",
         NOT_IMPORTED},
	{"Armor Set Bonuses", "config/armorsets/*.json",
         "armor\"|toughness|attack_damage|max_health|resistance|strength", "bonuses of armor sets",
         NOT_IMPORTED},
	{"Pufferfish's Skills",
         "config/puffish_skills/**/*.json|"
         "**/data/*/puffish_skills/**/*.json",
         "\"attribute\"\\s*:\\s*\"[^\"]*(armor|attack|max_health|damage|resistance)",
         "player stats", NOT_IMPORTED},
	{"Project MMO",
         "*config*/pmmo-Perks.toml|"
         "config/pmmo-common.toml|"
         "config/pmmo.cfg",
         "", "player stats", NOT_IMPORTED},
	{"gun mods",
         "tacz/**/data/guns/*.json|"
         "config/tacz/**/guns/data/*.json|"
         "**/data/*/guns/*.json",
         "\"damage\"", "gun damage", NOT_IMPORTED},
	{"Scape and Run: Parasites",
         "config/srparasites/SRParasites*.cfg|"
         "config/SRParasites.cfg",
         "(Health|Damage|Armor) Multiplier", "its mobs", NOT_IMPORTED},
	{"Lycanites Mobs", "config/lycanitesmobs/creatures/*.json", "\"(health|damage)\"",
         "its mobs", NOT_IMPORTED},
	{"Spartan Weaponry",
         "config/spartanweaponry.cfg|"
         "config/spartanweaponry-common.toml",
         "", "its weapons", NOT_IMPORTED},
	{"First Aid",
         "**/data/*/firstaid/damage_distributions/*.json|"
         "**/data/*/firstaid/debuffs/*.json",
         "", "routes and debuffs", NOT_IMPORTED},
	{"data pack",
         "**/data/*/damage_type/**/*.json|"
         "**/data/*/tags/damage_type/**/*.json",
         "", "damage types and their tags", NOT_IMPORTED},
	{"data pack", "**/data/*/enchantment/*.json",
         "\"minecraft:(damage|damage_protection|armor_effectiveness|attributes)\"", "enchantments",
         NOT_IMPORTED},
	{"data pack", "**/data/*/function*/**/*.mcfunction",
         "\\battribute\\s+\\S+\\s+\\S*(armor|max_health|attack_damage)\\S*\\s+(base\\s+s"
         "et|modifier\\s+add)",
         "player and mob stats", NOT_IMPORTED},
	{"Origins",
         "config/origins_server.json|"
         "**/data/*/global_powers/**/*.json",
         "", "who holds which powers", NOT_IMPORTED},
	{"other",
         "config/**/*.cfg|"
         "config/**/*.toml|"
         "config/**/*.json|"
         "config/**/*.json5|"
         "defaultconfigs/**/*.toml",
         "^(?![^=\\n]*(fall|machine|tool|anvil|render|ship|collision))[^#\\n=]*(at"
         "tack[ _]?(damage|strength)|max[ _]?health|toughness|(damage|health|arm"
         "or)[ _]?multiplier|armor[ _]?(value|points))[\\w ]*\"?\\s*[=:]\\s*-?\\d",
         "a mod's own mobs or gear", NOT_IMPORTED},
};

const size_t unread_kind_count = COUNT_OF(unread_kinds);
