/* Forge's old config syntax, as each of the three mods that use it. */
#include "load/import/import.h"
#include "systems/locational/locational.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	const struct selection selection = {.catalog = &catalog,
	                                    .chosen[LOCATIONAL] = true,
	                                    .edition[LOCATIONAL] = LH_FIRST_AID_1_12};
	struct warnings warnings = {0};
	struct diag why;
	struct rules *rules = rules_create(&selection, &why);
	struct import import = {.known = rules};
	struct config_file file;
	struct loading loading = {rules, &locational_system, &file, &warnings, &why};

	config_file_from_memory(&file, "firstaid.cfg", (const char *)bytes, length);
	config_file_parse(&file);
	if (file.syntax == CONFIG_FORGE && locational_loader.load(&loading))
		rules_prepare(rules, &warnings, &why);
	import_begin_file(&import, file.path);
	read_material_changer(&import, &file);
	read_attribute_fix(&import, &file);
	import_finish_items(&import);
	import_free(&import);
	rules_free(rules);
	config_file_free(&file);
	warnings_free(&warnings);
	return 0;
}
