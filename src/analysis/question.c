#include "analysis/question.h"

#include "sheet/memory_table.h"
#include "support/escape.h"

#include <inttypes.h>

struct play_options play_one_hit(void)
{
	return (struct play_options){&hit_mode, .plan = USUAL_PLAN};
}

struct play_options play_exactly(const struct play_mode *mode, long budget)
{
	struct play_options play = {mode ? mode : &mean_hit_mode, USUAL_PLAN,
	                            .dice.mode = DICE_SCRIPTED};

	play.plan.exact = true;
	play.plan.replay_budget = budget;
	return play;
}

struct play_options play_in_trials(const struct play_mode *mode, long trials)
{
	struct play_options play = {mode, USUAL_PLAN, .dice.mode = DICE_SEEDED};

	play.plan.trials = trials;
	return play;
}

bool asking_open(struct asking *asking, const struct inquiry *inquiry,
                 const struct question *question)
{
	const struct input_options options = {question->assignments, .no_input = true};
	const struct input_plan plan = {inquiry->work.rules, &options, .play = &question->play};
	struct diag *error = &inquiry->work.messages->error;

	*asking = (struct asking){
		inquiry->work,
		.output = {.format = &memory_format, .precision = question->precision},
		.layout.play = &question->play};
	asking->work.play = &question->play;
	asking->work.output = &asking->output;
	if (question->assignments.count == 0) {
		/* A matrix may want these two, and no column can be added once the rows are kept.
		 */
		input_ensure_input(asking->work.input, plan.rules, IN_ATTACKER);
		input_ensure_input(asking->work.input, plan.rules, IN_DEFENDER);
		return input_keep(asking->work.input, error);
	}
	asking->work.input = &asking->input;
	return input_open(&asking->input, &plan, error);
}

void asking_close(struct asking *asking)
{
	input_close(&asking->input);
}

static void write_play(const struct play_options *play, struct text *out)
{
	const struct plan *plan = &play->plan;

	if (play->mode->is_timed)
		text_printf(out, " --%s", play->mode->name);
	if (plan->exact)
		text_add(out, " --exact");
	if (plan->exact && plan->replay_budget != USUAL_REPLAY_BUDGET)
		text_printf(out, " --budget %ld", plan->replay_budget);
	if (plan->trials > 0)
		text_printf(out, " --trials %ld", plan->trials);
	if (play->dice.mode == DICE_SEEDED && (play->dice.seed != 0 || plan->trials == 0))
		text_printf(out, " --seed %" PRIu64, play->dice.seed);
	if (plan->within >= 0)
		text_printf(out, " --within %.15g", plan->within);
	if (plan->within_hits >= 0)
		text_printf(out, " --within-hits %ld", plan->within_hits);
}

static void write_option(const char *option, const char *value, struct text *out)
{
	if (!value)
		return;
	text_printf(out, " %s ", option);
	escape_for_shell(out, value);
}

void question_write_command(const struct inquiry *inquiry, const struct question *question,
                            const char *command, struct text *out)
{
	text_printf(out, "hitcalc %s", command);
	write_play(&question->play, out);
	text_add(out, inquiry->rule_words);
	text_add(out, question->assignments.count > 0 ? " -n" : inquiry->row_words);
	for (size_t i = 0; i < question->assignments.count; i++) {
		text_put(out, ' ');
		escape_for_shell(out, question->assignments.items[i]);
	}
	write_option("--by", question->axes.by, out);
	write_option("-x", question->axes.x, out);
	write_option("-y", question->axes.y, out);
	if (strcmp(command, "rank") == 0 && inquiry->step != USUAL_STEP)
		text_printf(out, " --step %.12g%%", 100 * inquiry->step);
	text_printf(out, " --precision %d", question->precision);
}
