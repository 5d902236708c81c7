/* The hits with which `diff` shows what a power or a tag does. */
#include "systems/apoli/facets.h"
#include "systems/apoli/pack_tags.h"

enum { PROBES_FOR_A_POWER = 2000, POWERS_HELD_AT_ONCE = 100, MEMBERS_FOR_A_TAG = 64 };

/* The cells of a probe also make its id, after the power's label. */
static void probe_cells(struct probes *probes, const char *label, const char *holders,
                        const char *const cells[static FACETS])
{
	struct text joined = {0};

	for (enum facet facet = 0; facet < FACETS; facet++)
		text_join(&joined, ",", cells[facet]);
	char *id = arena_string(&probes->memory, text_string(&joined));

	for (char *at = strpbrk(id, ",\\"); at; at = strpbrk(at, ",\\"))
		*at = ' ';
	probe(probes, "%s with %s,%s,%s", label, id, holders, text_string(&joined));
	text_free(&joined);
}

static size_t combinations(const struct facets *facets)
{
	size_t count = 1;

	for (enum facet facet = 0; facet < FACETS; facet++)
		count *= facets->of[facet].count;
	return count;
}

/* Every combination; past the limit, a sample that a prime stride spreads over all the facets. */
static void probe_together(const struct facets *facets, const char *label, const char *holders)
{
	const uint64_t total = combinations(facets);
	const uint64_t stride = total > PROBES_FOR_A_POWER ? 1000003 : 1;
	const uint64_t count = total > PROBES_FOR_A_POWER ? PROBES_FOR_A_POWER : total;

	for (uint64_t i = 0; i < count; i++) {
		const char *cells[FACETS];
		uint64_t rest = i * stride;

		for (enum facet facet = 0; facet < FACETS; facet++) {
			const struct choices *choices = &facets->of[facet];

			cells[facet] = choices->cells[rest % choices->count];
			rest /= choices->count;
		}
		probe_cells(facets->probes, label, holders, cells);
	}
}

/* Each choice once, with the first of every other facet. */
static void probe_apart(const struct facets *facets, const char *label, const char *holders)
{
	for (enum facet varied = 0; varied < FACETS; varied++) {
		for (size_t i = 0; i < facets->of[varied].count; i++) {
			const char *cells[FACETS];

			for (enum facet facet = 0; facet < FACETS; facet++)
				cells[facet] = facets->of[facet].cells[facet == varied ? i : 0];
			probe_cells(facets->probes, label, holders, cells);
		}
	}
}

static void add_usual(struct facets *facets)
{
	facets_add(facets, BY_TYPE, "damage_type=melee");
	facets_add(facets, BY_TYPE, "damage_type=minecraft:arrow");
	facets_add(facets, BY_PLACE, "position=chest");
	facets_add(facets, BY_DAMAGE, "damage=6");
	facets_add(facets, BY_FIGHTERS, "attacker=player");
}

static void add_spread(struct facets *facets)
{
	static const char *const types[] = {"fall", "in_fire", "explosion", "magic", "drown"};
	static const char *const damages[] = {"0", "1", "20", "1000"};

	facets_add_places(facets);
	for (size_t i = 0; i < COUNT_OF(types); i++)
		facets_add(facets, BY_TYPE, "%s", type_cell(facets->probes, types[i]));
	for (size_t i = 0; i < COUNT_OF(damages); i++)
		facets_add(facets, BY_DAMAGE, "damage=%s", damages[i]);
	for (enum pose pose = CROUCHING; pose < POSE_COUNT; pose++)
		facets_add(facets, BY_FIGHTERS, "attacker=player,defender.pose=%.*s",
		           (int)strcspn(pose_names[pose], "|"), pose_names[pose]);
	facets_add(facets, BY_FIGHTERS, "attacker=zombie");
	facets_add(facets, BY_FIGHTERS, "attacker=player,defender=zombie");
}

static bool can_be_held(const struct power *power)
{
	return power->moment < WHEN_UNMODELLED &&
	       strlen(power->label) + strlen("?") < LIST_ITEM_SIZE;
}

