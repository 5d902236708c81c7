/* The formats that --format names. */
#ifndef SHEET_FORMATS_H
#define SHEET_FORMATS_H

#include "sheet/sink.h"

enum format_id {
	FORMAT_CSV,
	FORMAT_TSV,
	FORMAT_EXCEL,
	FORMAT_EXCEL_EU,
	FORMAT_TABLE,
	FORMAT_MARKDOWN,
	FORMAT_JSONL,
	FORMAT_XLSX,
	FORMAT_COUNT
};

extern const struct format formats[FORMAT_COUNT];

extern const struct sink_type csv_sink, table_sink, markdown_sink, json_sink, memory_sink;

#endif
