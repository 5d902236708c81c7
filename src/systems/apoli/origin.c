/* An origin, as a player that holds its powers. */
#include "systems/apoli/power.h"

struct pack_origin {
	const struct place *place;
	const char *powers; /* joined by a vertical bar */
	double priority;
};

static const char *read_powers(struct reader *reader)
{
	const struct node *list = member_of(reader->file->root, "powers");
	struct text ids = {0};

	if (list && !reader_expect(reader, list, "powers", NODE_ARRAY))
		return "";
	FOR_EACH_CHILD(item, list)
		if (reader_expect(reader, item, "powers", NODE_STRING))
			text_join(&ids, "|", complete_id(reader, item, "powers"));
	if (ids.length == 0)
		text_add(&ids, "none");
	return arena_adopt(&reader->loading->rules->memory, &ids);
}

static void add_combatant(struct roster *roster, const char *id, const struct pack_origin *origin)
{
	const struct combatant *player = roster_find(roster, "player");
	struct combatant *combatant = roster_add(roster, id, origin->place);

	combatant->groups = ORIGINS_GROUP;
	combatant_state(roster, combatant, AP_POWERS, (union value){.text = origin->powers},
	                origin->place);
	combatant_inherit(roster, combatant, player);
	roster_add_short_name(roster, combatant);
}

bool origin_load(struct loading *loading, const struct pack_file *file)
{
	struct name_map *origins = &pack_index(loading->rules)->origins;
	const struct pack_origin *earlier = name_map_get(origins, file->id);
	struct reader reader = {.loading = loading, .file = file};
	struct pack_origin *origin = reader_allocate(&reader, 1, sizeof(*origin));

	origin->place = loading_place(loading, line_of(file->root, "powers"));
	origin->powers = read_powers(&reader);
	origin->priority = read_number(&reader, file->root, "loading_priority", 0);
	if (reader.failed)
		return reader_give_up(&reader, "origin");
	if (earlier && earlier->priority > origin->priority)
		return true;
	name_map_put(origins, file->id, origin);
	add_combatant(&loading->rules->roster, file->id, origin);
	return true;
}

/* `told` holds the powers that an earlier origin's warning named. */
static void check_powers(struct loading *loading, const struct pack_origin *origin,
                         const struct power_set *set, struct name_map *told)
{
	const char *rest = origin->powers;
	struct text missing = {0};
	char id[LIST_ITEM_SIZE];

	while (list_next(&rest, '|', id)) {
		if (strcmp(id, "none") == 0 || name_map_get(&set->by_id, id) ||
		    name_map_get(told, id))
			continue;
		char *kept = arena_string(&loading->rules->memory, id);

		name_map_put(told, kept, kept);
		text_join(&missing, ", ", id);
	}
	if (missing.length > 0)
		warn(loading->warnings,
		     "%s:%ld: no loaded file defines %.700s; add -c with the jar of the mod that "
		     "does",
		     origin->place->file, origin->place->line, text_string(&missing));
	text_free(&missing);
}

void origins_check_powers(struct loading *loading, const struct pack_index *index,
                          const struct power_set *set)
{
	struct name_map told = {0};

	for (size_t i = 0; i < index->origins.count; i++)
		check_powers(loading, index->origins.items[i].value, set, &told);
	name_map_free(&told);
}

bool is_origin(const struct combatant *combatant)
{
	return combatant && combatant->groups && list_has(combatant->groups, ORIGINS_GROUP);
}
