#include "engine/ttk.h"

#include "support/arithmetic.h"
#include "support/memory.h"

#include <stdio.h>
#include <stdlib.h>

/* When the first trials all outlast the limit, the rest are taken to as well. */
enum { TRIALS_TO_GIVE_UP = 3 };

static void tally(struct ttk *ttk, const struct hit *hit)
{
	struct trial *trial = ttk->current;

	if (trial == ttk->trials)
		observer_show(ttk->observer, hit);
	if (hit->defender != ttk->target || trial->hits != NEVER)
		return;
	if (ttk->swing_missed && has_value(hit->out[OUT_RESULT]) && !hit->notes.missed) {
		ttk->swing_missed = false;
		ttk->misses--;
	}
	trial->dealt += outcome_of(hit, OUT_DEALT);
	if (hit->notes.broke && trial->first_break == 0)
		trial->first_break = ttk->hits_so_far - ttk->misses;
	if (!is_dead(ttk->target))
		return;
	const char *cause =
		hit->notes.fatal_part ? hit->notes.fatal_part : part_names[hit->where.part];

	if (!has_value(hit->out[OUT_RESULT]))
		cause = hit->out[OUT_EVENT].text;
	snprintf(trial->killed_by, sizeof(trial->killed_by), "%s", cause);
	trial->hits = ttk->hits_so_far - ttk->misses;
	trial->time = hit->time / SECOND_MS;
}

static void log_event(const struct hit *event, void *context)
{
	struct ttk *ttk = context;

	tally(ttk, event);
}

void ttk_open(struct ttk *ttk, const struct ttk_plan *plan, const struct rules *rules,
              struct diagnostics *diagnostics, const struct observer *observer)
{
	*ttk = (struct ttk){
		.plan = plan, .observer = observer, .tally = {log_event, .context = ttk}};
	timeline_open(&ttk->timeline, rules, diagnostics, &ttk->tally);
	ttk->trials = allocate((size_t)plan->trials, sizeof(*ttk->trials));
}

static double interval_of(struct hit *hit)
{
	const struct combat *combat = hit->rules->combat->combat;

	if (input_given(hit, IN_INTERVAL))
		return input_of(hit, IN_INTERVAL);
	double interval = combat->attack_interval ? combat->attack_interval(hit) : 0;

	return interval > 0 ? clamp(interval, 0.001, 1e6) : 1;
}

/* A stated interval is kept, even if the swing then misses. */
static double hittable_at(const struct hit *hit)
{
	double time = 0;

	if (input_given(hit, IN_INTERVAL) || is_dead(hit->defender))
		return 0;
	FOR_EACH_SYSTEM(system, hit->rules)
		if (system->timing && system->timing->hittable_at)
			time = most(time, system->timing->hittable_at(hit));
	return time;
}

static void keep_first_hit(struct ttk *ttk, const struct hit *hit)
{
	arena_reset(&ttk->memory);
	memcpy(ttk->first_hit, hit->out, sizeof(hit->out));
	FOR_EACH_SYSTEM(system, hit->rules) {
		FOR_EACH_FIELD(field, system->tables[OUTCOMES]) {
			union value *value = &ttk->first_hit[field->slot];

			if (!field->shared && field->type == FIELD_TEXT && has_value(*value))
				value->text = arena_string(&ttk->memory, value->text);
		}
	}
}

static void strike(struct ttk *ttk, struct encounter *encounter, double time)
{
	struct hit *hit = &encounter->hit;
	bool first = ttk->hits_so_far == 0;

	hit->time = time;
	hit->action = ACTION_HIT;
	hit->dice.hit = (uint64_t)ttk->hits_so_far++;
	pipeline_begin(hit);
	for (size_t role = 0; role < ROLES; role++) {
		encounter->fighters[role].fresh = first;
		if (first)
			pipeline_spawn(hit, &encounter->fighters[role]);
		else
			timeline_catch_up(&ttk->timeline, &encounter->fighters[role], time);
	}
	timeline_play(&ttk->timeline, hit);
	timeline_continue(&ttk->timeline, hit, &encounter->inputs);
	ttk->swing_missed = hit->notes.missed;
	ttk->misses += hit->notes.missed;
	tally(ttk, hit);
	if (first && ttk->current == ttk->trials)
		keep_first_hit(ttk, hit);
}

/* `horizon` cuts the trial short, in seconds. */
static void run_trial(struct ttk *ttk, struct encounter *encounter, size_t index, double horizon)
{
	struct trial *trial = ttk->current = &ttk->trials[index];
	struct hit *hit = &encounter->hit;

	*trial = (struct trial){.hits = NEVER, .time = NEVER};
	timeline_clear(&ttk->timeline);
	ttk->hits_so_far = ttk->misses = 0;
	hit->dice.trial = index;
	strike(ttk, encounter, 0);
	double interval = interval_of(hit);
	double waited = 0;

	while (trial->hits == NEVER && !hit->diagnostics->failed) {
		double next = round(ttk->hits_so_far * interval * SECOND_MS) + waited;

		timeline_run_until(&ttk->timeline, next);
		/* Asked only now, since a later hit of the move may have felled the defender. */
		double wait = most(hittable_at(hit) - next, 0);

		waited += wait;
		next += wait;
		timeline_run_until(&ttk->timeline, next);
		if (trial->hits != NEVER || ttk->hits_so_far == (double)ttk->plan->hit_limit ||
		    next > horizon * SECOND_MS)
			break;
		strike(ttk, encounter, next);
	}
	trial->dps = trial->dealt / (ttk->hits_so_far * interval + waited / SECOND_MS);
}

