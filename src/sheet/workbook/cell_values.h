/* From the values that a workbook stores to the text that a person would type. */
#ifndef SHEET_WORKBOOK_CELL_VALUES_H
#define SHEET_WORKBOOK_CELL_VALUES_H

#include "sheet/workbook/book.h"

/* A percentage and a date are stored as plain numbers, so only a cell's format tells. */
enum number_style { STYLE_PLAIN, STYLE_PERCENT, STYLE_DATE, STYLE_DATE_FROM_1904 };

/* For one of the formats that .xlsx knows by number, and for a code such as 0.0%. */
enum number_style style_of_built_in(long id);
enum number_style style_of_code(const char *code);

/* Rewrites a stored number in place. What is no number stays as it is, as a CELL_ERROR. */
enum cell_kind respell_number(struct text *value, enum number_style style);

/* In .xlsx, _x000D_ stands for the character U+000D. */
bool starts_with_escape(const char *text);
void undo_escapes(struct text *text);

#endif
