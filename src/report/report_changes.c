/* The start of a report under --since: what a diff found. */
#include "report/change_excerpt.h"
#include "report/diff_comment.h"
#include "report/pack_report.h"

enum { MOST_EDITS_SHOWN = 100, LONGEST_VALUE = 60 };

static void write_side(const struct change *change, enum version side, struct sink *sink)
{
	struct text excerpt = {0};

	change_excerpt_write(change, side, LONGEST_VALUE, &excerpt);
	sink_string(sink, text_string(&excerpt));
	text_free(&excerpt);
}

static void add_edits(struct document *document, const struct diff_summary *summary,
                      const struct changes *changes)
{
	static const char *const header[] = {"edit", "old", "new", "hits moved"};
	struct sink sink = passage_sink(document_add(document, SHOW_TABLE, "Edits"), 0);

	sink_header(&sink, header, COUNT_OF(header));
	for (size_t i = 0; i < changes->count && i < MOST_EDITS_SHOWN; i++) {
		sink_string(&sink, changes->items[i].name);
		write_side(&changes->items[i], OLD, &sink);
		write_side(&changes->items[i], NEW, &sink);
		if (is_unevaluated(summary, changes, i))
			sink_string(&sink, "not evaluated");
		else
			sink_number(&sink, (double)summary->rows_moved[i]);
		sink_end_row(&sink);
	}
	if (changes->count > MOST_EDITS_SHOWN)
		document_add(document, SHOW_PARAGRAPH,
		             arena_printf(&document->memory, "These are the first %d of %zu edits.",
		                          MOST_EDITS_SHOWN, changes->count));
}

static void write_highlights(struct highlights *highlights, struct sink *sink)
{
	for (size_t i = 0; i < highlights->count; i++) {
		struct highlight *highlight = &highlights->items[i];

		sink_string(sink, text_string(&highlight->label));
		sink_string(sink, highlight->outcome->name);
		sink_string(sink, text_string(&highlight->values[OLD]));
		sink_string(sink, text_string(&highlight->values[NEW]));
		sink_string(sink, text_string(&highlight->cause));
		sink_end_row(sink);
	}
}

void report_add_changes(struct document *document, struct diff_summary *summary,
                        const struct sides *sides, const char *command)
{
	static const char *const header[] = {"hit", "outcome", "old", "new", "cause"};
	struct text headline = {0};

	document_add(document, SHOW_HEADING,
	             arena_printf(&document->memory, "What changed since %s", sides->names[OLD]));
	text_add(&headline, "In short: ");
	diff_headline_write(summary, &sides->changes, &headline);
	text_put(&headline, '.');
	document_add(document, SHOW_PARAGRAPH, text_string(&headline));
	text_free(&headline);
	if (summary->changed_rows > 0) {
		struct sink sink =
			passage_sink(document_add(document, SHOW_TABLE, "Changed hits"), 0);

		sink_header(&sink, header, COUNT_OF(header));
		write_highlights(&summary->lethal, &sink);
		write_highlights(&summary->shifts, &sink);
	}
	if (sides->changes.count > 0)
		add_edits(document, summary, &sides->changes);
	document->items[document->count - 1]->command = command;
}
