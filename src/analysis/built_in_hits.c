#include "analysis/built_in_hits.h"

#include "engine/lookup.h"
#include "engine/probes.h"

enum { PROBED_COMBATANT_LIMIT = 100 };

static void ask_systems(struct probes *probes, const struct rules *rules, const struct rules *other)
{
	probes->rules = rules;
	probes->other = other;
	FOR_EACH_SYSTEM(system, rules)
		if (system->add_probes)
			system->add_probes(probes);
}

/* Of a column that a probe names twice, the later value stands; it is nearer the front. */
static void write_probe(const struct probe_cell *first, const char *const *names, size_t count,
                        struct sink *sink)
{
	for (size_t i = 0; i < count; i++) {
		const struct probe_cell *cell = first;

		while (cell && strcmp(cell->column, names[i]) != 0)
			cell = cell->next;
		sink_string(sink, cell ? cell->value : "");
	}
	sink_end_row(sink);
}

static bool is_tied_to_attacker(const struct probes *probes, const struct probe_cell *cell)
{
	for (; cell; cell = cell->next) {
		const struct field *input =
			field_by_name(probes->rules->selection.catalog, INPUTS, cell->column);

		if (input && input->of_one_attacker)
			return true;
	}
	return false;
}

/* The same probe with another combatant in one role: the cells in front hide the original's. */
static void add_with_combatant(struct probes *probes, struct probe_cell *original, const char *role,
                               const char *name)
{
	struct probe_cell *cells = arena_allocate(&probes->memory, 2, sizeof(*cells));

	cells[0] = (struct probe_cell){
		"id", arena_printf(&probes->memory, "%s as %s: %s", name, role, original->value),
		&cells[1]};
	cells[1] = (struct probe_cell){role, name, original};
	name_map_put(&probes->rows, cells[0].value, cells);
}

/* The probes so far that any combatant can play, ending in NULL. */
static struct probe_cell **list_general(struct probes *probes)
{
	struct probe_cell **general = arena_allocate(&probes->memory, probes->rows.count + 1,
	                                             sizeof(struct probe_cell *));
	size_t count = 0;

	for (size_t i = 0; i < probes->rows.count; i++)
		if (!is_tied_to_attacker(probes, probes->rows.items[i].value))
			general[count++] = probes->rows.items[i].value;
	general[count] = NULL;
	return general;
}

static void probe_combatant(struct probes *probes, struct probe_cell *const *general,
                            const char *name)
{
	const char *safe = probe_text(probes, name);

	probe(probes, "%s attacks a player,attacker=%s,position=chest", safe, safe);
	probe(probes, "%s attacks a zombie,attacker=%s,defender=zombie", safe, safe);
	for (; *general; general++) {
		add_with_combatant(probes, *general, "defender", name);
		add_with_combatant(probes, *general, "attacker", name);
	}
}

static void probe_changed_combatants(struct probes *probes, struct changes *changes)
{
	const struct combatant *last = NULL;
	struct probe_cell *const *general = list_general(probes);
	size_t combatants = 0;

	for (size_t i = 0; i < changes->count; i++) {
		struct change *change = &changes->items[i];

		if (change->kind != CHANGED_STAT || change->use == USE_NONE)
			continue;
		if (change->combatant[NEW] != last && ++combatants <= PROBED_COMBATANT_LIMIT)
			probe_combatant(probes, general, change->combatant[NEW]->name);
		if (combatants > PROBED_COMBATANT_LIMIT)
			change->use = USE_UNKNOWN;
		last = change->combatant[NEW];
	}
}

void built_in_hits_write(const struct rules *const rules[VERSIONS], struct changes *changes,
                         struct sink *sink)
{
	static const char *const leading[] = {"id",          "attacker", "defender",
	                                      "damage_type", "damage",   "position"};
	struct probes probes = {0};

	for (size_t i = 0; i < COUNT_OF(leading); i++)
		name_map_put(&probes.columns, leading[i], &probes);
	ask_systems(&probes, rules[OLD], rules[NEW]);
	ask_systems(&probes, rules[NEW], rules[OLD]);
	probe_changed_combatants(&probes, changes);
	const char **names = arena_allocate(&probes.memory, probes.columns.count, sizeof(*names));

	for (size_t i = 0; i < probes.columns.count; i++)
		names[i] = probes.columns.items[i].name;
	sink_header(sink, names, probes.columns.count);
	for (size_t i = 0; i < probes.rows.count; i++)
		write_probe(probes.rows.items[i].value, names, probes.columns.count, sink);
	name_map_free(&probes.columns);
	name_map_free(&probes.rows);
	arena_free(&probes.memory);
}
