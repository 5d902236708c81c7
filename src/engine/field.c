#include "engine/field.h"

#include "support/names.h"

const char *const stage_names[STAGE_COUNT] = {
	"locate",       "attack",       "dodge",  "block", "mitigate",
	"effects",      "knockback",    "health", "fight", "ttk",
	"ttk --trials", "ttk --within", "duel",   "odds",  "odds --ttk",
};

const char *const use_names[USE_COUNT] = {"yes", "over time", "no", "not modelled"};

const char *const unit_names[UNIT_COUNT] = {
	[UNIT_NONE] = "",           [UNIT_HEALTH] = "HP",       [UNIT_POINTS] = "points",
	[UNIT_LEVEL] = "level",     [UNIT_PERCENT] = "percent", [UNIT_FRACTION] = "fraction",
	[UNIT_CHANCE] = "chance",   [UNIT_BLOCKS] = "blocks",   [UNIT_TICKS] = "ticks",
	[UNIT_SECONDS] = "seconds", [UNIT_MILLISECONDS] = "ms",
};

const char *word_at(const struct words *words, size_t index)
{
	const void *element = (const char *)words->first + index * words->stride;

	return *(const char *const *)element;
}

static bool is_spelt(const char *spellings, const char *text)
{
	char spelling[LIST_ITEM_SIZE];

	if (!strchr(spellings, '|'))
		return same_keyword(text, spellings);
	while (list_next(&spellings, '|', spelling))
		if (same_keyword(text, spelling))
			return true;
	return false;
}

int word_find(const struct words *words, const char *text)
{

	for (size_t i = 0; i < words->count; i++)
		if (is_spelt(word_at(words, i), text))
			return (int)i;
	return -1;
}

bool field_is_named(const struct field *field, const char *name)
{
	return !field->shared &&
	       (same_keyword(name, field->name) || (field->alias && is_spelt(field->alias, name)));
}

bool field_is_numeric(const struct field *field)
{
	return field->type == FIELD_NUMBER || field->type == FIELD_WHOLE ||
	       field->type == FIELD_BEARING;
}

bool field_is_chance(const struct field *field)
{
	return field->unit == UNIT_CHANCE || field->type == FIELD_FLAG;
}

static void write_word(const struct words *words, size_t index, struct text *out)
{
	const char *word = word_at(words, index);

	text_append(out, word, strcspn(word, "|"));
}

static void write_set(const struct words *words, uint64_t members, struct text *out)
{
	size_t start = out->length;

	for (size_t i = 0; i < words->count; i++) {
		if (!(members >> i & 1))
			continue;
		if (out->length > start)
			text_put(out, '|');
		write_word(words, i, out);
	}
}

static void write_digits(double number, enum unit unit, int precision, struct text *out)
{
	char *digits = text_reserve(out, NUMBER_SIZE);

	if (number == INFINITY)
		text_add(out, "never");
	else if (precision < 0)
		out->length += number_write_exactly(digits, number);
	else if (unit == UNIT_CHANCE)
		out->length += number_write_chance(digits, number, precision);
	else
		out->length += number_write(digits, number, precision);
}

void field_write(const struct field *field, union value value, int precision, struct text *out)
{
	if (!has_value(value))
		return;
	if (field->type == FIELD_TEXT)
		text_add(out, value.text);
	else if (field->type == FIELD_WORD)
		write_word(&field->words, (size_t)value.number, out);
	else if (field->type == FIELD_SET)
		write_set(&field->words, (uint64_t)value.number, out);
	else if (field->type == FIELD_FLAG && precision < 0)
		text_add(out, value.number != 0 ? "true" : "false");
	else
		write_digits(value.number, field_is_chance(field) ? UNIT_CHANCE : field->unit,
		             precision, out);
}

bool field_values_equal(const struct field *field, union value a, union value b)
{
	if (!has_value(a) || !has_value(b))
		return a.bits == b.bits;
	return field->type == FIELD_TEXT ? strcmp(a.text, b.text) == 0 : a.number == b.number;
}

void field_write_range(const struct field *field, struct text *out)
{
	if (field->words.count > 0)
		write_set(&field->words, UINT64_MAX, out);
	if (field->bounds == UNBOUNDED)
		return;
	if (isfinite(field->low))
		write_digits(field->low, UNIT_NONE, -1, out);
	text_add(out, "..");
	if (isfinite(field->high))
		write_digits(field->high, UNIT_NONE, -1, out);
}

const char *field_type_name(const struct field *field)
{
	static const char *const names[] = {
		[FIELD_NUMBER] = "number", [FIELD_WHOLE] = "whole",     [FIELD_FLAG] = "flag",
		[FIELD_WORD] = "word",     [FIELD_BEARING] = "bearing", [FIELD_TEXT] = "text",
		[FIELD_SET] = "list",
	};

	return names[field->type];
}
