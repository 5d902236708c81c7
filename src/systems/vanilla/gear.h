/* Armor and weapons by name: Minecraft's own, and those that sheets of items add or change. */
#ifndef SYSTEMS_VANILLA_GEAR_H
#define SYSTEMS_VANILLA_GEAR_H

#include "data/minecraft.h"
#include "engine/rules.h"

/* The first four follow enum armor_slot. */
enum gear_slot { GEAR_HEAD, GEAR_CHEST, GEAR_LEGS, GEAR_FEET, GEAR_HAND, GEAR_ANYWHERE };

/* The columns of a sheet of items, after the name. */
enum gear_cell {
	GEAR_SLOT,
	GEAR_ARMOR,
	GEAR_TOUGHNESS,
	GEAR_KNOCKBACK_RESISTANCE,
	GEAR_ATTACK_DAMAGE,
	GEAR_ATTACK_SPEED,
	GEAR_DAMAGE_TYPE,
	GEAR_DISABLES_SHIELD,
	GEAR_FIRE_RESISTANT,
	GEAR_SET,
	GEAR_SOURCE,
	GEAR_NOTE,
	GEAR_CELLS
};

struct gear_item {
	struct weapon weapon; /* its name, and a copy of the cells that a swing needs */
	union value cells[GEAR_CELLS];
	const struct place *places[GEAR_CELLS]; /* NULL where a cell is empty */
};

struct gear_set {
	const char *name;
	const struct gear_item *pieces[GEAR_HAND]; /* NULL where it has none */
};

/* Ready for use when zeroed. */
struct gear {
	struct name_map items;
	struct name_map sets;
	bool has_damage_types;
	/* Where `diff` tries one change alone: an item, and what stands in its place. */
	const struct gear_item *replaced, *replacement;
	struct arena memory;
};

extern const struct field gear_fields[GEAR_CELLS];

static inline const char *gear_name(const struct gear_item *item)
{
	return item->weapon.name;
}

static inline double gear_number(const struct gear_item *item, enum gear_cell cell)
{
	return item->cells[cell].number;
}

static inline enum gear_slot gear_slot_of(const struct gear_item *item)
{
	return item->places[GEAR_SLOT] ? (enum gear_slot)gear_number(item, GEAR_SLOT)
	                               : GEAR_ANYWHERE;
}

static inline bool gear_fits(const struct gear_item *item, enum gear_slot slot)
{
	return gear_slot_of(item) == slot || gear_slot_of(item) == GEAR_ANYWHERE;
}

static inline const struct gear_item *gear_in_force(const struct gear *gear,
                                                    const struct gear_item *item)
{
	return item == gear->replaced ? gear->replacement : item;
}

/* Whether the cell counts for an item that is worn, or held, in that slot. */
bool gear_cell_counts_in(enum gear_cell cell, enum gear_slot slot);

/* The item of that name, which is added with empty cells if it is new. */
struct gear_item *gear_take(struct gear *gear, const char *name);

/* Text and `place` must outlive the item. With no place, the cell is emptied. */
void gear_fill(struct gear_item *item, enum gear_cell cell, union value value,
               const struct place *place);

/* Gives the rules Minecraft's own items and sets. */
void gear_populate(struct rules *rules);

/* Takes each filled cell of `from`, which must outlive `gear`. */
void gear_merge(struct gear *gear, const struct gear *from);

/* After the last change to the items: gathers them into sets. */
void gear_finish(struct gear *gear, struct warnings *warnings);

/* Each gives NULL for an unknown name. Minecraft's namespace may be left out. */
const struct gear_item *gear_find(const struct gear *gear, const char *name);
const struct gear_set *gear_find_set(const struct gear *gear, const char *name);

bool gear_cells_equal(const struct gear_item *a, const struct gear_item *b, enum gear_cell cell);

/* For derived rules: one cell of one of their items becomes what `other` has. */
void gear_borrow_cell(struct rules *rules, const struct gear_item *other, enum gear_cell cell);
void gear_free(struct gear *gear);

/* gear_lists.c: what `@all` stands for. Sets begin with none, and then the weakest. */
void gear_list_sets(const struct rules *rules, struct strings *names);
void gear_list_weapons(const struct rules *rules, struct strings *names);
void gear_list_helmets(const struct rules *rules, struct strings *names);
void gear_list_chestplates(const struct rules *rules, struct strings *names);
void gear_list_leggings(const struct rules *rules, struct strings *names);
void gear_list_boots(const struct rules *rules, struct strings *names);

/* As a sheet of items. */
void gear_write(const struct gear *gear, struct sink *sink);

#endif
