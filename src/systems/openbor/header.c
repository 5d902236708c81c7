/* A model's header commands, which act wherever in the file they stand. */
#include "systems/openbor/model.h"
#include "systems/openbor/projectiles.h"

#include <ctype.h>

enum reading { INTEGER, NOT_BELOW_0, REAL, ON_OR_OFF, INTO_FLAGS };

/* The commands that put one of their words into one stat, or into the flags that it stands for. */
static const struct header_command {
	const char *name;
	int slot;
	enum reading reading;
	size_t word;
} header_commands[] = {
	{"health", STAT_MAX_HEALTH, NOT_BELOW_0, 1},
	{"mp", STAT_MAX_MANA, NOT_BELOW_0, 1},
	{"mprate", STAT_MANA_REGENERATION, NOT_BELOW_0, 1},
	{"mpset", STAT_MAX_MANA, NOT_BELOW_0, 1},
	{"mpset", OB_MPSTABLE, INTEGER, 2},
	{"mpset", OB_MPSTABLEVAL, INTEGER, 3},
	{"mpset", STAT_MANA_REGENERATION, NOT_BELOW_0, 4},
	{"block_config", OB_BLOCK_CONFIG, INTO_FLAGS, 1},
	{"nopassiveblock", OB_NOPASSIVEBLOCK, INTO_FLAGS, 1},
	{"holdblock", OB_HOLDBLOCK, INTO_FLAGS, 1},
	{"blockback", OB_BLOCKBACK, INTO_FLAGS, 1},
	{"pain_config", OB_PAIN_CONFIG, INTO_FLAGS, 1},
	{"nodrop", OB_NODROP, INTO_FLAGS, 1},
	{"nopain", OB_NOPAIN, INTO_FLAGS, 1},
	{"death_config", OB_DEATH_CONFIG, INTO_FLAGS, 1},
	{"falldie", OB_FALLDIE, INTO_FLAGS, 1},
	{"death", OB_FALLDIE, INTO_FLAGS, 1},
	{"nodieblink", OB_NODIEBLINK, INTO_FLAGS, 1},
	{"blockodds", OB_BLOCKODDS, INTEGER, 1},
	{"blockpain", OB_BLOCKPAIN, INTEGER, 1},
	{"thold", OB_THOLD, INTEGER, 1},
	{"guardpoints", OB_GUARDPOINTS, INTEGER, 1},
	{"guardrate", OB_GUARDRATE, INTEGER, 1},
	{"knockdowncount", OB_KNOCKDOWNCOUNT, REAL, 1},
	{"animal", OB_ANIMAL, ON_OR_OFF, 1},
	{"nomove", OB_NOFLIP, ON_OR_OFF, 2},
	{"bounce", OB_BOUNCE, ON_OR_OFF, 1},
	{"antigravity", OB_ANTIGRAVITY, REAL, 1},
	{"jugglepoints", OB_JUGGLEPOINTS, INTEGER, 1},
	{"risetime", OB_RISETIME, INTEGER, 1},
	{"riseinv", OB_RISEINV, REAL, 1},
	{"jumpheight", OB_JUMPHEIGHT, REAL, 1},
	{"throw", OB_THROWDIST, REAL, 1},
	{"throw", OB_THROWHEIGHT, REAL, 2},
	{"throwdamage", OB_THROWDAMAGE, INTEGER, 1},
	{"antigrab", OB_ANTIGRAB, INTEGER, 1},
	{"grabforce", OB_GRABFORCE, INTEGER, 1},
};

const struct place *bor_place_in_model(const struct model *model, long line)
{
	struct place *place = arena_allocate(&model->roster->memory, 1, sizeof(*place));

	*place = (struct place){ORIGIN_CONFIG, model->path, line};
	return place;
}

static void state_number(struct model *model, const struct command_line *line, int slot,
                         double number)
{
	combatant_state(model->roster, &model->stats, slot, (union value){number},
	                bor_place_in_model(model, line->number));
}

/* Takes the text over. */
static void state_text(struct model *model, const struct command_line *line, int slot,
                       struct text *text)
{
	const union value value = {.text = arena_adopt(&model->roster->memory, text)};

	combatant_state(model->roster, &model->stats, slot, value,
	                bor_place_in_model(model, line->number));
}

/* In lower case, and with no semicolon, which would end a line of offense or defense. */
static void add_words(struct text *text, const struct command_line *line, size_t first, size_t end)
{
	for (size_t i = first; i < end; i++) {
		if (i > first)
			text_put(text, ' ');
		for (const char *byte = word_of(line, i); *byte; byte++)
			text_put(text, (char)(*byte == ';' ? ',' : tolower((unsigned char)*byte)));
	}
}

