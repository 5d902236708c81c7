/* One matrix or ranking that a report asks for, with the command that gives the same. */
#ifndef ANALYSIS_QUESTION_H
#define ANALYSIS_QUESTION_H

#include "analysis/matrix.h"
#include "analysis/rank.h"

struct question {
	struct play_options play;
	struct strings assignments; /* with none, it is about the rows that the user gave */
	struct axis_names axes;
	int precision;
};

/* What all the questions of one run share. */
struct inquiry {
	struct workload work;   /* its input holds the user's rows, if there are any */
	const char *rule_words; /* the options that gave the rules, each after a blank */
	const char *row_words;  /* likewise, what gave the user's rows; NULL if there are none */
	double step;
};

/* A question's rows and options, ready to be played. It may not be moved. */
struct asking {
	struct workload work;
	struct input input;
	struct output_options output;
	struct layout_options layout;
};

/* Needs asking_close() whether or not it succeeds. */
bool asking_open(struct asking *asking, const struct inquiry *inquiry,
                 const struct question *question);
void asking_close(struct asking *asking);

/* `command` is "matrix" or "rank". */
void question_write_command(const struct inquiry *inquiry, const struct question *question,
                            const char *command, struct text *out);

/* Sets the mode, for which NULL is one hit, and exact odds within that budget. */
struct play_options play_exactly(const struct play_mode *mode, long budget);
struct play_options play_in_trials(const struct play_mode *mode, long trials);
struct play_options play_one_hit(void);

#endif
