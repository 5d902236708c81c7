#include "report/diff_comment.h"

#include "support/arithmetic.h"
#include "support/escape.h"
#include "support/hash.h"

#include <stdlib.h>

enum { MOST_SETTINGS = 10, MOST_LETHAL = 5, MOST_NAMES = 8, LONGEST_TEXT = 100 };

static bool outranks(const struct highlight *a, const struct highlight *b)
{
	if (a->rank != b->rank)
		return a->rank > b->rank;
	return a->size != b->size ? a->size > b->size : a->row < b->row;
}

/* Takes over the line. */
static void keep_if_notable(struct highlights *highlights, struct highlight offer)
{
	const uint64_t likeness = offer.likeness;

	for (size_t i = 0; i < highlights->count; i++) {
		bool alike = likeness != 0 && highlights->items[i].likeness == likeness;

		if (outranks(&offer, &highlights->items[i])) {
			const struct highlight displaced = highlights->items[i];

			highlights->items[i] = offer;
			offer = displaced;
		}
		if (alike) {
			text_free(&offer.line);
			return;
		}
	}
	if (highlights->count < MOST_HIGHLIGHTS)
		highlights->items[highlights->count++] = offer;
	else
		text_free(&offer.line);
}

/* Cut between characters, if it is too long for a screen. */
static void add_user_text(struct text *out, const char *text)
{
	struct text start = {0};
	size_t length = strnlen(text, LONGEST_TEXT);

	while (length > 0 && (text[length] & 0xc0) == 0x80)
		length--;
	text_append(&start, text, length);
	escape_for_markdown(out, text_string(&start));
	text_add(out, text[length] ? "\u2026" : "");
	text_free(&start);
}

static void add_cell(struct text *line, const char *text)
{
	text_add(line, " ");
	add_user_text(line, text);
	text_add(line, " |");
}

static void add_value(struct text *line, const struct field *outcome, union value value,
                      int precision)
{
	struct text text = {0};

	field_write(outcome, value, precision, &text);
	add_cell(line, text_string(&text));
	text_free(&text);
}

static struct text describe(const struct comparison *comparison, struct difference *difference,
                            const struct row *row)
{
	const struct hit *hit = &comparison->evaluators[NEW].encounter.hit;
	const union value percent = difference_percent(difference);
	struct text line = {0};
	struct text label = {0};

	if (input_given(hit, IN_ID))
		text_add(&label, input_text(hit, IN_ID));
	else
		text_printf(&label, "row %ld", row->number);
	text_put(&line, '|');
	add_cell(&line, text_string(&label));
	if (difference->outcome->slot == OUT_DEAD) {
		add_cell(&line,
		         difference->value[NEW].number != 0 ? "now kills" : "no longer kills");
	} else {
		add_cell(&line, difference->outcome->name);
		for (enum version at = OLD; at < VERSIONS; at++)
			add_value(&line, difference->outcome, difference->value[at],
			          comparison->options.precision);
		if (has_value(percent))
			text_printf(&line, " %+.1f%%", percent.number);
		text_add(&line, " |");
	}
	add_cell(&line, text_string(&difference->cause));
	text_free(&label);
	return line;
}

/* Damage and time to kill matter most, then the main outcomes; among equals, the larger share. */
static struct highlight weigh(const struct difference *difference, const struct row *row)
{
	int slot = difference->outcome->slot;
	union value percent = difference_percent(difference);
	int rank = slot == OUT_DEALT || slot == OUT_HITS_TO_KILL || slot == OUT_TIME_TO_KILL
	                   ? 2
	                   : slot < MAIN_OUTCOMES;

	return (struct highlight){rank, has_value(percent) ? fabs(percent.number) : 100,
	                          .row = row->number};
}

void summary_note(struct summary *summary, const struct comparison *comparison,
                  const struct row *row)
{
	struct difference *largest = NULL;
	struct highlight best = {.rank = -1};

	for (size_t i = 0; i < comparison->count; i++) {
		struct difference *difference = &comparison->differences[i];
		struct highlight highlight = weigh(difference, row);

		if (difference->outcome->slot == OUT_DEAD) {
			highlight.line = describe(comparison, difference, row);
			summary->lethal.offered++;
			keep_if_notable(&summary->lethal, highlight);
		} else if (outranks(&highlight, &best)) {
			best = highlight;
			largest = difference;
		}
	}
	if (!largest)
		return;
	best.line = describe(comparison, largest, row);
	best.likeness =
		hash_string(hash_string(HASH_START, largest->outcome->name),
	                    text_string(&largest->cause)) ^
		(has_value(difference_percent(largest)) ? (uint64_t)least(round(best.size), 1e9)
	                                                : 0);
	keep_if_notable(&summary->shifts, best);
}

static void merge_highlights(struct highlights *into, struct highlights *from)
{
	for (size_t i = 0; i < from->count; i++)
		keep_if_notable(into, from->items[i]);
	into->offered += from->offered;
	from->count = 0;
}

void summary_merge(struct summary *into, struct summary *from, size_t change_count)
{
	into->rows += from->rows;
	into->changed_rows += from->changed_rows;
	into->changed_outcomes += from->changed_outcomes;
	for (size_t i = 0; i < change_count; i++)
		into->rows_moved[i] += from->rows_moved[i];
	merge_highlights(&into->lethal, &from->lethal);
	merge_highlights(&into->shifts, &from->shifts);
}

