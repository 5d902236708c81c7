/* What a power does besides its arithmetic. Effects are applied; the rest is only reported. */
#ifndef SYSTEMS_APOLI_ACTION_H
#define SYSTEMS_APOLI_ACTION_H

#include "systems/apoli/condition.h"

enum action_kind {
	DO_REPORT,
	DO_EFFECT,
	DO_EACH,  /* of the steps */
	DO_FIRST, /* of the steps whose guard passes */
};

struct power_action {
	enum action_kind kind;
	enum side side;
	const char *text; /* what `actions` says of it */
	const struct condition *guard;
	const struct power_action *steps;
	const struct power_action *next; /* among its parent's steps */
	double delay_ticks;

	const char *effect;
	int level;
	double duration_ticks; /* or NEVER */
};

/* Never NULL: a member that is absent does nothing. */
struct power_action *action_read(struct reader *reader, const struct node *object, const char *key,
                                 enum side side);

/* The action and those after it. Any that needs an attacker is skipped if there is none. */
void actions_run(const struct power_action *first, struct question question);

#endif
