/* A report as a list of passages, which each kind of file renders in its own way. */
#ifndef REPORT_DOCUMENT_H
#define REPORT_DOCUMENT_H

#include "analysis/matrix.h"

struct passage {
	enum passage_kind {
		SHOW_HEADING,
		SHOW_SUBHEADING,
		SHOW_PARAGRAPH,
		SHOW_FINDINGS, /* a list that stands out */
		SHOW_LIST,
		SHOW_TABLE,
		SHOW_BARS, /* a table whose last column is drawn too */
		SHOW_HEAT_MAP,
	} kind;
	const char *text; /* for a table or a heat map, its name */
	struct strings items;
	struct text table; /* a memory table */
	struct matrix *matrix;
	int precision;
	struct strings explanations; /* of the matrix's first rows, in their order */
	const char *command;         /* that gives the same table; or NULL */
};

/* Ready for use when zeroed. */
struct document {
	const char *title;
	const char *subtitle;
	struct passage **items;
	size_t count;
	size_t capacity;
	struct arena memory;
};

/* The passage is empty but for a copy of `text`, and stays where it is. */
struct passage *document_add(struct document *document, enum passage_kind kind, const char *text);

/* A sink into the passage's table. */
struct sink passage_sink(struct passage *passage, int precision);
void document_free(struct document *document);

void document_write_markdown(const struct document *document, struct text *out);
void document_write_html(const struct document *document, struct text *out);

#endif
