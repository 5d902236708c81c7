#include "systems/openbor/frames.h"

#include "support/memory.h"

#include <stdlib.h>

enum { HIGHEST_ATTACK_COMMAND = 99, FORCE_WORD = 5, DELAY_UNIT_MS = 10 };

static const char *const shape_commands[SHAPE_SIDES] = {"attack.position.x", "attack.position.y",
                                                        "attack.size.x", "attack.size.y"};

/* The commands that set one field to one value. */
static const struct field_command {
	const char *name;
	enum box_field field;
} field_commands[] = {
	{"attack.damage.force", BOX_FORCE},
	{"attack.block.cost", BOX_GUARD_COST},
	{"guardcost", BOX_GUARD_COST},
	{"attack.block.penetrate", BOX_PENETRATE},
	{"attack.reaction.fall.force", BOX_POWER},
	{"attack.reaction.fall.velocity.x", BOX_DROP_X},
	{"attack.reaction.fall.velocity.y", BOX_DROP_Y},
	{"attack.reaction.fall.velocity.z", BOX_DROP_Z},
	{"attack.reaction.pain.disable", BOX_NO_PAIN},
	{"noreflect", BOX_NO_PAIN},
	{"attack.damage.lethal.disable", BOX_NO_KILL},
	{"nokill", BOX_NO_KILL},
	{"attack.damage.steal", BOX_STEAL},
	{"attack.reaction.freeze.mode", BOX_FREEZE},
};

static void set_field(struct box *box, enum box_field field, const char *word)
{
	if (field >= BOX_DROP_X)
		box->of[field] = bor_real(word);
	else if (field >= BOX_NO_PAIN && field <= BOX_FREEZE)
		box->of[field] = bor_integer(word) != 0;
	else
		box->of[field] = bor_integer(word);
}

static void make_freezing(struct box *box, const char *seconds)
{
	box->of[BOX_FREEZE] = true;
	box->of[BOX_FREEZE_SECONDS] = most(bor_real(seconds), 0);
	box->of[BOX_POWER] = 0;
}

static void make_blasting(struct box *box)
{
	box->blasts = true;
	box->of[BOX_POWER] = 1;
	box->of[BOX_DROP_X] = box->of[BOX_DROP_Y] = box->of[BOX_DROP_Z] = NAN;
}

/* `attack`, `attack2` and `burn` give their type; TYPE_UNKNOWN for any other command. */
static int type_of_legacy_command(const char *command)
{
	int number = is_word(command, "attack") ? TYPE_NORMAL : bor_number_after(command, "attack");
	int named = bor_type_named(command);

	if (named < TYPE_UNKNOWN)
		return named;
	return number <= HIGHEST_ATTACK_COMMAND ? number : TYPE_UNKNOWN;
}

static void read_legacy_attack(struct pending_box *pending, int type,
                               const struct command_line *line)
{
	struct box *box = &pending->box;
	bool only_closes = is_word(word_of(line, 1), "none");
	size_t at = FORCE_WORD;

	for (size_t side = 0; side < SHAPE_SIDES; side++)
		pending->shape[side] = only_closes ? 0 : bor_integer(word_of(line, 1 + side));
	if (only_closes)
		return;
	box->type = type;
	set_field(box, BOX_FORCE, word_of(line, at++));
	if (type == TYPE_BLAST)
		make_blasting(box);
	else if (type == TYPE_FREEZE)
		make_freezing(box, word_of(line, at++));
	else
		set_field(box, BOX_POWER, word_of(line, at++));
	set_field(box, BOX_PENETRATE, word_of(line, at));
	if (type == TYPE_STEAL)
		box->of[BOX_STEAL] = true;
}

static void read_velocity(struct box *box, const struct command_line *line)
{
	set_field(box, BOX_DROP_Y, word_of(line, 1));
	set_field(box, BOX_DROP_X, word_of(line, 2));
	set_field(box, BOX_DROP_Z, word_of(line, 3));
	box->blasts = false;
}

/* Only the five named types are taken as words: `normal2` is the index 0. */
static int read_dotted_type(const char *word)
{
	int named = bor_type_named(word);

	return named < TYPE_UNKNOWN ? named : bor_type_at_index(bor_integer(word));
}

