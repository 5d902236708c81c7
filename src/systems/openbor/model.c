#include "systems/openbor/model.h"

#include "systems/openbor/frames.h"

#include <ctype.h>
#include <inttypes.h>

/* The header commands that go into one stat, or into the flags that the stat stands for. */
static const struct header_command {
	const char *name;
	int slot;
} header_commands[] = {
	{"health", STAT_MAX_HEALTH},
	{"mp", STAT_MAX_MANA},
	{"block_config", OB_BLOCK_CONFIG},
	{"nopassiveblock", OB_NOPASSIVEBLOCK},
	{"holdblock", OB_HOLDBLOCK},
	{"blockback", OB_BLOCKBACK},
	{"pain_config", OB_PAIN_CONFIG},
	{"nodrop", OB_NODROP},
	{"nopain", OB_NOPAIN},
	{"death_config", OB_DEATH_CONFIG},
	{"falldie", OB_FALLDIE},
	{"death", OB_FALLDIE},
	{"nodieblink", OB_NODIEBLINK},
	{"blockodds", OB_BLOCKODDS},
	{"blockpain", OB_BLOCKPAIN},
	{"thold", OB_THOLD},
	{"guardpoints", OB_GUARDPOINTS},
	{"guardrate", OB_GUARDRATE},
	{"knockdowncount", OB_KNOCKDOWNCOUNT},
};

/* Offense or defense commands, gathered into the text of one stat. */
struct gathered {
	const char *side;
	int slot;
	struct text text;
	const struct place *last; /* NULL until this file adds to it */
};

struct parser {
	struct model *model;
	struct command_line line;
	struct frames frames;
	struct gathered offense;
	struct gathered defense;
};

static struct arena *memory_of(const struct parser *parser)
{
	return &parser->model->roster->memory;
}

static const struct place *here(const struct parser *parser)
{
	struct place *place = arena_allocate(memory_of(parser), 1, sizeof(*place));

	*place = (struct place){ORIGIN_CONFIG, parser->model->path, parser->line.number};
	return place;
}

static void state_number(struct parser *parser, int slot, double number)
{
	combatant_state(parser->model->roster, &parser->model->stats, slot, (union value){number},
	                here(parser));
}

static void state_text(struct parser *parser, int slot, const char *text, const struct place *place)
{
	combatant_state(parser->model->roster, &parser->model->stats, slot,
	                (union value){.text = arena_string(memory_of(parser), text)}, place);
}

/* File order matters, so the older commands are folded into their list as they come. */
static void change_flags(struct parser *parser, int slot, double value)
{
	struct model *model = parser->model;
	unsigned replaced = bor_flags_of_list(slot);
	struct text list = {0};

	model->flags = bor_flags_after(model->flags, slot, value) & ~replaced;
	for (size_t i = 1; i < parser->line.count; i++)
		model->flags |= bor_flag_named(parser->line.words[i]) & replaced;
	while (!bor_flags_of_list(slot))
		slot--;
	bor_flags_write(model->flags & bor_flags_of_list(slot), &list);
	state_text(parser, slot, text_string(&list), here(parser));
	text_free(&list);
}

static void read_header_command(struct parser *parser, int slot)
{
	const char *word = word_of(&parser->line, 1);

	if (slot >= OB_BLOCK_CONFIG && slot < OB_FLAGS_END)
		change_flags(parser, slot, bor_integer(word));
	else if (slot == STAT_MAX_HEALTH || slot == STAT_MAX_MANA)
		state_number(parser, slot, most(bor_integer(word), 0));
	else
		state_number(parser, slot,
		             slot == OB_KNOCKDOWNCOUNT ? bor_real(word) : bor_integer(word));
}

/* The kind none is the environment, so a model of any other type than player is a mob. */
static void set_type(struct parser *parser, const char *type)
{
	bool player = is_word(type, "player");

	state_number(parser, STAT_KIND, player ? KIND_PLAYER : KIND_MOB);
	if (player || is_word(type, "enemy") || is_word(type, "npc"))
		combatant_unstate(&parser->model->stats, OB_MODEL_TYPE);
	else
		state_text(parser, OB_MODEL_TYPE, type, here(parser));
	if (player)
		change_flags(parser, OB_NOPASSIVEBLOCK, 1);
}

static void gather(struct parser *parser, struct gathered *lines, const struct command_line *line)
{
	size_t first = is_word(word_of(line, 0), lines->side) ? 1 : 0;

	for (size_t i = first; i < line->count; i++) {
		text_join(&lines->text, i == first ? "; " : " ", "");
		for (const char *byte = line->words[i]; *byte; byte++)
			text_put(&lines->text,
			         (char)(*byte == ';' ? ',' : tolower((unsigned char)*byte)));
	}
	lines->last = here(parser);
}

static void make_biker(struct parser *parser)
{
	static const struct command_line doubled = {.count = 3,
	                                            .words = {"defense.factor", "all", "2"}};

	gather(parser, &parser->defense, &doubled);
}

static void inherit_lines(struct gathered *lines, const struct model *parent)
{
	const struct stated *stated = combatant_stat(&parent->stats, lines->slot);

	lines->text.length = 0;
	lines->last = NULL;
	if (stated)
		text_add(&lines->text, stated->value.text);
}

/* Everything is copied, over whatever the lines above have said. */
static bool subclass(struct parser *parser, const char *name, struct diag *why)
{
	struct model *model = parser->model;

	diag_set(why, "there is no such model");
	const struct model *parent =
		model->find_parent ? model->find_parent(model->context, name, why) : NULL;

	if (!parent)
		return FAIL_AT(why, "subclass " QUOTED ": ", name);
	model->stats.count = 0;
	combatant_inherit(model->roster, &model->stats, &parent->stats);
	model->flags = parent->flags;
	inherit_lines(&parser->offense, parent);
	inherit_lines(&parser->defense, parent);
	bor_frames_turn_to(&parser->frames, NULL, memory_of(parser));
	bor_model_free(model);
	for (size_t i = 0; i < parent->animations.count; i++)
		name_map_put(&model->animations, parent->animations.items[i].name,
		             parent->animations.items[i].value);
	return true;
}

