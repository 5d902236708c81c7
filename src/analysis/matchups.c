#include "analysis/matchups.h"

#include "batch/groups.h"
#include "data/minecraft.h"
#include "support/arithmetic.h"
#include "support/memory.h"

#include <stdlib.h>

enum {
	MOST_DOWN = 120, /* combatants in a heat map's rows */
	MOST_ACROSS = 24,
	MOST_RANKED = 3,
	MOST_OWN_WEAPONS = 8,
	RANKING_TRIALS = 200,
	FEWEST_RANKING_TRIALS = 5,
	RANKING_HITS = 20000, /* for one try of one setting, over all rows and trials */
	LOW_LEVEL = 10,
	HIGH_LEVEL = 100,
};

#define HITS_CAPTION "The hits that it takes to kill, on average."
#define USUAL_WEAPONS                                                                              \
	"wooden_sword,stone_sword,iron_sword,diamond_sword,netherite_sword,iron_axe,diamond_axe,"  \
	"trident,mace"
#define USUAL_DAMAGE_TYPES                                                                         \
	"mob_attack,arrow,explosion,fall,in_fire,lava,drown,freeze,magic,wither,fly_into_wall"

struct choice {
	struct matchups *matchups;
	const struct rules *rules;
	long budget;
};

/* `assignments` ends in NULL. */
static struct strings list_of(const char *const *assignments)
{
	struct strings list = {0};

	for (; *assignments; assignments++)
		PUSH(&list, *assignments);
	return list;
}

#define LIST_OF(...) list_of((const char *const[]){__VA_ARGS__, NULL})

static size_t group_size(const struct choice *choice, const char *group)
{
	struct strings members = {0};

	group_combatants(choice->rules, group, &members);
	free(members.items);
	return members.count;
}

static void add_name(struct text *list, const char *name)
{
	if (list->bytes[list->length - 1] != '=')
		text_put(list, ',');
	for (; *name; name++) {
		if (*name == ',')
			text_put(list, '\\');
		text_put(list, *name);
	}
}

static bool has_level_forms(const struct strings *members, const char *name)
{
	for (size_t i = 0; i < members->count; i++)
		if (starts_with(members->items[i], name) && members->items[i][strlen(name)] == '@')
			return true;
	return false;
}

/* A boss's model often has 1 health, which every level replaces. */
static void drop_placeholders(const struct rules *rules, struct strings *members)
{
	struct strings kept = {0};

	for (size_t i = 0; i < members->count; i++) {
		const char *name = members->items[i];
		const struct stated *health =
			combatant_stat(roster_find(&rules->roster, name), STAT_MAX_HEALTH);

		if (!health || health->value.number > 1 || !has_level_forms(members, name))
			PUSH(&kept, name);
	}
	free(members->items);
	*members = kept;
}

/* COLUMN=@GROUP, or an even spread of the members if there are too many. */
static const char *assign_group(const struct choice *choice, const char *column, const char *group,
                                size_t most)
{
	struct strings members = {0};
	struct text list = {0};

	group_combatants(choice->rules, group, &members);
	size_t whole = members.count;

	drop_placeholders(choice->rules, &members);
	size_t shown = members.count < most ? members.count : most;

	text_printf(&list, "%s=", column);
	if (shown == whole)
		text_printf(&list, "@%s", group);
	else
		for (size_t i = 0; i < shown; i++)
			add_name(&list, members.items[i * members.count / shown]);
	free(members.items);
	return arena_adopt(&choice->matchups->memory, &list);
}

static struct question kill_question(const struct choice *choice, struct strings assignments)
{
	return (struct question){play_exactly(&ttk_mode, choice->budget), assignments,
	                         .precision = 1};
}

static void rank_on(const struct choice *choice, const char *phrase, struct strings assignments)
{
	struct matchups *matchups = choice->matchups;

	if (matchups->ranked_on) {
		free(assignments.items);
		return;
	}
	matchups->ranked = (struct question){play_in_trials(&ttk_mode, RANKING_TRIALS), assignments,
	                                     .precision = 2};
	matchups->ranked_on = phrase;
}

static const char *caption_for(const struct choice *choice, const char *down, const char *across)
{
	if (group_size(choice, down) <= MOST_DOWN && group_size(choice, across) <= MOST_ACROSS)
		return HITS_CAPTION;
	return HITS_CAPTION " There are too many to show, so this is an even spread of them.";
}

