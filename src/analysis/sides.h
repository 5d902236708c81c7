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

/* Each name is a path or SYSTEM[@EDITION]. Needs sides_close() whether or not it succeeds. */
bool sides_open(struct sides *sides, const char *const names[VERSIONS],
                const struct load_options *options, struct messages *messages);
void sides_close(struct sides *sides);

#endif