static void open_animation(struct parser *parser, const char *typed)
{
	struct animation *animation = arena_allocate(memory_of(parser), 1, sizeof(*animation));
	char name[ANIMATION_NAME_SIZE];

	bor_spell_animation(typed, name);
	animation->name = arena_string(memory_of(parser), name);
	animation->place = here(parser);
	name_map_put(&parser->model->animations, animation->name, animation);
	bor_frames_turn_to(&parser->frames, animation, memory_of(parser));
}

static bool read_line(struct parser *parser, struct diag *why)
{
	const struct command_line *line = &parser->line;
	const char *command = word_of(line, 0);
	const char *argument = word_of(line, 1);

	for (size_t i = 0; i < COUNT_OF(header_commands); i++)
		if (is_word(command, header_commands[i].name))
			read_header_command(parser, header_commands[i].slot);
	if (bor_is_script(line) && !combatant_stat(&parser->model->stats, OB_SCRIPTED))
		state_number(parser, OB_SCRIPTED, true);
	else if (is_word(command, "type"))
		set_type(parser, argument);
	else if (is_word(command, "subtype") && is_word(argument, "biker"))
		make_biker(parser);
	else if (bor_is_record_command(command, parser->offense.side))
		gather(parser, &parser->offense, line);
	else if (bor_is_record_command(command, parser->defense.side))
		gather(parser, &parser->defense, line);
	else if (is_word(command, "anim"))
		open_animation(parser, argument);
	else if (is_word(command, "subclass"))
		return subclass(parser, argument, why);
	return bor_frames_read(&parser->frames, line) ||
	       FAIL(why, "more attack boxes at once than the limit of %d", PENDING_LIMIT);
}

static void state_lines(struct parser *parser, struct gathered *lines)
{
	if (lines->last)
		state_text(parser, lines->slot, text_string(&lines->text), lines->last);
	text_free(&lines->text);
}

bool bor_model_parse(struct model *model, const char *bytes, size_t length, struct diag *diag)
{
	struct command_reader reader = read_commands(bytes, length);
	struct parser parser = {.model = model,
	                        .offense = {.side = "offense", .slot = OB_OFFENSE_LINES},
	                        .defense = {.side = "defense", .slot = OB_DEFENSE_LINES}};
	bool fine = true;
	bool empty = true;

	set_type(&parser, "none");
	state_number(&parser, STAT_MAX_HEALTH, 0);
	while (fine && bor_next_line(&reader, &parser.line)) {
		empty = false;
		fine = read_line(&parser, diag);
	}
	model->scripts = reader.scripts;
	bor_frames_turn_to(&parser.frames, NULL, memory_of(&parser));
	state_lines(&parser, &parser.offense);
	state_lines(&parser, &parser.defense);
	if (empty)
		return FAIL(diag, "%s: the model file is empty", model->path);
	if (!fine)
		return FAIL_AT(diag, "%s:%ld: ", model->path, parser.line.number);
	return reader.unclosed_script == 0 || FAIL(diag, "%s:%ld: this @script has no @end_script",
	                                           model->path, reader.unclosed_script);
}

const char *bor_model_name(const char *bytes, size_t length, struct arena *memory)
{
	struct command_reader reader = read_commands(bytes, length);
	struct command_line line;

	while (bor_next_line(&reader, &line))
		if (is_word(word_of(&line, 0), "name") && line.count > 1)
			return arena_string(memory, word_of(&line, 1));
	return NULL;
}

/* A digest of the scripts, so that `diff` does not pass a change to them. */
static void enter_scripts(const struct model *model, const char *name, const struct place *place,
                          struct rules *rules)
{
	const char *key = arena_printf(&rules->memory, "scripts/%s", name);
	const char *digest =
		model->scripts ? arena_printf(&rules->memory, "digest %016" PRIx64, model->scripts)
			       : NULL;

	if (digest || rules_entry(rules, key))
		rules_put_entry(rules, &(struct entry){&openbor_system, key, digest, .place = place,
		                                       .use = USE_UNKNOWN});
}

void bor_model_add_combatant(const struct model *model, const char *name, struct rules *rules)
{
	struct roster *roster = &rules->roster;
	struct place *place = arena_allocate(&roster->memory, 1, sizeof(*place));
	struct combatant *combatant = roster_add(roster, name, place);
	struct text poses = {0};

	*place = (struct place){ORIGIN_CONFIG, model->path, 0};
	for (size_t i = 0; i < model->animations.count; i++) {
		const struct animation *read = model->animations.items[i].value;

		if (read->frames == 0)
			continue;
		struct animation *own = arena_allocate(&roster->memory, 1, sizeof(*own));

		*own = *read;
		own->model = combatant->name;
		bor_enter_animation(rules, own);
		if (bor_is_pose(own->name))
			text_join(&poses, " ", own->name);
	}
	const char *anims = poses.length ? arena_adopt(&roster->memory, &poses) : "none";

	enter_scripts(model, combatant->name, place, rules);
	combatant_inherit(roster, combatant, &model->stats);
	combatant_state(roster, combatant, OB_MODEL, (union value){.text = combatant->name}, place);
	combatant_state(roster, combatant, OB_ANIMS, (union value){.text = anims}, place);
}

void bor_model_free(struct model *model)
{
	name_map_free(&model->animations);
	model->animations = (struct name_map){0};
}
