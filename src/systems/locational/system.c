#include "systems/locational/locational.h"

static bool covers(const struct fighter *fighter)
{
	return stat_or(fighter, LH_LOCATIONAL, is_player(fighter)) != 0;
}

static bool has_vitals(const struct hit *hit)
{
	return is_vital(hit, PART_HEAD) || is_vital(hit, PART_CHEST);
}

const struct body eight_parts = {
	.covers = covers,
	.first_part = locational_first_part,
	.hurt = locational_hurt,
	.heal = locational_heal,
	.struck_armor = locational_struck_armor,
	.mitigate_and_hurt = locational_mitigate_and_hurt,
	.health_bar = locational_health_bar,
	.healing_factor = locational_healing_factor,
	.has_vitals = has_vitals,
	.first_part_health = LH_HEALTH,
	.first_part_maximum = LH_MAXIMUM,
};

static void seed(struct rules *rules)
{
	bool is_for_1_12 = rules_edition(rules, &locational_system) == LH_FIRST_AID_1_12;

	rules->never_clamps[LOCATIONAL] = is_for_1_12;
	rules->models_everything[LOCATIONAL] = is_for_1_12;
}

static bool prepare(struct loading *loading)
{
	struct rules *rules = loading->rules;
	struct locational_data *data = arena_allocate(&rules->memory, 1, sizeof(*data));
	struct diag why;

	data->routes = locational_index_routes(rules);
	/* Files were checked as they loaded. `diff` can still pair one side's list with the
	 * other's. */
	for (int debuff = 0; debuff < DEBUFFS; debuff++)
		if (!thresholds_read(rules->settings, debuff, &data->thresholds[debuff], &why))
			data->thresholds[debuff].count = 0;
	rules->data[LOCATIONAL] = data;
	return true;
}

static void report(struct hit *hit)
{
	const double *health = &hit->defender->now[LH_HEALTH];

	if (hit->defender->body != &eight_parts)
		return;
	for (int part = 0; part < PART_COUNT; part++)
		set_outcome(hit, LH_PART_AFTER + part, health[part]);
	if (has_value(hit->out[OUT_PART]))
		set_outcome(hit, OUT_PART_HEALTH_AFTER, health[(int)outcome_of(hit, OUT_PART)]);
	locational_report_debuffs(hit);
}

const struct system locational_system = {
	.id = LOCATIONAL,
	.name = "locational-health",
	.help = "eight body parts, with vitals, armor by part, debuffs and healing items",
	.editions = locational_editions,
	.edition_count = COUNT_OF(locational_editions),
	.tables = {[STATS] = &locational_stats,
                   [SETTINGS] = &locational_settings,
                   [OUTCOMES] = &locational_outcomes},
	.state_count = LH_STATE_END - FIRST_STATE(LOCATIONAL),
	.lasting_state_count = LH_STATE_END - LH_MAXIMUM,
	.seed = seed,
	.loader = &locational_loader,
	.prepare = prepare,
	.spawn = locational_spawn,
	.body = &eight_parts,
	.report = report,
	.timing = &locational_timing,
	.add_probes = locational_add_probes,
};
