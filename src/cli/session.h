/* One run of the program: its options, its messages, and what it has loaded. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "cli/options.h"

enum file_kind { ROSTER_SHEET, ITEM_SHEET, OTHER_FILE };

struct session {
	const struct commands *commands;
	const struct catalog *catalog;
	const char *version;
	struct options options;
	struct messages messages;
	struct setup setup;
	struct input input;
	struct workload work;      /* ready once the rules are loaded and the hits are open */
	const struct sides *sides; /* of a diff, while it runs */
	struct arena memory;
};

/* Reads the command line. Needs session_close() whether or not it succeeds. */
bool session_open(struct session *session, int argc, char **argv);
void session_close(struct session *session);

/* From -s, -c, -r and their like. */
bool session_load_rules(struct session *session);

/* The same for a command that writes a sheet, which may replace one of its own kind. */
bool session_load_rules_for(struct session *session, enum file_kind written);

/* Reads the headers of the operands, and the assignments. */
bool session_open_hits(struct session *session);

/* The same for the rules, and the paths or built-in hits, that `plan` gives. */
bool session_open_planned_hits(struct session *session, struct input_plan plan);

/* For a command whose whole output is one text, which this frees. */
enum status session_write_text(struct session *session, struct text *text);

/* For a command whose whole output is one table that it has worked out already. */
enum status session_write_rows(struct session *session,
                               void (*write)(void *table, struct sink *sink), void *table);

/* The same for a table about the rules. */
enum status session_write_table(struct session *session,
                                void (*write)(const struct rules *rules, struct sink *sink));

#endif
