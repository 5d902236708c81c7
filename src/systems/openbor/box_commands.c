#include "systems/openbor/box_commands.h"

enum { HIGHEST_ATTACK_COMMAND = 99, FORCE_WORD = 5, FAST_ATTACK_TICKS = 10 };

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

static const struct extra_command {
	const char *name;
	enum box_extra extra;
} extra_commands[] = {
	{"otg", EXTRA_OTG},
	{"attack.ground.mode", EXTRA_OTG},
	{"jugglecost", EXTRA_JUGGLE_COST},
	{"attack.reaction.pause.time", EXTRA_PAUSE},
	{"attack.reaction.invincible.time", EXTRA_NEXT_HIT},
	{"staydown", EXTRA_STAYDOWN},
	{"attack.staydown.rise.time", EXTRA_STAYDOWN},
	{"damageonlanding", EXTRA_LANDING},
	{"attack.damage.land.force", EXTRA_LANDING},
	{"attack.damage.recursive.index", EXTRA_RECURSIVE_INDEX},
	{"attack.damage.recursive.force", EXTRA_RECURSIVE_FORCE},
	{"attack.damage.recursive.rate", EXTRA_RECURSIVE_RATE},
	{"attack.damage.recursive.time", EXTRA_RECURSIVE_TIME},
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
	box->extra[EXTRA_PAUSE] = bor_integer(word_of(line, at + 2));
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

static double read_direction(const char *word)
{
	/* From FACE_LEFT up. */
	static const char *const names[] = {"left",  "opposite", "none", "same",
	                                    "right", "toward",   "away"};

	for (size_t i = 0; i < COUNT_OF(names); i++)
		if (is_word(word, names[i]))
			return FACE_LEFT + (int)i;
	return bor_integer(word);
}

/* A number from 1 to 5, or any of the words hp, mp and non-lethal. */
static unsigned read_recursive_mode(const struct command_line *line)
{
	static const unsigned numbered[] = {
		0,
		DRAINS_HEALTH | DRAIN_SPARES_LIFE,
		DRAINS_MANA,
		DRAINS_HEALTH | DRAINS_MANA | DRAIN_SPARES_LIFE,
		DRAINS_HEALTH,
		DRAINS_HEALTH | DRAINS_MANA,
	};
	double number = bor_integer(word_of(line, 1));
	unsigned mode = 0;

	if (number > 0)
		return (size_t)number < COUNT_OF(numbered) ? numbered[(size_t)number] : 0;
	for (size_t i = 1; i < line->count; i++) {
		if (is_word(line->words[i], "hp"))
			mode |= DRAINS_HEALTH;
		else if (is_word(line->words[i], "mp"))
			mode |= DRAINS_MANA;
		else if (is_word(line->words[i], "non-lethal"))
			mode |= DRAIN_SPARES_LIFE;
	}
	return mode;
}

/* The game takes the mode from the index's word, and never reads the force or the rate. */
static void read_dot(struct box *box, const struct command_line *line)
{
	box->extra[EXTRA_RECURSIVE_INDEX] = bor_integer(word_of(line, 1));
	box->extra[EXTRA_RECURSIVE_TIME] = bor_integer(word_of(line, 2));
	box->extra[EXTRA_RECURSIVE_MODE] = read_recursive_mode(line);
}

static bool edit_by_table(struct pending_box *pending, const char *command, const char *value)
{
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
	for (size_t i = 0; i < COUNT_OF(extra_commands); i++) {
		if (is_word(command, extra_commands[i].name)) {
			pending->box.extra[extra_commands[i].extra] = bor_integer(value);
			return true;
		}
	}
	return false;
}

/* A 0 does not turn `fastattack` or `ignoreattackid` off again. */
bool bor_edit_box(struct pending_box *pending, const struct command_line *line)
{
	const char *command = word_of(line, 0);
	const char *value = word_of(line, 1);
	struct box *box = &pending->box;
	int type = type_of_legacy_command(command);

	if (type != TYPE_UNKNOWN)
		read_legacy_attack(pending, type, line);
	else if (is_word(command, "attack.damage.type"))
		box->type = read_dotted_type(value);
	else if (is_word(command, "dropv"))
		read_velocity(box, line);
	else if (is_word(command, "stun"))
		make_freezing(box, value);
	else if (is_word(command, "attack.reaction.freeze.time"))
		box->of[BOX_FREEZE_SECONDS] = most(bor_integer(value), 0) * OB_TICK_MS / SECOND_MS;
	else if (is_word(command, "fastattack") && bor_integer(value) != 0)
		box->extra[EXTRA_NEXT_HIT] = FAST_ATTACK_TICKS;
	else if (is_word(command, "ignoreattackid") && bor_integer(value) != 0)
		box->extra[EXTRA_IGNORE_ID] = true;
	else if (is_word(command, "forcedirection") ||
	         is_word(command, "attack.reaction.reposition.direction"))
		box->extra[EXTRA_DIRECTION] = read_direction(value);
	else if (is_word(command, "attack.damage.recursive.mode"))
		box->extra[EXTRA_RECURSIVE_MODE] = read_recursive_mode(line);
	else if (is_word(command, "dot"))
		read_dot(box, line);
	else
		return edit_by_table(pending, command, value);
	return true;
}

bool bor_shape_is_open(const double shape[static SHAPE_SIDES])
{
	for (size_t side = 0; side < SHAPE_SIDES; side++)
		if (shape[side] != 0)
			return true;
	return false;
}
