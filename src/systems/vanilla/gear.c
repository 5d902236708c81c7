#include "systems/vanilla/gear.h"

#include "data/minecraft_ids.h"

static const char *const slot_names[] = {"head|helmet", "chest|chestplate", "legs|leggings",
                                         "feet|boots", "mainhand|hand|weapon"};

const struct field gear_fields[GEAR_CELLS] = {
	{GEAR_SLOT, "slot", "where it is worn or held", WORD(0, slot_names), .use = USE_UNKNOWN},
	{GEAR_ARMOR, "armor", "the piece's own", AMOUNT(UNIT_POINTS)},
	{GEAR_TOUGHNESS, "armor_toughness", "the piece's own", AMOUNT(UNIT_POINTS),
         .alias = "toughness"},
	{GEAR_KNOCKBACK_RESISTANCE, "knockback_resistance", "the piece's own",
         AMOUNT(UNIT_FRACTION)},
	{GEAR_ATTACK_DAMAGE, "attack_damage", "as its tooltip shows", NUMBER(1, UNIT_HEALTH)},
	{GEAR_ATTACK_SPEED, "attack_speed", "as its tooltip shows", NUMBER(4, UNIT_NONE),
         .use = USE_TIME},
	{GEAR_DAMAGE_TYPE, "damage_type", "the type of a basic attack with it", TEXT("")},
	{GEAR_DISABLES_SHIELD, "disables_shield", "as an axe does", FLAG(false)},
	{GEAR_FIRE_RESISTANT, "fire_resistant", "fire does not wear it", FLAG(false)},
	{GEAR_SET, "set", "the armor_set that it is part of", TEXT(""), .use = USE_UNKNOWN},
	{GEAR_SOURCE, "source", "where its numbers come from", TEXT(""), .use = USE_NONE},
	{GEAR_NOTE, "note", "free text", TEXT(""), .use = USE_NONE},
};

static const struct place built_in = {.origin = ORIGIN_BUILT_IN};

bool gear_cell_counts_in(enum gear_cell cell, enum gear_slot slot)
{
	if (slot == GEAR_ANYWHERE || cell == GEAR_SLOT || cell >= GEAR_SOURCE)
		return true;
	bool is_of_weapons = cell >= GEAR_ATTACK_DAMAGE && cell <= GEAR_DISABLES_SHIELD;

	return is_of_weapons == (slot == GEAR_HAND);
}

void gear_fill(struct gear_item *item, enum gear_cell cell, union value value,
               const struct place *place)
{
	item->cells[cell] = place ? value : gear_fields[cell].initial;
	item->places[cell] = place;
	item->weapon.attack_damage = gear_number(item, GEAR_ATTACK_DAMAGE);
	item->weapon.attack_speed = gear_number(item, GEAR_ATTACK_SPEED);
	item->weapon.disables_shield = gear_number(item, GEAR_DISABLES_SHIELD) != 0;
}

struct gear_item *gear_take(struct gear *gear, const char *name)
{
	struct gear_item *item = name_map_get(&gear->items, without_default_namespace(name));

	if (item)
		return item;
	item = arena_allocate(&gear->memory, 1, sizeof(*item));
	item->weapon.name = arena_string(&gear->memory, without_default_namespace(name));
	for (enum gear_cell cell = 0; cell < GEAR_CELLS; cell++)
		gear_fill(item, cell, NO_VALUE, NULL);
	name_map_put(&gear->items, gear_name(item), item);
	return item;
}

static void fill_built_in(struct gear_item *item, enum gear_cell cell, double number)
{
	gear_fill(item, cell, (union value){number}, &built_in);
}

static void add_armor(struct gear *gear, enum gear_slot slot, const struct armor_item *rows,
                      size_t count)
{
	/* The first row is none. */
	for (size_t i = 1; i < count; i++) {
		struct gear_item *item = gear_take(gear, rows[i].name);

		fill_built_in(item, GEAR_SLOT, slot);
		fill_built_in(item, GEAR_ARMOR, rows[i].armor);
		fill_built_in(item, GEAR_TOUGHNESS, rows[i].toughness);
		fill_built_in(item, GEAR_KNOCKBACK_RESISTANCE, rows[i].knockback_resistance);
		fill_built_in(item, GEAR_FIRE_RESISTANT, rows[i].fire_resistant);
	}
	for (size_t i = 1; i < COUNT_OF(armor_sets); i++)
		gear_fill(gear_take(gear, rows[armor_sets[i].pieces[slot]].name), GEAR_SET,
		          (union value){.text = armor_sets[i].name}, &built_in);
}

static void add_weapon(struct gear *gear, const struct weapon *row)
{
	struct gear_item *item = gear_take(gear, row->name);

	fill_built_in(item, GEAR_SLOT, GEAR_HAND);
	fill_built_in(item, GEAR_ATTACK_DAMAGE, row->attack_damage);
	fill_built_in(item, GEAR_ATTACK_SPEED, row->attack_speed);
	fill_built_in(item, GEAR_DISABLES_SHIELD, row->disables_shield);
}

static void release(void *gear)
{
	gear_free(gear);
}

void gear_populate(struct rules *rules)
{
	struct gear *gear = arena_allocate(&rules->memory, 1, sizeof(*gear));
	struct warnings none = {0};

	for (size_t i = 0; i < COUNT_OF(weapons); i++)
		add_weapon(gear, &weapons[i]);
	add_armor(gear, GEAR_HEAD, helmets, COUNT_OF(helmets));
	add_armor(gear, GEAR_CHEST, chestplates, COUNT_OF(chestplates));
	add_armor(gear, GEAR_LEGS, leggings, COUNT_OF(leggings));
	add_armor(gear, GEAR_FEET, boots, COUNT_OF(boots));
	gear_finish(gear, &none);
	rules->gear = gear;
	rules_on_free(rules, release, gear);
}