static int compare_hits(const void *left, const void *right)
{
	const struct trial *a = left;
	const struct trial *b = right;

	return (a->hits > b->hits) - (a->hits < b->hits);
}

/* By nearest rank, of trials in order of hits. */
static double percentile(const struct trial *trials, size_t count, size_t percent)
{
	return trials[(percent * count + 99) / 100 - 1].hits;
}

static const char *commonest_cause(struct hit *hit, struct trial *trials, size_t count)
{
	struct name_map tallies = {0};
	const char *commonest = "";
	size_t highest = 0;

	for (size_t i = 0; i < count; i++) {
		size_t *tally = name_map_get(&tallies, trials[i].killed_by);

		if (!tally) {
			tally = arena_allocate(&hit->memory, 1, sizeof(*tally));
			name_map_put(&tallies, trials[i].killed_by, tally);
		}
		if (trials[i].hits != NEVER && ++*tally > highest) {
			highest = *tally;
			commonest = trials[i].killed_by;
		}
	}
	name_map_free(&tallies);
	return arena_string(&hit->memory, commonest);
}

static void report_means(const struct ttk *ttk, struct hit *hit, size_t count)
{
	struct trial sum = {0};
	double breaks = 0;
	double kills = 0;

	for (const struct trial *trial = ttk->trials; trial < ttk->trials + count; trial++) {
		sum.hits += trial->hits;
		sum.time += trial->time;
		sum.dps += trial->dps;
		sum.first_break += trial->first_break;
		breaks += trial->first_break > 0;
		kills += trial->time <= ttk->plan->within;
	}
	set_outcome(hit, OUT_HITS_TO_KILL, sum.hits / (double)count);
	set_outcome(hit, OUT_TIME_TO_KILL, sum.time / (double)count);
	set_outcome(hit, OUT_DPS, sum.dps / (double)count);
	set_outcome(hit, OUT_KILL_CHANCE, kills / (double)count);
	if (breaks > 0)
		set_outcome(hit, OUT_FIRST_BREAK, sum.first_break / breaks);
	set_outcome_text(hit, OUT_KILLED_BY, commonest_cause(hit, ttk->trials, count));
}

static void report_spread(const struct ttk *ttk, struct hit *hit, size_t count)
{
	double mean = outcome_of(hit, OUT_HITS_TO_KILL);
	double squares = 0;

	qsort(ttk->trials, count, sizeof(*ttk->trials), compare_hits);
	set_outcome(hit, OUT_HITS_P5, percentile(ttk->trials, count, 5));
	set_outcome(hit, OUT_HITS_P50, percentile(ttk->trials, count, 50));
	set_outcome(hit, OUT_HITS_P95, percentile(ttk->trials, count, 95));
	if (mean == NEVER)
		return;
	for (size_t i = 0; i < count; i++)
		squares += (ttk->trials[i].hits - mean) * (ttk->trials[i].hits - mean);
	set_outcome(hit, OUT_HITS_SE,
	            count > 1 ? sqrt(squares / (double)(count * (count - 1))) : 0);
}

/* Returns how many trials were run: one is enough when it rolled no dice. */
static size_t run_trials(struct ttk *ttk, struct encounter *encounter)
{
	struct dice *dice = &encounter->hit.dice;
	struct dice *event_dice = &ttk->timeline.events.hit.dice;
	size_t count = 0;
	size_t survivals = 0;

	dice->rolled = event_dice->rolled = false;
	do {
		bool hopeless = count >= TRIALS_TO_GIVE_UP && survivals == count;

		if (hopeless && ttk->plan->within < 0)
			break;
		run_trial(ttk, encounter, count, hopeless ? ttk->plan->within : NEVER);
		/* Only the first trial is explained. */
		encounter->hit.trace = ttk->tally.trace = NULL;
		if (ttk->observer->progress)
			progress_add(ttk->observer->progress, 0, 1);
		survivals += ttk->trials[count++].hits == NEVER;
	} while (count < (size_t)ttk->plan->trials && (dice->rolled || event_dice->rolled) &&
	         !encounter->hit.diagnostics->failed);
	return count;
}

bool ttk_play(struct ttk *ttk, struct encounter *encounter)
{
	struct hit *hit = &encounter->hit;

	hit->trace = ttk->tally.trace = ttk->observer->trace;
	ttk->target = &encounter->fighters[DEFENDER];
	ttk->timeline.events.hit.settings = values_view(&encounter->settings);
	size_t count = run_trials(ttk, encounter);

	memcpy(hit->out, ttk->first_hit, sizeof(hit->out));
	report_means(ttk, hit, count);
	report_spread(ttk, hit, count);
	if (outcome_of(hit, OUT_HITS_TO_KILL) == NEVER && outcome_of(hit, OUT_DPS) > 0 &&
	    ttk->plan->hit_limit == TTK_HIT_LIMIT)
		hit_warn(hit, NULL,
		         "the hits do damage, but the defender outlasts the limit of 100,000");
	if (ttk->plan->within >= 0 && ttk->plan->trials == 0)
		hit_warn(hit, NULL,
		         "without --trials, kill_chance comes from one run, so it is 0 or 1");
	return !hit->diagnostics->failed;
}

void ttk_close(struct ttk *ttk)
{
	timeline_close(&ttk->timeline);
	free(ttk->trials);
	arena_free(&ttk->memory);
}