/* Both ways, unless the two groups are one. */
static void add_groups(const struct choice *choice, const char *across, const char *down,
                       const char *down_noun)
{
	struct arena *memory = &choice->matchups->memory;
	bool is_one_group = strcmp(across, down) == 0;
	struct matchup first = {
		kill_question(choice,
	                      LIST_OF(assign_group(choice, "defender", down, MOST_DOWN),
	                              assign_group(choice, "attacker", across, MOST_ACROSS))),
		is_one_group ? arena_printf(memory, "Among the %s", down_noun)
			     : arena_printf(memory, "The %s against the %s", across, down),
		caption_for(choice, down, across), .targets = down_noun};

	/* Stated, since a group of one is no list and would not choose its axis. */
	first.question.axes.by = "defender";
	PUSH(choice->matchups, first);
	rank_on(choice, "a few of these matchups",
	        LIST_OF(assign_group(choice, "attacker", across, MOST_RANKED),
	                assign_group(choice, "defender", down, MOST_RANKED)));
	if (is_one_group)
		return;
	struct matchup second = {
		kill_question(choice,
	                      LIST_OF(assign_group(choice, "attacker", down, MOST_DOWN),
	                              assign_group(choice, "defender", across, MOST_ACROSS))),
		arena_printf(memory, "The %s against the %s", down, across), first.caption,
		.targets = across, .answers_the_last = true};

	second.question.axes.by = "attacker";
	PUSH(choice->matchups, second);
}

static void add_class_duels(const struct choice *choice, int level)
{
	struct arena *memory = &choice->matchups->memory;
	const char *attacker_level = arena_printf(memory, "attacker.level=%d", level);
	const char *defender_level = arena_printf(memory, "defender.level=%d", level);
	const struct strings pairs =
		LIST_OF(assign_group(choice, "attacker", "classes", MOST_ACROSS),
	                assign_group(choice, "defender", "classes", MOST_ACROSS), attacker_level,
	                defender_level);

	PUSH(choice->matchups,
	     (struct matchup){
		     {play_exactly(&duel_mode, choice->budget), pairs, .precision = 2},
		     arena_printf(memory, "The classes in duels, at level %d", level),
		     "The chance that the class of the row wins. Both strike until one dies.",
		     .targets = "classes"});
	/* With the part stated, most fights roll no dice and so need one trial. */
	if (level == HIGH_LEVEL)
		rank_on(choice, "a few pairs of classes at the higher level",
		        LIST_OF(assign_group(choice, "attacker", "classes", MOST_RANKED),
		                assign_group(choice, "defender", "classes", MOST_RANKED),
		                attacker_level, defender_level, "position=chest"));
}

static void add_origins(const struct choice *choice)
{
	const struct strings rows = LIST_OF(assign_group(choice, "defender", "origins", MOST_DOWN),
	                                    "damage_type=" USUAL_DAMAGE_TYPES, "damage=10");

	PUSH(choice->matchups,
	     (struct matchup){{play_exactly(NULL, choice->budget), rows, {.by = "defender"}, 1},
	                      "Origins against damage types",
	                      "The damage that a hit of 10 deals.",
	                      .targets = "origins"});
	rank_on(choice, "a zombie and a skeleton against a few origins",
	        LIST_OF("attacker=zombie,skeleton",
	                assign_group(choice, "defender", "origins", MOST_RANKED)));
}

static bool is_built_in_weapon(const char *name)
{
	for (size_t i = 0; i < WEAPON_COUNT; i++)
		if (same_name(weapons[i].name, name))
			return true;
	return false;
}

static const char *assign_weapons(const struct choice *choice)
{
	const struct field *weapon =
		field_by_name(choice->rules->selection.catalog, STATS, "weapon");
	struct strings known = {0};
	struct text list = {0};
	size_t own = 0;

	text_add(&list, "attacker.weapon=" USUAL_WEAPONS);
	if (weapon->list_values)
		weapon->list_values(choice->rules, &known);
	for (size_t i = 0; i < known.count; i++)
		if (!is_built_in_weapon(known.items[i]) && own++ < MOST_OWN_WEAPONS)
			add_name(&list, known.items[i]);
	free(known.items);
	return arena_adopt(&choice->matchups->memory, &list);
}

static void add_mobs(const struct choice *choice)
{
	const char *attackers = assign_group(choice, "attacker", "hostile", MOST_DOWN);
	const char *defenders = assign_group(choice, "defender", "hostile", MOST_DOWN);

	PUSH(choice->matchups,
	     (struct matchup){kill_question(choice, LIST_OF(attackers, "defender.armor_set=@all")),
	                      "Hostile mobs against armor",
	                      "The hits that a mob takes to kill a player, on average.",
	                      .targets = "armor sets"});
	PUSH(choice->matchups,
	     (struct matchup){kill_question(choice, LIST_OF("attacker=player", defenders,
	                                                    assign_weapons(choice))),
	                      "Weapons against hostile mobs",
	                      "The hits that a player takes to kill a mob, on average.",
	                      .targets = "mobs"});
	rank_on(choice, "four common mobs against a player in iron",
	        LIST_OF("attacker=zombie,skeleton,spider,vindicator", "defender.armor_set=iron"));
}

