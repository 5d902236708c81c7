/* The items and their sets as lists of names, and as a sheet. */
#include "sheet/sink.h"
#include "support/memory.h"
#include "systems/vanilla/gear.h"

#include <stdlib.h>

struct ranked_set {
	const char *name;
	double armor, toughness;
	size_t serial;
};

static int compare_sets(const void *left, const void *right)
{
	const struct ranked_set *a = left;
	const struct ranked_set *b = right;

	if (a->armor != b->armor)
		return a->armor < b->armor ? -1 : 1;
	if (a->toughness != b->toughness)
		return a->toughness < b->toughness ? -1 : 1;
	return (a->serial > b->serial) - (a->serial < b->serial);
}

void gear_list_sets(const struct rules *rules, struct strings *names)
{
	const struct name_map *sets = &rules->gear->sets;
	struct ranked_set *ranked = allocate(sets->count, sizeof(*ranked));

	for (size_t i = 0; i < sets->count; i++) {
		const struct gear_set *set = sets->items[i].value;

		ranked[i] = (struct ranked_set){set->name, .serial = i};
		for (enum gear_slot slot = 0; slot < GEAR_HAND; slot++) {
			if (!set->pieces[slot])
				continue;
			ranked[i].armor += gear_number(set->pieces[slot], GEAR_ARMOR);
			ranked[i].toughness += gear_number(set->pieces[slot], GEAR_TOUGHNESS);
		}
	}
	/* None stays first. */
	qsort(ranked + 1, sets->count - 1, sizeof(*ranked), compare_sets);
	for (size_t i = 0; i < sets->count; i++)
		PUSH(names, ranked[i].name);
	free(ranked);
}

/* An item with no slot is listed wherever its numbers count. */
static void list_slot(const struct rules *rules, enum gear_slot slot, struct strings *names)
{
	const struct name_map *items = &rules->gear->items;
	enum gear_cell main_cell = slot == GEAR_HAND ? GEAR_ATTACK_DAMAGE : GEAR_ARMOR;

	if (slot != GEAR_HAND)
		PUSH(names, "none");
	for (size_t i = 0; i < items->count; i++) {
		const struct gear_item *item = items->items[i].value;

		if (gear_slot_of(item) == slot ||
		    (gear_fits(item, slot) && item->places[main_cell]))
			PUSH(names, gear_name(item));
	}
}

void gear_list_weapons(const struct rules *rules, struct strings *names)
{
	list_slot(rules, GEAR_HAND, names);
}

void gear_list_helmets(const struct rules *rules, struct strings *names)
{
	list_slot(rules, GEAR_HEAD, names);
}

void gear_list_chestplates(const struct rules *rules, struct strings *names)
{
	list_slot(rules, GEAR_CHEST, names);
}

void gear_list_leggings(const struct rules *rules, struct strings *names)
{
	list_slot(rules, GEAR_LEGS, names);
}

void gear_list_boots(const struct rules *rules, struct strings *names)
{
	list_slot(rules, GEAR_FEET, names);
}

static void write_cell(const struct gear_item *item, enum gear_cell cell, struct sink *sink)
{
	const struct field *field = &gear_fields[cell];
	struct text text = {0};

	if (item->places[cell])
		field_write(field, item->cells[cell], field->type == FIELD_FLAG ? 0 : -1, &text);
	const struct cell written = {text_string(&text), text.length};

	if (field->type == FIELD_TEXT)
		sink_cell(sink, &written);
	else
		sink_typed_number(sink, &written, MARK_POINT);
	text_free(&text);
}

void gear_write(const struct gear *gear, struct sink *sink)
{
	const char *header[GEAR_CELLS + 1] = {"name"};

	for (enum gear_cell cell = 0; cell < GEAR_CELLS; cell++)
		header[cell + 1] = gear_fields[cell].name;
	sink_header(sink, header, COUNT_OF(header));
	for (size_t i = 0; i < gear->items.count; i++) {
		const struct gear_item *item = gear->items.items[i].value;

		sink_string(sink, gear_name(item));
		for (enum gear_cell cell = 0; cell < GEAR_CELLS; cell++)
			write_cell(item, cell, sink);
		sink_end_row(sink);
	}
}
