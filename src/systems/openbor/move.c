#include "systems/openbor/move.h"

enum { BLOW_LIMIT = 200, CHAIN_LIMIT = 8 };

/* For a model that is told no move. */
static const char *usual_move(const struct hit *hit)
{
	const struct animation *attack = bor_animation_of(hit, hit->attacker, "attack1");

	if (!attack || !attack->spans)
		attack = bor_first_move_of(hit, hit->attacker);
	return attack ? attack->name : "attack1";
}

bool bor_move_is_stated(const struct hit *hit)
{
	if (input_given(hit, IN_MOVE))
		return true;
	return *stat_text(hit->attacker, STAT_MOVE) && !input_given(hit, IN_DAMAGE_TYPE);
}

const char *bor_move_name(const struct hit *hit)
{
	const struct fighter *attacker = hit->attacker;

	if (input_given(hit, IN_MOVE) || input_given(hit, IN_DAMAGE))
		return input_text(hit, IN_MOVE);
	if (!stat_given(attacker, OB_MODEL))
		return "";
	if (bor_move_is_stated(hit))
		return stat_text(attacker, STAT_MOVE);
	return stat_given(attacker, STAT_ATTACK_DAMAGE) ? "" : usual_move(hit);
}

/* The row's move, which may turn out to have no box; or NULL. */
static const struct animation *move_of_row(const struct hit *hit)
{
	const char *typed = bor_move_name(hit);
	char name[ANIMATION_NAME_SIZE];

	if (!*typed)
		return NULL;
	bor_spell_animation(typed, name);
	return bor_animation_of(hit, hit->attacker, name);
}

/* The defender keeps the blows that are on their way to it, each known by its time. */
static double *coming_at(struct fighter *defender, size_t place)
{
	return &defender->now[OB_COMING + place * COMING_SLOTS];
}

static double *find_coming(struct fighter *defender, double time)
{
	for (size_t place = 0; place < COMING_LIMIT; place++)
		if (coming_at(defender, place)[COMING_AT] == time)
			return coming_at(defender, place);
	return NULL;
}

static void forget(double *coming)
{
	memset(coming, 0, COMING_SLOTS * sizeof(*coming));
}

void bor_forget_past_blows(struct fighter *defender, double time)
{
	for (size_t place = 0; place < COMING_LIMIT; place++)
		if (coming_at(defender, place)[COMING_AT] < time)
			forget(coming_at(defender, place));
}

static struct blow find_later_blow(const struct hit *hit)
{
	const double *coming = find_coming(hit->defender, hit->time);

	if (!coming)
		return (struct blow){0};
	struct blow blow = {.follow = coming[COMING_FOLLOW], .zero = coming[COMING_ZERO]};

	blow.move = blow.follow != 0 ? bor_follow_of(hit, hit->attacker, blow.follow)
	                             : move_of_row(hit);
	if (blow.move && coming[COMING_SPAN] < (double)blow.move->span_count)
		blow.span = &blow.move->spans[(size_t)coming[COMING_SPAN]];
	return blow;
}

struct blow bor_find_blow(const struct hit *hit)
{
	if (hit->blow > 0)
		return find_later_blow(hit);
	struct blow blow = {.move = move_of_row(hit)};

	if (!blow.move)
		return blow;
	blow.span = input_given(hit, OB_FRAME)
	                    ? bor_span_at_frame(blow.move, input_of(hit, OB_FRAME))
	                    : blow.move->spans;
	if (blow.span)
		blow.zero = hit->time - blow.span->start;
	return blow;
}

static void expect_blow(struct hit *hit, const struct blow *blow, size_t span, double time)
{
	double *coming = find_coming(hit->defender, 0);

	if (!coming || hit->blow + 1 == BLOW_LIMIT) {
		hit_warn(hit, NULL,
		         "a move was cut short: the limits are %d hits in a move, and %d moves at "
		         "once on a defender",
		         BLOW_LIMIT, COMING_LIMIT);
		return;
	}
	while (find_coming(hit->defender, time))
		time++;
	coming[COMING_AT] = time;
	coming[COMING_FOLLOW] = blow->follow;
	coming[COMING_SPAN] = (double)span;
	coming[COMING_ZERO] = blow->zero;
	hit->notes.next_blow_in = time - hit->time;
	TRACE(hit, STAGE_HEALTH, "in a fight, the move goes on, and touches it %g ms later",
	      hit->notes.next_blow_in);
}