static void state_words(struct model *model, const struct command_line *line, int slot, size_t end)
{
	struct text words = {0};

	add_words(&words, line, 1, end);
	state_text(model, line, slot, &words);
}

/* File order matters, so the older commands are folded into their list as they come. */
static void change_flags(struct model *model, const struct command_line *line, int slot,
                         double value)
{
	unsigned replaced = bor_flags_of_list(slot);
	struct text list = {0};

	model->flags = bor_flags_after(model->flags, slot, value) & ~replaced;
	for (size_t i = 1; i < line->count; i++)
		model->flags |= bor_flag_named(line->words[i]) & replaced;
	while (!bor_flags_of_list(slot))
		slot--;
	bor_flags_write(model->flags & bor_flags_of_list(slot), &list);
	state_text(model, line, slot, &list);
}

static void read_value(struct model *model, const struct command_line *line,
                       const struct header_command *command)
{
	const char *word = word_of(line, command->word);
	double value = command->reading == REAL ? bor_real(word) : bor_integer(word);

	if (command->reading == NOT_BELOW_0)
		value = most(value, 0);
	if (command->reading == ON_OR_OFF)
		value = value != 0;
	if (command->reading == INTO_FLAGS)
		change_flags(model, line, command->slot, value);
	else
		state_number(model, line, command->slot, value);
}

/* The kind none is the environment, so a model of any other type than player is a mob. */
static void set_type(struct model *model, const struct command_line *line)
{
	bool player = is_word(word_of(line, 1), "player");

	state_number(model, line, STAT_KIND, player ? KIND_PLAYER : KIND_MOB);
	state_words(model, line, OB_MODEL_TYPE, 2);
	if (bor_is_fighting_type(word_of(line, 1)))
		combatant_unstate(&model->stats, OB_BOUNCE);
	if (player)
		change_flags(model, line, OB_NOPASSIVEBLOCK, 1);
}

static void gather(struct model *model, struct gathered *lines, const struct command_line *line,
                   long number)
{
	const char *command = word_of(line, 0);
	bool is_legacy = is_word(command, "offense") || is_word(command, "defense");
	struct text text = {0};

	if (is_legacy && line->count == 1)
		return;
	if (lines->text)
		text_printf(&text, "%s; ", lines->text);
	add_words(&text, line, is_legacy ? 1 : 0, line->count);
	lines->text = arena_adopt(&model->roster->memory, &text);
	lines->last = bor_place_in_model(model, number);
}

static void forbid_grabs(struct model *model, const struct command_line *line)
{
	if (bor_integer(word_of(line, 1)) == 2)
		state_number(model, line, OB_GRABFORCE, -999999);
	else
		state_number(model, line, OB_ANTIGRAB, 1);
}

static void read_other_command(struct model *model, const struct command_line *line)
{
	static const struct command_line doubled = {.count = 3,
	                                            .words = {"defense.factor", "all", "2"}};
	const char *command = word_of(line, 0);
	const char *argument = word_of(line, 1);
	enum projectile projectile = bor_projectile_named(command);

	if (projectile != PROJECTILES)
		model->projectiles[projectile] =
			bor_projectile_name(argument, &model->roster->memory);
	else if (is_word(command, "type"))
		set_type(model, line);
	else if (is_word(command, "subtype") && is_word(argument, "biker"))
		gather(model, &model->tables->defense, &doubled, line->number);
	else if (bor_is_record_command(command, "offense"))
		gather(model, &model->tables->offense, line, line->number);
	else if (bor_is_record_command(command, "defense"))
		gather(model, &model->tables->defense, line, line->number);
	else if (is_word(command, "hostile"))
		state_words(model, line, OB_HOSTILE, line->count);
	else if (is_word(command, "remove"))
		model->outlasts_hit = bor_integer(argument) == 0;
	else if (is_word(command, "cantgrab") || is_word(command, "notgrab"))
		forbid_grabs(model, line);
	else if (is_word(command, "nomove") && bor_integer(argument) != 0)
		change_flags(model, line, OB_NODROP, model->flags & FLAG_FALL_DISABLE_AIR ? 2 : 1);
}

void bor_header_read(struct model *model, const struct command_line *line)
{
	for (size_t i = 0; i < COUNT_OF(header_commands); i++)
		if (is_word(word_of(line, 0), header_commands[i].name))
			read_value(model, line, &header_commands[i]);
	read_other_command(model, line);
}

void bor_header_begin(struct model *model)
{
	static const struct command_line no_type = {.count = 2, .words = {"type", "none"}};

	model->tables = arena_allocate(&model->roster->memory, 1, sizeof(*model->tables));
	set_type(model, &no_type);
	state_number(model, &no_type, STAT_MAX_HEALTH, 0);
}
