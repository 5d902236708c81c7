/* Where a model's file is not the whole story: for one row, and for the module as a whole. */
#include "systems/openbor/animation.h"

enum { NAMES_SHOWN = 8 };

static void warn_of_event_scripts(const struct hit *hit, const struct fighter *fighter)
{
	const char *model = stat_text(fighter, OB_MODEL);

	if (stat_flag(fighter, OB_SCRIPTED) && stat_flag(fighter, OB_EVENT_SCRIPTS))
		hit_warn(hit, model,
		         "the model " QUOTED
		         " has scripts, which could change the result and are not run",
		         model);
}

void bor_warn_of_animation(const struct hit *hit, const struct fighter *fighter,
                           const struct animation *animation)
{
	if (animation->missing_projectile)
		hit_warn(hit, animation->missing_projectile,
		         "the shot of %s's %s is left out, since the model " QUOTED
		         " cannot be read",
		         animation->model, animation->name, animation->missing_projectile);
	/* The warning about the whole model covers its animations. */
	if (!animation->scripted || !stat_flag(fighter, OB_SCRIPTED) ||
	    stat_flag(fighter, OB_EVENT_SCRIPTS))
		return;
	hit_warn(hit, animation->model,
	         "the model " QUOTED " has scripts in its %s, which could change the result and "
	         "are not run",
	         animation->model, animation->name);
}

static bool is_from_model(const struct fighter *fighter, int slot)
{
	return fighter->stats.origin[slot] == ORIGIN_CONFIG;
}

static void warn_of_health(const struct hit *hit)
{
	const struct fighter *defender = hit->defender;
	const char *model = stat_text(defender, OB_MODEL);

	if (!is_from_model(defender, STAT_MAX_HEALTH) || stat_given(defender, STAT_HEALTH))
		return;
	if (!defender->combatant || !same_name(defender->combatant->name, model))
		return;
	const char *spawn = bor_first_spawn_of(hit->rules, model);

	if (spawn)
		hit_note(hit, model,
		         QUOTED " has its model's health, but levels give it another, as in %s; "
		                "see `hitcalc list combatants`",
		         model, spawn);
	else if (stat_of(defender, STAT_MAX_HEALTH) == 1)
		hit_warn(hit, model,
		         "the model " QUOTED " has health 1, as a boss does whose level sets its "
		         "health; give defender.max_health",
		         model);
}

bool bor_is_fighting_type(const char *type)
{
	return is_word(type, "player") || is_word(type, "enemy") || is_word(type, "npc");
}

void bor_warn_of_models(const struct hit *hit)
{
	const struct fighter *defender = hit->defender;
	const char *model = stat_text(defender, OB_MODEL);
	const char *type = stat_text(defender, OB_MODEL_TYPE);
	bool has_thold = is_from_model(defender, OB_THOLD) && stat_flag(defender, OB_THOLD);

	warn_of_event_scripts(hit, hit->attacker);
	warn_of_event_scripts(hit, defender);
	warn_of_health(hit);
	if (has_thold && !setting_flag(hit, OB_STRONG_HITS_PASS))
		hit_warn(hit, model,
		         "the model " QUOTED " has a thold: 4.0 lets weaker hits through its "
		         "block, where older engines let stronger ones",
		         model);
	if (*type && !bor_is_fighting_type(type) && !is_player(defender))
		hit_warn(hit, model,
		         "the model " QUOTED " is of type " QUOTED
		         ", but is struck as if it were an enemy",
		         model, type);
}

/* The first few names, and how many there are. */
struct name_list {
	struct text text;
	size_t count;
};

static void add_name(struct name_list *names, const char *name)
{
	if (names->count++ < NAMES_SHOWN)
		text_join(&names->text, ", ", name);
}

static void note_names(struct warnings *warnings, struct name_list *names, const char *fact,
                       const char *advice)
{
	if (names->count > NAMES_SHOWN)
		text_printf(&names->text, " and %zu more", names->count - NAMES_SHOWN);
	if (names->count > 0)
		add_note(warnings, "%s: %s; %s", fact, text_string(&names->text), advice);
	text_free(&names->text);
}

void bor_summarize(const struct rules *rules, struct warnings *warnings)
{
	const struct name_map *combatants = &rules->roster.by_name;
	struct name_list missing = {0};
	struct name_list scripted = {0};

	for (size_t i = 0; i < combatants->count; i++) {
		const struct combatant *combatant = combatants->items[i].value;

		if (combatant->place->origin != ORIGIN_CONFIG || bor_is_spawn(combatant))
			continue;
		if (combatant->problem)
			add_name(&missing, combatant->name);
		else if (combatant_stat(combatant, OB_SCRIPTED))
			add_name(&scripted, combatant->name);
	}
	note_names(warnings, &missing, "models that are listed, but missing or broken",
	           "`hitcalc list combatants` gives each cause");
	note_names(warnings, &scripted, "models with scripts, which are not run",
	           "`hitcalc list moves` marks the moves that have one");
}
