#include "sheet/formats.h"

const struct format formats[FORMAT_COUNT] = {
	[FORMAT_CSV] = {"csv", "UTF-8, commas, decimal points, LF", &csv_sink, .delimiter = ','},
	[FORMAT_TSV] = {"tsv", "the same with tabs", &csv_sink, .delimiter = '\t'},
	[FORMAT_EXCEL] = {"excel", "CSV with a byte order mark and CRLF", &csv_sink,
                          .delimiter = ',', .for_excel = true},
	[FORMAT_EXCEL_EU] = {"excel-eu", "the same with semicolons and decimal commas", &csv_sink,
                             .delimiter = ';', .for_excel = true, .decimal_comma = true},
	[FORMAT_TABLE] = {"table", "aligned columns, for reading", &table_sink, .aligned = true},
	[FORMAT_MARKDOWN] = {"markdown", "a Markdown table", .type = &markdown_sink},
	[FORMAT_JSONL] = {"jsonl", "one JSON object for each row", .type = &json_sink},
};
