#include "systems/openbor/model.h"

#include "support/memory.h"
#include "systems/openbor/frames.h"
#include "systems/openbor/unmodelled.h"

#include <stdlib.h>

/* The text of a model's offense or defense is copied for each line that is added to it. */
enum { TABLE_TEXT_LIMIT = 16384 };

struct parser {
	struct model *model;
	struct command_line line;
	struct frames frames;
};

static struct arena *memory_of(const struct parser *parser)
{
	return &parser->model->roster->memory;
}

static double number_or(const struct model *model, int slot, double otherwise)
{
	const struct stated *stated = combatant_stat(&model->stats, slot);

	return stated ? stated->value.number : otherwise;
}

static void turn_to(struct parser *parser, struct animation *next)
{
	const struct model *model = parser->model;
	const struct jumper jumper = {
		.type = combatant_stat(&model->stats, OB_MODEL_TYPE)->value.text,
		.jump_height = number_or(model, OB_JUMPHEIGHT, USUAL_JUMP_HEIGHT),
		.antigravity = number_or(model, OB_ANTIGRAVITY, 0),
	};

	bor_frames_turn_to(&parser->frames, next, &jumper, memory_of(parser));
}

/* Everything is copied, over whatever the lines above have said. */
static bool subclass(struct parser *parser, const char *name, struct diag *why)
{
	struct model *model = parser->model;

	diag_set(why, "there is no such model");
	const struct model *base =
		model->find_model ? model->find_model(model->context, name, why) : NULL;

	if (!base)
		return FAIL_AT(why, "subclass " QUOTED ": ", name);
	turn_to(parser, NULL);
	model->stats.count = 0;
	combatant_inherit(model->roster, &model->stats, &base->stats);
	model->flags = base->flags;
	model->tables = base->tables;
	model->outlasts_hit = base->outlasts_hit;
	memcpy(model->projectiles, base->projectiles, sizeof(model->projectiles));
	name_map_free(&model->animations);
	model->animations = (struct name_map){0};
	for (size_t i = 0; i < base->animations.count; i++)
		name_map_put(&model->animations, base->animations.items[i].name,
		             base->animations.items[i].value);
	return true;
}

static void open_animation(struct parser *parser, const char *typed)
{
	struct animation *animation = arena_allocate(memory_of(parser), 1, sizeof(*animation));
	char name[ANIMATION_NAME_SIZE];

	bor_spell_animation(typed, name);
	*animation = bor_new_animation(arena_string(memory_of(parser), name),
	                               bor_place_in_model(parser->model, parser->line.number));
	name_map_put(&parser->model->animations, animation->name, animation);
	turn_to(parser, animation);
}

static void set_flag_once(struct parser *parser, int slot)
{
	struct model *model = parser->model;

	if (!combatant_stat(&model->stats, slot))
		combatant_state(model->roster, &model->stats, slot, (union value){true},
		                bor_place_in_model(model, parser->line.number));
}

/* The file of an `animationscript` holds what each @cmd calls, so it counts where those stand. */
static void note_script(struct parser *parser)
{
	const char *command = word_of(&parser->line, 0);
	const char *argument = word_of(&parser->line, 1);
	bool is_inline = *command == '@';
	bool names_file = bor_names_script_file(&parser->line);

	set_flag_once(parser, OB_SCRIPTED);
	if (names_file)
		PUSH(&parser->model->script_files, arena_string(memory_of(parser), argument));
	if (is_inline && parser->frames.animation)
		parser->frames.animation->scripted = true;
	else if (!names_file || !is_word(command, "animationscript"))
		set_flag_once(parser, OB_EVENT_SCRIPTS);
}

static bool is_too_long(const struct gathered *lines)
{
	return lines->last && strlen(lines->text) > TABLE_TEXT_LIMIT;
}

static bool read_line(struct parser *parser, struct diag *why)
{
	const struct command_line *line = &parser->line;
	const char *command = word_of(line, 0);
	const struct tables *tables = parser->model->tables;

	if (is_word(command, "subclass"))
		return subclass(parser, word_of(line, 1), why);
	if (is_word(command, "anim"))
		open_animation(parser, word_of(line, 1));
	else if (bor_is_script(line))
		note_script(parser);
	else
		bor_header_read(parser->model, line);
	bor_gather_unmodelled(&parser->model->unmodelled, MODEL_FILE, line);
	parser->model->has_edelay |= is_word(command, "edelay");
	if (is_too_long(&tables->offense) || is_too_long(&tables->defense))
		return FAIL(why, "more offense or defense lines than the limit of %d bytes",
		            TABLE_TEXT_LIMIT);
	if (!bor_frames_read(&parser->frames, line, memory_of(parser)))
		return FAIL(why, "more attack boxes at once than the limit of %d", PENDING_LIMIT);
	return true;
}

bool bor_model_parse(struct model *model, const char *bytes, size_t length, struct diag *diag)
{
	struct command_reader reader = read_commands(bytes, length);
	struct parser parser = {.model = model};
	bool fine = true;
	bool empty = true;

	bor_header_begin(model);
	while (fine && bor_next_line(&reader, &parser.line)) {
		empty = false;
		fine = read_line(&parser, diag);
	}
	model->scripts = reader.scripts;
	turn_to(&parser, NULL);
	if (empty)
		return FAIL(diag, "%s: the model file is empty", model->path);
	if (!fine)
		return FAIL_AT(diag, "%s:%ld: ", model->path, parser.line.number);
	if (reader.unclosed_script != 0)
		return FAIL(diag, "%s:%ld: this @script has no @end_script", model->path,
		            reader.unclosed_script);
	return true;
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

void bor_model_free(struct model *model)
{
	name_map_free(&model->animations);
	free(model->script_files.items);
	text_free(&model->unmodelled);
	model->animations = (struct name_map){0};
	model->script_files = (struct strings){0};
}
