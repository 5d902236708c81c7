/* What `@all` means for the stats that name a class, a race, a form or a ki weapon. */
#include "systems/dragonminez/entries.h"

static void add_once(struct name_map *seen, const char *name, struct strings *values)
{
	if (name_map_get(seen, name))
		return;
	name_map_put(seen, name, seen);
	PUSH(values, name);
}

static void list_class_parts(const struct rules *rules, bool races, struct strings *values)
{
	const struct dmz_rules *prepared = dmz_rules_of(rules);
	struct name_map seen = {0};

	if (!prepared)
		return;
	const struct name_map *classes = &prepared->records->by_name[RECORD_CLASS];

	for (size_t i = 0; i < classes->count; i++) {
		const struct record *class = classes->items[i].value;

		if (*class->id.race)
			add_once(&seen, races ? class->id.race : class->id.name, values);
	}
	name_map_free(&seen);
}

void dmz_list_classes(const struct rules *rules, struct strings *values)
{
	list_class_parts(rules, false, values);
}

void dmz_list_races(const struct rules *rules, struct strings *values)
{
	list_class_parts(rules, true, values);
}

/* Each by its whole name, RACE/GROUP.NAME, which any character can take. */
static void list_forms(const struct rules *rules, bool stack_forms, struct strings *values)
{
	const struct dmz_rules *prepared = dmz_rules_of(rules);

	if (!prepared)
		return;
	const struct name_map *forms = &prepared->records->by_name[RECORD_FORM];

	for (size_t i = 0; i < forms->count; i++) {
		const struct record *form = forms->items[i].value;
		const char *name = forms->items[i].name;
		const char *after_race = name + strlen(form->id.race) + 1;
		bool is_stack_form = !*form->id.race;

		if (is_stack_form == stack_forms && !same_name(after_race, form->id.name))
			PUSH(values, is_stack_form ? after_race : name);
	}
}

void dmz_list_forms(const struct rules *rules, struct strings *values)
{
	list_forms(rules, false, values);
}

void dmz_list_stack_forms(const struct rules *rules, struct strings *values)
{
	list_forms(rules, true, values);
}

void dmz_list_ki_weapons(const struct rules *rules, struct strings *values)
{
	size_t cursor = 0;
	const struct entry *entry;

	while ((entry = rules_next_entry(rules, KI_WEAPON_ENTRY, &cursor)))
		PUSH(values, entry->key + strlen(KI_WEAPON_ENTRY));
}
