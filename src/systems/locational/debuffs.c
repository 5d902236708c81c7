/* What injuries do: a level for each lost limb as documented, or First Aid's thresholds. */
#include "systems/locational/locational.h"

static bool read_list(const char *list, float *numbers, size_t room, size_t *count,
                      struct diag *why)
{
	char item[LIST_ITEM_SIZE];
	double number;

	*count = 0;
	while (list_next(&list, '|', item)) {
		if (*count == room)
			return FAIL(why, "the list is longer than the limit of %zu", room);
		if (!number_read(item, MARK_POINT, PERCENT_REFUSED, &number, why))
			return false;
		numbers[(*count)++] = (float)number;
	}
	return true;
}

/* The worst injury comes first. */
static bool is_in_order(const struct thresholds *table, int debuff)
{
	for (size_t i = 1; i < table->count; i++) {
		float step = table->limits[i] - table->limits[i - 1];

		if (is_timed(debuff) ? step > 0 : step < 0)
			return false;
	}
	return true;
}

bool thresholds_read(const union value *settings, int debuff, struct thresholds *table,
                     struct diag *why)
{
	size_t room = COUNT_OF(table->limits);
	size_t results;

	if (!read_list(settings[LH_DEBUFF_THRESHOLDS + debuff].text, table->limits, room,
	               &table->count, why) ||
	    !read_list(settings[LH_DEBUFF_RESULTS + debuff].text, table->results, room, &results,
	               why))
		return false;
	if (settings[LH_TAKES_ANY_LIST].number == 0)
		return results == table->count ||
		       FAIL(why, "a debuff's two lists must be equally long");
	if (results != table->count || !is_in_order(table, debuff))
		table->count = 0;
	return true;
}

static int look_up_debuff(const struct hit *hit, int debuff, float measure)
{
	const struct thresholds *table = &locational_data(hit)->thresholds[debuff];
	struct thresholds this_rows;
	struct diag why;

	if (!setting_flag(hit, LH_DEBUFF_ON + debuff))
		return 0;
	if (hit->settings.origin[LH_DEBUFF_THRESHOLDS + debuff] ||
	    hit->settings.origin[LH_DEBUFF_RESULTS + debuff]) {
		if (!thresholds_read(hit->settings.at, debuff, &this_rows, &why)) {
			hit_fail(hit, "rule.Debuffs", "%s", why.message);
			return 0;
		}
		table = &this_rows;
	}
	for (size_t i = 0; i < table->count; i++) {
		float threshold = table->limits[i];
		bool is_met = is_timed(debuff) ? measure >= threshold : measure < threshold;

		if (is_met)
			return to_int32(table->results[i]);
	}
	return 0;
}

static bool is_on_morphine(const struct fighter *fighter)
{
	return fighter->clock < fighter->now[LH_MORPHINE_UNTIL];
}

static void start_timed(struct hit *hit, int debuff, float damage)
{
	const char *effect = debuff == HEAD_BLINDNESS ? "blindness" : "nausea";
	int outcome = debuff == HEAD_BLINDNESS ? LH_BLINDNESS_TICKS : LH_NAUSEA_TICKS;
	int ticks = look_up_debuff(hit, debuff, damage);

	if (ticks <= 0 || immune_by_powers(hit, hit->defender, effect))
		return;
	/* Only a critical hit asks about either of them later. */
	bool matters_later = debuff == HEAD_BLINDNESS && stat_flag(hit->defender, MC_CRITICAL);

	if (matters_later || !later_rows_are_unseen(hit))
		effect_apply(hit->defender, effect, 1, hit->time + ticks * TICK_MS);
	set_outcome(hit, outcome, most(outcome_of(hit, outcome), ticks));
	TRACE(hit, STAGE_EFFECTS, "%g at once brings %s for %d ticks", damage, effect, ticks);
}

