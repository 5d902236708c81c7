/* What a hit adds to the six build-ups, and the two effects that it starts at once. */
#include "data/minecraft_ids.h"
#include "engine/lookup.h"
#include "systems/overhauled/overhauled.h"

static bool is_default(const struct hit *hit, int setting)
{
	return hit->settings.origin[setting] == ORIGIN_DEFAULT &&
	       !hit->rules->setting_places[setting];
}

/* Another mod's id is taken on trust; the mod's own must be one of its eight. */
static bool names_an_effect(const char *id)
{
	if (!starts_with(id, OD_NAMESPACE))
		return *id != '\0';
	return id_list_has("bleeding|burning|chilled|frozen|poison|shocked|staggered|hit_stun",
	                   without_namespace(id));
}

static bool is_registered(const struct hit *hit, int setting)
{
	return is_default(hit, setting) || names_an_effect(setting_text(hit, setting));
}

static bool is_locked(const struct hit *hit, const struct fighter *fighter, int meter)
{
	bool locks = meter == BLEEDING_METER || meter == FREEZE_METER || meter == STAGGER_METER;

	return locks && effect_level(fighter, setting_text(hit, OD_EFFECT_ID + meter)) > 0;
}

/* NULL if the meter can be filled. */
static const char *obstacle_to_filling(const struct hit *hit, const struct fighter *fighter,
                                       int meter)
{
	if (meter_maximum(fighter, meter) == -1)
		return "its maximum is -1";
	if (is_locked(hit, fighter, meter))
		return "its effect is running";
	return is_registered(hit, OD_EFFECT_ID + meter) ? NULL : "its effect does not exist";
}

static const char *whose(const struct hit *hit, const struct fighter *fighter)
{
	return fighter == hit->attacker ? "attacker's " : "";
}

static void explain_filling(struct hit *hit, const struct fighter *fighter, int meter, float before,
                            float amount)
{
	float maximum = meter_maximum(fighter, meter);
	double after = fighter->now[OD_METER + meter];

	TRACE(hit, STAGE_EFFECTS, "the %s%s meter: %g + %g makes %g of %g%s", whose(hit, fighter),
	      meter_names[meter], before, amount, after, maximum,
	      after >= maximum ? ", so it fires at the end of this tick" : "");
	cite_attribute(hit, fighter, OD_METER_MAX + meter, false);
}

void meter_raise(struct hit *hit, struct fighter *fighter, int meter, float amount)
{
	if (obstacle_to_filling(hit, fighter, meter)) {
		TRACE(hit, STAGE_EFFECTS, "the %s%s meter takes nothing: %s", whose(hit, fighter),
		      meter_names[meter], obstacle_to_filling(hit, fighter, meter));
		return;
	}
	float maximum = meter_maximum(fighter, meter);
	float before = (float)fighter->now[OD_METER + meter];
	float after = mostf(leastf(before + amount, maximum), 0);

	fighter->now[OD_METER + meter] = after;
	fighter->now[OD_FILLED_AT + meter] = hit->time;
	if (fighter == hit->defender)
		add_to_outcome(hit, OUT_BUILDUP, after - before);
	if (hit->trace)
		explain_filling(hit, fighter, meter, before, amount);
}

/* A maximum of -1 or 0 is no immunity: an empty meter is then always full. */
static bool reaches_maximum(const struct fighter *fighter, int meter)
{
	return fighter->now[OD_METER + meter] >= fighter->now[OD_FULL_AT + meter];
}

bool meter_is_full(const struct hit *hit, const struct fighter *fighter, int meter)
{
	return reaches_maximum(fighter, meter) && is_registered(hit, OD_EFFECT_ID + meter);
}

static bool read_stun_counter(const struct hit *hit, double *counter)
{
	const char *id = setting_text(hit, OD_STUN_COUNTER);

	if (is_default(hit, OD_STUN_COUNTER) || ends_with(id, "max_stagger_build_up")) {
		*counter = meter_maximum(hit->defender, STAGGER_METER);
		return true;
	}
	const char *name = without_namespace(id);
	const struct field *stat = field_by_name(
		&catalog, STATS, starts_with(name, "generic.") ? strchr(name, '.') : name);

	if (!stat || !field_is_numeric(stat)) {
		hit_warn(hit, id, "hit stun is left out: its counter " QUOTED " is not a stat", id);
		return false;
	}
	if (stat->slot == MC_ARMOR)
		*counter = vanilla_armor_total(hit->defender).points;
	else if (stat->slot >= OD_ADDITIONAL && stat->slot < OD_ATTRIBUTE_END)
		*counter = base_attribute(hit, hit->defender, stat->slot);
	else
		*counter = stat_of(hit->defender, stat->slot);
	return true;
}

static void apply_hit_stun(struct hit *hit)
{
	const struct hit_stun usual = {setting_of(hit, OD_STUN_DURATION),
	                               setting_of(hit, OD_STUN_THRESHOLD)};
	const struct hit_stun *stun = type_rules(hit)->stun ? type_rules(hit)->stun : &usual;
	double counter;

	if (!setting_flag(hit, OD_HIT_STUN) || !read_stun_counter(hit, &counter))
		return;
	if (counter > stun->threshold || !is_registered(hit, OD_STUN_EFFECT_ID))
		return;
	set_outcome(hit, OD_HIT_STUN_TICKS, stun->ticks);
	overhauled_start_effect(hit, setting_text(hit, OD_STUN_EFFECT_ID), 1,
	                        hit->time + stun->ticks * TICK_MS);
	TRACE(hit, STAGE_EFFECTS, "hit stun for %g ticks: the counter attribute, %g, is at most %g",
	      stun->ticks, counter, stun->threshold);
}

