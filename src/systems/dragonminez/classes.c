/* The classes of each race, gathered from their scalings, with the stock ones behind them. */
#include "data/minecraft_ids.h"
#include "systems/dragonminez/entries.h"

/* A scaling that a file leaves out is the stock class's, or 1; a maximum is settled later. */
static struct character_class begin_class(const struct class_scaling *first)
{
	struct character_class class = {.scaling = {1, 1, 1, 1, 1, 1, 1}};

	for (size_t i = 0; i < STOCK_CLASS_COUNT; i++)
		if (same_name(first->class, stock_classes[i].name))
			class = stock_classes[i];
	class.name = first->class;
	class.race = first->race;
	class.scaling[SCALING_DEF_MAX] = class.scaling[SCALING_VIT_MAX] = NAN;
	return class;
}

static void finish_class(struct character_class *class)
{
	if (isnan(class->scaling[SCALING_DEF_MAX]))
		class->scaling[SCALING_DEF_MAX] = class->scaling[SCALING_DEF];
	if (isnan(class->scaling[SCALING_VIT_MAX]))
		class->scaling[SCALING_VIT_MAX] = class->scaling[SCALING_VIT];
}

void dmz_prepare_classes(struct rules *rules, struct dmz_rules *prepared)
{
	struct character_class *classes = arena_allocate(
		&rules->memory, rules->entries.count + STOCK_CLASS_COUNT, sizeof(*classes));
	struct name_map by_name = {0};
	const struct entry *entry;
	size_t count = 0;

	for (size_t cursor = 0; (entry = rules_next_entry(rules, SCALING_ENTRY, &cursor));) {
		const struct class_scaling *scaling = entry->data;
		const char *name =
			arena_printf(&rules->memory, "%s/%s", scaling->race, scaling->class);
		struct character_class *class = name_map_get(&by_name, name);

		if (!class) {
			class = &classes[count++];
			*class = begin_class(scaling);
			name_map_put(&by_name, name, class);
		}
		class->scaling[scaling->scaling] = scaling->value;
	}
	name_map_free(&by_name);
	for (size_t i = 0; i < count; i++)
		finish_class(&classes[i]);
	for (size_t i = 0; i < STOCK_CLASS_COUNT; i++)
		classes[count++] = dmz_stock_class(rules, i);
	prepared->classes = classes;
	prepared->class_count = count;
}

static bool serves(const struct character_class *class, const char *race)
{
	return !class->race || same_name(class->race, race);
}

const struct character_class *dmz_find_class(const struct dmz_rules *prepared, const char *race,
                                             const char *name)
{
	for (size_t i = 0; i < prepared->class_count; i++)
		if (same_keyword(name, prepared->classes[i].name) &&
		    serves(&prepared->classes[i], race))
			return &prepared->classes[i];
	return NULL;
}

static void refuse_class(const struct hit *hit, const struct fighter *fighter)
{
	const struct dmz_rules *prepared = dmz_rules_of(hit->rules);
	const char *race = stat_text(fighter, DMZ_RACE);
	struct suggestion suggestion = {.typed = stat_text(fighter, DMZ_CLASS)};
	struct diag why;

	for (size_t i = 0; i < prepared->class_count; i++)
		if (serves(&prepared->classes[i], race))
			suggestion_offer(&suggestion, prepared->classes[i].name);
	diag_set(&why, "unknown class " QUOTED " of the race " QUOTED, suggestion.typed, race);
	if (!suggestion_append(&suggestion, "", &why))
		diag_append(&why, "; load that race's stats.json with -c");
	hit_fail(hit, fighter == hit->attacker ? "attacker.class" : "defender.class", "%s",
	         why.message);
}

const struct character_class *dmz_class_of(const struct hit *hit, const struct fighter *fighter)
{
	const char *name = stat_text(fighter, DMZ_CLASS);
	const char *race = stat_text(fighter, DMZ_RACE);

	if (!*name)
		return NULL;
	const struct character_class *class = dmz_find_class(dmz_rules_of(hit->rules), race, name);

	if (!class)
		refuse_class(hit, fighter);
	else if (!class->race && !id_list_has(stock_races, race))
		hit_warn(hit, race,
		         "no stats.json of the race " QUOTED
		         " has this class, so the stock one stands in",
		         race);
	return class;
}
