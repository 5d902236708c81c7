#include "batch/fast_csv.h"

#include "batch/layout.h"
#include "support/escape.h"
#include "support/number_fast_write.h"

#include <stdio.h>

enum { MOST_TEXT_BYTES = 96 };

/* NULL unless the outcome is a flag, or one of some short words. */
static const struct padded_word *pad_words(const struct field *outcome, struct arena *memory)
{
	static const char *const digits[] = {"0", "1"};
	static const struct field flag = {WORDS(digits)};
	const struct words *words = outcome->type == FIELD_FLAG ? &flag.words : &outcome->words;

	if (outcome->type != FIELD_FLAG && outcome->type != FIELD_WORD)
		return NULL;
	struct padded_word *padded = arena_allocate(memory, words->count, sizeof(*padded));

	for (size_t i = 0; i < words->count; i++) {
		size_t length = (size_t)snprintf(padded[i].text, sizeof(padded[i].text), ",%s",
		                                 word_at(words, i));

		if (length >= sizeof(padded[i].text))
			return NULL;
		padded[i].length = (uint8_t)length;
	}
	return padded;
}

static struct step step_for(struct layout *layout, const struct field *outcome)
{
	if (!outcome || layout->as_baseline)
		return (struct step){.kind = STEP_OTHER};
	struct step step = {STEP_OTHER, outcome->slot, pad_words(outcome, &layout->memory)};

	if (step.words)
		step.kind = STEP_WORD;
	else if (outcome->type == FIELD_TEXT)
		step.kind = STEP_TEXT;
	else if (field_is_numeric(outcome) && outcome->unit != UNIT_CHANCE)
		step.kind = STEP_AMOUNT;
	return step;
}

void fast_csv_plan(struct layout *layout)
{
	struct fast_csv *fast = &layout->fast;

	fast->steps = arena_allocate(&layout->memory, layout->count + 1, sizeof(struct step));
	fast->unchecked = arena_allocate(&layout->memory, layout->count, sizeof(size_t));
	for (size_t i = 0; i < layout->count; i++) {
		const struct output_column *placed = &layout->items[i];
		bool leads = fast->leading_cells == i && !placed->outcome && placed->column == i &&
		             !placed->assigned;

		fast->steps[i] = step_for(layout, placed->outcome);
		fast->most_bytes += placed->outcome ? MOST_TEXT_BYTES + 2 : 0;
		fast->leading_cells += leads;
		if (leads && !placed->checked)
			fast->unchecked[fast->unchecked_count++] = i;
	}
	fast->steps[layout->count].kind = STEP_END;
}

static inline bool write_line(const struct fast_csv *fast, struct sink *sink, const struct row *row)
{
	if (row->verbatim.length == 0 || row->verbatim_cells > fast->leading_cells)
		return false;
	/* A leading minus may open a formula, unless the cell was read as a number. */
	for (size_t i = 0; i < fast->unchecked_count; i++)
		if (row->cells[fast->unchecked[i]].text[0] == '-')
			return false;
	write_verbatim(sink, &row->verbatim, row->verbatim_cells);
	return true;
}

NEVER_INLINE static char *put_text(char *at, const char *text)
{
	size_t length = strcspn(text, ",\r\n" QUOTE_AND_BLANKS FORMULA_MARKS);

	if (RARELY(*text == '-' || text[length] != '\0' || length > MOST_TEXT_BYTES))
		return NULL;
	return mempcpy(at, text, length);
}

/* A comma and the cell. Returns where they end, or NULL if the cell is not an everyday one. */
static inline char *put_outcome(char *at, const struct step *step, union value value)
{
	if (step->kind == STEP_AMOUNT) {
		char *end = number_write_short(at + 1, value.number);

		*at = ',';
		return RARELY(!end) && !has_value(value) ? at + 1 : end;
	}
	if (step->kind == STEP_WORD && !RARELY(!has_value(value))) {
		const struct padded_word *word = &step->words[(int64_t)value.number];

		memcpy(at, word, sizeof(*word));
		return at + word->length;
	}
	if (step->kind >= STEP_OTHER)
		return NULL;
	*at = ',';
	return has_value(value) && *value.text ? put_text(at + 1, value.text) : at + 1;
}

static inline bool write_outcomes(const struct fast_csv *fast, struct sink *sink,
                                  const union value *outcomes)
{
	if (sink->precision != USUAL_PRECISION || sink->column < 2)
		return false;
	const struct step *step = &fast->steps[sink->column];
	char *at = text_reserve(sink->out, fast->most_bytes + 1);

	for (char *end; (end = put_outcome(at, step, outcomes[step->slot])); step++)
		at = end;
	bool ended = step->kind == STEP_END;

	*at = '\n';
	sink->out->length = (size_t)(at + ended - sink->out->bytes);
	sink->column = ended ? 0 : (size_t)(step - fast->steps);
	return ended;
}

bool fast_csv_write(const struct fast_csv *fast, struct sink *sink, const struct row *row,
                    const union value *outcomes)
{
	return sink->plain && (sink->column > 0 || write_line(fast, sink, row)) &&
	       write_outcomes(fast, sink, outcomes);
}
