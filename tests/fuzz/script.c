/* A pack's scripts in both languages, and In Control's rules. */
#include "load/import/import.h"
#include "load/import/tokens.h"
#include "target.h"

static void read_as(enum language language, const char *text, struct import *import)
{
	struct script script;

	script_split(&script, text, language);
	if (!script.error && language == JAVASCRIPT)
		read_kubejs(import, &script);
	else if (!script.error)
		read_crafttweaker(import, &script);
	skip_other_uses(import, &script);
	script_free(&script);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	struct diag why;
	struct rules *known = rules_create(&(struct selection){.catalog = &catalog}, &why);
	struct import import = {.known = known};
	struct config_file file;

	config_file_from_memory(&file, "script", (const char *)bytes, length);
	import_begin_file(&import, file.path);
	read_as(JAVASCRIPT, file.bytes, &import);
	read_as(ZENSCRIPT, file.bytes, &import);
	import_finish_items(&import);
	read_in_control(&import, &file);
	config_file_free(&file);
	import_free(&import);
	rules_free(known);
	return 0;
}
