/* Any file given to -c, power files above all: it is loaded, and then a hit is played under it. */
#include "engine/encounter.h"
#include "load/configs.h"
#include "support/memory.h"
#include "systems/registry.h"
#include "target.h"

static void play_a_hit(const struct rules *rules)
{
	struct row row = {0};
	struct diagnostics diagnostics = {.row = &row};
	struct encounter *encounter = allocate(1, sizeof(*encounter));

	encounter_open(encounter, rules, &diagnostics);
	values_patch(&encounter->inputs, IN_ATTACKER, (union value){.text = "player"}, ORIGIN_CELL);
	values_patch(&encounter->inputs, IN_DAMAGE, (union value){6}, ORIGIN_CELL);
	if (encounter_fill_roles(encounter))
		encounter_play(encounter);
	encounter_close(encounter);
	free(encounter);
	warnings_free(&diagnostics.warnings);
}

static void load(const struct configs *configs)
{
	struct selection selection = {.catalog = &catalog};
	struct warnings warnings = {0};
	struct diag why;

	configs_select(configs, true, &selection);
	struct rules *rules = rules_create(&selection, &why);

	if (configs_load(configs, rules, &warnings, &why) && rules_prepare(rules, &warnings, &why))
		play_a_hit(rules);
	rules_free(rules);
	warnings_free(&warnings);
}

/* The file's own ending tries only the strictest. */
static void parse_in_other_dialects(struct config_file *file)
{
	struct parsed parsed;

	parse_json(file->bytes, JSON_5, &file->memory, &parsed);
	parse_json(file->bytes, JSON_LENIENT_GSON, &file->memory, &parsed);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	struct config_file *file = allocate(1, sizeof(*file));
	struct configs configs = {0};
	struct diag why;

	config_file_from_memory(file, "/nonexistent/data/test/powers/test.json",
	                        (const char *)bytes, length);
	file->named = true;
	config_file_parse(file);
	parse_in_other_dialects(file);
	if (configs_claim(&configs, &catalog, file, &why))
		load(&configs);
	else
		configs_drop_file(file);
	configs_free(&configs);
	return 0;
}
