/* A matchup's matrix read as who strikes whom, and its names and numbers as parts of a sentence. */
#ifndef ANALYSIS_MATCHUP_READING_H
#define ANALYSIS_MATCHUP_READING_H

#include "analysis/findings.h"

struct reading {
	const struct matchup *matchup;
	const struct matrix *matrix;
	struct findings *findings;
	bool strikers_run_across;
	bool has_two_sides; /* else both axes are of one side, as a mob and its moves are */
	bool targets_are_armor;
	const struct strings *strikers;
	const struct strings *targets;
};

struct reading reading_of(const struct matchup *matchup, const struct matrix *matrix,
                          struct findings *findings);
const struct matrix_cell *reading_cell(const struct reading *reading, size_t striker,
                                       size_t target);
double reading_value(const struct reading *reading, size_t striker, size_t target);

const char *striker_name(const struct reading *reading, size_t striker);
const char *target_name(const struct reading *reading, size_t target);

/* "a against b", for any words `b` about the targets. */
const char *pair_words(const struct reading *reading, size_t striker, const char *targets);

/* What the targets are called, in the plural. */
const char *targets_noun(const struct reading *reading);

/* As the cell shows it, after "about" if it was sampled. */
const char *cell_words(const struct reading *reading, size_t striker, size_t target);

/* "a, b and c", or "a, b, c and 4 more". */
const char *names_in_words(const struct reading *reading, const struct strings *names);
void add_sentence(struct findings *findings, const char *format, ...) PRINTF_LIKE(2);

/* These are in findings_of_kills.c. */
void find_in_hits_to_kill(const struct reading *reading);
void find_lopsided_pair(const struct reading *reading, const struct matrix *reverse);

#endif
