#include "analysis/built_in_fight.h"

#include "engine/lookup.h"

static const char *const leading[] = {"id",       "fight",  "time",     "action",
                                      "attacker", "damage", "position", "amount"};

/* The first wound is deep, so that a small heal and a large one differ. Neither should kill. */
static const struct wound {
	double damage;
	const char *position;
} wounds[] = {{5, "chest"}, {3, "left_leg"}};

static const int seconds_waited[] = {2, 10, 60, 600};

enum { POTION_AMOUNT = 4 };

struct writing {
	const struct field *stats[STAT_SLOTS]; /* those that act over time */
	size_t stat_count;
	struct sink *sink;
	struct arena memory;
};

struct fight_row {
	const char *id;
	const char *fight;
	double time;
	const char *action;
	const struct wound *wound;
	const struct field *stat; /* is set to 1 */
};

static void write_row(const struct writing *writing, const struct fight_row *row)
{
	struct sink *sink = writing->sink;

	sink_string(sink, row->id ? row->id : "");
	sink_string(sink, row->fight);
	sink_number(sink, row->time);
	sink_string(sink, row->action);
	sink_string(sink, row->wound ? "dummy" : "");
	sink_number(sink, row->wound ? row->wound->damage : 0);
	sink_string(sink, row->wound ? row->wound->position : wounds[0].position);
	sink_number(sink, POTION_AMOUNT);
	for (size_t i = 0; i < writing->stat_count; i++)
		sink_string(sink, writing->stats[i] == row->stat ? "1" : "");
	sink_end_row(sink);
}

static void write_fight(struct writing *writing, const char *action, const struct field *stat)
{
	const char *name = stat ? stat->name : action;
	double time = 0;

	for (size_t i = 0; i < COUNT_OF(wounds); i++)
		write_row(writing,
		          &(struct fight_row){NULL, name, time++, "hit", &wounds[i], stat});
	write_row(writing, &(struct fight_row){.fight = name, time, .action = action});
	for (size_t i = 0; i < COUNT_OF(seconds_waited); i++) {
		const char *id = arena_printf(&writing->memory, "wounded, then %s, after %d s",
		                              name, seconds_waited[i]);

		write_row(writing, &(struct fight_row){id, name, time + seconds_waited[i],
		                                       .action = "wait"});
	}
}

void built_in_fight_write(const struct rules *rules, struct sink *sink)
{
	const struct catalog *catalog = rules->selection.catalog;
	struct field_cursor cursor = {.catalog = catalog, .kind = STATS};
	size_t action_count = field_by_slot(catalog, INPUTS, IN_ACTION)->words.count;
	struct writing writing = {.sink = sink};

	for (size_t i = 0; i < COUNT_OF(leading); i++)
		sink_string(sink, leading[i]);
	for (const struct field *stat; (stat = field_next(&cursor));) {
		if (stat->use != USE_TIME || stat->type == FIELD_TEXT || stat->type == FIELD_WORD)
			continue;
		if (stat->hidden || !field_in_force(rules, STATS, stat))
			continue;
		writing.stats[writing.stat_count++] = stat;
		sink_string(sink, arena_printf(&writing.memory, "defender.%s", stat->name));
	}
	sink_end_row(sink);
	for (int action = ACTION_WAIT; action < (int)action_count; action++)
		if (!is_event(action))
			write_fight(&writing, action_name(catalog, action), NULL);
	for (size_t i = 0; i < writing.stat_count; i++)
		write_fight(&writing, "wait", writing.stats[i]);
	arena_free(&writing.memory);
}
