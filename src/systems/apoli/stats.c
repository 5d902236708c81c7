/* What powers make of their holder: its attributes, its group and its immunities. */
#include "data/minecraft_ids.h"
#include "engine/lookup.h"
#include "systems/apoli/power.h"
#include "systems/vanilla/vanilla.h"

#define ILLAGERS "evoker|illusioner|pillager|vindicator"
#define AQUATIC_MOBS                                                                               \
	"axolotl|cod|dolphin|elder_guardian|glow_squid|guardian|pufferfish|salmon|squid|tadpole|"  \
	"tropical_fish|turtle"

static bool any_power_acts(const struct hit *hit, enum moment moment)
{
	return hit->rules->powers && (apoli_data(hit->rules)->powers->moments & 1U << moment);
}

static bool applies_to(struct hit *hit, const struct power *power, const struct fighter *fighter)
{
	return power_applies((struct question){
		.hit = hit, .power = power, .holder = fighter, .entity = fighter});
}

/* A stat may be asked for several times in a hit; `explain` tells of it once. */
static void drop_repeated_lines(struct trace *trace, size_t first)
{
	size_t kept = first;

	for (size_t line = first; line < trace->count; line++) {
		size_t earlier = 0;

		while (earlier < first &&
		       strcmp(trace->items[earlier].text, trace->items[line].text) != 0)
			earlier++;
		if (earlier == first)
			trace->items[kept++] = trace->items[line];
	}
	trace->count = kept;
}

enum group natural_group(const struct fighter *fighter)
{
	const char *entity = stat_text(fighter, STAT_ENTITY);

	if (stat_flag(fighter, MC_UNDEAD))
		return GROUP_UNDEAD;
	if (stat_flag(fighter, MC_ARTHROPOD))
		return GROUP_ARTHROPOD;
	if (id_list_has(ILLAGERS, entity))
		return GROUP_ILLAGER;
	return id_list_has(AQUATIC_MOBS, entity) ? GROUP_AQUATIC : GROUP_DEFAULT;
}

/* NULL if no power sets the fighter's group. */
static const struct power *group_power(struct hit *hit, const struct fighter *fighter)
{
	const struct power_set *set = apoli_data(hit->rules)->powers;
	const bool *held = powers_held(hit, fighter);
	const struct power *best = NULL;

	for (size_t i = 0; i < set->count; i++) {
		const struct power *power = set->items[i];

		if (!held[i] || !power->sets_group || !applies_to(hit, power, fighter))
			continue;
		if (!best || power->group_priority > best->group_priority)
			best = power;
	}
	return best;
}

enum group group_with_powers(struct hit *hit, const struct fighter *fighter)
{
	const struct power *power = group_power(hit, fighter);

	return power ? power->group : natural_group(fighter);
}

static double change_group_flag(struct hit *hit, const struct fighter *fighter, int stat,
                                double flag)
{
	const struct power *power = group_power(hit, fighter);

	if (!power)
		return flag;
	return power->group == (stat == MC_UNDEAD ? GROUP_UNDEAD : GROUP_ARTHROPOD);
}

static bool changes(const struct power *power, int stat)
{
	for (size_t i = 0; i < power->change_count; i++)
		if (power->changes[i].stat == stat)
			return true;
	return power->modifiers.count > 0 && power->modified_stat == stat;
}

/* What all the powers do to one attribute. */
struct attribute_sums {
	double added, base_share, factor;
	struct modifiers pool; /* of modify_attribute, which acts on the result */
};

static void add_power(struct hit *hit, struct attribute_sums *sums, const struct power *power,
                      const struct fighter *fighter, int stat)
{
	const struct modifiers earlier = sums->pool;

	for (size_t i = 0; i < power->change_count; i++) {
		const struct stat_change *change = &power->changes[i];

		if (change->stat != stat)
			continue;
		if (change->operation == ADD_VALUE)
			sums->added += change->number;
		else if (change->operation == MULTIPLY_BASE)
			sums->base_share += change->number;
		else
			sums->factor *= 1 + change->number;
	}
	if (power->modifiers.count == 0)
		return;
	sums->pool = (struct modifiers){
		.items = arena_allocate(&hit->memory, earlier.count + power->modifiers.count,
	                                sizeof(struct modifier))};
	modifiers_pool(&sums->pool, &earlier, fighter);
	modifiers_pool(&sums->pool, &power->modifiers, fighter);
}

static double change_attribute(struct hit *hit, const struct fighter *fighter, int stat,
                               double total)
{
	const struct power_set *set = apoli_data(hit->rules)->powers;
	const bool *held = powers_held(hit, fighter);
	struct attribute_sums sums = {.factor = 1};

	for (size_t i = 0; i < set->count; i++) {
		const struct power *power = set->items[i];

		if (held[i] && power->moment == WHEN_COUNTING && changes(power, stat) &&
		    applies_to(hit, power, fighter))
			add_power(hit, &sums, power, fighter, stat);
	}
	double result = (total + sums.added) * (1 + sums.base_share) * sums.factor;

	if (result != total)
		TRACE(hit, STAGE_ATTACK, "the %s's %s: (%g + %g) x (1 + %g) x %g = %g",
		      role_name(hit, fighter), field_by_slot(&catalog, STATS, stat)->name, total,
		      sums.added, sums.base_share, sums.factor, result);
	if (sums.pool.count > 0)
		result = modifiers_apply(hit, &sums.pool, result);
	if (isfinite(result))
		return result;
	hit_fail(hit, NULL, "the powers' numbers overflow the game's arithmetic");
	return total;
}

double powers_change_stat(struct hit *hit, const struct fighter *fighter, int stat, double total)
{
	if (!any_power_acts(hit, WHEN_COUNTING))
		return total;
	size_t first_line = hit->trace ? hit->trace->count : 0;
	bool is_group = stat == MC_UNDEAD || stat == MC_ARTHROPOD;
	double result = is_group ? change_group_flag(hit, fighter, stat, total)
	                         : change_attribute(hit, fighter, stat, total);

	if (hit->trace)
		drop_repeated_lines(hit->trace, first_line);
	return result;
}

bool powers_give_immunity(struct hit *hit, const struct fighter *fighter, const char *effect)
{
	if (!any_power_acts(hit, WHEN_AFFLICTED))
		return false;
	const struct power_set *set = apoli_data(hit->rules)->powers;
	const bool *held = powers_held(hit, fighter);
	size_t first_line = hit->trace ? hit->trace->count : 0;
	bool immune = false;

	for (size_t i = 0; i < set->count; i++) {
		const struct power *power = set->items[i];

		if (!held[i] || power->moment != WHEN_AFFLICTED)
			continue;
		if (id_list_has(power->effects, effect) != power->all_other_effects)
			immune |= applies_to(hit, power, fighter);
	}
	if (hit->trace)
		drop_repeated_lines(hit->trace, first_line);
	return immune;
}
