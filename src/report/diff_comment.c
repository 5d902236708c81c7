#include "report/diff_comment.h"

#include "report/change_excerpt.h"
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

static void add_side(struct text *out, const struct change *change, enum version side,
                     const char *if_empty)
{
	struct text excerpt = {0};

	change_excerpt_write(change, side, LONGEST_TEXT, &excerpt);
	escape_for_markdown(out, excerpt.length > 0 ? text_string(&excerpt) : if_empty);
	text_free(&excerpt);
}

static void write_lethal_change(struct highlight *highlight, struct text *out)
{
	const char *older = text_string(&highlight->values[OLD]);
	const char *newer = text_string(&highlight->values[NEW]);

	if (strchr(older, '.') || strchr(newer, '.'))
		text_printf(out, " its chance to kill goes from %s to %s |", older, newer);
	else
		add_cell(out, highlight->now_true ? "now kills" : "no longer kills");
}

static void write_highlight(struct highlight *highlight, struct text *out)
{
	text_put(out, '|');
	add_cell(out, text_string(&highlight->label));
	if (highlight->outcome->slot == OUT_DEAD) {
		write_lethal_change(highlight, out);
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

static bool is_among_the_first(const struct diff_summary *summary, size_t count, size_t index)
{
	const long *moved = summary->rows_moved;
	size_t ahead = 0;

	if (moved[index] == 0)
		return false;
	for (size_t i = 0; i < count; i++) {
		ahead += moved[i] > moved[index] || (moved[i] == moved[index] && i < index);
		if (ahead == MOST_SETTINGS)
			return false;
	}
	return true;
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
	for (size_t i = 0; i < changes->count; i++) {
		if (!is_among_the_first(summary, changes->count, i))
			continue;
		text_put(out, '|');
		add_cell(out, changes->items[i].name);
		for (enum version side = OLD; side < VERSIONS; side++) {
			text_put(out, ' ');
			add_side(out, &changes->items[i], side, "");
			text_add(out, " |");
		}
		text_printf(out, " %ld |\n", summary->rows_moved[i]);
		shown++;
	}
	return effective - shown;
}

enum listing { UNREAD_FILES, ADDED_OR_REMOVED, UNEVALUATED, WITHOUT_EFFECT, NOT_LISTED };

static const char *const listing_titles[] = {
	[UNREAD_FILES] = "Changed files that can affect combat, and are not read",
	[ADDED_OR_REMOVED] = "New or removed",
	[UNEVALUATED] = "Changed but not evaluated",
	[WITHOUT_EFFECT] = "Changed nothing",
};

static enum listing listing_for(const struct diff_summary *summary, const struct changes *changes,
                                size_t index)
{
	if (changes->items[index].kind == CHANGED_FILE)
		return UNREAD_FILES;
	if (summary->rows > 0 && !is_unevaluated(summary, changes, index))
		return summary->rows_moved[index] > 0 ? NOT_LISTED : WITHOUT_EFFECT;
	return change_adds_or_removes(&changes->items[index]) ? ADDED_OR_REMOVED : UNEVALUATED;
}

static void write_old_and_new(const struct change *change, struct text *out)
{
	if (change->kind == CHANGED_FILE || change_adds_or_removes(change)) {
		if (!*change->text[OLD])
			text_add(out, " (new)");
		else if (!*change->text[NEW])
			text_add(out, " (removed)");
		return;
	}
	text_add(out, " (");
	add_side(out, change, OLD, "none");
	text_add(out, " \u2192 ");
	add_side(out, change, NEW, "none");
	text_put(out, ')');
}

static void write_listing(const struct diff_summary *summary, const struct changes *changes,
                          enum listing listing, struct text *out)
{
	size_t count = 0;

	for (size_t i = 0; i < changes->count; i++) {
		if (listing_for(summary, changes, i) != listing)
			continue;
		if (++count > MOST_NAMES)
			continue;
		if (count == 1)
			text_printf(out, "\n**%s:** ", listing_titles[listing]);
		else
			text_add(out, ", ");
		add_user_text(out, changes->items[i].name);
		write_old_and_new(&changes->items[i], out);
	}
	if (count > MOST_NAMES)
		text_printf(out, ", and %zu more", count - MOST_NAMES);
	if (count > 0)
		text_put(out, '\n');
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

void diff_headline_write(const struct diff_summary *summary, const struct changes *changes,
                         struct text *out)
{
	long unevaluated = 0;

	for (size_t i = 0; i < changes->count; i++)
		unevaluated += is_unevaluated(summary, changes, i);

	if (summary->changed_rows > 0)
		text_printf(out, "%ld of %ld hits change", summary->changed_rows, summary->rows);
	else if (unevaluated == 0 && summary->rows == 0)
		text_add(out, "no hit was compared");
	else if (unevaluated == 0)
		text_printf(out, "no change in %ld hits", summary->rows);
	if (summary->changed_rows > 0 && unevaluated > 0)
		text_add(out, ", and ");
	if (unevaluated > 0)
		text_printf(out, "%ld %s not evaluated", unevaluated,
		            unevaluated == 1 ? "edit was" : "edits were");
}

static void write_heading(const struct diff_summary *summary, const struct sides *sides,
                          struct text *out)
{
	static const char *const labels[VERSIONS] = {"Old", "New"};

	text_add(out, "### hitcalc: ");
	diff_headline_write(summary, &sides->changes, out);
	text_add(out, "\n\n");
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
	long lethal = write_highlights(&summary->lethal, MOST_LETHAL,
	                               "\n| Lethal hits | | Cause |\n|---|---|---|\n", out);
	size_t more_settings = write_settings(summary, &sides->changes, out);

	for (enum listing listing = 0; listing < NOT_LISTED; listing++)
		write_listing(summary, &sides->changes, listing, out);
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
