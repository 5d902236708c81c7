/* A module's models.txt: telling it from other text, and its settings. */
#include "systems/openbor/model_list.h"
#include "systems/openbor/openbor.h"
#include "systems/openbor/unmodelled.h"

enum { FLOAT_DECIMALS = 9 };

static bool expects(const char *path)
{
	return is_word(file_name(path), "models.txt");
}

static const struct field *setting_named(const char *command)
{
	FOR_EACH_FIELD(setting, openbor_system.tables[SETTINGS])
		if (!setting->hidden && is_word(command, setting->name))
			return setting;
	return NULL;
}

/* A file of another name must be the more convincing: `load the gun` is no model. */
static bool is_telltale(const struct command_line *line, bool has_the_name)
{
	const char *value = word_of(line, 1);

	if (bor_names_model(line))
		return bor_ends_with(word_of(line, 2), ".txt") &&
		       (has_the_name || strpbrk(word_of(line, 2), "/\\"));
	return setting_named(word_of(line, 0)) &&
	       (has_the_name || strspn(value, "+-0123456789") > 0);
}

static bool recognises(const struct config_file *file, struct claim *claim)
{
	struct command_reader reader = read_commands(file->bytes, file->length);
	struct command_line line;
	bool ours = false;

	if (file->parsed.root || file->syntax == CONFIG_JSON)
		return false;
	while (bor_next_line(&reader, &line)) {
		/* A model file shares `load` and `dropv` with models.txt. */
		if (is_word(word_of(&line, 0), "anim"))
			return false;
		ours |= is_telltale(&line, expects(file->path));
	}
	*claim = (struct claim){.turns_on = true, .edition = OB_4_0};
	return ours;
}

/* The game has scores of commands that are no concern of ours, so only a near miss is news. */
static void warn_if_misspelt(struct loading *loading, const struct command_line *line)
{
	struct suggestion suggestion = {.typed = word_of(line, 0)};

	FOR_EACH_FIELD(setting, openbor_system.tables[SETTINGS])
		if (!setting->hidden)
			suggestion_offer(&suggestion, setting->name);
	if (suggestion_is_close(&suggestion))
		loading_warn_unknown_key(loading, line->number, word_of(line, 0));
}

static union value value_of(struct loading *loading, const struct field *setting,
                            const struct command_line *line)
{
	char speeds[3][NUMBER_SIZE];

	if (setting->slot != OB_DROPV)
		return (union value){bor_integer(word_of(line, 1))};
	for (size_t axis = 0; axis < COUNT_OF(speeds); axis++)
		number_write(speeds[axis], bor_real(word_of(line, 1 + axis)), FLOAT_DECIMALS);
	return (union value){.text = arena_printf(&loading->rules->memory, "%s %s %s", speeds[0],
	                                          speeds[1], speeds[2])};
}

static void enter_unmodelled(struct loading *loading)
{
	struct command_reader reader = read_commands(loading->file->bytes, loading->file->length);
	struct command_line line;
	struct text lines = {0};

	while (bor_next_line(&reader, &line))
		bor_gather_unmodelled(&lines, MODELS_TXT, &line);
	bor_enter_unmodelled(loading->rules, "models.txt", &lines, loading_place(loading, 0));
	text_free(&lines);
}

static bool load(struct loading *loading)
{
	struct command_reader reader = read_commands(loading->file->bytes, loading->file->length);
	struct command_line line;

	while (bor_next_line(&reader, &line)) {
		const struct field *setting = setting_named(word_of(&line, 0));

		if (setting &&
		    !loading_set(loading, setting, value_of(loading, setting, &line), line.number))
			return false;
		if (!setting && !bor_names_model(&line))
			warn_if_misspelt(loading, &line);
	}
	enter_unmodelled(loading);
	return bor_load_models(loading);
}

const struct loader bor_loader = {.expects = expects, .recognises = recognises, .load = load};
