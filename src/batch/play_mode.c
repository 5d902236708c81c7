#include "batch/play_mode.h"

bool play_gives_means(const struct play_options *play)
{
	return play->plan.exact || play->plan.trials > 0;
}

bool play_has_field(const struct play_options *play, const struct field *outcome)
{
	const struct plan *plan = &play->plan;

	if (outcome->stage < HIT_STAGES)
		return true;
	if (outcome->stage == STAGE_ODDS)
		return play->lists_odds;
	if (!(play->mode->stages & STAGE_BIT(outcome->stage)))
		return false;
	if (outcome->stage == STAGE_TRIALS)
		return play_gives_means(play) && !play->lists_odds;
	if (outcome->stage == STAGE_WITHIN)
		return plan->within >= 0 || plan->within_hits >= 0;
	if (outcome->stage == STAGE_CUMULATIVE)
		return play->lists_odds;
	return true;
}

bool play_reads_input(const struct play_options *play, const struct field *input)
{
	return input->stage < HIT_STAGES || (play->mode->input_stages & STAGE_BIT(input->stage));
}
