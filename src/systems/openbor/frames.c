#include "systems/openbor/frames.h"

#include "support/memory.h"
#include "systems/openbor/projectiles.h"

#include <stdlib.h>

enum { DELAY_UNIT_MS = 10 };

static const char *const body_commands[SHAPE_SIDES] = {"bbox.position.x", "bbox.position.y",
                                                       "bbox.size.x", "bbox.size.y"};

struct animation bor_new_animation(const char *name, const struct place *place)
{
	return (struct animation){
		.name = name,
		.place = place,
		.flip_frame = NO_FRAME,
		.drop_frame = NO_FRAME,
		.land_frame = NO_FRAME,
		.bounce_factor = USUAL_BOUNCE_FACTOR,
		.jump.frame = NO_FRAME,
		.counter.first_frame = NO_FRAME,
		.launch_frames = {NO_FRAME, NO_FRAME, NO_FRAME},
	};
}

static bool edit_chosen_box(struct frames *frames, const struct command_line *line)
{
	for (size_t i = 0; i < frames->pending_count; i++) {
		if (frames->pending[i].index == frames->chosen_index) {
			bor_edit_box(&frames->pending[i], line);
			return true;
		}
	}
	struct pending_box fresh = {.index = frames->chosen_index, .box = bor_empty_box()};

	if (!bor_edit_box(&fresh, line))
		return true;
	if (frames->pending_count == PENDING_LIMIT)
		return false;
	frames->pending[frames->pending_count++] = fresh;
	return true;
}

static bool edit_body(struct frames *frames, const struct command_line *line)
{
	const char *command = word_of(line, 0);
	bool edited = false;

	for (size_t side = 0; side < SHAPE_SIDES; side++) {
		if (is_word(command, "bbox"))
			frames->body[side] = bor_integer(word_of(line, 1 + side));
		else if (is_word(command, body_commands[side]))
			frames->body[side] = bor_integer(word_of(line, 1));
		else
			continue;
		edited = true;
	}
	return edited;
}

static void add_frame(struct frames *frames)
{
	struct read_frame frame = {.delay = frames->delay,
	                           .has_body = bor_shape_is_open(frames->body)};

	for (size_t i = 0; i < frames->pending_count; i++) {
		if (bor_shape_is_open(frames->pending[i].shape)) {
			frame.has_box = true;
			frame.box = frames->pending[i].box;
			break;
		}
	}
	PUSH(&frames->read, frame);
	frames->chosen_index = 0;
}

static double frame_number(const struct frames *frames, const char *word)
{
	return is_word(word, "this") ? (double)frames->read.count : bor_integer(word);
}

static void read_jump(struct frames *frames, const struct command_line *line)
{
	frames->animation->jump = (struct jump){
		.frame = frame_number(frames, word_of(line, 1)),
		.y = bor_real(word_of(line, 2)),
		.x = bor_real(word_of(line, 3)),
		.z = bor_real(word_of(line, 4)),
	};
	frames->jump_lacks_x = !*word_of(line, 3);
}

static void read_counter(struct frames *frames, const struct command_line *line)
{
	frames->animation->counter = (struct counter){
		.first_frame = frame_number(frames, word_of(line, 1)),
		.last_frame = frame_number(frames, word_of(line, 2)),
		.condition = bor_integer(word_of(line, 3)),
		.takes_damage = bor_integer(word_of(line, 4)) == 1,
	};
}

/* The commands that hold for the whole animation. False for any other. */
static bool edit_animation(struct frames *frames, const struct command_line *line)
{
	struct animation *animation = frames->animation;
	const char *command = word_of(line, 0);
	const char *value = word_of(line, 1);

	if (is_word(command, "loop"))
		animation->loops = bor_integer(value) != 0;
	else if (is_word(command, "flipframe"))
		animation->flip_frame = frame_number(frames, value);
	else if (is_word(command, "dropframe"))
		animation->drop_frame = frame_number(frames, value);
	else if (is_word(command, "landframe"))
		animation->land_frame = frame_number(frames, value);
	else if (is_word(command, "jumpframe"))
		read_jump(frames, line);
	else if (is_word(command, "bouncefactor"))
		animation->bounce_factor = bor_real(value);
	else if (is_word(command, "followanim"))
		animation->follow = bor_integer(value);
	else if (is_word(command, "followcond"))
		animation->follow_condition = bor_integer(value);
	else if (is_word(command, "counterrange"))
		read_counter(frames, line);
	else if (is_word(command, "projectile_offense"))
		animation->shots_use_own_offense = is_word(value, "parent");
	else
		return false;
	return true;
}

static bool edit_shots(struct frames *frames, const struct command_line *line, struct arena *memory)
{
	enum launcher launcher = bor_launcher_named(word_of(line, 0));
	enum projectile projectile = bor_custom_projectile_named(word_of(line, 0));
	const char *value = word_of(line, 1);

	if (launcher != LAUNCHERS)
		frames->animation->launch_frames[launcher] = frame_number(frames, value);
	else if (projectile != PROJECTILES)
		frames->animation->projectiles[projectile] = bor_projectile_name(value, memory);
	else
		return false;
	return true;
}

/* The game waits for the very tick at which a frame ends, so it waits for ever for a past one. */
static double read_delay(const char *word)
{
	double delay = bor_integer(word) * DELAY_UNIT_MS;

	if (delay < 0 || is_word(word, "infinite"))
		return HELD_MS;
	return least(delay, HELD_MS);
}

bool bor_frames_read(struct frames *frames, const struct command_line *line, struct arena *memory)
{
	const char *command = word_of(line, 0);

	if (is_word(command, "delay")) {
		frames->delay = read_delay(word_of(line, 1));
		return true;
	}
	if (!frames->animation)
		return true;
	if (is_word(command, "frame")) {
		add_frame(frames);
		return true;
	}
	if (is_word(command, "collision.index")) {
		frames->chosen_index = bor_integer(word_of(line, 1));
		return true;
	}
	if (edit_body(frames, line) || edit_animation(frames, line) ||
	    edit_shots(frames, line, memory))
		return true;
	return edit_chosen_box(frames, line);
}

void bor_frames_turn_to(struct frames *frames, struct animation *next, const struct jumper *jumper,
                        struct arena *memory)
{
	if (frames->read.count > 0)
		bor_schedule(frames, jumper, memory);
	free(frames->read.items);
	memset(&frames->read, 0, sizeof(frames->read));
	memset(frames->body, 0, sizeof(frames->body));
	frames->animation = next;
	frames->chosen_index = 0;
	frames->pending_count = 0;
	frames->jump_lacks_x = false;
}