/* The time left of an earlier chill is always added once, and twice if it is "additive". */
static void apply_chill(struct hit *hit, float frost)
{
	if (frost <= 0 || !is_registered(hit, OD_CHILL_EFFECT_ID))
		return;
	const char *id = setting_text(hit, OD_CHILL_EFFECT_ID);
	const struct effect *earlier = effect_find(hit->defender, id);
	double left = earlier ? ceil((earlier->until - hit->time) / TICK_MS) : 0;
	double ticks = to_int32(ceil(frost * setting_of(hit, OD_CHILL_DURATION)) +
	                        left * (setting_flag(hit, OD_CHILL_DURATION_ADDS) ? 2 : 1));
	int level = earlier && setting_flag(hit, OD_CHILL_AMPLIFIER_ADDS) ? earlier->level : 1;

	set_outcome(hit, OD_CHILLED_TICKS, ticks);
	overhauled_start_effect(hit, id, level, hit->time + ticks * TICK_MS);
	TRACE(hit, STAGE_EFFECTS,
	      "frost %g x %g, rounded up, with %g ticks left of before, chills for %g ticks", frost,
	      setting_of(hit, OD_CHILL_DURATION), left, ticks);
}

static void add_weighed(struct hit *hit, int meter, const struct vector *amounts, int weights)
{
	float amount = weigh(hit, amounts, weights);

	TRACE(hit, STAGE_EFFECTS, "%s: %s = %g", meter_names[meter],
	      weighing_text(hit, amounts, weights), amount);
	cite_weights(hit, amounts, weights);
	meter_add(hit, hit->defender, meter, amount);
}

void overhauled_effects(struct hit *hit, const struct vector *amounts, bool guarded)
{
	struct fighter *defender = hit->defender;

	apply_hit_stun(hit);
	if (type_rules(hit)->bleeds || input_flag(hit, OD_APPLIES_BLEEDING))
		add_weighed(hit, BLEEDING_METER, amounts, OD_BLEEDING_WEIGHTS);
	meter_add(hit, defender, BURN_METER, amounts->of[FIRE]);
	meter_add(hit, defender, FREEZE_METER, amounts->of[FROST]);
	if (!guarded)
		add_weighed(hit, STAGGER_METER, amounts, OD_STAGGER_WEIGHTS);
	meter_add(hit, defender, POISON_METER, amounts->of[POISON]);
	if (setting_flag(hit, OD_POISON_TWICE))
		meter_add(hit, defender, POISON_METER, amounts->of[POISON]);
	meter_add(hit, defender, SHOCK_METER, amounts->of[LIGHTNING]);
	apply_chill(hit, amounts->of[FROST]);
}

void overhauled_aspects(struct hit *hit)
{
	static const int meters[] = {BURN_METER, FREEZE_METER, SHOCK_METER, POISON_METER};

	if (!state_flag(hit->attacker, OD_HAS_ASPECTS) || !is_melee(hit))
		return;
	for (int i = 0; i < (int)COUNT_OF(meters); i++) {
		if (stat_of(hit->attacker, OD_FIRE_ASPECT + i) == 0)
			continue;
		meter_add(hit, hit->defender, meters[i],
		          2 * stat_float(hit->attacker, OD_FIRE_ASPECT + i));
		CITE(hit, {OF_ATTACKER(OD_FIRE_ASPECT + i)});
	}
}

static double speed_factor(const struct hit *hit, int chill_setting, int stun_setting)
{
	int chilled = effect_level(hit->defender, OD_NAMESPACE "chilled");
	int stunned = effect_level(hit->defender, OD_NAMESPACE "hit_stun");

	return most(1 + chilled * setting_of(hit, chill_setting), 0) *
	       most(1 + stunned * setting_of(hit, stun_setting), 0);
}

double overhauled_movement_factor(const struct hit *hit)
{
	return speed_factor(hit, OD_CHILL_MOVEMENT, OD_STUN_MOVEMENT);
}

double overhauled_attack_speed_factor(const struct hit *hit)
{
	return speed_factor(hit, OD_CHILL_ATTACK_SPEED, OD_STUN_ATTACK_SPEED);
}

void overhauled_report_meters(struct hit *hit)
{
	const struct fighter *defender = hit->defender;
	unsigned triggers = 0;

	for (int meter = 0; meter < METERS; meter++) {
		set_outcome(hit, OD_METER_AFTER + meter, defender->now[OD_METER + meter]);
		if (!meter_is_full(hit, defender, meter))
			continue;
		const char *effect = setting_text(hit, OD_EFFECT_ID + meter);

		triggers |= 1U << meter;
		if (!immune_by_powers(hit, defender, effect))
			hit_report_effect(hit, effect, 1);
	}
	set_outcome(hit, OD_TRIGGERS, triggers);
	if (has_attacker(hit) && hit->action != ACTION_WAIT)
		set_outcome(hit, OD_ATTACKER_STAGGER, hit->attacker->now[OD_METER + STAGGER_METER]);
}
