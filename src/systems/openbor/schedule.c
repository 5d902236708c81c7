/* When each frame of an animation plays, and which runs of them have an attack box. */
#include "support/memory.h"
#include "systems/openbor/flight.h"
#include "systems/openbor/frames.h"

#include <stdlib.h>

/* The short form of `jumpframe` takes its speeds from the type of the model. */
static void complete_jump(struct jump *jump, const struct jumper *jumper)
{
	bool player = is_word(jumper->type, "player");

	if (jump->y <= 0) {
		jump->y = player ? jumper->jump_height / 2 : jumper->jump_height;
		jump->x = player ? 2 : 0;
	} else if (is_word(jumper->type, "enemy") || is_word(jumper->type, "npc")) {
		jump->x = 1.3;
	}
}

/* At that time the animation goes to that frame, unless it is there already. */
static void skip_to_frame(struct frames *frames, double frame, double time)
{
	double start = 0;

	if (frame < 0 || frame >= (double)frames->read.count)
		return;
	for (size_t i = 0; i < (size_t)frame; i++) {
		struct read_frame *read = &frames->read.items[i];

		read->skipped |= start >= time;
		read->delay = clamp(time - start, 0, read->delay);
		start += read->delay;
	}
}

/* A fall is not cut here: its flight depends on the hit. */
static void cut_at_landing(struct frames *frames, const struct jumper *jumper)
{
	const struct animation *animation = frames->animation;
	const struct jump *jump = &animation->jump;
	struct flight flight = {.antigravity = jumper->antigravity};
	double jumps_at = 0;

	if (jump->frame < 0 || jump->frame >= (double)frames->read.count)
		return;
	if (jump->y == 0 || bor_is_fall(animation->name))
		return;
	for (size_t i = 0; i < (size_t)jump->frame; i++)
		jumps_at += frames->read.items[i].delay;
	bor_toss(&flight, (float)jump->y);
	bor_fly(&flight, NEVER);
	if (flight.peaks_at != 0)
		skip_to_frame(frames, animation->drop_frame, jumps_at + flight.peaks_at);
	skip_to_frame(frames, animation->land_frame, jumps_at + flight.lands_at);
}

static void time_frames(const struct frames *frames, struct arena *memory)
{
	struct animation *animation = frames->animation;
	struct frame *timed = arena_allocate(memory, frames->read.count, sizeof(*timed));

	animation->always_has_body = true;
	for (size_t i = 0; i < frames->read.count; i++) {
		const struct read_frame *read = &frames->read.items[i];

		timed[i] = (struct frame){animation->length, animation->length + read->delay,
		                          read->has_body};
		animation->length += read->delay;
		animation->always_has_body &= read->has_body;
	}
	animation->frames = timed;
	animation->frame_count = frames->read.count;
}

static bool same_box(const struct box *a, const struct box *b)
{
	for (enum box_field field = 0; field < BOX_FIELDS; field++) {
		bool either_states = bor_box_states(a, field) || bor_box_states(b, field);

		if (either_states && a->of[field] != b->of[field])
			return false;
	}
	for (int extra = 0; extra < BOX_EXTRAS; extra++)
		if (a->extra[extra] != b->extra[extra])
			return false;
	return a->type == b->type && a->blasts == b->blasts;
}

/* A frame with no delay still lasts for a tick. */
static struct span span_of_frame(const struct frames *frames, size_t index)
{
	const struct animation *animation = frames->animation;
	const struct read_frame *read = &frames->read.items[index];
	const struct frame *frame = &animation->frames[index];

	return (struct span){
		.first_frame = (double)index,
		.last_frame = (double)index,
		.start = frame->start,
		.end = read->skipped ? frame->start : most(frame->end, frame->start + OB_TICK_MS),
		.starts_hit = index == 0 || !frames->read.items[index - 1].has_box,
		.flipped = animation->flip_frame >= 0 && (double)index >= animation->flip_frame,
		.box = read->box,
	};
}

static bool continues(const struct span *span, const struct span *earlier)
{
	return !span->starts_hit && span->flipped == earlier->flipped &&
	       same_box(&span->box, &earlier->box);
}

static void find_spans(const struct frames *frames, struct arena *memory)
{
	struct span *spans = allocate(frames->read.count, sizeof(*spans));
	size_t count = 0;

	for (size_t i = 0; i < frames->read.count; i++) {
		if (!frames->read.items[i].has_box)
			continue;
		const struct span span = span_of_frame(frames, i);

		if (count > 0 && continues(&span, &spans[count - 1])) {
			spans[count - 1].last_frame = span.last_frame;
			spans[count - 1].end = most(spans[count - 1].end, span.end);
		} else {
			spans[count++] = span;
		}
	}
	if (count > 0) {
		struct span *kept = arena_allocate(memory, count, sizeof(*kept));

		frames->animation->spans = memcpy(kept, spans, count * sizeof(*kept));
		frames->animation->span_count = count;
	}
	free(spans);
}

void bor_schedule(struct frames *frames, const struct jumper *jumper, struct arena *memory)
{
	if (frames->jump_lacks_x)
		complete_jump(&frames->animation->jump, jumper);
	cut_at_landing(frames, jumper);
	time_frames(frames, memory);
	find_spans(frames, memory);
}
