/* A sheet of items: it is read, merged with Minecraft's own, and its sets are ranked. */
#include "load/item_sheets.h"
#include "systems/registry.h"
#include "target.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	const struct sheet_hints hints = {0};
	struct warnings warnings = {0};
	struct strings sets = {0};
	struct gear items = {0};
	struct diag why;
	struct rules *rules = rules_create(&(struct selection){.catalog = &catalog}, &why);
	struct config_file file;

	config_file_from_memory(&file, "sheet.csv", (const char *)bytes, length);
	looks_like_item_sheet(&file, &hints);
	if (item_sheet_read(&items, file.path, &file, &hints, &warnings, &why)) {
		gear_merge(rules->gear, &items);
		gear_finish(rules->gear, &warnings);
		gear_list_sets(rules, &sets);
	}
	free(sets.items);
	rules_free(rules);
	gear_free(&items);
	config_file_free(&file);
	warnings_free(&warnings);
	return 0;
}
