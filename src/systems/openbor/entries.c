/* Animations as entries of the rules. Their text is what `rules` shows and `diff` compares. */
#include "systems/openbor/animation.h"

#include <stdio.h>

enum { KEY_SIZE = 3 * ANIMATION_NAME_SIZE };

static const char *const extra_names[BOX_EXTRAS] = {
	[EXTRA_OTG] = "otg",
	[EXTRA_IGNORE_ID] = "ignoreattackid",
	[EXTRA_DIRECTION] = "forcedirection",
	[EXTRA_JUGGLE_COST] = "jugglecost",
	[EXTRA_PAUSE] = "pause",
	[EXTRA_NEXT_HIT] = "invincible.time",
	[EXTRA_STAYDOWN] = "staydown",
	[EXTRA_LANDING] = "damageonlanding",
	[EXTRA_RECURSIVE_INDEX] = "recursive.index",
	[EXTRA_RECURSIVE_MODE] = "recursive.mode",
	[EXTRA_RECURSIVE_FORCE] = "recursive.force",
	[EXTRA_RECURSIVE_RATE] = "recursive.rate",
	[EXTRA_RECURSIVE_TIME] = "recursive.time",
};

static const char *spell_key(char key[static KEY_SIZE], const char *entry_kind, const char *model,
                             const char *name)
{
	snprintf(key, KEY_SIZE, "%s%s/%s", entry_kind, model, name);
	return key;
}

static void describe_extras(const struct box *box, int first, int end, struct text *out)
{
	for (int extra = first; extra < end; extra++)
		if (box->extra[extra] != 0)
			text_printf(out, " %s=%.0f", extra_names[extra], box->extra[extra]);
}

static void describe_box(const struct span *span, struct text *out)
{
	const struct box *box = &span->box;
	char type[SHORT_NAME_SIZE];

	if (box->throws) {
		text_join(out, "; ", "throwdamage");
		return;
	}
	text_join(out, "; ", span->first_frame == span->last_frame ? "frame" : "frames");
	text_printf(out, " %.0f", span->first_frame);
	if (span->last_frame > span->first_frame)
		text_printf(out, "-%.0f", span->last_frame);
	text_printf(out, ": %s %.0f", bor_type_name(box->type, type), box->of[BOX_FORCE]);
	for (enum box_field field = BOX_FORCE + 1; field < BOX_FIELDS; field++)
		if (bor_box_states(box, field))
			text_printf(out, " %s=%.12g", bor_input_name(bor_box_inputs[field]),
			            box->of[field]);
	describe_extras(box, 0, FIRST_TIMED_EXTRA, out);
	if (box->blasts)
		text_add(out, " thrown far");
	if (span->flipped)
		text_add(out, " flipped");
	if (span->projectile)
		text_printf(out, " by %s", span->projectile);
	if (span->offense_lines && *span->offense_lines)
		text_printf(out, " with offense %s", span->offense_lines);
}

static void describe_windows(const struct animation *animation, struct text *out)
{
	for (size_t i = 0; i < animation->span_count; i++) {
		const struct span *span = &animation->spans[i];

		text_printf(out, "; box %.0f-%.0f", span->start, span->end);
		describe_extras(&span->box, FIRST_TIMED_EXTRA, BOX_EXTRAS, out);
	}
	if (animation->follow != 0)
		text_printf(out, "; followanim %.0f followcond %.0f", animation->follow,
		            animation->follow_condition);
}

static void describe_gaps_in_body(const struct animation *animation, struct text *out)
{
	const struct frame *frames = animation->frames;

	for (size_t i = 0; i < animation->frame_count; i++) {
		if (frames[i].has_body)
			continue;
		if (i == 0 || frames[i - 1].has_body)
			text_printf(out, "; no bbox %.0f", frames[i].start);
		if (i + 1 == animation->frame_count || frames[i + 1].has_body)
			text_printf(out, "-%.0f", frames[i].end);
	}
	if (animation->loops)
		text_add(out, "; loops");
}

