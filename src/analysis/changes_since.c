#include "analysis/changes_since.h"

#include "analysis/built_in_hits.h"
#include "analysis/question.h"
#include "sheet/memory_table.h"

static bool compare(struct changes_since *found, struct workload work)
{
	const struct play_options play = play_one_hit();
	const struct layout_options layout = {.play = &play};
	const struct diff_options options = {&layout, .hits_are_built_in = true,
	                                     .summary_only = true};
	struct text hits = {0};
	const struct input_plan plan = {found->sides.rules[NEW],
	                                &(struct input_options){.no_input = false}, &play,
	                                .built_in = &hits};
	struct input input;

	work.input = &input;
	work.rules = plan.rules;
	work.play = &play;
	built_in_hits_write(found->sides.rules, &found->sides.changes,
	                    &(struct sink){&memory_format, .out = &hits});
	bool done = input_open(&input, &plan, &work.messages->error) &&
	            diff_rows(&work, &found->sides, &options, &found->summary);

	input_close(&input);
	text_free(&hits);
	return done;
}

bool changes_since_find(struct changes_since *found, const char *old,
                        const struct load_options *load, const struct workload *work)
{
	struct load_options shared = *load;

	*found = (struct changes_since){0};
	if (load->configs.count == 0)
		return FAIL(&work->messages->error,
		            "--since needs -c, whose last value is the new side");
	shared.configs.count--;
	const char *const names[VERSIONS] = {old, shared.configs.items[shared.configs.count]};

	return sides_open(&found->sides, names, &shared, work->messages) && compare(found, *work);
}

void changes_since_free(struct changes_since *found)
{
	summary_free(&found->summary);
	sides_close(&found->sides);
}