/* A box that is open for several ticks hits on the first at which it can. */
static void find_next_touch(struct hit *hit, const struct blow *blow, size_t first_span)
{
	if (!blow->move->spans)
		return;
	for (size_t i = first_span; i < blow->move->span_count; i++) {
		const struct span *span = &blow->move->spans[i];
		double from = most(blow->zero + span->start, hit->time + OB_TICK_MS);

		if (span->start >= HELD_MS)
			return;
		double time = bor_first_touch(hit, &span->box, from, blow->zero + span->end);

		if (time != NEVER) {
			expect_blow(hit, blow, i, time);
			return;
		}
	}
}

/* A run of frames with boxes hits a target only once. */
static size_t next_run(const struct animation *move, size_t span)
{
	for (size_t i = span + 1; i < move->span_count; i++)
		if (move->spans[i].starts_hit)
			return i;
	return move->span_count;
}

/* A box on the follow's first frame continues the run that has just hit. */
static void turn_to_follow(struct hit *hit, const struct animation *follow, double number)
{
	const struct blow blow = {.move = follow, .follow = number, .zero = hit->time};
	const struct span *first = follow->spans;
	bool continues = first && first->first_frame == 0 && !first->projectile;

	TRACE(hit, STAGE_HEALTH, "the attacker goes on to follow%g", number);
	bor_warn_of_animation(hit, hit->attacker, follow);
	find_next_touch(hit, &blow, continues ? next_run(follow, 0) : 0);
}

static bool ends_the_move(const struct strike *strike)
{
	const struct hit *hit = strike->hit;

	if (!strike->blow.span || strike->box.throws || input_given(hit, OB_FRAME))
		return true;
	return is_dead(hit->defender) || bor_pose_at(hit->defender, hit->time).kind == POSE_REMOVED;
}

void bor_plan_next_blow(const struct strike *strike, bool touched)
{
	struct hit *hit = strike->hit;
	struct blow blow = strike->blow;

	if (ends_the_move(strike))
		return;
	size_t span = (size_t)(blow.span - blow.move->spans);

	if (!touched) {
		find_next_touch(hit, &blow, span);
		return;
	}
	if (blow.span->projectile) {
		find_next_touch(hit, &blow, next_run(blow.move, span));
		return;
	}
	const struct animation *follow = bor_follow_of(hit, hit->attacker, blow.move->follow);

	if (follow && !hit_is_over(hit) && bor_may_follow(strike, blow.move->follow_condition)) {
		turn_to_follow(hit, follow, blow.move->follow);
		return;
	}
	blow.zero += strike->pause;
	find_next_touch(hit, &blow, next_run(blow.move, span));
}

void bor_take_coming_blow(const struct hit *hit)
{
	double *coming = hit->blow > 0 ? find_coming(hit->defender, hit->time) : NULL;

	if (coming)
		forget(coming);
}

static double start_of_last_hit(const struct animation *move)
{
	double start = 0;

	if (!move->spans)
		return 0;
	for (size_t i = 0; i < move->span_count; i++)
		if (move->spans[i].starts_hit && move->spans[i].start < HELD_MS)
			start = move->spans[i].start;
	return start;
}

/* A move that is still hitting after the usual second is not begun again until it has ended. */
double bor_attack_interval(struct hit *hit)
{
	const struct animation *move = move_of_row(hit);

	if (!move || !move->spans || input_given(hit, OB_FRAME))
		return 0;
	double first_hit = move->spans[0].start;
	double before = 0; /* the time spent in the animations that led to this one */

	for (int link = 0; link < CHAIN_LIMIT; link++) {
		const struct animation *follow = bor_follow_of(hit, hit->attacker, move->follow);

		if (!follow || !move->spans)
			break;
		before += move->spans[0].start;
		move = follow;
	}
	double last_hit = before + start_of_last_hit(move);

	if (last_hit - first_hit < SECOND_MS)
		return 0;
	return (move->length < HELD_MS ? before + move->length : last_hit + SECOND_MS) / SECOND_MS;
}

double bor_hittable_at(const struct hit *hit)
{
	const struct animation *move = move_of_row(hit);
	struct box box = bor_empty_box();
	double from = most(hit->time, hit->defender->clock);

	if (hit->rules->combat != &openbor_system)
		return 0;
	if (move && move->spans) {
		const struct span *span = input_given(hit, OB_FRAME)
		                                  ? bor_span_at_frame(move, input_of(hit, OB_FRAME))
		                                  : move->spans;

		box = span ? span->box : box;
	}
	/* It does not juggle: only a box with otg goes for a body that is down. */
	if (box.extra[EXTRA_OTG] == 0 && hit->defender->now[OB_RISES_AT] > from)
		from = hit->defender->now[OB_RISES_AT];
	double time = bor_first_touch(hit, &box, from, from + 2 * HELD_MS);

	return time == NEVER ? 0 : time;
}
