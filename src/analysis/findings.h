/* What stands out in a matchup, in plain sentences. */
#ifndef ANALYSIS_FINDINGS_H
#define ANALYSIS_FINDINGS_H

#include "analysis/matchups.h"

struct findings {
	struct strings sentences;
	struct arena *memory; /* where their text goes */
};

/* `reverse` has the same combatants in the other roles, or is NULL. */
void findings_add(struct findings *findings, const struct matchup *matchup,
                  const struct matrix *matrix, const struct matrix *reverse);
void findings_add_ranking(struct findings *findings, const struct ranking *ranking,
                          const char *ranked_on, int precision);

#endif
