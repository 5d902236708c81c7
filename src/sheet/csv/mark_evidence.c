#include "sheet/csv/mark_evidence.h"

#include <stdio.h>
#include <string.h>

enum decimal_mark survey_mark(const struct survey *survey)
{
	if (survey->seen_point)
		return survey->seen_comma ? MARK_UNKNOWN : MARK_POINT;
	return survey->seen_comma ? MARK_SEEN_COMMA : survey->initial;
}

bool survey_is_decided(const struct survey *survey)
{
	return survey->stated || survey->seen_point || survey->seen_comma;
}

/*
 * A point and three digits that end a number, or with `before_point` lead to another point. With no
 * early exit, the compiler tests many bytes at a time.
 */
static inline bool may_hold_group(const char *cells, size_t length, bool before_point)
{
	unsigned char found = 0;

	for (size_t i = 0; i + 4 <= length; i++) {
		signed char after = (signed char)cells[i + 4];
		unsigned char second = (unsigned char)cells[i + 2];
		unsigned char third = (unsigned char)cells[i + 3];
		bool unbroken = (second < third ? second : third) != '\0';

		found |= (unsigned char)((cells[i] == '.') & unbroken &
		                         (before_point ? after == '.' : after < '0'));
	}
	return found;
}

/* After a point, only a comma, the first 1.234 or a 1.234.567 is news. */
bool survey_could_learn(const struct survey *survey, const char *cells, size_t length)
{
	if (survey->stated || !survey->seen_point)
		return !survey->stated && length > 1;
	return memchr(cells, ',', length) ||
	       (survey->doubtful_line == 0 ? may_hold_group(cells, length, false)
	                                   : may_hold_group(cells, length, true));
}

static void note_doubt(struct survey *survey, enum spelling spelling, const char *text, long line)
{
	bool assumed = spelling == SPELT_DOUBTFUL_POINT && survey->initial == MARK_ASSUMED_POINT;

	if (!survey_is_decided(survey) && !assumed)
		survey->waiting = true;
	if (survey->doubtful_line == 0) {
		survey->doubtful_line = line;
		snprintf(survey->doubtful_text, sizeof(survey->doubtful_text), "%s", text);
	}
}

bool survey_cell(struct survey *survey, const char *text, long line, struct diag *diag)
{
	enum spelling spelling = number_spelling(text);
	enum decimal_mark before = survey_mark(survey);
	bool was_waiting = survey->waiting;

	if (spelling == SPELT_DOUBTFUL_POINT || spelling == SPELT_DOUBTFUL_COMMA)
		note_doubt(survey, spelling, text, line);
	if (spelling != SPELT_WITH_POINT && spelling != SPELT_WITH_COMMA)
		return true;
	survey->seen_point |= spelling == SPELT_WITH_POINT;
	survey->seen_comma |= spelling == SPELT_WITH_COMMA;
	survey->waiting = false;
	enum decimal_mark after = survey_mark(survey);

	/* A doubtful cell on this line, or one still waiting, has not been read yet. */
	if (after == before || after == MARK_POINT || was_waiting || survey->doubtful_line == 0 ||
	    survey->doubtful_line == line)
		return true;
	return FAIL(diag,
	            QUOTED " implies a decimal %s, which makes " QUOTED " on line %ld ambiguous; "
	                   "pass --decimal point or --decimal comma",
	            text, spelling == SPELT_WITH_POINT ? "point" : "comma", survey->doubtful_text,
	            survey->doubtful_line);
}
