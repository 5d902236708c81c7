#include "report/diff_comment.h"

#include "support/escape.h"

enum { MOST_SETTINGS = 10, MOST_LETHAL = 5, MOST_NAMES = 8, LONGEST_TEXT = 100 };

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

static void write_highlight(struct highlight *highlight, struct text *out)
{
	text_put(out, '|');
	add_cell(out, text_string(&highlight->label));
	if (highlight->outcome->slot == OUT_DEAD) {
		add_cell(out, highlight->now_true ? "now kills" : "no longer kills");
	} else {
		add_cell(out, highlight->outcome->name);
		add_cell(out, text_string(&highlight->values[OLD]));
		add_cell(out, text_string(&highlight->values[NEW]));
		if (has_value(highlight->percent))
			text_printf(out, " %+.1f%%", highlight->percent.number);
		text_add(out, " |");
	}
	add_cell(out, text_string(&highlight->cause));
	text_put(out, '\n');
}

/* Those that moved the most rows. Returns how many were left out. */
static size_t write_settings(const struct diff_summary *summary, const struct changes *changes,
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

static void write_idle_settings(const struct diff_summary *summary, const struct changes *changes,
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
static long write_highlights(struct highlights *highlights, size_t most, const char *heading,
                             struct text *out)
{
	size_t count = highlights->count < most ? highlights->count : most;

	text_add(out, count > 0 ? heading : "");
	for (size_t i = 0; i < count; i++)
		write_highlight(&highlights->items[i], out);
	return (long)count;
}

static void write_heading(const struct diff_summary *summary, const struct sides *sides,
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

void diff_comment_write(struct diff_summary *summary, const struct sides *sides, struct text *out)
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
