#include "sheet/survey.h"

#include <stdio.h>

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
	            QUOTED " has a decimal %s, which makes " QUOTED " on line %ld ambiguous; "
	                   "pass --decimal point or --decimal comma",
	            text, spelling == SPELT_WITH_POINT ? "point" : "comma", survey->doubtful_text,
	            survey->doubtful_line);
}
