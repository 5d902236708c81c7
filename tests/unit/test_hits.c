/* Properties of seeded random hits. */
#include "check.h"
#include "engine/fighter_cache.h"
#include "engine/lookup.h"
#include "systems/locational/locational.h"
#include "systems/overhauled/overhauled.h"

enum { ROUNDS = 20000 };

struct bench {
	struct rules *rules;
	size_t system_count;
	struct diagnostics diagnostics;
	struct row row;
	struct encounter encounter;
	struct fighter_cache cache;
};

static void open_bench(struct bench *bench, const char *systems)
{
	struct selection selection = {.catalog = &catalog};
	struct diag why;

	*bench = (struct bench){.diagnostics.row = &bench->row, .system_count = 1};
	assert_true(selection_choose(&selection, systems, &why));
	bench->rules = rules_create(&selection, &why);
	assert_true(rules_prepare(bench->rules, &bench->diagnostics.warnings, &why));
	encounter_open(&bench->encounter, bench->rules, &bench->diagnostics);
	fighter_cache_open(&bench->cache, &bench->encounter);
	while (bench->rules->systems[bench->system_count])
		bench->system_count++;
}

static void close_bench(struct bench *bench)
{
	encounter_close(&bench->encounter);
	warnings_free(&bench->diagnostics.warnings);
	rules_free(bench->rules);
}

static void give(struct values *values, int slot, double number)
{
	values_patch(values, slot, (union value){number}, ORIGIN_CELL);
}

static void give_text(struct values *values, int slot, const char *text)
{
	values_patch(values, slot, (union value){.text = text}, ORIGIN_CELL);
}

static void give_random_stat(const struct bench *bench, struct fighter *fighter, uint64_t *seed)
{
	const struct fields *table =
		bench->rules->systems[random_below(seed, bench->system_count)]->tables[STATS];
	const struct field *stat =
		field_by_slot(&catalog, STATS, table->rows[random_below(seed, table->count)].slot);
	double number = random_between(seed, 0, stat->unit == UNIT_FRACTION ? 1 : 30);
	struct diag why;

	if (stat->type == FIELD_FLAG || stat->type == FIELD_WORD)
		number = (double)random_below(seed,
		                              stat->type == FIELD_FLAG ? 2 : stat->words.count);
	if (stat->type != FIELD_TEXT && field_fit(stat, &number, &why) != FIELD_BAD)
		give(&fighter->stats, stat->slot, number);
}

static void deal_random_row(struct bench *bench, uint64_t seed, size_t most_stats)
{
	static const char *const names[] = {"player", "player",     "player", "zombie",
	                                    "warden", "silverfish", "witch"};
	struct encounter *encounter = &bench->encounter;
	const struct damage_types *types = &bench->rules->types;

	encounter_clear(encounter);
	values_undo(&encounter->inputs);
	bench->diagnostics.failed = false;
	encounter->hit.dice = (struct dice){.mode = DICE_SEEDED, .seed = random_bits(&seed)};
	for (size_t role = 0; role < ROLES; role++) {
		give_text(&encounter->inputs, role == ATTACKER ? IN_ATTACKER : IN_DEFENDER,
		          names[random_below(&seed, COUNT_OF(names))]);
		for (size_t count = random_below(&seed, most_stats + 1); count > 0; count--)
			give_random_stat(bench, &encounter->fighters[role], &seed);
	}
	if (random_below(&seed, 4) > 0)
		give_text(&encounter->inputs, IN_DAMAGE_TYPE,
		          types->items[random_below(&seed, types->count)]->name);
	give(&encounter->inputs, IN_DAMAGE, random_between(&seed, 0, 40));
	if (random_below(&seed, 2))
		give(&encounter->inputs, IN_BLOCK_MS, 0);
	give(&encounter->inputs, IN_BLOCKING, (double)random_below(&seed, 2));
}

static struct cell cell_of(const struct encounter *encounter, int input)
{
	const char *text = input_text(&encounter->hit, input);

	return (struct cell){text, strlen(text)};
}

static bool play_quickly(struct bench *bench)
{
	const struct encounter *encounter = &bench->encounter;
	const struct cell names[] = {cell_of(encounter, IN_ATTACKER),
	                             cell_of(encounter, IN_DEFENDER),
	                             cell_of(encounter, IN_DAMAGE_TYPE)};
	const struct cached_names cached =
		fighter_cache_find(&bench->cache, &names[0], &names[1], &names[2]);

	return fighter_cache_play(&bench->cache, &cached);
}

