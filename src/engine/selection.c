#include "engine/selection.h"

#include "support/names.h"

static const struct system *find_system(const struct catalog *catalog, const char *name,
                                        struct diag *diag)
{
	struct suggestion suggestion = {.typed = name};

	FOR_EACH_SYSTEM(system, catalog) {
		if (system->edition_count == 0)
			continue;
		if (same_keyword(name, system->name))
			return system;
		suggestion_offer(&suggestion, system->name);
	}
	diag_set(diag, "unknown system " QUOTED, name);
	if (!suggestion_append(&suggestion, "", diag))
		diag_append(diag, "; see `hitcalc list systems`");
	return NULL;
}

static bool state_edition(struct selection *selection, const struct system *system,
                          const char *name, struct diag *diag)
{
	diag_set(diag, "%s has no edition " QUOTED "; it has", system->name, name);
	for (size_t i = 0; i < system->edition_count; i++) {
		if (same_name(name, system->editions[i].name)) {
			selection->edition[system->id] = (int)i;
			selection->edition_stated[system->id] = true;
			return true;
		}
		diag_append(diag, "%s %s", i > 0 ? "," : "", system->editions[i].name);
	}
	return false;
}

/* Reads NAME[@EDITION], cutting `text` at the @. */
static const struct system *read_system(struct selection *selection, char *text, struct diag *diag)
{
	char *edition = strchr(text, '@');

	if (edition)
		*edition++ = '\0';
	const struct system *system = find_system(selection->catalog, text, diag);

	return system && (!edition || state_edition(selection, system, edition, diag)) ? system
	                                                                               : NULL;
}

bool selection_choose(struct selection *selection, const char *list, struct diag *diag)
{
	char item[LIST_ITEM_SIZE];
	bool any = false;

	while (list_next(&list, ',', item)) {
		const struct system *system = read_system(selection, item, diag);

		if (!system)
			return false;
		selection->chosen[system->id] = any = true;
	}
	return any || FAIL(diag, "no system is named; see `hitcalc list systems`");
}

bool selection_borrow(struct selection *selection, const char *text, struct diag *diag)
{
	const char *rest = text;
	char stage_name[LIST_ITEM_SIZE];
	char lender[LIST_ITEM_SIZE];
	enum stage stage = STAGE_DODGE;

	if (!list_next(&rest, '=', stage_name) || !list_next(&rest, '=', lender) || *rest)
		return FAIL(diag, QUOTED " is not STAGE=SYSTEM, such as block=none", text);
	while (stage <= STAGE_MITIGATE && !same_keyword(stage_name, stage_names[stage]))
		stage++;
	if (stage > STAGE_MITIGATE)
		return FAIL(diag, QUOTED " cannot be borrowed; dodge, block and mitigate can",
		            stage_name);
	selection->borrowed[stage] = true;
	selection->lender[stage] = NULL;
	if (same_keyword(lender, "none"))
		return true;
	const struct system *system = read_system(selection, lender, diag);

	if (!system)
		return false;
	selection->lender[stage] = system;
	return system->combat || FAIL(diag, "%s has no %s stage to lend", system->name, stage_name);
}

static bool selection_lends(const struct selection *selection, const struct system *system)
{
	for (size_t stage = 0; stage < HIT_STAGES; stage++)
		if (selection->lender[stage] == system)
			return true;
	return false;
}

/* A lender may be chosen too, for its edition or its files; it then yields to the other. */
const struct system *selection_combat(const struct selection *selection, struct diag *diag)
{
	const struct system *fallback = selection->catalog->fallback;
	const struct system *combat = NULL;
	const struct system *lender = fallback;

	FOR_EACH_SYSTEM(system, selection->catalog) {
		if (!selection->chosen[system->id] || !system->combat || system == fallback)
			continue;
		if (selection_lends(selection, system)) {
			lender = system;
		} else if (combat) {
			diag_set(
				diag,
				"%s and %s cannot both resolve a hit; pick one with -s, and borrow "
				"from the other with --stage",
				combat->name, system->name);
			return NULL;
		} else {
			combat = system;
		}
	}
	return combat ? combat : selection->chosen[fallback->id] ? fallback : lender;
}
