#include "batch/play_mode.h"

bool play_has_field(const struct play_options *play, const struct field *field)
{
	if (field->stage < HIT_STAGES)
		return true;
	if (!(play->mode->stages & STAGE_BIT(field->stage)))
		return false;
	if (field->stage == STAGE_TRIALS)
		return play->plan.trials > 0;
	if (field->stage == STAGE_WITHIN)
		return play->plan.within >= 0;
	return true;
}
