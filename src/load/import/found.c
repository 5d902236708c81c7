/* The rows that the readers have found so far, and what they left unread. */
#include "data/minecraft_ids.h"
#include "load/import/import.h"

#include <stdlib.h>

#define ID_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

static struct imported_file *current_file(const struct import *import)
{
	return &import->files.items[import->files.count - 1];
}

void import_begin_file(struct import *import, const char *path)
{
	PUSH(&import->files, (struct imported_file){.path = arena_string(&import->memory, path)});
}

void import_fail(struct import *import, long line, const char *cause)
{
	struct imported_file *file = current_file(import);

	file->problem = arena_printf(&import->memory, "%s:%ld: %s", file->path, line, cause);
}

void import_skip(struct import *import, long line, const char *reason, const char *subject)
{
	PUSH(&import->not_read, (struct not_read){reason, current_file(import)->path, line,
	                                          arena_string(&import->memory, subject)});
}

bool is_plain_id(const char *id)
{
	const char *bare = without_default_namespace(id);

	if (strspn(bare, ID_LETTERS) == 0 || same_keyword(bare, "none"))
		return false;
	return !id[strspn(id, ID_LETTERS ":./-")] && strlen(id) < LIST_ITEM_SIZE;
}

double without_noise(double number)
{
	return fabs(number) < 1e6 ? round(number * 1e9) / 1e9 + 0.0 : number;
}

static const struct gear_item *find_row(const struct import *import, const char *name)
{
	return name_map_get(&import->items.items, without_default_namespace(name));
}

static const struct gear_item *find_known(const struct import *import, const char *name)
{
	return name_map_get(&import->known->gear->items, without_default_namespace(name));
}

enum gear_slot import_slot_of(const struct import *import, const char *name)
{
	const struct gear_item *row = find_row(import, name);
	const struct gear_item *known = find_known(import, name);

	if (row && row->places[GEAR_SLOT])
		return gear_slot_of(row);
	return known ? gear_slot_of(known) : GEAR_ANYWHERE;
}

bool import_cell_value(const struct import *import, const char *name, enum gear_cell cell,
                       double *number)
{
	const bool *unknown = name_map_get(&import->unknown_cells, without_default_namespace(name));
	const struct gear_item *item = find_row(import, name);

	if (!item || !item->places[cell])
		item = unknown && unknown[cell] ? NULL : find_known(import, name);
	if (!item || !item->places[cell])
		return false;
	*number = gear_number(item, cell);
	return true;
}

static const char *with_source(struct import *import, const char *sources, long line)
{
	return arena_printf(&import->memory, "%s%s%s:%ld", sources, *sources ? "|" : "",
	                    current_file(import)->path, line);
}

struct gear_item *import_set_cell(struct import *import, const char *name, enum gear_cell cell,
                                  double number, long line)
{
	struct imported_file *file = current_file(import);

	if (!gear_cell_counts_in(cell, import_slot_of(import, name))) {
		import_skip(import, line, "the stat does not suit the item's slot", name);
		return NULL;
	}
	if (fabs(number) > NUMBER_LIMIT) {
		import_skip(import, line, "the number is beyond the limit of 1e12", name);
		return NULL;
	}
	struct gear_item *item = gear_take(&import->items, name);
	const struct place *last = item->places[GEAR_SOURCE];
	struct place *place = arena_take(&import->memory, sizeof(*place));

	*place = (struct place){ORIGIN_CONFIG, file->path, line};
	gear_fill(item, cell, (union value){without_noise(number)}, place);
	if (!last || last->file != file->path) {
		const char *sources = with_source(import, item->cells[GEAR_SOURCE].text, line);

		gear_fill(item, GEAR_SOURCE, (union value){.text = sources}, place);
		file->items++;
	}
	return item;
}

void import_forget_cell(struct import *import, const char *name, enum gear_cell cell)
{
	const char *bare = without_default_namespace(name);
	struct gear_item *row = name_map_get(&import->items.items, bare);
	bool *unknown = name_map_get(&import->unknown_cells, bare);

	if (!unknown) {
		unknown = arena_allocate(&import->memory, GEAR_CELLS, sizeof(*unknown));
		name_map_put(&import->unknown_cells, arena_string(&import->memory, bare), unknown);
	}
	unknown[cell] = true;
	if (row)
		gear_fill(row, cell, NO_VALUE, NULL);
}

static bool has_a_stat(const struct gear_item *item)
{
	for (enum gear_cell cell = GEAR_ARMOR; cell <= GEAR_ATTACK_SPEED; cell++)
		if (item->places[cell])
			return true;
	return false;
}

static void place_new_item(struct import *import, struct gear_item *item)
{
	const char *name = gear_name(item);
	const char *bare = without_namespace(name);
	const char *gap = strrchr(bare, '_');
	int named = word_find(&gear_fields[GEAR_SLOT].words, gap ? gap + 1 : bare);
	bool is_named_as_armor = named >= 0 && named < GEAR_HAND;
	const struct place *place = item->places[GEAR_SOURCE];

	if (!item->places[GEAR_SLOT]) {
		if (item->places[GEAR_ATTACK_DAMAGE] || item->places[GEAR_ATTACK_SPEED])
			gear_fill(item, GEAR_SLOT, (union value){GEAR_HAND}, place);
		else if (is_named_as_armor)
			gear_fill(item, GEAR_SLOT, (union value){named}, place);
	}
	if (!is_named_as_armor || !gap || gap == bare || gear_slot_of(item) == GEAR_HAND)
		return;
	const char *set = arena_copy(&import->memory, name, (size_t)(gap - name));

	gear_fill(item, GEAR_SET, (union value){.text = set}, place);
}

void import_finish_items(struct import *import)
{
	struct name_map *all = &import->items.items;
	struct name_map kept = {0};

	for (size_t i = 0; i < all->count; i++) {
		struct gear_item *item = all->items[i].value;

		if (!has_a_stat(item))
			continue;
		if (!find_known(import, gear_name(item)))
			place_new_item(import, item);
		name_map_put(&kept, gear_name(item), item);
	}
	name_map_free(all);
	*all = kept;
}

struct mob_row *import_take_mob(struct import *import, const char *name, const char *base,
                                long line)
{
	struct imported_file *file = current_file(import);
	struct mob_row *row = name_map_get(&import->mobs, name);

	if (!row) {
		row = arena_take(&import->memory, sizeof(*row));
		*row = (struct mob_row){arena_string(&import->memory, name),
		                        arena_string(&import->memory, base), .source = "",
		                        .note = ""};
		for (int cell = 0; cell < MOB_CELLS; cell++)
			row->cells[cell] = NO_VALUE;
		name_map_put(&import->mobs, row->name, row);
	}
	if (row->last_file != file->path) {
		row->source = with_source(import, row->source, line);
		row->last_file = file->path;
		file->mobs++;
	}
	return row;
}

void import_free(struct import *import)
{
	gear_free(&import->items);
	name_map_free(&import->unknown_cells);
	name_map_free(&import->mobs);
	free(import->files.items);
	free(import->not_read.items);
	arena_free(&import->memory);
}
