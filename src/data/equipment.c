#include "data/minecraft.h"

const struct armor_item helmets[] = {
	{"none", 0, 0, 0, false},           {"turtle_helmet", 2, 0, 0, false},
	{"leather_helmet", 1, 0, 0, false}, {"chainmail_helmet", 2, 0, 0, false},
	{"iron_helmet", 2, 0, 0, false},    {"diamond_helmet", 3, 2, 0, false},
	{"golden_helmet", 2, 0, 0, false},  {"netherite_helmet", 3, 3, 0.1, true},
};

const struct armor_item chestplates[] = {
	{"none", 0, 0, 0, false},
	{"leather_chestplate", 3, 0, 0, false},
	{"chainmail_chestplate", 5, 0, 0, false},
	{"iron_chestplate", 6, 0, 0, false},
	{"diamond_chestplate", 8, 2, 0, false},
	{"golden_chestplate", 5, 0, 0, false},
	{"netherite_chestplate", 8, 3, 0.1, true},
};

const struct armor_item leggings[] = {
	{"none", 0, 0, 0, false},
	{"leather_leggings", 2, 0, 0, false},
	{"chainmail_leggings", 4, 0, 0, false},
	{"iron_leggings", 5, 0, 0, false},
	{"diamond_leggings", 6, 2, 0, false},
	{"golden_leggings", 3, 0, 0, false},
	{"netherite_leggings", 6, 3, 0.1, true},
};

const struct armor_item boots[] = {
	{"none", 0, 0, 0, false},
	{"leather_boots", 1, 0, 0, false},
	{"chainmail_boots", 1, 0, 0, false},
	{"iron_boots", 2, 0, 0, false},
	{"diamond_boots", 3, 2, 0, false},
	{"golden_boots", 1, 0, 0, false},
	{"netherite_boots", 3, 3, 0.1, true},
};

const struct armor_set armor_sets[ARMOR_SET_COUNT] = {
	{"none", {0, 0, 0, 0}},      {"leather", {2, 1, 1, 1}}, {"golden", {6, 5, 5, 5}},
	{"chainmail", {3, 2, 2, 2}}, {"iron", {4, 3, 3, 3}},    {"diamond", {5, 4, 4, 4}},
	{"netherite", {7, 6, 6, 6}},
};

const struct weapon weapons[WEAPON_COUNT] = {
	{"hand", 1, 4, false},
	{"wooden_sword", 4, 1.6, false},
	{"wooden_shovel", 2.5, 1, false},
	{"wooden_pickaxe", 2, 1.2, false},
	{"wooden_axe", 7, 0.8, true},
	{"wooden_hoe", 1, 1, false},
	{"stone_sword", 5, 1.6, false},
	{"stone_shovel", 3.5, 1, false},
	{"stone_pickaxe", 3, 1.2, false},
	{"stone_axe", 9, 0.8, true},
	{"stone_hoe", 1, 2, false},
	{"golden_sword", 4, 1.6, false},
	{"golden_shovel", 2.5, 1, false},
	{"golden_pickaxe", 2, 1.2, false},
	{"golden_axe", 7, 1, true},
	{"golden_hoe", 1, 1, false},
	{"iron_sword", 6, 1.6, false},
	{"iron_shovel", 4.5, 1, false},
	{"iron_pickaxe", 4, 1.2, false},
	{"iron_axe", 9, 0.9, true},
	{"iron_hoe", 1, 3, false},
	{"diamond_sword", 7, 1.6, false},
	{"diamond_shovel", 5.5, 1, false},
	{"diamond_pickaxe", 5, 1.2, false},
	{"diamond_axe", 9, 1, true},
	{"diamond_hoe", 1, 4, false},
	{"netherite_sword", 8, 1.6, false},
	{"netherite_shovel", 6.5, 1, false},
	{"netherite_pickaxe", 6, 1.2, false},
	{"netherite_axe", 10, 1, true},
	{"netherite_hoe", 1, 4, false},
	{"trident", 9, 1.1, false},
	{"mace", 6, 0.6, false},
};