static void expect_sane(const struct hit *hit)
{
	struct field_cursor cursor = {.catalog = &catalog, .kind = OUTCOMES};
	const double *now = hit->defender->now;

	for (const struct field *outcome; (outcome = field_next(&cursor));)
		if (outcome->type != FIELD_TEXT && has_value(hit->out[outcome->slot]) &&
		    !isfinite(outcome_of(hit, outcome->slot)))
			fail_msg("%s is not finite", outcome->name);
	for (int part = 0; hit->defender->body == &eight_parts && part < PART_COUNT; part++)
		assert_true(now[LH_HEALTH + part] >= 0 &&
		            now[LH_HEALTH + part] <= now[LH_MAXIMUM + part]);
}

static const char *const system_lists[] = {"overhauled-damage,locational-health",
                                           "locational-health@first-aid", "overhauled-damage@2.4.2",
                                           "dragonminez,locational-health", "openbor@4.0"};

TEST(outcomes_are_finite_and_parts_stay_in_bounds)
{
	struct bench bench;

	for (size_t i = 0; i < COUNT_OF(system_lists); i++) {
		int played = 0;

		open_bench(&bench, system_lists[i]);
		for (uint64_t round = 1; round <= ROUNDS; round++) {
			deal_random_row(&bench, round, 12);
			if (play_quickly(&bench)) {
				expect_sane(&bench.encounter.hit);
				played++;
			} else {
				assert_null(strstr(bench.diagnostics.error.message, "overflow"));
			}
		}
		assert_true(played > ROUNDS / 5);
		close_bench(&bench);
	}
}

static double applied_with(struct bench *bench, uint64_t round, int slot, double resistance)
{
	deal_random_row(bench, round, 0);
	give(&bench->encounter.fighters[DEFENDER].stats, MC_ARMOR, (double)(round % 25));
	give(&bench->encounter.fighters[DEFENDER].stats, slot, resistance);
	assert_true(play_quickly(bench));
	return outcome_of(&bench->encounter.hit, OD_APPLIED);
}

/* Of the damage that reaches the body: an explosion that empties parts loses some on the way. */
TEST(more_resistance_never_hurts)
{
	struct bench bench;
	uint64_t seed = 4;

	open_bench(&bench, catalog.defaults);
	for (uint64_t round = 1; round <= ROUNDS; round++) {
		bool effect = round % 4 == 0;
		int slot = effect ? MC_RESISTANCE
		                  : OD_RESISTANCE + (int)random_below(&seed, ATTACK_TYPES);
		double less =
			effect ? (double)random_below(&seed, 4) : random_between(&seed, -100, 100);

		assert_true(applied_with(&bench, round, slot, less + 1) <=
		            applied_with(&bench, round, slot, less));
	}
	close_bench(&bench);
}

static void expect_same_outcomes(const struct hit *a, const struct hit *b)
{
	struct field_cursor cursor = {.catalog = &catalog, .kind = OUTCOMES};

	for (const struct field *outcome; (outcome = field_next(&cursor));)
		if (!field_values_equal(outcome, a->out[outcome->slot], b->out[outcome->slot]))
			fail_msg("%s differs", outcome->name);
}

static void compare_quick_with_plain(const char *systems)
{
	struct bench quick;
	struct bench plain;

	open_bench(&quick, systems);
	open_bench(&plain, systems);

	for (uint64_t round = 1; round <= ROUNDS; round++) {
		deal_random_row(&quick, round, 1);
		deal_random_row(&plain, round, 1);
		bool played =
			encounter_fill_roles(&plain.encounter) && encounter_play(&plain.encounter);

		assert_int_equal(play_quickly(&quick), played);
		if (played)
			expect_same_outcomes(&quick.encounter.hit, &plain.encounter.hit);
	}
	close_bench(&quick);
	close_bench(&plain);
}

/* Nothing may carry over in a cached fighter. */
TEST(a_row_does_not_depend_on_those_before_it)
{
	for (size_t i = 0; i < COUNT_OF(system_lists); i++)
		compare_quick_with_plain(system_lists[i]);
}

TEST(dice_come_up_as_often_as_their_chance)
{
	struct dice dice = {.mode = DICE_SEEDED};
	int firsts = 0;
	int both = 0;

	for (dice.row = 0; dice.row < 100000; dice.row++) {
		bool first = dice_chance(&dice, "dodge", 0.25);

		firsts += first;
		both += first && dice_chance(&dice, "block", 0.5);
	}
	/* Four standard deviations. */
	assert_near(firsts, 25000, 550);
	assert_near(both, 12500, 420);
	assert_false(dice_chance(&(struct dice){0}, "dodge", 0.999));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(outcomes_are_finite_and_parts_stay_in_bounds),
		cmocka_unit_test(more_resistance_never_hurts),
		cmocka_unit_test(a_row_does_not_depend_on_those_before_it),
		cmocka_unit_test(dice_come_up_as_often_as_their_chance),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
