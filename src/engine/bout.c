#include "engine/bout.h"

#include "support/arithmetic.h"
#include "support/memory.h"

#include <stdlib.h>

/* Events may stun a fighter again and again. After this many waits it strikes regardless. */
enum { MOST_WAITS = 1000 };

/* Added to the count of the defender's strikes, so that they roll other dice than the attacker's.
 */
#define REPLY_DICE (UINT64_C(1) << 31)

static struct fighter *fighter_of(const struct bout *bout, enum role role)
{
	return &bout->row->fighters[role];
}

static struct encounter *strikes_of(struct bout *bout, enum role role)
{
	return role == ATTACKER ? bout->row : &bout->reply;
}

static size_t striker_count(const struct bout *bout)
{
	return bout->is_duel ? ROLES : 1;
}

/* A copy that lasts as long as the bout. */
static const char *keep_cause(struct bout *bout, const char *cause)
{
	size_t index = byte_map_add(&bout->causes, cause, strlen(cause));

	if (index == bout->cause_names.count)
		PUSH(&bout->cause_names, arena_string(&bout->memory, cause));
	return bout->cause_names.items[index];
}

static const char *cause_of_death(const struct hit *hit)
{
	if (!has_value(hit->out[OUT_RESULT]))
		return hit->out[OUT_EVENT].text;
	return hit->notes.fatal_part ? hit->notes.fatal_part : part_names[hit->where.part];
}

static void end_by_death(struct bout *bout, const struct hit *hit)
{
	const struct fighter *attacker = fighter_of(bout, ATTACKER);
	const struct fighter *defender = fighter_of(bout, DEFENDER);
	struct ending *ending = &bout->ending;

	bout->is_over = true;
	ending->hits = bout->paces[ATTACKER].hits;
	ending->time = hit->time / SECOND_MS;
	ending->killed_by = keep_cause(bout, cause_of_death(hit));
	if (!is_dead(attacker)) {
		ending->winner = WINNER_ATTACKER;
		ending->winner_health = attacker->now[STATE_HEALTH];
	} else if (!is_dead(defender)) {
		ending->winner = WINNER_DEFENDER;
		ending->winner_health = defender->now[STATE_HEALTH];
	}
}

static void count_hit_on_defender(struct bout *bout, const struct hit *hit)
{
	struct pace *pace = &bout->paces[ATTACKER];

	if (pace->is_missing != 0 && has_value(hit->out[OUT_RESULT]) && !hit->notes.missed) {
		pace->is_missing = 0;
		pace->hits++;
	}
	bout->dealt += outcome_of(hit, OUT_DEALT);
	if (hit->notes.broke && bout->broke_on == 0)
		bout->broke_on = pace->hits;
}

static void tally(const struct hit *hit, void *context)
{
	struct bout *bout = context;

	if (bout->is_watched)
		observer_show(bout->observer, hit);
	if (bout->is_over)
		return;
	if (hit->defender == fighter_of(bout, DEFENDER))
		count_hit_on_defender(bout, hit);
	if (is_dead(fighter_of(bout, DEFENDER)) ||
	    (bout->is_duel && is_dead(fighter_of(bout, ATTACKER))))
		end_by_death(bout, hit);
}

void bout_open(struct bout *bout, bool is_duel, const struct rules *rules,
               struct diagnostics *diagnostics, const struct observer *observer)
{
	*bout = (struct bout){is_duel, .observer = observer, .tally = {tally, .context = bout}};
	timeline_open(&bout->timeline, rules, diagnostics, &bout->tally);
	if (is_duel)
		encounter_open(&bout->reply, rules, diagnostics);
}

void bout_close(struct bout *bout)
{
	timeline_close(&bout->timeline);
	encounter_close(&bout->reply);
	byte_map_free(&bout->causes);
	free(bout->cause_names.items);
	arena_free(&bout->memory);
}

/* The defender strikes with its usual move, so its hit has no inputs but the two names. */
static void set_up_reply(struct bout *bout)
{
	const struct hit *row_hit = &bout->row->hit;
	struct encounter *reply = &bout->reply;

	reply->hit.attacker = fighter_of(bout, DEFENDER);
	reply->hit.defender = fighter_of(bout, ATTACKER);
	reply->hit.settings = row_hit->settings;
	reply->hit.dice = row_hit->dice;
	reply->hit.trace = row_hit->trace;
	values_patch(&reply->inputs, IN_ATTACKER, (union value){.text = reply->hit.attacker->name},
	             ORIGIN_CELL);
	values_patch(&reply->inputs, IN_DEFENDER, (union value){.text = reply->hit.defender->name},
	             ORIGIN_CELL);
}

