#include "sheet/formats.h"

const struct format formats[FORMAT_COUNT] = {
	[FORMAT_CSV] = {"csv", "UTF-8, commas, decimal points, LF", &csv_sink, .delimiter = ',',
                        .is_sheet = true},
	[FORMAT_TSV] = {"tsv", "the same with tabs", &csv_sink, .delimiter = '\t',
                        .is_sheet = true},
	[FORMAT_EXCEL] = {"excel", "CSV with a byte order mark and CRLF", &csv_sink,
                          .delimiter = ',', .for_excel = true, .is_sheet = true,
                          .claims_utf8 = true},
	[FORMAT_EXCEL_EU] = {"excel-eu", "the same with semicolons and decimal commas", &csv_sink,
                             .delimiter = ';', .for_excel = true, .is_sheet = true,
                             .claims_utf8 = true, .decimal_comma = true},
	[FORMAT_TABLE] = {"table", "aligned columns, for reading", &table_sink, .aligned = true,
                          .is_for_people = true},
	[FORMAT_MARKDOWN] = {"markdown", "a Markdown table", .type = &markdown_sink,
                             .is_for_people = true},
	[FORMAT_JSONL] = {"jsonl", "one JSON object for each row", .type = &json_sink,
                          .claims_utf8 = true},
	[FORMAT_XLSX] = {"xlsx", "a workbook, as -o NAME.xlsx also gives", &memory_sink,
                         .is_for_people = true, .claims_utf8 = true, .is_workbook = true},
};
