/* From the names in a fighter's stats to its records, which spawning keeps in its state. */
#include "data/minecraft_ids.h"
#include "systems/dragonminez/dragonminez.h"

static const char *const columns[][2] = {
	{"defender.class", "attacker.class"},
	{"defender.form", "attacker.form"},
	{"defender.stack_form", "attacker.stack_form"},
};

static const struct record *record_in(const struct hit *hit, const struct fighter *fighter,
                                      int state)
{
	size_t number = (size_t)fighter->now[state];

	return number ? dmz_rules_of(hit->rules)->records->items[number - 1] : NULL;
}

static double number_of(const struct record *record)
{
	return record ? (double)record->number : 0;
}

/* Also finds a name that is spelt with other separators. Else it offers each name of the race. */
static const struct record *search(const struct hit *hit, enum record_kind kind, const char *race,
                                   struct suggestion *suggestion)
{
	const struct record *found = dmz_find_record(hit->rules, kind, race, suggestion->typed);
	const struct name_map *names = &dmz_rules_of(hit->rules)->records->by_name[kind];

	for (size_t i = 0; !found && i < names->count; i++) {
		const struct record *record = names->items[i].value;
		const char *name = names->items[i].name + strlen(record->id.race) + 1;

		if (!same_name(record->id.race, race))
			continue;
		if (same_keyword(suggestion->typed, name))
			found = record;
		suggestion_offer(suggestion, name);
	}
	return found;
}

static const struct record *find_class(const struct hit *hit, const struct fighter *fighter)
{
	const char *race = stat_text(fighter, DMZ_RACE);
	struct suggestion suggestion = {.typed = stat_text(fighter, DMZ_CLASS)};
	struct diag why;

	if (!*suggestion.typed)
		return NULL;
	const struct record *class = search(hit, RECORD_CLASS, race, &suggestion);

	if (class)
		return class;
	class = search(hit, RECORD_CLASS, "", &suggestion);
	if (class) {
		hit_warn(hit, race,
		         "no stats.json of the race " QUOTED
		         " has this class, so the stock one stands in",
		         race);
		return class;
	}
	diag_set(&why, "unknown class " QUOTED " of the race " QUOTED, suggestion.typed, race);
	if (!suggestion_append(&suggestion, "", &why))
		diag_append(&why, "; load that race's stats.json with -c");
	hit_fail(hit, columns[0][fighter == hit->attacker], "%s", why.message);
	return NULL;
}

static const struct record *find_form(const struct character *character, enum form_slot slot)
{
	const struct hit *hit = character->hit;
	const struct fighter *fighter = character->fighter;
	const char *race = slot == OWN_FORM ? stat_text(fighter, DMZ_RACE) : "";
	const char *name = stat_text(fighter, DMZ_FORM + (int)slot);
	const char *column = columns[1 + slot][fighter == hit->attacker];
	struct suggestion suggestion = {.typed = name};
	struct diag why;

	if (!*name || list_has("none|base", name))
		return NULL;
	if (!character->class) {
		hit_fail(hit, column, "a form needs a class, as in saiyan/warrior");
		return NULL;
	}
	const struct record *form = slot == OWN_FORM && strchr(name, '/')
	                                    ? dmz_find_record(hit->rules, RECORD_FORM, NULL, name)
	                                    : search(hit, RECORD_FORM, race, &suggestion);

	if (form)
		return form;
	if (slot == OWN_FORM)
		diag_set(&why, "unknown form " QUOTED " of the race " QUOTED, name, race);
	else
		diag_set(&why, "unknown stack form " QUOTED, name);
	if (!suggestion_append(&suggestion, "", &why))
		diag_append(&why, "; see `hitcalc rules`");
	hit_fail(hit, column, "%s", why.message);
	return NULL;
}

/* A form that has ended stays so until a row gives it again. */
static const struct record *current_form(const struct character *character, enum form_slot slot)
{
	const struct fighter *fighter = character->fighter;
	bool has_ended = !stat_is_new(fighter, DMZ_FORM + (int)slot) &&
	                 !state_flag(fighter, DMZ_FORM_RECORD + (int)slot);

	return has_ended ? NULL : find_form(character, slot);
}

/* A row or roster that only lends a mob's entity to another combatant does not lend its stats. */
static const struct record *find_mob(const struct hit *hit, const struct fighter *fighter)
{
	if (!fighter->combatant)
		return NULL;
	const struct stated *own = combatant_stat(fighter->combatant, STAT_ENTITY);

	if (!own || own->place->origin != ORIGIN_BUILT_IN)
		return NULL;
	const char *entity = own->value.text;
	char id[LIST_ITEM_SIZE] = MINECRAFT_NAMESPACE;

	if (strchr(entity, ':'))
		return dmz_find_record(hit->rules, RECORD_MOB, NULL, entity);
	strncat(id, entity, sizeof(id) - sizeof(MINECRAFT_NAMESPACE));
	return dmz_find_record(hit->rules, RECORD_MOB, NULL, id);
}

/* Ultimate is no form on top of another: it builds on the best one, which is not active. */
static void settle_ultimate(struct character *character)
{
	const struct record *stack_form = character->forms[STACK_FORM];

	if (!stack_form || !same_name(stack_form->id.group, "ultimate"))
		return;
	character->best_form = character->forms[OWN_FORM];
	character->forms[OWN_FORM] = NULL;
}

struct character dmz_read_character(const struct hit *hit, const struct fighter *fighter)
{
	struct character character = {hit, fighter, find_class(hit, fighter),
	                              .mob = find_mob(hit, fighter)};

	for (enum form_slot slot = OWN_FORM; slot < FORM_SLOTS; slot++)
		character.forms[slot] = current_form(&character, slot);
	settle_ultimate(&character);
	dmz_share_points(&character);
	return character;
}

void dmz_spawn_character(const struct hit *hit, struct fighter *fighter)
{
	const struct character character = dmz_read_character(hit, fighter);
	double *now = fighter->now;

	now[DMZ_CLASS_RECORD] = number_of(character.class);
	now[DMZ_MOB_RECORD] = number_of(character.mob);
	now[DMZ_FORM_RECORD + OWN_FORM] =
		number_of(character.best_form ? character.best_form : character.forms[OWN_FORM]);
	now[DMZ_FORM_RECORD + STACK_FORM] = number_of(character.forms[STACK_FORM]);
	memcpy(&now[DMZ_POINTS], character.points, sizeof(character.points));
	dmz_check_points(&character);
	dmz_check_forms(&character);
	dmz_spawn_stacks(&character, fighter);
}

struct character dmz_character(const struct hit *hit, const struct fighter *fighter)
{
	struct character character = {hit, fighter, record_in(hit, fighter, DMZ_CLASS_RECORD),
	                              .mob = record_in(hit, fighter, DMZ_MOB_RECORD)};

	for (int slot = 0; slot < FORM_SLOTS; slot++)
		character.forms[slot] = record_in(hit, fighter, DMZ_FORM_RECORD + slot);
	settle_ultimate(&character);
	memcpy(character.points, &fighter->now[DMZ_POINTS], sizeof(character.points));
	return character;
}