void bout_start(struct bout *bout, struct encounter *row)
{
	struct hit *hit = &row->hit;

	bout->row = row;
	bout->is_over = false;
	memset(bout->paces, 0, sizeof(bout->paces));
	hit->trace = bout->is_watched ? bout->observer->trace : NULL;
	hit->dice.log->trace = hit->trace;
	bout->tally.trace = hit->trace;
	timeline_clear(&bout->timeline);
	bout->timeline.events.hit.settings = hit->settings;
	bout->timeline.dice = hit->dice;
	pipeline_begin_single(hit);
	for (enum role role = ATTACKER; role < ROLES; role++)
		encounter_spawn(row, fighter_of(bout, role));
	if (bout->is_duel)
		set_up_reply(bout);
}

static double next_strike(const struct pace *pace)
{
	return round(pace->strikes * pace->interval * SECOND_MS) + pace->waited;
}

double bout_time(const struct bout *bout)
{
	double time = next_strike(&bout->paces[ATTACKER]);

	return bout->is_duel ? least(time, next_strike(&bout->paces[DEFENDER])) : time;
}

double bout_seconds_spent(const struct bout *bout)
{
	const struct pace *pace = &bout->paces[ATTACKER];

	return pace->strikes * pace->interval + pace->waited / SECOND_MS;
}

static enum role choose_striker(struct bout *bout)
{
	double attacker_at = next_strike(&bout->paces[ATTACKER]);
	double defender_at = next_strike(&bout->paces[DEFENDER]);
	struct dice dice = bout->row->hit.dice;

	if (!bout->is_duel || attacker_at < defender_at)
		return ATTACKER;
	if (defender_at < attacker_at)
		return DEFENDER;
	dice.hit = (uint64_t)(bout->paces[ATTACKER].strikes + bout->paces[DEFENDER].strikes);
	return dice_pick(&dice, "who goes first", ROLES, ATTACKER) == ATTACKER ? ATTACKER
	                                                                       : DEFENDER;
}

static double interval_of(struct hit *hit)
{
	const struct combat *combat = hit->rules->combat->combat;

	if (input_given(hit, IN_INTERVAL))
		return input_of(hit, IN_INTERVAL);
	double interval = combat->attack_interval ? combat->attack_interval(hit) : 0;

	return interval > 0 ? clamp(interval, 0.001, 1e6) : 1;
}

static void strike(struct bout *bout, enum role role)
{
	struct encounter *encounter = strikes_of(bout, role);
	struct hit *hit = &encounter->hit;
	struct pace *pace = &bout->paces[role];

	hit->time = next_strike(pace);
	hit->action = ACTION_HIT;
	hit->dice.hit = (uint64_t)pace->strikes + (role == DEFENDER ? REPLY_DICE : 0);
	pace->strikes++;
	pace->last_strike = hit->time;
	pace->is_missing = 1;
	pipeline_begin(hit);
	timeline_play(&bout->timeline, hit);
	timeline_continue(&bout->timeline, hit, &encounter->inputs);
	tally(hit, bout);
	if (pace->strikes == 1)
		pace->interval = interval_of(hit);
}

/* A stated interval is kept, even if the swing then misses. */
static double target_ready_at(struct bout *bout, enum role role)
{
	struct hit *hit = &strikes_of(bout, role)->hit;
	double time = 0;

	if (bout->paces[role].strikes == 0 || input_given(hit, IN_INTERVAL))
		return 0;
	hit->time = bout->paces[role].last_strike;
	FOR_EACH_SYSTEM(system, hit->rules)
		if (system->timing && system->timing->hittable_at)
			time = most(time, system->timing->hittable_at(hit));
	return time;
}

static void delay_strike(struct bout *bout, enum role role)
{
	struct pace *pace = &bout->paces[role];
	double ready = target_ready_at(bout, role);

	if (bout->is_duel)
		ready = most(ready,
		             timeline_stunned_until(&bout->timeline, fighter_of(bout, role)));
	if (ready > next_strike(pace))
		pace->waited += ceil(ready - next_strike(pace));
}

/* Delays are asked for last, since a later hit of a move may be the one that stuns or fells. */
static void wait_for_next_strike(struct bout *bout)
{
	for (int waits = 0; waits < MOST_WAITS; waits++) {
		double time = bout_time(bout);

		timeline_run_until(&bout->timeline, time);
		if (bout->is_over || bout->row->hit.diagnostics->failed)
			return;
		for (enum role role = ATTACKER; role < striker_count(bout); role++)
			delay_strike(bout, role);
		bout->is_over = bout_time(bout) == NEVER;
		if (bout->is_over || bout_time(bout) == time)
			return;
	}
	timeline_run_until(&bout->timeline, bout_time(bout));
}

void bout_step(struct bout *bout)
{
	enum role role = choose_striker(bout);

	bout->was_first_hit = role == ATTACKER && bout->paces[role].strikes == 0;
	bout->dealt = 0;
	bout->broke_on = 0;
	bout->ending = (struct ending){
		.hits = NEVER, .time = NEVER, .killed_by = "", .winner = WINNER_NONE};
	strike(bout, role);
	if (!bout->is_over)
		wait_for_next_strike(bout);
	if (bout->is_over)
		return;
	for (role = ATTACKER; role < ROLES; role++)
		timeline_catch_up(&bout->timeline, fighter_of(bout, role), bout_time(bout));
}
