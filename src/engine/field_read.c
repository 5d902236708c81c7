#include "engine/field.h"
#include "support/names.h"

static void describe_bounds(const struct field *field, struct diag *diag)
{
	if (!isfinite(field->high))
		diag_append(diag, "%.12g or more", field->low);
	else if (!isfinite(field->low))
		diag_append(diag, "%.12g or less", field->high);
	else
		diag_append(diag, "from %.12g to %.12g", field->low, field->high);
}

enum field_status field_fit(const struct field *field, double *number, struct diag *diag)
{
	if (field->type == FIELD_WHOLE)
		*number = trunc(*number);
	if (field->bounds == UNBOUNDED || (*number >= field->low && *number <= field->high))
		return FIELD_OK;
	diag_set(diag, "%.12g is out of range: it must be ", *number);
	describe_bounds(field, diag);
	if (field->bounds == BOUNDS_REFUSE)
		return FIELD_BAD;
	*number = *number < field->low ? field->low : field->high;
	diag_append(diag, ", so the game clamps it to %.12g", *number);
	return FIELD_CLAMPED;
}

static enum field_status read_number(const struct field *field, const char *text,
                                     enum decimal_mark mark, double *number, struct diag *diag)
{
	enum percent_reading percent = PERCENT_REFUSED;

	if (field->unit == UNIT_PERCENT)
		percent = PERCENT_AS_WRITTEN;
	else if (field->unit == UNIT_FRACTION || field->unit == UNIT_CHANCE)
		percent = PERCENT_AS_FRACTION;
	if (!number_read(text, mark, percent, number, diag))
		return FIELD_BAD;
	return field_fit(field, number, diag);
}

static enum field_status read_flag(const char *text, double *flag, struct diag *diag)
{
	/* Spreadsheets save TRUE and FALSE in the language of their user. */
	static const char *const spellings[] = {
		"false|no|n|off|falsch|faux|falso|onwaar",
		"true|yes|y|on|x|wahr|vrai|verdadero|verdadeiro|vero|waar|\u2713|\u2714",
	};
	static const struct field words = {WORDS(spellings)};

	*flag = word_find(&words.words, text);
	if (*flag >= 0 || (number_read(text, strchr(text, ',') ? MARK_COMMA : MARK_POINT,
	                               PERCENT_REFUSED, flag, diag) &&
	                   (*flag == 0 || *flag == 1)))
		return FIELD_OK;
	diag_set(diag, QUOTED " is not a flag; write 1 or 0, yes or no", text);
	return FIELD_BAD;
}

static enum field_status refuse_word(const struct field *field, const char *text, struct diag *diag)
{
	struct suggestion suggestion = {.typed = text};
	struct text choices = {0};

	for (size_t i = 0; i < field->words.count; i++)
		if (!strchr(word_at(&field->words, i), '|'))
			suggestion_offer(&suggestion, word_at(&field->words, i));
	field_write_range(field, &choices);
	diag_set(diag, QUOTED " is not one of %s%s", text, text_string(&choices),
	         field->type == FIELD_BEARING ? ", nor a number of degrees" : "");
	suggestion_append(&suggestion, "", diag);
	text_free(&choices);
	return FIELD_BAD;
}

static enum field_status read_word(const struct field *field, const char *text,
                                   enum decimal_mark mark, double *number, struct diag *diag)
{
	bool is_bearing = field->type == FIELD_BEARING;

	if (is_bearing && number_spelling(text) != SPELT_AS_TEXT)
		return read_number(field, text, mark, number, diag);
	int index = word_find(&field->words, text);

	*number = is_bearing ? 90.0 * index : index;
	return index >= 0 ? FIELD_OK : refuse_word(field, text, diag);
}

enum field_status field_read(const struct field *field, const char *text, enum decimal_mark mark,
                             union value *value, struct diag *diag)
{
	switch (field->type) {
	case FIELD_NUMBER:
	case FIELD_WHOLE:
		return read_number(field, text, mark, &value->number, diag);
	case FIELD_FLAG:
		return read_flag(text, &value->number, diag);
	case FIELD_WORD:
	case FIELD_BEARING:
		return read_word(field, text, mark, &value->number, diag);
	case FIELD_TEXT:
	case FIELD_SET:
		break;
	}
	value->text = text;
	return FIELD_OK;
}
