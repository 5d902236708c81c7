#include "data/minecraft.h"

const char minecraft_damage_types[] =
	"arrow|bad_respawn_point|cactus|campfire|cramming|dragon_breath|drown|dry_out|"
	"explosion|fall|falling_anvil|falling_block|falling_stalactite|fireball|"
	"fireworks|fly_into_wall|freeze|generic|generic_kill|hot_floor|in_fire|"
	"in_wall|indirect_magic|lava|lightning_bolt|magic|mob_attack|"
	"mob_attack_no_aggro|mob_projectile|on_fire|out_of_world|outside_border|"
	"player_attack|player_explosion|sonic_boom|spit|stalagmite|starve|sting|"
	"sweet_berry_bush|thorns|thrown|trident|unattributed_fireball|wind_charge|"
	"wither|wither_skull";

const char always_scaled_damage_types[] = "bad_respawn_point|explosion|player_explosion|sonic_boom";

const struct tag_members damage_type_tags[DAMAGE_TAG_COUNT] = {
	{"bypasses_armor",
         "cramming|dragon_breath|drown|fall|fly_into_wall|freeze|generic|generic_kill|"
         "in_wall|indirect_magic|magic|on_fire|out_of_world|outside_border|sonic_boom|"
         "stalagmite|starve|wither"},
	{"bypasses_effects", "starve"},
	{"bypasses_enchantments", "sonic_boom"},
	{"bypasses_invulnerability", "generic_kill|out_of_world"},
	{"bypasses_resistance", "generic_kill|out_of_world"},
	{"bypasses_shield",
         "cramming|dragon_breath|drown|fall|falling_anvil|falling_stalactite|"
         "fly_into_wall|freeze|generic|generic_kill|in_wall|indirect_magic|magic|"
         "on_fire|out_of_world|outside_border|sonic_boom|stalagmite|starve|wither"},
	{"damages_helmet", "falling_anvil|falling_block|falling_stalactite"},
	{"is_drowning", "drown"},
	{"is_explosion", "bad_respawn_point|explosion|fireworks|player_explosion"},
	{"is_fall", "fall|stalagmite"},
	{"is_fire", "campfire|fireball|hot_floor|in_fire|lava|on_fire|unattributed_fireball"},
	{"is_freezing", "freeze"},
	{"is_lightning", "lightning_bolt"},
	{"is_player_attack", "player_attack"},
	{"is_projectile", "arrow|fireball|mob_projectile|thrown|trident|unattributed_fireball|"
                          "wind_charge|wither_skull"},
	{"no_impact", "drown"},
	{"no_knockback",
         "bad_respawn_point|cactus|campfire|cramming|dragon_breath|drown|dry_out|"
         "explosion|fall|fly_into_wall|freeze|generic|generic_kill|hot_floor|in_fire|"
         "in_wall|lava|lightning_bolt|magic|on_fire|out_of_world|outside_border|"
         "player_explosion|stalagmite|starve|sweet_berry_bush|wither"},
	{"witch_resistant_to", "indirect_magic|magic|sonic_boom|thorns"},
};