static void describe_frame(const struct animation *animation, const char *command, double frame,
                           struct text *out)
{
	if (frame >= 0 && frame < (double)animation->frame_count)
		text_printf(out, "; %s at %.0f", command, animation->frames[(size_t)frame].start);
}

static void describe_reaction(const struct animation *animation, struct text *out)
{
	const struct counter *counter = &animation->counter;
	const struct jump *jump = &animation->jump;

	if (!animation->always_has_body)
		describe_gaps_in_body(animation, out);
	if (counter->first_frame != NO_FRAME)
		text_printf(out, "; counterrange %.0f %.0f %.0f %d", counter->first_frame,
		            counter->last_frame, counter->condition, counter->takes_damage);
	if (!bor_is_fall(animation->name))
		return;
	describe_frame(animation, "flipframe", animation->flip_frame, out);
	describe_frame(animation, "dropframe", animation->drop_frame, out);
	describe_frame(animation, "landframe", animation->land_frame, out);
	describe_frame(animation, "jumpframe", jump->frame, out);
	if (jump->frame != NO_FRAME)
		text_printf(out, ": %.12g %.12g %.12g", jump->y, jump->x, jump->z);
	if (animation->bounce_factor != USUAL_BOUNCE_FACTOR)
		text_printf(out, "; bouncefactor %.12g", animation->bounce_factor);
}

static bool is_reaction(const char *name)
{
	return bor_is_pose(name) || bor_is_rise(name) || starts_with(name, "follow");
}

/* An idle that can be hit throughout, and counters nothing, changes no result. */
static bool is_plain_idle(const struct animation *animation)
{
	if (!is_word(animation->name, "idle") || animation->span_count > 0)
		return false;
	return animation->always_has_body && animation->counter.first_frame == NO_FRAME;
}

/* Whether the timing entry holds something that even a single hit can show. */
static bool shapes_one_hit(const struct animation *animation)
{
	if (!bor_is_pose(animation->name))
		return false;
	if (bor_is_fall(animation->name))
		return animation->jump.frame == 0;
	return animation->counter.first_frame != NO_FRAME;
}

static void enter(struct rules *rules, const char *entry_kind, const struct animation *animation,
                  enum use use, const char *value)
{
	char key[KEY_SIZE];

	spell_key(key, entry_kind, animation->model, animation->name);
	rules_put_entry(rules,
	                &(struct entry){&openbor_system, key, value, .place = animation->place,
	                                .use = use, .data = animation});
}

static void enter_timing(struct rules *rules, const struct animation *animation)
{
	struct text value = {0};

	text_printf(&value, "%.0f ms", animation->length);
	describe_windows(animation, &value);
	if (is_reaction(animation->name))
		describe_reaction(animation, &value);
	if (animation->missing_projectile)
		text_printf(&value, "; lacks %s", animation->missing_projectile);
	enter(rules, TIMING_ENTRY, animation, shapes_one_hit(animation) ? USE_HIT : USE_TIME,
	      text_string(&value));
	text_free(&value);
}

void bor_enter_animation(struct rules *rules, struct animation *animation)
{
	bool is_move = animation->span_count > 0;

	if (is_move) {
		struct text boxes = {0};

		for (size_t i = 0; i < animation->span_count; i++)
			describe_box(&animation->spans[i], &boxes);
		animation->boxes = arena_adopt(&rules->memory, &boxes);
		enter(rules, MOVE_ENTRY, animation, USE_HIT, animation->boxes);
	}
	if (is_plain_idle(animation))
		return;
	if (is_move || is_reaction(animation->name) || animation->missing_projectile)
		enter_timing(rules, animation);
}

void bor_remove_animations(struct rules *rules, const char *model, const struct place *place)
{
	char prefix[KEY_SIZE];

	rules_remove_entries(rules, spell_key(prefix, MOVE_ENTRY, model, ""), place);
	rules_remove_entries(rules, spell_key(prefix, TIMING_ENTRY, model, ""), place);
}
