#include "formula.h"

#include "analysis/expectation.h"
#include "cli/session.h"
#include "systems/registry.h"

enum { MOST_WORDS = 100 };

static bool open_session(struct session *session, char *command_line)
{
	static const struct command any_option = {"run", .abilities = ~(unsigned)LISTS_ODDS};
	static const struct commands commands = {&any_option, 1};
	char *words[MOST_WORDS + 1] = {0};
	int count = 0;

	for (char *word = strtok(command_line, " "); word; word = strtok(NULL, " ")) {
		assert_true(count < MOST_WORDS);
		words[count++] = word;
	}
	*session = (struct session){.commands = &commands, .catalog = &catalog};
	return session_open(session, count, words) && session_load_rules(session) &&
	       session_open_hits(session);
}

/* Adds each outcome that is not as expected to `faults`. */
static void compare(const struct hit *hit, const char *outcomes, struct text *faults)
{
	char name[LIST_ITEM_SIZE];
	struct diag why;

	while (list_next(&outcomes, ' ', name)) {
		char *expected = strchr(name, '=');

		assert_non_null(expected);
		*expected++ = '\0';
		const struct field *outcome = field_by_name(&catalog, OUTCOMES, name);

		assert_non_null(outcome);
		const union value actual = hit->out[outcome->slot];

		if (expectation_judge(outcome, actual, expected, MARK_POINT, &why) == HOLDS)
			continue;
		text_printf(faults, "%s should be %s, but is ", name, expected);
		field_write(outcome, actual, 6, faults);
		text_add(faults, ". ");
	}
}

static void play(struct session *session, const char *outcomes, struct text *faults)
{
	struct diagnostics diagnostics = {0};
	struct evaluator evaluator;
	struct batch batch = {0};

	input_read(&session->input, &batch, 2, &diagnostics.error);
	assert_int_equal(batch.count, 1);
	evaluator_open(&evaluator, session->work.play, &session->input.columns, session->work.rules,
	               &diagnostics);
	if (evaluate_row(&evaluator, &batch.items[0]))
		compare(&evaluator.encounter.hit, outcomes, faults);
	else
		text_add(faults, diagnostics.error.message);
	evaluator_close(&evaluator);
	warnings_free(&diagnostics.warnings);
	batch_free(&batch);
}

void expect_row_at(const char *file, int line, const char *rules, const char *row,
                   const char *outcomes)
{
	struct text command_line = {0};
	struct text faults = {0};
	struct session session;

	text_printf(&command_line, "hitcalc -n -q %s %s", rules, row);
	if (open_session(&session, command_line.bytes))
		play(&session, outcomes, &faults);
	else
		text_add(&faults, session.messages.error.message);
	session_close(&session);
	text_free(&command_line);
	if (faults.length > 0)
		fail_msg("%s:%d: %s", file, line, text_string(&faults));
}
