/* One run of the program: its options, its messages, and what they tell the exit status. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "cli/options.h"
#include "sheet/output.h"

struct session {
	const struct commands *commands;
	const struct catalog *catalog;
	struct options options;
	struct warnings warnings;
	struct diag error; /* printed if the command returns STATUS_TROUBLE, unless it is empty */
};

/* To standard error, after "hitcalc: ", with control characters spelt out. */
void say(const char *format, ...) PRINTF_LIKE(1);

/* Prints the warnings that are new. False if there were any under --strict. */
bool session_tell_warnings(struct session *session);

bool session_open_output(struct session *session, struct output *output);

/* A sink into `out`, in the chosen format, for that output. */
struct sink session_sink(const struct session *session, const struct output *output,
                         struct text *out);

/* For a command whose whole output is one text, or one small table. */
enum status session_write_text(struct session *session, struct text *text);
enum status session_write_table(struct session *session, const struct rules *rules,
                                void (*write)(const struct rules *rules, struct sink *sink));

/* "vanilla@1.21.1, overhauled-damage@docs, ..." */
void describe_systems(const struct rules *rules, struct text *out);

#endif
