#include "systems/apoli/power.h"
#include "systems/vanilla/vanilla.h"

#include <stdio.h>

enum { ITEM_SIZE = 1024, LONGEST_REPORT = 8192 };

/* Sorted, like every list, so that the order of a file's members cannot change it. */
static void add_to_actions(struct hit *hit, const char *item)
{
	const char *list = hit->out[AP_ACTIONS].text;
	const char *rest = list;

	if (strlen(list) > LONGEST_REPORT) {
		hit_warn(hit, NULL, "so many actions fire that the column actions leaves some out");
		return;
	}
	while (*rest && strncmp(rest, item, strcspn(rest, "|")) <= 0) {
		rest = strchrnul(rest, '|');
		rest += *rest == '|';
	}
	size_t size = strlen(list) + strlen(item) + 2;
	char *joined = arena_allocate(&hit->memory, size, 1);

	snprintf(joined, size, "%.*s%s%s%s%s", (int)(rest - list), list, *list && !*rest ? "|" : "",
	         item, *rest ? "|" : "", rest);
	set_outcome_text(hit, AP_ACTIONS, joined);
}

static void report(const struct power_action *action, struct question question, double delay_ticks)
{
	struct hit *hit = question.hit;
	char item[ITEM_SIZE];
	char when[NUMBER_SIZE] = "";

	if (delay_ticks > 0)
		snprintf(when, sizeof(when), " after %.0f ticks", delay_ticks);
	snprintf(item, sizeof(item), "%s%s: %s", side_name(action->side), when, action->text);
	TRACE(hit, stage_of(question.power), "%s acts on %s", question.power->id, item);
	add_to_actions(hit, item);
}

static void give_effect(const struct power_action *action, struct question question,
                        double delay_ticks)
{
	struct hit *hit = question.hit;
	struct fighter *fighter = fighter_on(hit, action->side);

	if (vanilla_is_immune_to(hit, fighter, action->effect)) {
		TRACE(hit, stage_of(question.power), "the %s is immune to the %s of %s",
		      side_name(action->side), without_namespace(action->effect),
		      question.power->id);
		return;
	}
	if (delay_ticks == 0)
		effect_apply(fighter, action->effect, action->level,
		             hit->time + action->duration_ticks * TICK_MS);
	report(action, question, delay_ticks);
}

static void run(const struct power_action *action, struct question question, double delay_ticks);

static void run_branch(const struct power_action *action, struct question question,
                       double delay_ticks)
{
	for (const struct power_action *branch = action->steps; branch; branch = branch->next) {
		enum truth truth = condition_test(branch->guard, question).truth;

		if (truth == YES)
			run(branch, question, delay_ticks);
		if (truth == UNKNOWN)
			report(action, question, delay_ticks);
		if (truth != NO)
			return;
	}
}

static void run(const struct power_action *action, struct question question, double delay_ticks)
{
	struct hit *hit = question.hit;

	if (action->side != SIDE_DEFENDER && !has_living_attacker(hit))
		return;
	switch (action->kind) {
	case DO_EACH:
		for (const struct power_action *step = action->steps; step; step = step->next)
			run(step, question, delay_ticks + action->delay_ticks);
		break;
	case DO_FIRST:
		run_branch(action, question, delay_ticks);
		break;
	case DO_EFFECT:
		give_effect(action, question, delay_ticks);
		break;
	case DO_REPORT:
		report(action, question, delay_ticks);
		break;
	}
}

void actions_run(const struct power_action *first, struct question question)
{
	question.needs_dice = true;
	for (const struct power_action *action = first; action; action = action->next)
		run(action, question, 0);
}
