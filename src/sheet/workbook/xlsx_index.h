/* What the cells of an .xlsx file refer to: its tabs, its shared strings and its styles. */
#ifndef SHEET_WORKBOOK_XLSX_INDEX_H
#define SHEET_WORKBOOK_XLSX_INDEX_H

#include "sheet/workbook/cell_values.h"

/* Ready for use when zeroed. */
struct xlsx_index {
	struct {
		struct xlsx_tab {
			const char *name;
			const char *part; /* NULL for a chart */
			bool is_hidden;
		} * items;
		size_t count;
		size_t capacity;
	} tabs;
	struct {
		uint32_t *items; /* where each starts in `text` */
		size_t count;
		size_t capacity;
		struct text text;
	} strings;
	struct {
		enum number_style *items;
		size_t count;
		size_t capacity;
	} styles;
	bool awaits_calculation; /* it asks the spreadsheet to work out every formula */
};

/* The texts of the tabs go into the book's memory. */
bool xlsx_index_read(struct xlsx_index *index, struct book *book, struct diag *diag);
void xlsx_index_free(struct xlsx_index *index);

#endif
