/* A spread of hits in which every setting of a single hit can show. */
#include "engine/probes.h"
#include "systems/dragonminez/entries.h"
#include "systems/dragonminez/pattern.h"

#define FIGHTER                                                                                    \
	"defender.defense=240,defender.max_health=5000,"                                           \
	"defender.max_stamina=3000,defender.max_ki=2000"
#define MEDITATOR "defender.meditation_level=5,defender.battle_power=200"
#define WARRIOR "defender.class=warrior,defender.res=9000,defender.vit=9000"
#define TITAN "defender.defense=1e7,defender.max_health=1e8"
#define MOB_HIT "attacker=dummy,damage=1000," FIGHTER
#define PLAYER "attacker=player,attacker.max_stamina=5000,attacker.max_ki=4000"
#define PLAYER_HIT PLAYER ",damage=1000," FIGHTER

static const char *const spread[] = {
	"against Protection," MOB_HIT ",defender.protection=16",
	"in a form," MOB_HIT ",defender.defense_multiplier=3",
	"on a broken guard," MOB_HIT ",defender.stunned=1,defender.poise=0",
	"between the soft and the hard "
	"cap,attacker=dummy,damage=2e4,defender.defense=7000,defender.max_health=1e5",
	"on a huge defense,attacker=dummy,damage=3e7," TITAN,
	"on a huge defense with Protection,attacker=dummy,damage=3e7,defender.protection=16," TITAN,
	"against Ki Protection," MOB_HIT ",defender.ki_protection_level=10",
	"against Ki Protection in a surge," MOB_HIT
	",defender.ki_protection_level=10,defender.surge=1",
	"blocked," MOB_HIT ",blocking=1",
	"blocked by a weak guard,attacker=dummy,damage=40,defender.max_health=100,blocking=1",
	"blocked ki," PLAYER_HIT ",damage_type=ki,blocking=1",
	"breaking a guard," MOB_HIT ",blocking=1,defender.poise=50",
	"parried," MOB_HIT ",blocking=1,block_ms=50",
	"parried strike," PLAYER_HIT ",damage_type=strike,blocking=1,block_ms=0",
	"on a technique's stance," MOB_HIT ",defender.technique=charging",
	"just after a dash," MOB_HIT ",dash_ms=50",
	"just before a dash," MOB_HIT ",dash_after_ms=50",
	"while charging ki," MOB_HIT ",defender.charging_ki=1",
	"arrow while charging ki," MOB_HIT ",damage_type=arrow,defender.charging_ki=1",
	"nearly lethal," MOB_HIT ",defender.health=600",
	"sparring," MOB_HIT ",defender.health=100,no_kill=1",
	"swing," PLAYER_HIT,
	"swing at top speed," PLAYER_HIT ",attacker.attack_speed=20",
	"swing while tired," PLAYER_HIT ",attacker.stamina=30",
	"swing after a parry," PLAYER_HIT ",attacker.parried=1",
	"swing with penetration," PLAYER_HIT ",attacker.penetration_level=10",
	"swing with Ki Infusion 1," PLAYER_HIT ",attacker.ki_infusion_level=1",
	"swing with Ki Infusion 10," PLAYER_HIT ",attacker.ki_infusion_level=10",
	"swing in a surge," PLAYER_HIT ",attacker.surge=1,attacker.ki_infusion_level=5",
	"swing of a pickaxe," PLAYER_HIT ",attacker.weapon=iron_pickaxe",
	"swing at its own mount," PLAYER ",damage=5,defender=pig,riding=1",
	"swing past an animal," PLAYER ",damage=5,defender=cow,crosshair=0",
	"swing past a monster," PLAYER ",damage=5,defender=zombie,crosshair=0",
	"swing past a snow golem," PLAYER ",damage=1,defender=snow_golem,crosshair=0",
	"swing at an animal," PLAYER ",damage=5,defender=cow",
	"swing at a monster," PLAYER ",damage=5,defender=zombie",
	"swing at a snow golem," PLAYER ",damage=1,defender=snow_golem",
	"ki in a surge," PLAYER_HIT ",damage_type=ki,attacker.surge=1",
	"technique in a surge," PLAYER "," FIGHTER
	",attacker.class=warrior,attacker.pwr=1000,attacker.surge=1,move=big_bang",
	"surge burst," PLAYER "," FIGHTER ",damage_type=surge_burst,distance=2",
	"Ki Burst," PLAYER
	",attacker.battle_power=9000,defender=zombie,damage_type=ki_burst,distance=2",
	"zombie on a meditator,attacker=zombie," MEDITATOR,
	"transformed warrior,attacker=dummy,damage=9000,defender.form_speed=1.25," WARRIOR,
};

static double setting(const struct probes *probes, int slot)
{
	return probes->rules->settings[slot].number;
}

/* A figure for a cell, which must be legal whatever the settings are. */
static double legal(double number)
{
	return clamp(number, 0, 1e9);
}

static void probe_sizes(struct probes *probes)
{
	static const int sizes[] = {50, 100, 150, 240, 400, 1000, 2500, 20000};
	double middle;

	for (size_t i = 0; i < COUNT_OF(sizes); i++)
		probe(probes, "hit of %d,attacker=dummy,damage=%d," FIGHTER, sizes[i], sizes[i]);
	if (probe_between(probes, DMZ_NEGATION_THRESHOLD, &middle))
		probe(probes,
		      "hit between the two negation thresholds,attacker=dummy,damage=%.9g," FIGHTER,
		      240 / middle);
}

