/* The two sets of rules that `diff` compares. */
#ifndef ANALYSIS_SIDES_H
#define ANALYSIS_SIDES_H

#include "analysis/changes.h"
#include "load/setup.h"

struct sides {
	const char *names[VERSIONS];
	const struct rules *rules[VERSIONS];
	struct changes changes;
	struct setup setup;
	struct side sides[VERSIONS];
	struct rules *owned[VERSIONS];
};

/* From the first two operands. Needs sides_close() whether or not it succeeds. */
bool sides_open(struct sides *sides, struct session *session);
void sides_close(struct sides *sides);

#endif
