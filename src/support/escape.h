/* Keeping users' text as text, wherever it is written. */
#ifndef SUPPORT_ESCAPE_H
#define SUPPORT_ESCAPE_H

#include "support/text.h"

/*
 * A cell with none of these, no delimiter, no line end and no minus in front can be read and
 * written as it is. The quick paths look for no more than that.
 */
#define QUOTE_AND_BLANKS "\" \t"
#define FORMULA_MARKS "'=+@"

/* Whether a spreadsheet would run the text, once any leading apostrophes are taken off. */
bool looks_like_formula(const char *text);

bool is_utf8(const char *text);

/* Control characters and stray bytes become visible escapes such as \x1b. */
void escape_for_terminal(struct text *out, const char *text);

/* For a table cell or running text: no markup, HTML, link or mention survives. */
void escape_for_markdown(struct text *out, const char *text);

/* With the quotes round it. A byte that is not UTF-8 becomes U+FFFD. */
void escape_for_json(struct text *out, const char *text);

/* As one word of a POSIX shell, in quotes only if it needs them. */
void escape_for_shell(struct text *out, const char *text);

/* For element content and attribute values. */
void escape_for_xml(struct text *out, const char *text);

/* Columns that `length` bytes of UTF-8 take on a terminal. */
size_t display_width(const char *text, size_t length);

#endif
