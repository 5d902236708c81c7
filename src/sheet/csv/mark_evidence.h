/* What a sheet's numbers have shown of its decimal mark so far. */
#ifndef SHEET_CSV_MARK_EVIDENCE_H
#define SHEET_CSV_MARK_EVIDENCE_H

#include "support/number.h"

struct mark_evidence {
	enum decimal_mark initial; /* holds until a cell shows otherwise */
	bool stated;               /* by --decimal, which no cell overrules */
	bool seen_point;
	bool seen_comma;
	long doubtful_line; /* of the first 1.234 or 1,234; 0 if there was none */
	char doubtful_text[16];
	bool waiting; /* for evidence, without which a doubtful cell would be refused */
};

/* Quickly false for most cells, or terminated runs of them, that evidence_add_cell() need not see.
 */
bool evidence_could_grow(const struct mark_evidence *evidence, const char *cells, size_t length);

/* Fails when the cell overturns the reading that an earlier, doubtful cell was given. */
bool evidence_add_cell(struct mark_evidence *evidence, const char *text, long line,
                       struct diag *diag);
enum decimal_mark evidence_mark(const struct mark_evidence *evidence);

/* Whether the mark has been stated or seen, so that no cell will be left waiting. */
bool evidence_is_decisive(const struct mark_evidence *evidence);

#endif
