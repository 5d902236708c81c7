/* The matchups that a report shows, and those on which it ranks the settings. */
#ifndef ANALYSIS_MATCHUPS_H
#define ANALYSIS_MATCHUPS_H

#include "analysis/question.h"

enum { USUAL_REPORT_BUDGET = 20000 };

struct matchup {
	struct question question;
	const char *title;
	const char *caption;   /* what a cell holds */
	const char *targets;   /* what those who are struck are called, in the plural; or NULL */
	bool answers_the_last; /* it has the same combatants in the other roles */
};

struct matchups {
	struct matchup *items;
	size_t count;
	size_t capacity;
	struct question ranked;
	const char *ranked_on; /* a phrase for it */
	struct arena memory;
};

/* Those that suit the rules, with exact odds up to that budget. */
void matchups_for_rules(struct matchups *matchups, const struct inquiry *inquiry, long budget);

/* The user's rows. Without a mode, they are shown both to the death and as single hits. */
void matchups_for_rows(struct matchups *matchups, const struct question *asked, long budget);
void matchups_free(struct matchups *matchups);

#endif