static bool is_unchanged(const struct probes *probes, const struct entry *entry)
{
	const struct entry *rival = rules_entry(probes->other, entry->key);

	return probes->other != probes->rules && rival && strcmp(rival->value, entry->value) == 0;
}

/* The hits that show a holder's stats. `attacker` and `defender` are cells that make it one. */
static void probe_holder(struct probes *probes, const char *name, const char *attacker,
                         const char *defender)
{
	static const char *const taken[] = {
		"by a zombie,attacker=zombie",
		"for 20,attacker=dummy,damage=20",
		"in iron,attacker=dummy,damage=10,defender.chestplate=iron_chestplate",
		"with Smite,attacker=player,attacker.smite=5",
		"with Bane,attacker=player,attacker.bane_of_arthropods=5",
	};

	for (size_t i = 0; i < COUNT_OF(taken); i++)
		probe(probes, "%s is hit %s,position=chest,%s", name, taken[i], defender);
	probe(probes, "%s punches a zombie,defender=zombie,%s", name, attacker);
	probe(probes, "%s swings an iron sword,attacker.weapon=iron_sword,defender=dummy,%s", name,
	      attacker);
}

static void probe_origin(struct probes *probes, const char *id)
{
	static const char *const hazards[] = {"fall",  "in_fire", "lava",   "explosion",
	                                      "magic", "drown",   "freeze", "fly_into_wall"};
	const char *name = probe_text(probes, id);

	probe_holder(probes, name, arena_printf(&probes->memory, "attacker=%s", name),
	             arena_printf(&probes->memory, "defender=%s", name));
	probe(probes,
	      "%s shoots an "
	      "arrow,attacker=%s,defender=dummy,damage=6,position=chest,damage_type=minecraft:"
	      "arrow",
	      name, name);
	probe(probes,
	      "%s is "
	      "shot,attacker=skeleton,defender=%s,damage=6,position=chest,damage_type=minecraft:"
	      "arrow",
	      name, name);
	for (size_t i = 0; i < COUNT_OF(hazards); i++)
		probe(probes, "%s takes %s damage,defender=%s,damage=6,damage_type=minecraft:%s",
		      name, hazards[i], name, hazards[i]);
}

/* An origin that one side lacks is reported as new or removed. */
static void probe_origins(struct probes *probes)
{
	const struct name_map *origins = &apoli_data(probes->rules)->index->origins;

	for (size_t i = 0; i < origins->count; i++)
		if (roster_find(&probes->other->roster, origins->items[i].name))
			probe_origin(probes, origins->items[i].name);
}

/* Under each state of the fighters that its condition asks about. */
static void probe_stat_power(const struct facets *facets, const char *label)
{
	struct probes *probes = facets->probes;
	const struct choices *states = &facets->of[BY_FIGHTERS];

	probe_holder(probes, label,
	             arena_printf(&probes->memory, "attacker=player,attacker.powers=%s?", label),
	             arena_printf(&probes->memory, "defender.powers=%s?", label));
	for (size_t i = 1; i < states->count; i++) {
		const char *const cells[FACETS] = {"damage_type=melee", "position=chest",
		                                   "attacker.weapon=iron_sword", states->cells[i]};

		probe_cells(probes, label,
		            arena_printf(&probes->memory, "attacker.powers=%s?,defender.powers=%s?",
		                         label, label),
		            cells);
	}
}

/* The question mark makes the name legal on a side that lacks the power. */
static void probe_power(struct probes *probes, const struct entry *entry)
{
	const struct power *power = entry->data;
	const struct entry *rival = rules_entry(probes->other, entry->key);
	const char *label = probe_text(probes, power->label);
	const char *holders = arena_printf(&probes->memory, "%s.powers=%s?",
	                                   side_name(holder_side(power->moment)), label);
	struct facets facets = {.probes = probes};

	add_usual(&facets);
	facets_gather(&facets, power);
	facets_gather(&facets, rival ? rival->data : NULL);
	facets_finish(&facets);
	if (holder_side(power->moment) == SIDE_BOTH) {
		probe_stat_power(&facets, label);
		return;
	}
	probe_together(&facets, label, holders);
	if (is_unchanged(probes, entry))
		return;
	add_spread(&facets);
	probe_apart(&facets, label, holders);
}