static void add_plain_hits(const struct choice *choice)
{
	PUSH(choice->matchups,
	     (struct matchup){kill_question(choice, LIST_OF("attacker=dummy", "damage=1,2,5,10,20",
	                                                    "defender.max_health=20,50,100,200")),
	                      "Damage against health", HITS_CAPTION,
	                      .targets = "amounts of health"});
	rank_on(choice, "a hit of 5 against 100 health",
	        LIST_OF("attacker=dummy", "damage=5", "defender.max_health=100"));
}

/* Of one trial of each row that kills. Any error is told when the rows are ranked. */
static double count_hits(const struct inquiry *inquiry, struct question question)
{
	struct messages untold = {.quiet = true};
	struct inquiry silent = *inquiry;
	struct matrix matrix = {0};
	struct asking asking;
	double hits = 0;

	silent.work.messages = &untold;
	question.play.plan.trials = 1;
	bool done =
		asking_open(&asking, &silent, &question) &&
		matrix_compute(&matrix, &asking.work, &(struct matrix_options){0}, &asking.layout);

	for (size_t i = 0; done && i < matrix.rows.count * matrix.columns.count; i++)
		if (isfinite(matrix.cells[i].value))
			hits += matrix.cells[i].value;
	matrix_free(&matrix);
	asking_close(&asking);
	warnings_free(&untold.warnings);
	return hits;
}

/* A long fight averages its own luck, and 200 trials of it for each setting take minutes. */
static void fit_trials(struct question *ranked, const struct inquiry *inquiry)
{
	double affordable = RANKING_HITS / most(count_hits(inquiry, *ranked), 1);

	ranked->play.plan.trials = (long)clamp(affordable, FEWEST_RANKING_TRIALS, RANKING_TRIALS);
}

void matchups_for_rules(struct matchups *matchups, const struct inquiry *inquiry, long budget)
{
	const struct rules *rules = inquiry->work.rules;
	const struct choice choice = {matchups, rules, budget};
	bool has_players = group_size(&choice, "players") > 0;
	bool has_enemies = group_size(&choice, "enemies") > 0;

	*matchups = (struct matchups){0};
	if (rules->combat->move_table && (has_players || has_enemies)) {
		const char *down = has_enemies ? "enemies" : "players";

		add_groups(&choice, has_players ? "players" : "enemies", down, down);
	} else if (rules->is_on[rules->selection.catalog->fallback->id]) {
		if (group_size(&choice, "origins") > 0)
			add_origins(&choice);
		add_mobs(&choice);
	} else if (group_size(&choice, "classes") > 0) {
		add_class_duels(&choice, LOW_LEVEL);
		add_class_duels(&choice, HIGH_LEVEL);
	} else {
		add_plain_hits(&choice);
	}
	if (group_size(&choice, "roster") > 1)
		add_groups(&choice, "roster", "roster", "combatants of the roster");
	fit_trials(&matchups->ranked, inquiry);
}

static void add_given(struct matchups *matchups, const struct question *question, const char *title)
{
	PUSH(matchups, (struct matchup){*question, .title = title});
}

void matchups_for_rows(struct matchups *matchups, const struct question *asked, long budget)
{
	struct question question = *asked;
	struct play_options *play = &question.play;

	*matchups = (struct matchups){.ranked_on = "these rows"};
	if (!dice_are_on(&play->dice)) {
		play->dice.mode = DICE_SCRIPTED;
		play->plan.exact = true;
		play->mode = play->mode->is_summary ? play->mode : &mean_hit_mode;
	}
	play->plan.replay_budget = budget;
	if (!play->mode->is_summary && !question.axes.y) {
		struct question to_the_death = question;

		to_the_death.play.mode = &ttk_mode;
		add_given(matchups, &to_the_death, "Hits to kill");
	}
	add_given(matchups, &question, play->mode->is_summary ? "The matchups" : "One hit");
	matchups->ranked = matchups->items[0].question;
	matchups->ranked.axes = (struct axis_names){.y = question.axes.y};
	play = &matchups->ranked.play;
	/* Each row is played twice for every setting, which is too often for exact odds. */
	if (play->plan.exact && play->mode->is_summary) {
		play->plan.exact = false;
		play->plan.trials = RANKING_TRIALS;
		play->dice.mode = DICE_SEEDED;
	}
}

void matchups_free(struct matchups *matchups)
{
	for (size_t i = 0; i < matchups->count; i++)
		free(matchups->items[i].question.assignments.items);
	free(matchups->ranked.assignments.items);
	free(matchups->items);
	arena_free(&matchups->memory);
}
