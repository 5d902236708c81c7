/* The two sets of rules that `diff` compares. */
#ifndef CLI_SIDES_H
#define CLI_SIDES_H

#include "cli/setup.h"
#include "engine/changes.h"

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
