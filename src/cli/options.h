/* The command line. One table drives parsing, help and completion. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "load/setup.h"
#include "report/plot.h"
#include "sheet/formats.h"

enum status { STATUS_OK, STATUS_DIFFERENT, STATUS_TROUBLE };

/* What a command does, and so which options it takes. */
enum ability {
	READS_HITS = 1 << 0,
	WRITES_TABLE = 1 << 1,
	PICKS_COLUMNS = 1 << 2,
	WRITES_ROWS = 1 << 3, /* one for each input row */
	MAY_FIGHT = 1 << 4,
	MAY_REPEAT = 1 << 5,
	CHECKS = 1 << 6,
	COMPARES = 1 << 7,
	SOLVES = 1 << 8,
	PLOTS = 1 << 9,
	USES_RULES = 1 << 10,
	MAY_DUEL = 1 << 11,
	MAY_AVERAGE = 1 << 12, /* over trials */
	MAY_WEIGH = 1 << 13,   /* every way of the dice */
	LISTS_ODDS = 1 << 14,
	LAYS_OUT = 1 << 15, /* a matrix */
	RANKS = 1 << 16,
	REPORTS = 1 << 17,
};

struct session;

struct command {
	const char *name;
	enum status (*run)(struct session *session);
	unsigned abilities;
	const char *operands;
	const char *help;
	const char *example;
	const struct play_mode
		*mode; /* NULL if it plays single hits, unless an option says otherwise */
	bool is_stage;
};

struct commands {
	const struct command *items; /* the first is the default */
	size_t count;
};

struct options {
	const struct command *command;
	bool command_named;
	struct strings operands;
	struct load_options load;
	struct input_options input;
	struct play_options play;
	struct layout_options layout;
	struct output_options output;
	struct matrix_options matrix; /* its axes are a chart's too */
	/* As a shell takes them: the options that give the rules, the rows, and all that shapes a
	 * result. */
	struct text rule_words, row_words, command_words;
	double step;
	const char *since;
	bool format_stated, budget_stated, precision_stated;
	bool fight, ttk, duel, has_seed;
	bool strict, quiet, heatmap, help, version;
	const char *junit, *tolerance, *solve_for, *target;
	long threads;
};

enum argument { NO_ARGUMENT, ONE_STRING, MANY_STRINGS, PARSED };

struct option_row {
	const char *name;
	char letter;
	const char *placeholder; /* NULL if it takes nothing */
	const char *help;
	unsigned needs; /* any of these abilities; 0 for every command */
	enum argument argument;
	size_t offset;
	enum {
		SHAPES_RESULT,
		SHAPES_RULES,
		SHAPES_NOTHING
	} shapes;      /* for a command that is shown again */
	bool is_newer; /* than the first release, whose shortened options keep their meaning */
	bool (*parse)(struct options *options, const char *text, struct diag *diag);
};

extern const struct option_row option_rows[];
extern const size_t option_count;

bool option_applies(const struct option_row *option, const struct command *command);

/* Borrows `argv`. Needs options_free() whether or not it succeeds. */
bool options_parse(struct options *options, const struct commands *commands, int argc, char **argv,
                   struct diag *diag);
void options_free(struct options *options);

#endif