bool is_unevaluated(const struct summary *summary, const struct changes *changes, size_t index)
{
	enum use use = changes->items[index].use;

	return use == USE_UNKNOWN ||
	       (summary->rows_moved[index] == 0 &&
	        (use == USE_TIME || (use == USE_HIT && summary->unmoved_is_unknown)));
}

/* Those that moved the most rows. Returns how many were left out. */
static size_t write_settings(const struct summary *summary, const struct changes *changes,
                             struct text *out)
{
	size_t effective = 0;
	size_t shown = 0;

	for (size_t i = 0; i < changes->count; i++)
		effective += summary->rows_moved[i] > 0;
	if (effective > 0)
		text_add(out,
		         "\n| Changed setting | Old | New | Hits moved |\n|---|---|---|--:|\n");
	for (size_t i = 0; i < changes->count && shown < MOST_SETTINGS; i++) {
		size_t ahead = 0;

		for (size_t j = 0;
		     summary->rows_moved[i] > 0 && j < changes->count && ahead < MOST_SETTINGS; j++)
			ahead += summary->rows_moved[j] > summary->rows_moved[i] ||
			         (summary->rows_moved[j] == summary->rows_moved[i] && j < i);
		if (summary->rows_moved[i] == 0 || ahead == MOST_SETTINGS)
			continue;
		text_put(out, '|');
		add_cell(out, changes->items[i].name);
		add_cell(out, changes->items[i].text[OLD]);
		add_cell(out, changes->items[i].text[NEW]);
		text_printf(out, " %ld |\n", summary->rows_moved[i]);
		shown++;
	}
	return effective - shown;
}

static void write_idle_settings(const struct summary *summary, const struct changes *changes,
                                bool unevaluated, struct text *out)
{
	size_t count = 0;

	for (size_t i = 0; i < changes->count; i++) {
		const struct change *change = &changes->items[i];

		if (is_unevaluated(summary, changes, i) != unevaluated ||
		    (!unevaluated && summary->rows_moved[i] > 0) || count++ >= MOST_NAMES)
			continue;
		text_add(out, count > 1     ? ", "
		              : unevaluated ? "\n**Changed but not evaluated:** "
		                            : "\n**Changed nothing:** ");
		add_user_text(out, change->name);
		if (strlen(change->text[OLD]) + strlen(change->text[NEW]) > LONGEST_TEXT / 4)
			continue;
		text_add(out, " (");
		add_user_text(out, *change->text[OLD] ? change->text[OLD] : "none");
		text_add(out, " \u2192 ");
		add_user_text(out, *change->text[NEW] ? change->text[NEW] : "none");
		text_put(out, ')');
	}
	if (count > MOST_NAMES)
		text_printf(out, ", and %zu more", count - MOST_NAMES);
	text_add(out, count > 0 ? "\n" : "");
}

/* Returns how many lines it wrote. */
static long write_highlights(const struct highlights *highlights, size_t most, const char *heading,
                             struct text *out)
{
	size_t count = highlights->count < most ? highlights->count : most;

	text_add(out, count > 0 ? heading : "");
	for (size_t i = 0; i < count; i++) {
		text_append(out, highlights->items[i].line.bytes, highlights->items[i].line.length);
		text_put(out, '\n');
	}
	return (long)count;
}

static void write_heading(const struct summary *summary, const struct sides *sides,
                          struct text *out)
{
	static const char *const labels[VERSIONS] = {"Old", "New"};

	if (summary->changed_rows > 0)
		text_printf(out, "### hitcalc: %ld of %ld hits change\n\n", summary->changed_rows,
		            summary->rows);
	else
		text_printf(out, "### hitcalc: no change in %ld hits\n\n", summary->rows);
	for (enum version at = OLD; at < VERSIONS; at++) {
		text_printf(out, "- %s: ", labels[at]);
		add_user_text(out, sides->names[at]);
		text_add(out, ", under `");
		describe_systems(sides->rules[at], out);
		text_add(out, "`\n");
	}
}

void summary_write(const struct summary *summary, const struct sides *sides, struct text *out)
{
	write_heading(summary, sides, out);
	size_t more_settings = write_settings(summary, &sides->changes, out);

	write_idle_settings(summary, &sides->changes, true, out);
	write_idle_settings(summary, &sides->changes, false, out);
	long lethal = write_highlights(&summary->lethal, MOST_LETHAL,
	                               "\n| Lethal hits | | Cause |\n|---|---|---|\n", out);
	long shifts = write_highlights(&summary->shifts, MOST_HIGHLIGHTS,
	                               "\n| Largest shifts | Outcome | Old | New | Change | Cause "
	                               "|\n|---|---|--:|--:|--:|---|\n",
	                               out);

	if (summary->changed_outcomes == lethal + shifts && more_settings == 0)
		return;
	text_printf(out, "\nLeft out: %ld more changed outcomes",
	            summary->changed_outcomes - lethal - shifts);
	if (summary->lethal.offered > lethal)
		text_printf(out, " (%ld of them on whether a hit kills)",
		            summary->lethal.offered - lethal);
	if (more_settings > 0)
		text_printf(out, " and %zu more settings", more_settings);
	text_add(out, ". `--format csv` lists every one.\n");
}

void summary_free(struct summary *summary)
{
	for (size_t i = 0; i < summary->lethal.count; i++)
		text_free(&summary->lethal.items[i].line);
	for (size_t i = 0; i < summary->shifts.count; i++)
		text_free(&summary->shifts.items[i].line);
	free(summary->rows_moved);
}
