/* The text of an OpenBOR model. */
#include "systems/openbor/model.h"

#include "engine/rules.h"
#include "systems/registry.h"
#include "target.h"

/* Once it has been read, the model stands for every projectile that it names. */
static const struct model *find_itself(void *context, const char *name, struct diag *why)
{
	(void)name;
	(void)why;
	return context;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	const struct selection selection = {.catalog = &catalog, .chosen[OPENBOR] = true};
	struct diag why;
	struct rules *rules = rules_create(&selection, &why);
	struct model model = {.roster = &rules->roster, .path = "model.txt"};
	const char *text = arena_copy(&rules->memory, (const char *)bytes, length);

	bor_model_name(text, length, &rules->memory);
	if (bor_model_parse(&model, text, length, &why)) {
		model.find_model = find_itself;
		model.context = &model;
		bor_model_add_combatant(&model, "model", rules);
	}
	bor_model_free(&model);
	rules_free(rules);
	return 0;
}