/* False if the line is not about a box. */
static bool edit_box(struct pending_box *pending, const struct command_line *line)
{
	const char *command = word_of(line, 0);
	const char *value = word_of(line, 1);

	for (size_t side = 0; side < SHAPE_SIDES; side++) {
		if (is_word(command, shape_commands[side])) {
			pending->shape[side] = bor_integer(value);
			return true;
		}
	}
	for (size_t i = 0; i < COUNT_OF(field_commands); i++) {
		if (is_word(command, field_commands[i].name)) {
			set_field(&pending->box, field_commands[i].field, value);
			return true;
		}
	}
	if (type_of_legacy_command(command) != TYPE_UNKNOWN)
		read_legacy_attack(pending, type_of_legacy_command(command), line);
	else if (is_word(command, "attack.damage.type"))
		pending->box.type = read_dotted_type(value);
	else if (is_word(command, "dropv"))
		read_velocity(&pending->box, line);
	else if (is_word(command, "stun"))
		make_freezing(&pending->box, value);
	else
		return false;
	return true;
}

static bool edit_chosen_box(struct frames *frames, const struct command_line *line)
{
	struct pending_box fresh = {.index = frames->chosen_index, .box = bor_empty_box()};

	for (size_t i = 0; i < frames->pending_count; i++) {
		if (frames->pending[i].index == frames->chosen_index) {
			edit_box(&frames->pending[i], line);
			return true;
		}
	}
	if (!edit_box(&fresh, line))
		return true;
	if (frames->pending_count == PENDING_LIMIT)
		return false;
	frames->pending[frames->pending_count++] = fresh;
	return true;
}

static const struct box *first_open_box(const struct frames *frames)
{
	for (size_t i = 0; i < frames->pending_count; i++)
		for (size_t side = 0; side < SHAPE_SIDES; side++)
			if (frames->pending[i].shape[side] != 0)
				return &frames->pending[i].box;
	return NULL;
}

static bool same_box(const struct box *a, const struct box *b)
{
	for (enum box_field field = 0; field < BOX_FIELDS; field++)
		if (a->of[field] != b->of[field] &&
		    (bor_box_states(a, field) || bor_box_states(b, field)))
			return false;
	return a->type == b->type && a->blasts == b->blasts;
}

static void add_frame(struct frames *frames, struct animation *animation)
{
	const struct box *box = first_open_box(frames);
	struct span *last =
		frames->spans.count ? &frames->spans.items[frames->spans.count - 1] : NULL;
	double frame = animation->frames++;
	bool follows_on = last && last->last_frame + 1 == frame;

	if (box && follows_on && same_box(box, &last->box))
		last->last_frame = frame;
	else if (box)
		PUSH(&frames->spans,
		     (struct span){frame, frame, animation->length, !follows_on, *box});
	animation->length += frames->delay;
	frames->chosen_index = 0;
}

bool bor_frames_read(struct frames *frames, const struct command_line *line)
{
	const char *command = word_of(line, 0);

	if (is_word(command, "delay"))
		frames->delay = most(bor_integer(word_of(line, 1)), 0) * DELAY_UNIT_MS;
	else if (is_word(command, "collision.index"))
		frames->chosen_index = bor_integer(word_of(line, 1));
	else if (frames->animation && is_word(command, "frame"))
		add_frame(frames, frames->animation);
	else if (frames->animation)
		return edit_chosen_box(frames, line);
	return true;
}

void bor_frames_turn_to(struct frames *frames, struct animation *next, struct arena *memory)
{
	size_t count = frames->spans.count;

	if (count > 0) {
		struct span *spans = arena_allocate(memory, count, sizeof(*spans));

		frames->animation->spans =
			memcpy(spans, frames->spans.items, count * sizeof(*spans));
		frames->animation->span_count = count;
	}
	free(frames->spans.items);
	memset(&frames->spans, 0, sizeof(frames->spans));
	frames->animation = next;
	frames->chosen_index = 0;
	frames->pending_count = 0;
}
