/* What injuries do: a level for each lost limb as documented, or First Aid's thresholds. */
#include "systems/locational/locational.h"

static bool read_list(const char *list, float *numbers, size_t room, size_t *count,
                      struct diag *why)
{
	char item[LIST_ITEM_SIZE];
	double number;

	for (*count = 0; list_next(&list, '|', item); ++*count) {
		if (*count == room)
			return FAIL(why, "the list is longer than the limit of %zu", room);
		if (!number_read(item, MARK_POINT, PERCENT_REFUSED, &number, why))
			return false;
		numbers[*count] = (float)number;
	}
	return true;
}

bool ladder_read(const union value *settings, int debuff, struct ladder *ladder, struct diag *why)
{
	size_t room = COUNT_OF(ladder->thresholds);
	size_t results;

	if (!read_list(settings[LH_DEBUFF_THRESHOLDS + debuff].text, ladder->thresholds, room,
	               &ladder->count, why) ||
	    !read_list(settings[LH_DEBUFF_RESULTS + debuff].text, ladder->results, room, &results,
	               why))
		return false;
	return results == ladder->count || FAIL(why, "a debuff's two lists must be equally long");
}

static int climb(const struct hit *hit, int debuff, float measure)
{
	const struct ladder *ladder = &locational_data(hit)->ladders[debuff];
	struct ladder this_rows;
	struct diag why;

	if (!setting_flag(hit, LH_DEBUFF_ON + debuff))
		return 0;
	if (hit->settings.origin[LH_DEBUFF_THRESHOLDS + debuff] ||
	    hit->settings.origin[LH_DEBUFF_RESULTS + debuff]) {
		if (!ladder_read(hit->settings.at, debuff, &this_rows, &why)) {
			hit_fail(hit, "rule.Debuffs", "%s", why.message);
			return 0;
		}
		ladder = &this_rows;
	}
	for (size_t i = 0; i < ladder->count; i++)
		if (debuff <= BODY_NAUSEA ? measure >= ladder->thresholds[i]
		                          : measure < ladder->thresholds[i])
			return to_int32(ladder->results[i]);
	return 0;
}

static bool is_numb(const struct fighter *fighter)
{
	return fighter->clock < fighter->now[LH_MORPHINE_UNTIL];
}

static void start_timed(struct hit *hit, int debuff, float damage)
{
	const char *effect = debuff == HEAD_BLINDNESS ? "blindness" : "nausea";
	int outcome = debuff == HEAD_BLINDNESS ? LH_BLINDNESS_TICKS : LH_NAUSEA_TICKS;
	int ticks = climb(hit, debuff, damage);

	if (ticks <= 0 || immune_by_powers(hit, hit->defender, effect))
		return;
	effect_apply(hit->defender, effect, 1, hit->time + ticks * TICK_MS);
	set_outcome(hit, outcome, most(outcome_of(hit, outcome), ticks));
	TRACE(hit, STAGE_EFFECTS, "%g at once brings %s for %d ticks", damage, effect, ticks);
}

void debuff_on_damage(struct hit *hit, int part, float damage)
{
	if (is_numb(hit->defender))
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
	if (is_numb(fighter) || immune_by_powers(hit, fighter, "weakness"))
		return 0;
	if (setting_flag(hit, LH_GRADED_DEBUFFS))
		return climb(hit, BODY_WEAKNESS, mean_share(fighter, PART_CHEST, PART_CHEST));
	return count_emptied(fighter, PART_LEFT_ARM, PART_RIGHT_ARM);
}

/* By a low head. First Aid's blindness is a timed effect instead. */
bool is_blinded(struct hit *hit, const struct fighter *fighter)
{
	if (setting_flag(hit, LH_GRADED_DEBUFFS) || is_numb(fighter))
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

void locational_report_debuffs(struct hit *hit)
{
	const struct fighter *fighter = hit->defender;
	float low = setting_float(hit, LH_LOW_SHARE);

	if (is_numb(fighter)) {
		TRACE(hit, STAGE_EFFECTS, "morphine keeps every debuff off");
		return;
	}
	if (setting_flag(hit, LH_GRADED_DEBUFFS)) {
		report_level(hit, LH_BLINDNESS, "blindness", effect_level(fighter, "blindness"));
		report_level(hit, LH_NAUSEA, "nausea", effect_level(fighter, "nausea"));
		report_level(hit, LH_MINING_FATIGUE, "mining_fatigue",
		             climb(hit, ARM_FATIGUE,
		                   mean_share(fighter, PART_LEFT_ARM, PART_RIGHT_ARM)));
		report_level(hit, LH_SLOWNESS, "slowness",
		             climb(hit, LEG_SLOWNESS,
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
