#include "engine/timeline.h"

#include "support/arithmetic.h"
#include "support/hash.h"
#include "support/memory.h"

#include <stdlib.h>

void timeline_open(struct timeline *timeline, const struct rules *rules,
                   struct diagnostics *diagnostics, const struct observer *observer)
{
	*timeline = (struct timeline){.observer = observer};
	encounter_open(&timeline->events, rules, diagnostics);
	struct fighter *nobody = &timeline->events.fighters[ATTACKER];

	nobody->name = "";
	values_patch(&nobody->stats, STAT_KIND, (union value){KIND_NONE}, ORIGIN_BUILT_IN);
}

void timeline_clear(struct timeline *timeline)
{
	timeline->members.count = 0;
	timeline->follow_ups.count = 0;
}

/* The hit on which things happen to a fighter with nobody attacking. */
static struct hit *event_hit(struct timeline *timeline, struct fighter *fighter, double time)
{
	struct hit *hit = &timeline->events.hit;

	hit->attacker = &timeline->events.fighters[ATTACKER];
	hit->defender = fighter;
	hit->inputs = values_view(&timeline->events.inputs);
	hit->time = time;
	hit->action = ACTION_WAIT;
	hit->trace = timeline->observer->trace;
	return hit;
}

static double next_event_of(const struct system *system, const struct hit *hit)
{
	return system->timing && system->timing->next_event ? system->timing->next_event(hit)
	                                                    : NEVER;
}

static void plan(struct timeline *timeline, struct member *member)
{
	struct fighter *fighter = member->fighter;
	const struct hit *hit = event_hit(timeline, fighter, fighter->clock);

	member->next_event = NEVER;
	if (is_dead(fighter))
		return;
	FOR_EACH_SYSTEM(system, hit->rules)
		member->next_event = least(member->next_event, next_event_of(system, hit));
	for (size_t i = 0; i < fighter->effect_count; i++)
		member->next_event = least(member->next_event, fighter->effects[i].until);
	member->next_event = most(member->next_event, fighter->clock);
}

static void plan_for(struct timeline *timeline, struct fighter *fighter)
{
	size_t index = 0;

	if (!fighter->combatant)
		return;
	while (index < timeline->members.count && timeline->members.items[index].fighter != fighter)
		index++;
	if (index == timeline->members.count)
		PUSH(&timeline->members, (struct member){.fighter = fighter});
	plan(timeline, &timeline->members.items[index]);
}

/* An attacker of no kind is not spawned, even if it has a name. */
static void plan_after(struct timeline *timeline, const struct hit *hit)
{
	/* Planning may use this very hit. */
	struct fighter *defender = hit->defender;

	if (has_attacker(hit))
		plan_for(timeline, hit->attacker);
	plan_for(timeline, defender);
}

void timeline_replan(struct timeline *timeline)
{
	for (size_t i = 0; i < timeline->members.count; i++)
		plan(timeline, &timeline->members.items[i]);
}

void timeline_catch_up(struct timeline *timeline, struct fighter *fighter, double time)
{
	if (fighter->fresh || time <= fighter->clock)
		return;
	struct hit *hit = event_hit(timeline, fighter, time);

	FOR_EACH_SYSTEM(system, hit->rules)
		if (system->timing && system->timing->catch_up && !is_dead(fighter))
			system->timing->catch_up(hit);
	fighter->clock = time;
}

static void expire_one(struct hit *hit)
{
	struct fighter *fighter = hit->defender;

	for (size_t i = 0; i < fighter->effect_count; i++) {
		const struct effect ended = fighter->effects[i];

		if (ended.until > hit->time)
			continue;
		effect_remove(fighter, ended.id);
		hit_log_event(hit, ACTION_EXPIRE, ended.id);
		TRACE(hit, STAGE_EFFECTS, "%s wears off", without_namespace(ended.id));
		FOR_EACH_SYSTEM(system, hit->rules)
			if (system->timing && system->timing->expired)
				system->timing->expired(hit, ended.id);
		return;
	}
}

/* They depend on the fighter and the time, so that no other event changes them. */
static struct dice dice_for_event(const struct timeline *timeline, struct member *member)
{
	struct dice dice = timeline->dice;

	if (member->last_event != member->next_event)
		member->events_at_once = 0;
	member->last_event = member->next_event;
	dice.row = hash_string(dice.row + (uint64_t)(member - timeline->members.items), "event");
	dice.row += member->events_at_once++;
	dice.hit = (uint64_t)member->next_event;
	return dice;
}

static double summary_time(struct timeline *timeline, struct fighter *fighter, double limit)
{
	double time = NEVER;

	FOR_EACH_SYSTEM(system, timeline->events.hit.rules)
		if (system->timing && system->timing->summary_time && !is_dead(fighter))
			time = least(time, system->timing->summary_time(
						   event_hit(timeline, fighter, limit)));
	return time;
}

static void play_summary(struct timeline *timeline, struct member *member, double time)
{
	struct hit *hit = event_hit(timeline, member->fighter, time);

	pipeline_begin(hit);
	hit->dice = timeline->dice;
	hit->dice.row += (uint64_t)(member - timeline->members.items);
	hit->dice.row = hash_string(hit->dice.row, "summary");
	hit->dice.hit = (uint64_t)time;
	timeline_catch_up(timeline, member->fighter, time);
	if (hit->action != ACTION_WAIT) {
		pipeline_report(hit);
		observer_show(timeline->observer, hit);
	}
}

