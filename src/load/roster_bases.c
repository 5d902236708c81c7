/* Each of a roster's combatants on top of its base, without recursion: chains can be long. */
#include "load/rosters.h"
#include "support/memory.h"

#include <stdlib.h>

struct resolving {
	const struct rosters *rosters;
	struct rules *rules;
	struct name_map done;
	struct warnings *warnings;
	struct diag *diag;
	size_t default_players; /* rows that are players only because nothing says otherwise */
	const struct combatant *first_default_player;
	struct {
		const struct combatant **items;
		size_t count;
		size_t capacity;
	} chain; /* from a combatant down through its bases that are not done yet */
};

static const char *base_name(const struct rosters *rosters, const struct combatant *own)
{
	const char *base = name_map_get(&rosters->bases, own->name);

	return *base ? roster_short_name(&rosters->own, base) : "player";
}

static bool locate_base(const struct combatant *own, struct diag *diag)
{
	return FAIL_AT(diag, "%s:%ld: column \"base\": ", own->place->file, own->place->line);
}

/* A combatant that is its own base builds on the built-in one or the model of that name. */
static bool follow_bases(struct resolving *resolving, const struct combatant *own)
{
	const struct name_map *owns = &resolving->rosters->own.by_name;

	resolving->chain.count = 0;
	while (own && !name_map_get(&resolving->done, own->name)) {
		const struct combatant *base =
			name_map_get(owns, base_name(resolving->rosters, own));

		if (resolving->chain.count == owns->count) {
			diag_set(resolving->diag,
			         "a cycle: " QUOTED " is, through its bases, based on itself",
			         own->name);
			return locate_base(own, resolving->diag);
		}
		PUSH(&resolving->chain, own);
		own = base == own ? NULL : base;
	}
	return true;
}

static bool add_on_base(struct resolving *resolving, const struct combatant *own)
{
	struct roster *roster = &resolving->rules->roster;
	const char *name = base_name(resolving->rosters, own);
	const struct combatant *base = roster_find(roster, name);

	if (!base) {
		diag_set(resolving->diag, "unknown combatant " QUOTED, name);
		if (!name_map_suggest(&resolving->rosters->own.by_name, name, resolving->diag))
			name_map_suggest(&roster->by_name, name, resolving->diag);
		return locate_base(own, resolving->diag);
	}
	const struct combatant *shadowed = roster_find(roster, own->name);
	const char *stated_base = name_map_get(&resolving->rosters->bases, own->name);

	if (shadowed && shadowed != base && shadowed->place->origin < ORIGIN_ROSTER &&
	    !*stated_base)
		warn(resolving->warnings,
		     "%s:%ld: " QUOTED " has no base, so it is a player; to build on the other of "
		     "that name, give that as its base",
		     own->place->file, own->place->line, own->name);
	if (!shadowed && !*stated_base && !combatant_stat(own, STAT_KIND) &&
	    resolving->default_players++ == 0)
		resolving->first_default_player = own;
	struct combatant *combatant = roster_add(roster, own->name, own->place);

	combatant_reserve(roster, combatant, own->count + base->count);
	combatant_inherit(roster, combatant, own);
	combatant_inherit(roster, combatant, base);
	combatant->source = own->source;
	/* A changed zombie is still hostile, but a new name is only in the groups that it lists. */
	combatant->groups = own->groups;
	if (shadowed == base && base->groups)
		combatant->groups = arena_printf(&roster->memory, "%s|%s", base->groups,
		                                 own->groups ? own->groups : "");
	for (size_t i = 0; i < own->count; i++)
		if (!has_value(own->stats[i].value))
			combatant_unstate(combatant, own->stats[i].slot);
	name_map_put(&resolving->done, combatant->name, combatant);
	return true;
}

static void note_default_players(const struct resolving *resolving)
{
	const struct combatant *first = resolving->first_default_player;
	struct diag note;

	diag_set(&note, "%s:%ld: " QUOTED " has no base or kind, so it is a player",
	         first->place->file, first->place->line, first->name);
	if (resolving->default_players > 1)
		diag_append(&note, ", like %zu more", resolving->default_players - 1);
	add_note(resolving->warnings, "%s", note.message);
}

bool rosters_apply(const struct rosters *rosters, struct rules *rules, struct warnings *warnings,
                   struct diag *diag)
{
	struct resolving resolving = {
		.rosters = rosters, .rules = rules, .warnings = warnings, .diag = diag};
	bool fine = true;

	rules->roster.complete |= rosters->any;
	for (size_t i = 0; fine && i < rosters->own.by_name.count; i++) {
		fine = follow_bases(&resolving, rosters->own.by_name.items[i].value);
		while (fine && resolving.chain.count > 0)
			fine = add_on_base(&resolving,
			                   resolving.chain.items[--resolving.chain.count]);
	}
	if (fine && resolving.default_players > 0)
		note_default_players(&resolving);
	name_map_free(&resolving.done);
	free(resolving.chain.items);
	return fine;
}
