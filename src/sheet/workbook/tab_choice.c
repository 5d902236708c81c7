#include "sheet/workbook/tab_choice.h"

#include "support/names.h"

enum { MOST_ROWS_ABOVE = 200, ROWS_TO_CONFIRM = 30, LISTED_BYTES = 300 };

const char *const tab_names[TAB_KINDS] = {"hits", "roster", "items"};

/* One row as the header. */
struct candidate {
	size_t tab; /* counted from 1 */
	long row;
	size_t known;       /* how many of its cells are known names */
	size_t filled;      /* how many hold anything */
	size_t first_known; /* where the first of them is */
	long first_known_row;
};

static struct candidate judge(const struct book_row *row, const struct header_search *search)
{
	struct candidate candidate = {.row = row->number};

	/* A lone # heads a column of row numbers; anything more after it is a comment. */
	if (row->count == 0 || (row->cells[0].text[0] == '#' && row->cells[0].length > 1))
		return candidate;
	for (size_t i = row->count; i-- > 0;) {
		const struct cell *cell = &row->cells[i];

		candidate.filled += cell->length > 0;
		if (cell->length > 0 && search->is_known(cell->text, search->context)) {
			candidate.known++;
			candidate.first_known = i;
		}
	}
	return candidate;
}

/* As in CSV, one known name could be a title, until a number or many rows come under it. */
static bool confirms(const struct book_row *row, const struct candidate *best)
{
	if (best->known != 1 || best->filled >= 3)
		return best->known > 0;
	if (row->number - best->row > ROWS_TO_CONFIRM)
		return true;
	return best->first_known < row->count &&
	       number_spelling(row->cells[best->first_known].text) != SPELT_AS_TEXT;
}

/* In the tab in hand. With no header, `known` is 0. */
static bool find_header(struct book *book, const struct header_search *search,
                        struct candidate *best, struct diag *diag)
{
	enum read_status status;

	*best = (struct candidate){0};
	while ((status = book_next_row(book, diag)) == READ_OK) {
		if (book->row.number > MOST_ROWS_ABOVE + 1)
			break;
		struct candidate candidate = judge(&book->row, search);

		candidate.first_known_row = best->known > 0 ? best->first_known_row : candidate.row;
		if (candidate.known > best->known)
			*best = candidate;
		else if (confirms(&book->row, best))
			break;
	}
	return status != READ_FAILED;
}

/* Counts the tabs up to it in `*tab`, and lists the others for a message. */
static enum read_status go_to_name(struct book *book, const char *name, size_t *tab,
                                   struct text *others, struct diag *diag)
{
	enum read_status status;

	if (!book_rewind(book, diag))
		return READ_FAILED;
	for (*tab = 1; (status = book_next_tab(book, diag)) == READ_OK; ++*tab) {
		if (same_name(book->tab_name, name))
			break;
		if (others->length < LISTED_BYTES)
			text_join(others, ", ", book->tab_name);
	}
	return status;
}

static bool is_for_something_else(const struct book *book)
{
	for (size_t i = 0; i < TAB_KINDS; i++)
		if (same_name(book->tab_name, tab_names[i]))
			return true;
	return book->tab_is_hidden || same_name(book->tab_name, ABOUT_TAB);
}

/*
 * A tab of notes may well hold one known name, so a later tab with two wins over it. Further tabs
 * of hits are listed in `skipped`. Rosters are not, since a tab of items looks just like one.
 */
static bool search_tabs(struct book *book, const struct header_search *search,
                        struct candidate *best, struct text *skipped, struct diag *diag)
{
	if (!book_rewind(book, diag))
		return false;
	for (size_t tab = 1; best->known < 2 || search->kind == TAB_HITS; tab++) {
		enum read_status status = book_next_tab(book, diag);
		struct candidate header;

		if (status != READ_OK)
			return status == READ_END;
		if (is_for_something_else(book))
			continue;
		if (!find_header(book, search, &header, diag))
			return false;
		header.tab = tab;
		if (best->known < 2 && header.known > best->known)
			*best = header;
		else if (header.known >= 2 && skipped->length < LISTED_BYTES)
			text_join(skipped, ", ", book->tab_name);
	}
	return true;
}

/* Names of tabs, for messages. */
struct tab_lists {
	struct text all;
	struct text skipped;
};

static bool choose(struct book *book, const char *name, const struct header_search *search,
                   struct candidate *header, struct tab_lists *lists, struct diag *diag)
{
	struct text *others = &lists->all;
	size_t tab;
	enum read_status status =
		go_to_name(book, name ? name : tab_names[search->kind], &tab, others, diag);

	if (status == READ_FAILED)
		return false;
	if (status == READ_OK) {
		if (!find_header(book, search, header, diag))
			return false;
		header->tab = tab;
		return header->known > 0 ||
		       FAIL(diag, "the tab " QUOTED " has no header row; it needs %s",
		            book->tab_name, search->expected);
	}
	if (name)
		return FAIL(diag, "no tab is named " QUOTED "; it has %s", name,
		            text_string(others));
	if (!search_tabs(book, search, header, &lists->skipped, diag))
		return false;
	return header->known > 0 ||
	       FAIL(diag, "no tab is named \"%s\", and none has a header row with %s; it has %s",
	            tab_names[search->kind], search->expected, text_string(others));
}

/* Reading again costs less than keeping the rows above the header. */
static bool return_to(struct book *book, const struct candidate *header, struct diag *diag)
{
	if (!book_rewind(book, diag))
		return false;
	enum read_status status = READ_OK;

	for (size_t i = 0; status == READ_OK && i < header->tab; i++)
		status = book_next_tab(book, diag);
	do {
		if (status == READ_OK)
			status = book_next_row(book, diag);
	} while (status == READ_OK && book->row.number != header->row);
	if (status == READ_END)
		return FAIL(diag, DAMAGED_WORKBOOK);
	return status == READ_OK;
}

bool go_to_header(struct book *book, const char *tab, const struct header_search *search,
                  struct sheet *sheet, struct diag *diag)
{
	struct candidate header = {0};
	struct tab_lists lists = {0};
	bool chosen = choose(book, tab, search, &header, &lists, diag);

	text_free(&lists.all);
	if (lists.skipped.length > 0)
		sheet->skipped_tabs = arena_adopt(&sheet->memory, &lists.skipped);
	if (header.first_known_row < header.row)
		sheet->skipped_line = header.first_known_row;
	return chosen && return_to(book, &header, diag);
}
