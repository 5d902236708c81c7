/* The records that the mod ships, which stand wherever no file replaces them. */
#include "systems/dragonminez/dragonminez.h"

/* A generated stats.json has maxima of this many times the scalings. */
#define STOCK_CURVE_RISE 4

static void put_record(struct rules *rules, const struct record_id *id, const union value *values)
{
	FOR_EACH_FIELD(key, &record_keys[id->kind])
		dmz_put_record_key(rules, id, key->slot, values[key->slot], NULL);
}

static void copy_numbers(union value *to, const double *from, size_t count)
{
	for (size_t i = 0; i < count; i++)
		to[i].number = from[i];
}

static void fill_class(const struct rules *rules, const struct stock_class *class,
                       union value *values)
{
	dmz_default_record(RECORD_CLASS, values);
	copy_numbers(&values[SCALING_STR], class->scalings, COUNT_OF(class->scalings));
	copy_numbers(&values[CLASS_BASE], class->base_stats, COUNT_OF(class->base_stats));
	copy_numbers(&values[HEALTH_BASE], class->regeneration, COUNT_OF(class->regeneration));
	if (rules_edition(rules, &dragonminez_system) == DMZ_2_1) {
		values[STAMINA_PER_VIT].number = class->old_stamina_scaling;
		values[STAMINA_PER_RES].number = 0;
		return;
	}
	values[SCALING_DEF_MAX].number = values[SCALING_DEF].number * STOCK_CURVE_RISE;
	values[SCALING_VIT_MAX].number = values[SCALING_VIT].number * STOCK_CURVE_RISE;
}

bool dmz_stock_class(const struct rules *rules, const char *name, union value values[CLASS_KEYS])
{
	for (size_t i = 0; i < STOCK_CLASS_COUNT; i++) {
		if (same_name(name, stock_classes[i].name)) {
			fill_class(rules, &stock_classes[i], values);
			return true;
		}
	}
	return false;
}

static void seed_classes(struct rules *rules, const char *race)
{
	union value values[CLASS_KEYS];

	for (size_t i = 0; i < STOCK_CLASS_COUNT; i++) {
		const struct record_id *id =
			dmz_name_record(rules, (struct record_id){RECORD_CLASS, race,
		                                                  .name = stock_classes[i].name});

		fill_class(rules, &stock_classes[i], values);
		put_record(rules, id, values);
		dmz_add_class_combatant(rules, id, NULL);
	}
}

static void put_form(struct rules *rules, const struct record_id *id, const struct stock_form *form)
{
	static const enum form_key keys[STOCK_FORM_NUMBERS] = {
		FORM_STR,          FORM_SKP,         FORM_DEF,           FORM_PWR,
		FORM_SPEED,        FORM_SWING_DRAIN, FORM_KI_DRAIN,      FORM_HEALTH_DRAIN,
		FORM_ATTACK_SPEED, FORM_MAX_MASTERY, FORM_MASTERED_COST, FORM_MASTERED_STATS,
		FORM_STACK_DRAIN,
	};
	union value values[CLASS_KEYS];

	dmz_default_record(RECORD_FORM, values);
	for (size_t i = 0; i < STOCK_FORM_NUMBERS; i++)
		values[keys[i]].number = form->numbers[i];
	values[FORM_COMBO].text = form->combo;
	put_record(rules, id, values);
}

static bool ends_group(size_t index)
{
	const struct stock_form *form = &stock_forms[index];

	if (index + 1 == STOCK_FORM_COUNT)
		return true;
	return strcmp(form->race, form[1].race) != 0 || strcmp(form->group, form[1].group) != 0;
}

static void seed_forms(struct rules *rules)
{
	const struct record_id **ids =
		arena_allocate(&rules->memory, STOCK_FORM_COUNT, sizeof(struct record_id *));
	size_t first = 0;

	for (size_t i = 0; i < STOCK_FORM_COUNT; i++) {
		const struct stock_form *form = &stock_forms[i];

		ids[i] =
			dmz_name_record(rules, (struct record_id){RECORD_FORM, form->race,
		                                                  form->group, .name = form->name});
		put_form(rules, ids[i], form);
		if (ends_group(i)) {
			dmz_replace_form_group(rules, &ids[first], i + 1 - first, *ids[i], NULL);
			first = i + 1;
		}
	}
}

static void seed_mob(struct rules *rules, const struct stock_mob *mob)
{
	union value values[CLASS_KEYS] = {{0}};

	copy_numbers(values, mob->numbers, MOB_KEYS);
	put_record(rules, dmz_name_record(rules, (struct record_id){RECORD_MOB, .name = mob->id}),
	           values);
	dmz_add_mob_combatant(rules, mob->id, values, NULL);
}

static void seed_technique(struct rules *rules, const struct stock_technique *technique)
{
	const struct record_id id = dmz_technique_id(technique);
	union value values[CLASS_KEYS];

	dmz_default_record(id.kind, values);
	values[TECHNIQUE_TICKS].number =
		id.kind == RECORD_STRIKE ? technique->cooldown_ticks : technique->cast_ticks;
	put_record(rules, dmz_name_record(rules, id), values);
}

void dmz_seed_records(struct rules *rules)
{
	const char *races = stock_races;
	char race[LIST_ITEM_SIZE];

	while (list_next(&races, '|', race))
		seed_classes(rules, arena_string(&rules->memory, race));
	seed_forms(rules);
	for (size_t i = 0; i < STOCK_MOB_COUNT; i++)
		seed_mob(rules, &stock_mobs[i]);
	for (size_t i = 0; i < STOCK_TECHNIQUE_COUNT; i++)
		seed_technique(rules, &stock_techniques[i]);
}
