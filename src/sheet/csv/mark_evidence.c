#include "sheet/csv/mark_evidence.h"

#include <stdio.h>
#include <string.h>

enum decimal_mark evidence_mark(const struct mark_evidence *evidence)
{
	if (evidence->seen_point)
		return evidence->seen_comma ? MARK_UNKNOWN : MARK_POINT;
	return evidence->seen_comma ? MARK_SEEN_COMMA : evidence->initial;
}

bool evidence_is_decisive(const struct mark_evidence *evidence)
{
	return evidence->stated || evidence->seen_point || evidence->seen_comma;
}

/*
 * The mark and three digits that end a number, or with `before_mark` lead to another mark. With no
 * early exit, the compiler tests many bytes at a time.
 */
static inline bool may_hold_group(const char *cells, size_t length, char mark, bool before_mark)
{
	unsigned char found = 0;

	for (size_t i = 0; i + 4 <= length; i++) {
		signed char after = (signed char)cells[i + 4];
		unsigned char second = (unsigned char)cells[i + 2];
		unsigned char third = (unsigned char)cells[i + 3];
		bool unbroken = (second < third ? second : third) != '\0';

		found |= (unsigned char)((cells[i] == mark) & unbroken &
		                         (before_mark ? after == mark : after < '0'));
	}
	return found;
}

/* After a point, only a comma, the first 1.234 or a 1.234.567 is news. After a comma, the reverse.
 */
bool evidence_could_grow(const struct mark_evidence *evidence, const char *cells, size_t length)
{
	char mark = evidence->seen_point ? '.' : ',';
	char other_mark = evidence->seen_point ? ',' : '.';

	if (evidence->stated)
		return false;
	if (!evidence_is_decisive(evidence))
		return length > 1;
	if (memchr(cells, other_mark, length))
		return true;
	if (evidence->doubtful_line == 0)
		return may_hold_group(cells, length, mark, false);
	return may_hold_group(cells, length, mark, true);
}

static void note_doubt(struct mark_evidence *evidence, enum spelling spelling, const char *text,
                       long line)
{
	bool assumed = spelling == SPELT_DOUBTFUL_POINT && evidence->initial == MARK_ASSUMED_POINT;

	if (!evidence_is_decisive(evidence) && !assumed)
		evidence->waiting = true;
	if (evidence->doubtful_line == 0) {
		evidence->doubtful_line = line;
		snprintf(evidence->doubtful_text, sizeof(evidence->doubtful_text), "%s", text);
	}
}

bool evidence_add_cell(struct mark_evidence *evidence, const char *text, long line,
                       struct diag *diag)
{
	enum spelling spelling = number_spelling(text);
	enum decimal_mark before = evidence_mark(evidence);
	bool was_waiting = evidence->waiting;

	if (spelling == SPELT_DOUBTFUL_POINT || spelling == SPELT_DOUBTFUL_COMMA)
		note_doubt(evidence, spelling, text, line);
	if (spelling != SPELT_WITH_POINT && spelling != SPELT_WITH_COMMA)
		return true;
	evidence->seen_point |= spelling == SPELT_WITH_POINT;
	evidence->seen_comma |= spelling == SPELT_WITH_COMMA;
	evidence->waiting = false;
	enum decimal_mark after = evidence_mark(evidence);

	/* A doubtful cell on this line, or one still waiting, has not been read yet. */
	if (after == before || after == MARK_POINT || was_waiting || evidence->doubtful_line == 0 ||
	    evidence->doubtful_line == line)
		return true;
	return FAIL(diag,
	            QUOTED " implies a decimal %s, which makes " QUOTED " on line %ld ambiguous; "
	                   "pass --decimal point or --decimal comma",
	            text, spelling == SPELT_WITH_POINT ? "point" : "comma", evidence->doubtful_text,
	            evidence->doubtful_line);
}
