/* What a sheet's numbers have shown of its decimal mark so far. */
#ifndef SHEET_CSV_MARK_EVIDENCE_H
#define SHEET_CSV_MARK_EVIDENCE_H

#include "support/number.h"

struct survey {
	enum decimal_mark initial; /* holds until a cell shows otherwise */
	bool stated;               /* by --decimal, which no cell overrules */
	bool seen_point;
	bool seen_comma;
	long doubtful_line; /* of the first 1.234 or 1,234; 0 if there was none */
	char doubtful_text[16];
	bool waiting; /* for evidence, without which a doubtful cell would be refused */
};

/* Quickly false for most cells, or terminated runs of them, that survey_cell() need not see. */
bool survey_could_learn(const struct survey *survey, const char *cells, size_t length);

/* Fails when the cell overturns the reading that an earlier, doubtful cell was given. */
bool survey_cell(struct survey *survey, const char *text, long line, struct diag *diag);
enum decimal_mark survey_mark(const struct survey *survey);

/* Whether the mark has been stated or seen, so that no cell will be left waiting. */
bool survey_is_decided(const struct survey *survey);

#endif