void debuff_on_damage(struct hit *hit, int part, float damage)
{
	if (is_on_morphine(hit->defender))
		return;
	if (part == PART_HEAD)
		start_timed(hit, HEAD_BLINDNESS, damage);
	start_timed(hit, part == PART_HEAD ? HEAD_NAUSEA : BODY_NAUSEA, damage);
}

static int count_emptied(const struct fighter *fighter, int first, int last)
{
	int count = 0;

	for (int part = first; part <= last; part++)
		count += fighter->now[LH_HEALTH + part] <= 0;
	return count;
}

static float mean_share(const struct fighter *fighter, int first, int last)
{
	float sum = 0;

	for (int part = first; part <= last; part++)
		sum += (float)fighter->now[LH_HEALTH + part] /
		       (float)fighter->now[LH_MAXIMUM + part];
	return sum / (float)(last - first + 1);
}

int weakness_of(struct hit *hit, const struct fighter *fighter)
{
	if (is_on_morphine(fighter) || immune_by_powers(hit, fighter, "weakness"))
		return 0;
	if (setting_flag(hit, LH_GRADED_DEBUFFS))
		return look_up_debuff(hit, BODY_WEAKNESS,
		                      mean_share(fighter, PART_CHEST, PART_CHEST));
	return count_emptied(fighter, PART_LEFT_ARM, PART_RIGHT_ARM);
}

/* By a low head. First Aid's blindness is a timed effect instead. */
bool is_blinded(struct hit *hit, const struct fighter *fighter)
{
	if (setting_flag(hit, LH_GRADED_DEBUFFS) || is_on_morphine(fighter))
		return false;
	if (mean_share(fighter, PART_HEAD, PART_HEAD) >= setting_float(hit, LH_LOW_SHARE))
		return false;
	return !immune_by_powers(hit, fighter, "blindness");
}

static void report_level(struct hit *hit, int outcome, const char *effect, int level)
{
	if (level <= 0 || immune_by_powers(hit, hit->defender, effect))
		return;
	effect_list_add(&hit->effect_list, effect, level);
	set_outcome(hit, outcome, level);
	TRACE(hit, STAGE_EFFECTS, "its injuries give %s at level %d", effect, level);
}

static int timed_level(const struct hit *hit, const char *effect, int ticks_outcome)
{
	int level = effect_level(hit->defender, effect);

	return level > 0 ? level : outcome_of(hit, ticks_outcome) > 0;
}

void locational_report_debuffs(struct hit *hit)
{
	const struct fighter *fighter = hit->defender;
	float low = setting_float(hit, LH_LOW_SHARE);

	if (is_on_morphine(fighter)) {
		TRACE(hit, STAGE_EFFECTS, "morphine keeps every debuff off");
		return;
	}
	if (setting_flag(hit, LH_GRADED_DEBUFFS)) {
		report_level(hit, LH_BLINDNESS, "blindness",
		             timed_level(hit, "blindness", LH_BLINDNESS_TICKS));
		report_level(hit, LH_NAUSEA, "nausea", timed_level(hit, "nausea", LH_NAUSEA_TICKS));
		report_level(hit, LH_MINING_FATIGUE, "mining_fatigue",
		             look_up_debuff(hit, ARM_FATIGUE,
		                            mean_share(fighter, PART_LEFT_ARM, PART_RIGHT_ARM)));
		report_level(hit, LH_SLOWNESS, "slowness",
		             look_up_debuff(hit, LEG_SLOWNESS,
		                            mean_share(fighter, PART_LEFT_LEG, PART_RIGHT_FOOT)));
	} else {
		report_level(hit, LH_BLINDNESS, "blindness", is_blinded(hit, fighter));
		report_level(hit, LH_NAUSEA, "nausea",
		             mean_share(fighter, PART_CHEST, PART_CHEST) < low);
		report_level(hit, LH_SLOWNESS, "slowness",
		             count_emptied(fighter, PART_LEFT_LEG, PART_RIGHT_FOOT));
	}
	report_level(hit, LH_WEAKNESS, "weakness", (int)fighter->now[STATE_WEAKNESS]);
}
