#include "engine/hindrances.h"

static bool is_named_by_rules(const struct hit *hit, const char *effect)
{
	const struct entry *entry;

	FOR_EACH_SYSTEM(system, hit->rules)
		FOR_EACH_FIELD(setting, system->tables[SETTINGS])
			if (setting->type == FIELD_TEXT &&
			    strstr(setting_text(hit, setting->slot), effect))
				return true;
	for (size_t cursor = 0; (entry = rules_next_entry(hit->rules, "", &cursor));)
		if (strstr(entry->value, effect) || strstr(entry->key, effect))
			return true;
	return false;
}

bool hindrances_are_idle(const struct hit *hit)
{
	char effect[LIST_ITEM_SIZE];

	/* Only a body of parts gives them often enough to be worth the look. */
	if (!hit->defender->body->first_part_health)
		return false;
	for (const char *list = hit->rules->selection.catalog->hindrances;
	     list_next(&list, '|', effect);)
		if (is_named_by_rules(hit, effect))
			return false;
	return true;
}

void hindrances_remove(struct timeline *timeline, struct fighter *fighter)
{
	size_t count = fighter->effect_count;
	char effect[LIST_ITEM_SIZE];

	if (count == 0)
		return;
	for (const char *list = timeline->events.hit.rules->selection.catalog->hindrances;
	     list_next(&list, '|', effect);)
		effect_remove(fighter, effect);
	if (fighter->effect_count < count)
		timeline_replan(timeline);
}