/* One that falls on the fighter's next event is left to that event. */
static double summary_before_event(struct timeline *timeline, struct member *member, double limit)
{
	double time = summary_time(timeline, member->fighter, limit);

	return time < member->next_event ? time : NEVER;
}

/* Plays the earliest summaries up to `limit`, and says whether there were any. */
static bool play_summaries(struct timeline *timeline, double limit)
{
	double soonest = NEVER;

	for (size_t i = 0; i < timeline->members.count; i++)
		soonest = least(soonest,
		                summary_before_event(timeline, &timeline->members.items[i], limit));
	if (soonest == NEVER)
		return false;
	for (size_t i = 0; i < timeline->members.count; i++) {
		struct member *member = &timeline->members.items[i];

		if (summary_before_event(timeline, member, soonest) != NEVER) {
			play_summary(timeline, member, soonest);
			plan(timeline, member);
		}
	}
	return true;
}

/* Systems go before expiry, so that an effect's last pulse falls inside it. */
static void play_event(struct timeline *timeline, struct member *member)
{
	struct fighter *fighter = member->fighter;
	struct hit *hit = event_hit(timeline, fighter, fighter->clock);
	const struct system *due = NULL;

	FOR_EACH_SYSTEM(system, hit->rules)
		if (!due && next_event_of(system, hit) <= member->next_event)
			due = system;
	if (summary_time(timeline, fighter, member->next_event) != NEVER)
		play_summary(timeline, member, member->next_event);
	timeline_catch_up(timeline, fighter, member->next_event);
	pipeline_begin(event_hit(timeline, fighter, member->next_event));
	hit->dice = dice_for_event(timeline, member);
	if (due)
		due->timing->happen(hit);
	else
		expire_one(hit);
	if (hit->action != ACTION_WAIT) {
		pipeline_report(hit);
		observer_show(timeline->observer, hit);
	}
	plan(timeline, member);
}

void timeline_continue(struct timeline *timeline, const struct hit *hit,
                       const struct values *inputs)
{
	if (hit->notes.next_blow_in > 0 && !is_dead(hit->defender))
		PUSH(&timeline->follow_ups,
		     (struct follow_up){hit->time + hit->notes.next_blow_in, hit->blow + 1,
		                        hit->attacker, hit->defender, hit->dice, inputs});
}

static void play_follow_up(struct timeline *timeline, size_t index)
{
	const struct follow_up next = timeline->follow_ups.items[index];
	struct follow_up *gap = &timeline->follow_ups.items[index];

	memmove(gap, gap + 1, (--timeline->follow_ups.count - index) * sizeof(*gap));
	if (is_dead(next.attacker) || is_dead(next.defender))
		return;
	timeline_catch_up(timeline, next.attacker, next.time);
	timeline_catch_up(timeline, next.defender, next.time);
	struct hit *hit = event_hit(timeline, next.defender, next.time);

	hit->attacker = next.attacker;
	hit->inputs = values_view(next.inputs);
	hit->action = ACTION_HIT;
	hit->blow = next.blow;
	hit->dice = next.dice;
	hit->dice.hit += UINT64_C(1) << 32;
	pipeline_begin(hit);
	pipeline_strike(hit);
	pipeline_report(hit);
	hit_log_event(hit, ACTION_PULSE, arena_printf(&hit->memory, "hit %d", next.blow + 1));
	observer_show(timeline->observer, hit);
	timeline_continue(timeline, hit, next.inputs);
	plan_after(timeline, hit);
}

void timeline_run_until(struct timeline *timeline, double time)
{
	while (!timeline->events.hit.diagnostics->failed) {
		struct member *member = NULL;
		size_t follow_up = SIZE_MAX;
		double soonest = time + 1;

		for (size_t i = 0; i < timeline->members.count; i++) {
			if (timeline->members.items[i].next_event < soonest) {
				member = &timeline->members.items[i];
				soonest = member->next_event;
			}
		}
		for (size_t i = 0; i < timeline->follow_ups.count; i++) {
			if (timeline->follow_ups.items[i].time < soonest) {
				follow_up = i;
				soonest = timeline->follow_ups.items[i].time;
			}
		}
		if (play_summaries(timeline, least(soonest, time)))
			continue;
		if (soonest > time)
			return;
		if (follow_up != SIZE_MAX)
			play_follow_up(timeline, follow_up);
		else if (member)
			play_event(timeline, member);
	}
}

void timeline_play(struct timeline *timeline, struct hit *hit)
{
	hit->blow = 0;
	if (hit->action == ACTION_HIT)
		pipeline_strike(hit);
	else
		pipeline_act(hit);
	pipeline_report(hit);
	plan_after(timeline, hit);
}

double timeline_stunned_until(struct timeline *timeline, struct fighter *fighter)
{
	const struct hit *hit = event_hit(timeline, fighter, fighter->clock);
	double time = 0;

	FOR_EACH_SYSTEM(system, hit->rules)
		if (system->timing && system->timing->stunned_until)
			time = most(time, system->timing->stunned_until(hit));
	return time;
}

void timeline_close(struct timeline *timeline)
{
	encounter_close(&timeline->events);
	free(timeline->members.items);
	free(timeline->follow_ups.items);
}
