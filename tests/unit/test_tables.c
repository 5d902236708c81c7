/* What every system's tables must obey. */
#include "check.h"
#include "engine/lookup.h"
#include "systems/registry.h"

TEST(each_slot_is_declared_once_by_its_owner)
{
	FOR_EACH_SYSTEM(system, &catalog) {
		assert_true(system->state_count <= STATE_BLOCK);
		for (enum field_kind kind = 0; kind < FIELD_KINDS; kind++) {
			FOR_EACH_FIELD(field, system->tables[kind]) {
				const struct field *declared =
					field_by_slot(&catalog, kind, field->slot);

				assert_true(field->shared ? declared && !declared->shared
				                          : declared == field);
			}
		}
	}
}

TEST(each_name_means_one_thing)
{
	for (enum field_kind kind = 0; kind < FIELD_KINDS; kind++) {
		struct field_cursor cursor = {.catalog = &catalog, .kind = kind};

		for (const struct field *field; (field = field_next(&cursor));) {
			if (field_by_name(&catalog, kind, field->name) != field)
				fail_msg("two fields are named %s", field->name);
			if (!field->hidden && !*field->help)
				fail_msg("%s has no help", field->name);
		}
	}
}

TEST(no_outcome_shares_a_name_with_an_input)
{
	struct field_cursor cursor = {.catalog = &catalog, .kind = OUTCOMES};

	for (const struct field *outcome; (outcome = field_next(&cursor));) {
		const char *stat = after_keyword(outcome->name, "attacker");

		if (field_by_name(&catalog, INPUTS, outcome->name) ||
		    (stat && field_by_name(&catalog, STATS, stat)))
			fail_msg("%s is an input too", outcome->name);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_slot_is_declared_once_by_its_owner),
		cmocka_unit_test(each_name_means_one_thing),
		cmocka_unit_test(no_outcome_shares_a_name_with_an_input),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
