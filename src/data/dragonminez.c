#include "data/dragonminez.h"

const char *const scaling_keys[SCALINGS] = {
	"STR_scaling", "SKP_scaling", "STM_scaling",     "DEF_scaling",     "VIT_scaling",
	"PWR_scaling", "ENE_scaling", "DEF_scaling_max", "VIT_scaling_max",
};

const struct character_class stock_classes[STOCK_CLASS_COUNT] = {
	{"berserker", .scaling = {1.7, 0.8, 1.1, 0.18, 3, 0.4, 1.3}},
	{"cleric", .scaling = {0.5, 0.5, 2.6, 0.168, 1.2, 0.8, 3}},
	{"martialartist", .scaling = {0.8, 1.8, 1.3, 0.18, 2.2, 0.6, 1.6}},
	{"paladin", .scaling = {0.8, 1.2, 1.2, 0.336, 2, 0.6, 1.2}},
	{"spiritualist", .scaling = {0.3, 0.5, 0.7, 0.156, 1.4, 1.9, 3.7}},
	{"tank", .scaling = {0.6, 0.7, 1.5, 0.384, 2.5, 0.5, 0.8}},
	{"warrior", .scaling = {1.4, 1, 1.6, 0.24, 1.8, 0.5, 1.5}},
};

const struct fallback stock_fallbacks[STOCK_FALLBACK_COUNT] = {
	{"claymore|great_sword|greatsword", "dragonminez:claymore"},
	{"great_hammer|greathammer|war_hammer|warhammer|maul", "dragonminez:hammer"},
	{"double_axe|doubleaxe|war_axe|waraxe|great_axe|greataxe", "dragonminez:double_axe"},
	{"scythe", "dragonminez:scythe"},
	{"halberd|glaive|pike|lance|naginata", "dragonminez:halberd"},
	{"spear|trident|pitchfork|javelin", "dragonminez:spear"},
	{"battlestaff|staff|quarterstaff|pole", "dragonminez:battlestaff"},
	{"katana|uchigatana|nodachi|tachi", "dragonminez:katana"},
	{"rapier|foil", "dragonminez:rapier"},
	{"dagger|knife|shiv|dirk|kunai|karambit|wakizashi|tanto", "dragonminez:dagger"},
	{"sickle|kama", "dragonminez:sickle"},
	{"soul_knife", "dragonminez:soul_knife"},
	{"claw|katar", "dragonminez:claw"},
	{"wand", "dragonminez:wand"},
	{"mace|hammer|flail", "dragonminez:mace"},
	{"axe", "dragonminez:axe"},
	{"coral_blade", "dragonminez:coral_blade"},
	{"twin_blade|twinblade", "dragonminez:twin_blade"},
	{"cutlass|scimitar|machete", "dragonminez:cutlass"},
	{"sword|blade", "dragonminez:sword"},
};

const char stock_races[] = "human|saiyan|namekian|frostdemon|bioandroid|majin|glind";

const char weapon_categories[] =
	"anchor|axe|battlestaff|claw|claymore|cutlass|dagger|double_axe|fist|glaive|halberd|"
	"hammer|katana|lance|mace|pickaxe|rapier|scythe|sickle|soul_knife|spear|staff|sword|"
	"trident|twin_blade|wand";

const char defense_bypassing_types[] =
	"bad_respawn_point|dragon_breath|drown|fall|falling_anvil|indirect_magic|magic|"
	"out_of_world|outside_border|starve|wither|wither_skull";

const char animal_entities[] = "bee|chicken|cow|pig|polar_bear|sheep|wolf";

const char monster_entities[] =
	"blaze|bogged|breeze|cave_spider|creeper|drowned|elder_guardian|enderman|endermite|"
	"evoker|ghast|guardian|hoglin|husk|magma_cube|phantom|piglin|piglin_brute|pillager|"
	"ravager|shulker|silverfish|skeleton|slime|spider|stray|vex|vindicator|warden|witch|"
	"wither|wither_skeleton|zoglin|zombie|zombie_villager|zombified_piglin";