static void probe_windows(struct probes *probes)
{
	double middle;

	if (probe_between(probes, DMZ_PARRY_WINDOW, &middle))
		probe(probes,
		      "guard between the two parry windows," MOB_HIT ",blocking=1,block_ms=%.9g",
		      legal(middle));
	if (!probe_between(probes, DMZ_EVASION_WINDOW, &middle))
		return;
	probe(probes, "dash before and between the two windows," MOB_HIT ",dash_ms=%.9g",
	      legal(middle));
	probe(probes, "dash after and between the two windows," MOB_HIT ",dash_after_ms=%.9g",
	      legal(middle));
}

/* Part of the way from the least lead that dodges to the lead with the best chance. */
static double lead(const struct probes *probes, int need, int span)
{
	return legal(setting(probes, need) * sqrt(setting(probes, span)));
}

static void probe_dodges(struct probes *probes, int level, int speed_need, int power_need)
{
	double speed = lead(probes, speed_need, DMZ_SPEED_SPAN);
	double power = lead(probes, power_need, DMZ_POWER_SPAN);
	double over_mobs = legal(speed * setting(probes, DMZ_MOB_SPEED));

	probe(probes,
	      "Meditation %d at Speed %.4g," PLAYER_HIT
	      ",defender.meditation_level=%d,defender.speed=%.4g,defender.dodge_streak=1",
	      level, speed, level, speed);
	probe(probes,
	      "Meditation %d at %.4g times the Battle Power," MOB_HIT
	      ",defender.meditation_level=%d,attacker.battle_power=1000,defender.battle_power=%.4g",
	      level, power, level, legal(1000 * power));
	probe(probes,
	      "Meditation %d at Speed %.4g against no Battle Power," MOB_HIT
	      ",defender.meditation_level=%d,attacker.battle_power=0,defender.speed=%.4g",
	      level, over_mobs, level, over_mobs);
}

/* Calls `add` with each entry's key, less the prefix and made safe, and its data. */
static void probe_entries(struct probes *probes, const char *prefix,
                          void (*add)(struct probes *probes, const char *name, const void *data))
{
	const struct entry *entry;

	for (size_t cursor = 0; (entry = rules_next_entry(probes->rules, prefix, &cursor));)
		add(probes, probe_text(probes, entry->key + strlen(prefix)), entry->data);
}

static void probe_ki_weapon(struct probes *probes, const char *name, const void *data)
{
	(void)data;
	probe(probes,
	      "ki weapon %s," PLAYER_HIT
	      ",attacker.ki_weapon=%s,attacker.ki_manipulation_level=10,attacker.ki_damage=1000",
	      name, name);
}

static void probe_relation(struct probes *probes, const char *entity, const void *data)
{
	(void)data;
	probe(probes, "swing at %s," PLAYER ",damage=5,defender=dummy,defender.entity=%s", entity,
	      entity);
	probe(probes,
	      "swing past %s," PLAYER ",damage=5,defender=dummy,defender.entity=%s,crosshair=0",
	      entity, entity);
}

/* An item for each plain word of the pattern. */
static void probe_items(struct probes *probes, const char *pattern)
{
	char word[LIST_ITEM_SIZE];

	while (list_next(&pattern, '|', word))
		if (pattern_is_literal(word) && strlen(word) < LIST_ITEM_SIZE / 2)
			probe(probes, "swing of mod:%s," PLAYER_HIT ",attacker.weapon=mod:%s",
			      probe_text(probes, word), probe_text(probes, word));
}

/* Of the stock lines, one word each is enough, unless the other side differs there. */
static void probe_fallbacks(struct probes *probes)
{
	const struct entry *entry;

	for (size_t cursor = 0;
	     (entry = rules_next_entry(probes->rules, FALLBACK_ENTRY, &cursor));) {
		const struct entry *other = rules_entry(probes->other, entry->key);
		const char *pattern = ((const struct fallback *)entry->data)->pattern;
		bool alike = other && strcmp(other->value, entry->value) == 0;

		probe_items(probes,
		            alike ? arena_copy(&probes->memory, pattern, strcspn(pattern, "|"))
		                  : pattern);
	}
	probe_items(probes, probes->rules->settings[DMZ_BLACKLIST].text);
}

void dmz_add_probes(struct probes *probes)
{
	probe_sizes(probes);
	for (size_t i = 0; i < COUNT_OF(spread); i++)
		probe(probes, "%s", spread[i]);
	probe_windows(probes);
	probe_dodges(probes, 1, DMZ_SPEED_NEED_FIRST, DMZ_POWER_NEED_FIRST);
	probe_dodges(probes, 10, DMZ_SPEED_NEED_LAST, DMZ_POWER_NEED_LAST);
	probe_entries(probes, KI_WEAPON_ENTRY, probe_ki_weapon);
	probe_entries(probes, RELATION_ENTRY, probe_relation);
	dmz_probe_records(probes);
	probe_fallbacks(probes);
}