void gear_merge(struct gear *gear, const struct gear *from)
{
	for (size_t i = 0; i < from->items.count; i++) {
		const struct gear_item *row = from->items.items[i].value;
		struct gear_item *item = gear_take(gear, gear_name(row));

		for (enum gear_cell cell = 0; cell < GEAR_CELLS; cell++)
			if (row->places[cell])
				gear_fill(item, cell, row->cells[cell], row->places[cell]);
	}
}

static struct gear_set *take_set(struct gear *gear, const char *name)
{
	struct gear_set *set = name_map_get(&gear->sets, without_default_namespace(name));

	if (set)
		return set;
	set = arena_allocate(&gear->memory, 1, sizeof(*set));
	set->name = without_default_namespace(name);
	name_map_put(&gear->sets, set->name, set);
	return set;
}

static void join_set(struct gear *gear, const struct gear_item *item, struct warnings *warnings)
{
	const struct place *place = item->places[GEAR_SET];
	const char *name = item->cells[GEAR_SET].text;
	enum gear_slot slot = gear_slot_of(item);

	if (same_name(name, "none") || slot == GEAR_HAND)
		return;
	if (slot == GEAR_ANYWHERE) {
		warn(warnings, "%s:%ld: " QUOTED " has no slot, so the set " QUOTED " lacks it",
		     place->file, place->line, gear_name(item), name);
		return;
	}
	struct gear_set *set = take_set(gear, name);
	const struct gear_item *rival = set->pieces[slot];

	if (rival && !place->file)
		return;
	if (rival)
		warn(warnings,
		     "%s:%ld: " QUOTED " takes the place of " QUOTED " in the set " QUOTED,
		     place->file, place->line, gear_name(item), gear_name(rival), name);
	set->pieces[slot] = item;
}

static void warn_of_idle_cells(const struct gear_item *item, struct warnings *warnings)
{
	enum gear_slot slot = gear_slot_of(item);

	for (enum gear_cell cell = 0; cell < GEAR_CELLS; cell++) {
		const struct field *field = &gear_fields[cell];
		const struct place *place = item->places[cell];

		if (!place || !place->file || gear_cell_counts_in(cell, slot))
			continue;
		if (cell == GEAR_FIRE_RESISTANT ||
		    field_values_equal(field, item->cells[cell], field->initial))
			continue;
		warn(warnings, "%s:%ld: " QUOTED " is %s, so its %s is not used", place->file,
		     place->line, gear_name(item), slot == GEAR_HAND ? "held" : "worn",
		     field->name);
	}
}

void gear_finish(struct gear *gear, struct warnings *warnings)
{
	name_map_free(&gear->sets);
	gear->sets = (struct name_map){0};
	for (size_t i = 0; i < COUNT_OF(armor_sets); i++)
		take_set(gear, armor_sets[i].name);
	for (size_t i = 0; i < gear->items.count; i++) {
		const struct gear_item *item = gear->items.items[i].value;

		warn_of_idle_cells(item, warnings);
		if (item->places[GEAR_SET])
			join_set(gear, item, warnings);
		gear->has_damage_types |= item->places[GEAR_DAMAGE_TYPE] != NULL;
	}
}

/* Minecraft's own names may also be written with no separator, as in IronHelmet. */
static const void *find_otherwise(const struct name_map *map, const char *name)
{
	const char *bare = without_default_namespace(name);
	const void *found = name_map_get(map, bare);

	for (size_t i = 0; !found && i < map->count; i++)
		if (same_keyword(bare, map->items[i].name))
			found = map->items[i].value;
	return found;
}

const struct gear_item *gear_find(const struct gear *gear, const char *name)
{
	const struct gear_item *item = name_map_get(&gear->items, name);

	return gear_in_force(gear, item ? item : find_otherwise(&gear->items, name));
}

const struct gear_set *gear_find_set(const struct gear *gear, const char *name)
{
	const struct gear_set *set = name_map_get(&gear->sets, name);

	return set ? set : find_otherwise(&gear->sets, name);
}

bool gear_cells_equal(const struct gear_item *a, const struct gear_item *b, enum gear_cell cell)
{
	if (cell == GEAR_SLOT)
		return gear_slot_of(a) == gear_slot_of(b);
	if (gear_fields[cell].type == FIELD_TEXT)
		return same_name(a->cells[cell].text, b->cells[cell].text);
	return gear_number(a, cell) == gear_number(b, cell);
}

void gear_borrow_cell(struct rules *rules, const struct gear_item *other, enum gear_cell cell)
{
	struct gear *gear = arena_allocate(&rules->memory, 1, sizeof(*gear));
	struct gear_item *changed = arena_allocate(&rules->memory, 1, sizeof(*changed));

	*gear = *rules->gear;
	gear->replaced = gear_find(rules->gear, gear_name(other));
	*changed = *gear->replaced;
	gear_fill(changed, cell, other->cells[cell], other->places[cell]);
	gear->replacement = changed;
	gear->has_damage_types |= cell == GEAR_DAMAGE_TYPE;
	rules->gear = gear;
}

void gear_free(struct gear *gear)
{
	name_map_free(&gear->items);
	name_map_free(&gear->sets);
	arena_free(&gear->memory);
}
