#include "data/dragonminez.h"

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
