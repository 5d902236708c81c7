/* Built-in hits for each class, form, technique and mob that the two sides have differently. */
#include "engine/probes.h"
#include "systems/dragonminez/dragonminez.h"

/* The lowest maxValue is 1000, so this level is always legal. */
#define LEVEL_PROBED "1000"
#define SIDE(role) role "=player," role ".race=%s," role ".class=%s," role ".level=" LEVEL_PROBED
#define BOTH_SIDES SIDE("attacker") "," SIDE("defender")
#define BOTH_IN(stat, value) "attacker." stat "=" value ",defender." stat "=" value

/*
 * Each hit is also played as a fight, once for every change. A low health and ki that is always
 * full make that fight end, or come round again, within a few hits.
 */
#define AT_HEALTH(health) BOTH_IN("max_health", "1000") "," BOTH_IN("health", health)
#define ENDLESS_KI "attacker.max_ki=1e6,attacker.ki_regeneration=1e6"

static const struct record *twin_of(const struct probes *probes, const struct record *record)
{
	const struct dmz_rules *other = dmz_rules_of(probes->other);

	return other ? name_map_get(&other->records->by_prefix, record->id.prefix) : record;
}

/* A record that the other side lacks would be an error there. */
static bool has_changed(const struct probes *probes, const struct record *record)
{
	const struct record *twin = twin_of(probes, record);

	if (!twin || twin->id.kind != record->id.kind)
		return false;
	FOR_EACH_FIELD(key, &record_keys[record->id.kind]) {
		const union value own = record->of[key->slot];
		const union value other = twin->of[key->slot];

		if (key->no_default && !has_value(own) && !has_value(other))
			continue;
		if (!field_values_equal(key, own, other))
			return true;
	}
	return false;
}

static void probe_class(struct probes *probes, const struct record *record)
{
	const char *race = probe_text(probes, record->id.race);
	const char *class = probe_text(probes, record->id.name);

	probe(probes,
	      "%s %s against its like,attacker=player,attacker.race=%s,attacker.class=%s,"
	      "attacker.str=5000,attacker.skp=1000,attacker.res=1000,attacker.pwr=1000,"
	      "attacker.ene=1000,defender.race=%s,defender.class=%s,"
	      "defender.res=5000,defender.vit=5000,defender.ene=1000",
	      race, class, race, class, race, class);
}

/* Passives act at low health, with stacks, or on a technique. */
static void probe_changed_class(struct probes *probes, const struct record *record)
{
	static const char *const situations[] = {
		"at level " LEVEL_PROBED ",attacker.passive_stacks=5,defender.passive_stacks=5",
		"at half health," AT_HEALTH("500"),
		"near death," AT_HEALTH("100"),
		"with a strike,move=meteor," ENDLESS_KI "," AT_HEALTH("500"),
		("with a ki attack,move=big_bang," ENDLESS_KI),
	};
	const char *race = probe_text(probes, record->id.race);
	const char *class = probe_text(probes, record->id.name);

	probe_class(probes, record);
	for (size_t i = 0; i < COUNT_OF(situations); i++)
		probe(probes, "%s %s %s," BOTH_SIDES, race, class, situations[i], race, class, race,
		      class);
}

/* A form of the other slot that both sides have, by its whole name; or NULL. */
static const char *partner_of(struct probes *probes, const struct record *form)
{
	const struct records *records = dmz_rules_of(probes->rules)->records;
	bool wants_stack_form = *form->id.race;

	for (size_t i = 0; i < records->count; i++) {
		const struct record *other = records->items[i];
		const struct record_id *id = &other->id;

		if (id->kind != RECORD_FORM || (*id->race == '\0') != wants_stack_form)
			continue;
		if (!twin_of(probes, other) || same_name(id->group, "ultimate"))
			continue;
		return probe_text(probes, arena_printf(&probes->memory, "%s%s%s.%s", id->race,
		                                       *id->race ? "/" : "", id->group, id->name));
	}
	return NULL;
}

#define WARRIORS                                                                                   \
	"attacker=player,defender=player," BOTH_IN("class", "warrior") "," BOTH_IN("level",        \
	                                                                           LEVEL_PROBED)

static void probe_form(struct probes *probes, const struct record *form)
{
	const struct record_id *id = &form->id;
	const char *stat = *id->race ? "form" : "stack_form";
	const char *other_stat = *id->race ? "stack_form" : "form";
	const char *partner = partner_of(probes, form);
	const char *name =
		probe_text(probes, arena_printf(&probes->memory, "%s%s%s.%s", id->race,
	                                        *id->race ? "/" : "", id->group, id->name));

	probe(probes, "form %s," WARRIORS ",attacker.%s=%s,defender.%s=%s", name, stat, name, stat,
	      name);
	if (!partner)
		return;
	probe(probes,
	      "form %s with %s and mastery," WARRIORS
	      ",attacker.%s=%s,defender.%s=%s,attacker.%s=%s,defender.%s=%s," BOTH_IN(
		      "form_mastery", "50") "," BOTH_IN("stack_mastery", "50"),
	      name, partner, stat, name, stat, name, other_stat, partner, other_stat, partner);
}

static void probe_technique(struct probes *probes, const struct stock_technique *technique)
{
	probe(probes,
	      "%s,attacker=player,attacker.class=warrior,attacker.level=" LEVEL_PROBED
	      "," ENDLESS_KI ",move=%s,defender=dummy,defender.max_health=1e6",
	      technique->name, technique->name);
}

/* The engine adds hits for a combatant whose stats changed, but none with its ki. */
static void probe_mob(struct probes *probes, const struct record *mob)
{
	const char *name = probe_text(probes, mob->id.name);

	probe(probes, "ki of %s,attacker=%s,damage_type=ki", name, name);
}

static void probe_record(struct probes *probes, const struct record *record)
{
	const struct record_id *id = &record->id;
	bool changed = has_changed(probes, record);

	if (id->kind == RECORD_CLASS && changed && *id->race)
		probe_changed_class(probes, record);
	else if (id->kind == RECORD_CLASS && same_name(id->race, "human") &&
	         twin_of(probes, record))
		probe_class(probes, record);
	else if (id->kind == RECORD_MOB && changed)
		probe_mob(probes, record);
	else if (id->kind == RECORD_FORM && changed)
		probe_form(probes, record);
}

void dmz_probe_records(struct probes *probes)
{
	const struct rules *rules = probes->rules;
	const struct records *records = dmz_rules_of(rules)->records;
	const struct record *ultimate =
		dmz_find_record(rules, RECORD_FORM, "", "ultimate.ultimate");
	const struct record *kaioken = dmz_find_record(rules, RECORD_FORM, "", "kaioken.x2");

	for (size_t i = 0; i < records->count; i++)
		probe_record(probes, records->items[i]);
	for (size_t i = 0; i < STOCK_TECHNIQUE_COUNT; i++) {
		const struct record_id id = dmz_technique_id(&stock_techniques[i]);

		if (has_changed(probes, dmz_find_record(rules, id.kind, NULL, id.name)))
			probe_technique(probes, &stock_techniques[i]);
	}
	/* These two show the settings that act on every form. */
	if (ultimate && twin_of(probes, ultimate))
		probe_form(probes, ultimate);
	if (kaioken && twin_of(probes, kaioken))
		probe_form(probes, kaioken);
}