/* How powers combine is where the editions differ most. */
static void probe_all_powers(struct probes *probes)
{
	const struct power_set *set = apoli_data(probes->rules)->powers;
	struct facets facets = {.probes = probes};
	struct text names = {0};
	size_t held = 0;

	for (size_t i = 0; i < set->count; i++) {
		const struct power *power = set->items[i];

		if (!can_be_held(power) || power->moment == WHEN_IMMUNE ||
		    power->moment >= WHEN_COUNTING)
			continue;
		text_printf(&names, "%s?|", probe_text(probes, power->label));
		if (++held == POWERS_HELD_AT_ONCE)
			break;
	}
	add_usual(&facets);
	facets_add_places(&facets);
	if (names.length > 0)
		probe_together(&facets, "all powers",
		               arena_printf(&probes->memory,
		                            "attacker.powers=%s,defender.powers=%s",
		                            text_string(&names), text_string(&names)));
	text_free(&names);
}

static void probe_damage_type(struct probes *probes, const char *id)
{
	static const char *const cases[] = {
		"with no attacker",
		"from a zombie,attacker=zombie,source=none",
		"on a blaze,attacker=player,defender=blaze",
		"on a shield,attacker=zombie,blocking=1,defender.blocked_physical_damage=2",
		"on armor,position=head,defender.helmet=iron_helmet,defender.armor=10",
		"on Resistance,defender.resistance=1",
		"on Protection,defender.protection=1,defender.feather_falling=1",
		"on Fire Protection,defender.fire_protection=1",
		"on other Protections,defender.blast_protection=1,defender.projectile_protection=2",
	};

	for (size_t i = 0; i < COUNT_OF(cases); i++)
		probe(probes, "%s %s,damage=3,%s", id, cases[i], type_cell(probes, id));
}

static void probe_entity(struct probes *probes, const char *id)
{
	probe(probes, "%s strikes,attacker=dummy,attacker.entity=%s,damage=3", id, id);
	probe(probes,
	      "%s is struck,attacker=dummy,defender=dummy,defender.entity=%s,damage=3,hit_y=0.85",
	      id, id);
}

/* Whatever the other side's tag lacks; the other side is asked in its turn. */
static void probe_tag(struct probes *probes, int kind, const char *name)
{
	const struct tag *tag = tags_find(tags_of_kind(probes->rules, kind), name);
	const struct tag *rival = tags_find(tags_of_kind(probes->other, kind), name);
	size_t probed = 0;

	if (!tag)
		return;
	for (size_t i = 0; i < tag->members.count; i++) {
		const char *member = tag->members.items[i].name;

		if (rival != tag && tag_has(rival, member))
			continue;
		if (kind == DAMAGE_TAGS)
			probe_damage_type(probes, member);
		else
			probe_entity(probes, member);
		if (++probed == MEMBERS_FOR_A_TAG)
			return;
	}
}

static void probe_tags_of(struct probes *probes, const struct rules *rules)
{
	const struct entry *entry;

	for (int kind = 0; kind < TAG_KINDS; kind++) {
		const char *prefix = tag_kinds[kind].prefix;
		size_t cursor = 0;

		while ((entry = rules_next_entry(rules, prefix, &cursor)))
			probe_tag(probes, kind, entry->key + strlen(prefix));
	}
}

void apoli_add_probes(struct probes *probes)
{
	const struct entry *entry;
	size_t cursor = 0;

	for (enum part part = 0; part < PART_COUNT; part++)
		probe(probes, "plain hit on the %s,attacker=dummy,damage=3,position=%s",
		      part_names[part], part_names[part]);
	probe_origins(probes);
	while ((entry = rules_next_entry(probes->rules, POWER_ENTRY, &cursor)))
		if (can_be_held(entry->data))
			probe_power(probes, entry);
	probe_all_powers(probes);
	probe_tags_of(probes, probes->rules);
	probe_tags_of(probes, probes->other);
}
