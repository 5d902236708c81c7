/* From -s, -c, --stage, -r and --items to a set of rules. */
#ifndef LOAD_SETUP_H
#define LOAD_SETUP_H

#include "load/configs.h"
#include "load/item_sheets.h"
#include "load/rosters.h"
#include "load/sources.h"
#include "support/messages.h"

struct load_options {
	const struct catalog *catalog;
	struct strings systems, configs, stages, rosters, items;
	struct sheet_hints hints;
};

/* What the options name, read once: a pipe cannot be read again for the other side of a diff. */
struct setup {
	struct selection selection;
	struct sources sources;
	struct configs configs;
	struct rosters rosters;
	struct gear items;
	struct rules *rules; /* made by setup_open() alone */
};

/* One side of a diff, which wins over the options. */
struct side {
	struct selection selection;
	bool is_empty; /* it holds no config file that we know */
	bool by_name;  /* it is SYSTEM[@EDITION] */
	struct sources sources;
	struct configs configs;
	struct rosters rosters;
	struct gear items;
};

/* Needs setup_close() whether or not it succeeds. */
bool setup_read(struct setup *setup, const struct load_options *options, struct messages *messages);

/* The same, and it makes `setup->rules` too. */
bool setup_open(struct setup *setup, const struct load_options *options, struct messages *messages);
void setup_close(struct setup *setup);

/* The systems and editions of the options, and of a side if there is one. */
struct selection setup_select(const struct setup *setup, const struct side *side);

/* NULL, with the error set, on failure. */
struct rules *setup_build(const struct setup *setup, const struct side *side,
                          const struct selection *selection, struct messages *messages);

#endif
