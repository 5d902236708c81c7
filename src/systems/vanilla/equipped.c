/* Which items a fighter wears and holds, and what is wrong with the names that it was given. */
#include "data/minecraft_ids.h"
#include "engine/lookup.h"
#include "support/memory.h"
#include "systems/vanilla/entities.h"

#include <stdio.h>
#include <stdlib.h>

static const struct gear *gear_of(const struct fighter *fighter)
{
	return rules_of_stats(&fighter->stats)->gear;
}

static bool is_none(const char *name)
{
	return same_keyword(without_default_namespace(name), "none");
}

const struct gear_item *vanilla_worn_item(const struct fighter *fighter, enum armor_slot slot)
{
	const struct gear *gear = gear_of(fighter);

	if (stat_given(fighter, MC_PIECE + (int)slot)) {
		const char *name = stat_text(fighter, MC_PIECE + (int)slot);

		return is_none(name) ? NULL : gear_find(gear, name);
	}
	if (!stat_given(fighter, MC_ARMOR_SET))
		return NULL;
	const struct gear_set *set = gear_find_set(gear, stat_text(fighter, MC_ARMOR_SET));

	return set ? gear_in_force(gear, set->pieces[slot]) : NULL;
}

const struct gear_item *vanilla_bare_hand(const struct gear *gear)
{
	return gear_in_force(gear, gear->items.items[0].value);
}

static const struct gear_item *own_weapon(const struct fighter *attacker)
{
	const char *name = stat_text(attacker, MC_WEAPON);

	if (!*name)
		return vanilla_bare_hand(gear_of(attacker));
	const struct gear_item *item = gear_find(gear_of(attacker), name);

	return item && gear_fits(item, GEAR_HAND) ? item : NULL;
}

const struct weapon *vanilla_find_weapon(const struct fighter *attacker)
{
	const struct gear_item *item = own_weapon(attacker);

	if (item == vanilla_bare_hand(gear_of(attacker)))
		return &weapons[0];
	return item ? &item->weapon : NULL;
}

const struct gear_item *vanilla_held_item(const struct hit *hit)
{
	const struct move *move = move_of(hit);

	if (move && move->weapon && !stat_given(hit->attacker, MC_WEAPON))
		return move->weapon;
	return own_weapon(hit->attacker);
}

void vanilla_warn_of_harmless_weapon(const struct hit *hit, const struct gear_item *item)
{
	if (!item->places[GEAR_ATTACK_DAMAGE])
		hit_warn(hit, gear_name(item),
		         "the item " QUOTED " has no attack_damage, so it hits like a hand",
		         gear_name(item));
}

static bool refuse_name(const char *name, void (*list)(const struct rules *, struct strings *),
                        const struct rules *rules, struct diag *why)
{
	enum { MOST_SHOWN = 12 };
	struct suggestion suggestion = {.typed = name};
	struct strings known = {0};

	list(rules, &known);
	diag_set(why, QUOTED " is not one of ", name);
	for (size_t i = 0; i < known.count; i++) {
		if (i < MOST_SHOWN)
			diag_append(why, "%s%.40s", i > 0 ? "|" : "", known.items[i]);
		suggestion_offer(&suggestion, known.items[i]);
	}
	if (known.count > MOST_SHOWN)
		diag_append(why, " and %zu more", known.count - MOST_SHOWN);
	if (!suggestion_append(&suggestion, "", why))
		diag_append(why, "; a pack's own come from --items");
	free(known.items);
	return false;
}

/* For MC_ARMOR_SET and the four pieces. */
static bool check_name(const struct rules *rules, int stat, const char *name, struct diag *why)
{
	if (stat == MC_ARMOR_SET && gear_find_set(rules->gear, name))
		return true;
	if (stat != MC_ARMOR_SET) {
		const struct gear_item *item = is_none(name) ? NULL : gear_find(rules->gear, name);

		if (item ? gear_fits(item, (enum gear_slot)(stat - MC_PIECE)) : is_none(name))
			return true;
	}
	return refuse_name(name, field_by_slot(&catalog, STATS, stat)->list_values, rules, why);
}

static void check_stat(const struct hit *hit, const struct fighter *fighter, int stat)
{
	char column[LIST_ITEM_SIZE];
	struct diag why;

	if (check_name(hit->rules, stat, stat_text(fighter, stat), &why))
		return;
	snprintf(column, sizeof(column), "%s.%s",
	         fighter == hit->attacker ? "attacker" : "defender",
	         field_by_slot(&catalog, STATS, stat)->name);
	hit_fail(hit, column, "%s", why.message);
}

void vanilla_check_equipped(const struct hit *hit, const struct fighter *fighter,
                            const struct piece pieces[static ARMOR_SLOTS])
{
	if (stat_given(fighter, MC_ARMOR_SET))
		check_stat(hit, fighter, MC_ARMOR_SET);
	for (int slot = 0; slot < ARMOR_SLOTS; slot++) {
		const struct gear_item *item = pieces[slot].item;

		if (!item && !stat_given(fighter, MC_PIECE + slot))
			continue;
		if (!item || !gear_fits(item, (enum gear_slot)slot))
			check_stat(hit, fighter, MC_PIECE + slot);
		else if (!item->places[GEAR_ARMOR] && !stat_given(fighter, MC_PIECE_ARMOR + slot))
			hit_warn(hit, gear_name(item),
			         "the item " QUOTED " has no armor, so it counts as 0",
			         gear_name(item));
	}
	/* Minecraft's own combat says this only when the weapon is swung. */
	if (!has_minecrafts_moves(hit->rules) && own_weapon(fighter))
		vanilla_warn_of_harmless_weapon(hit, own_weapon(fighter));
}

static bool check_combatant(const struct rules *rules, const struct combatant *combatant,
                            struct diag *diag)
{
	for (size_t i = 0; i < combatant->count; i++) {
		const struct stated *stat = &combatant->stats[i];
		bool is_piece = stat->slot >= MC_PIECE && stat->slot < MC_PIECE + ARMOR_SLOTS;

		if (!is_piece && stat->slot != MC_ARMOR_SET)
			continue;
		if (!check_name(rules, stat->slot, stat->value.text, diag))
			return FAIL_AT(diag, "%s:%ld: column \"%s\": ", stat->place->file,
			               stat->place->line,
			               field_by_slot(&catalog, STATS, stat->slot)->name);
	}
	return true;
}

bool vanilla_check_rosters(const struct rules *rules, struct diag *diag)
{
	const struct name_map *all = &rules->roster.by_name;

	for (size_t i = 0; i < all->count; i++) {
		const struct combatant *combatant = all->items[i].value;

		if (combatant->place->origin == ORIGIN_ROSTER &&
		    !check_combatant(rules, combatant, diag))
			return false;
	}
	return true;
}

void vanilla_cite_item(const struct hit *hit, const struct gear_item *item)
{
	if (!hit->trace || !item)
		return;
	for (enum gear_cell cell = GEAR_ARMOR; cell < GEAR_NOTE; cell++) {
		const struct place *place = item->places[cell];
		struct trace *trace = hit->trace;
		struct text text = {0};

		if (!place || !place->file || cell == GEAR_SET)
			continue;
		text_printf(&text, "%s.%s = ", gear_name(item), gear_fields[cell].name);
		field_write(&gear_fields[cell], item->cells[cell], -1, &text);
		text_printf(&text, " (%s:%ld)", place->file, place->line);
		const struct trace_line line = {trace_last_stage(trace), true,
		                                arena_adopt(&trace->memory, &text)};

		PUSH(trace, line);
	}
}
