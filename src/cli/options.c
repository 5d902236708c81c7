#include "cli/options.h"

#include "analysis/rank.h"
#include "support/disk.h"
#include "support/escape.h"
#include "support/file_ending.h"
#include "support/memory.h"
#include "support/typed_path.h"

#include <getopt.h>
#include <stdlib.h>

enum { FIRST_LONG_CODE = 256, OPERAND_CODE = 1 };

bool option_applies(const struct option_row *option, const struct command *command)
{
	return option->needs == 0 || (option->needs & command->abilities) != 0;
}

static void add_word(struct text *words, const char *word)
{
	text_put(words, ' ');
	escape_for_shell(words, word);
}

static void add_option_words(struct text *words, const struct option_row *option, const char *value)
{
	if (option->letter)
		text_printf(words, " -%c", option->letter);
	else
		text_printf(words, " --%s", option->name);
	if (option->placeholder)
		add_word(words, value);
}

static void add_operand(struct options *options, const char *typed)
{
	const char *path = typed_path(typed);
	bool assigns = path[strcspn(path, "=/")] == '=';

	add_word(&options->row_words, assigns ? typed : path);
	add_word(&options->command_words, assigns ? typed : path);
	if (assigns)
		PUSH(&options->input.assignments, typed);
	else
		typed_path_expand(path, &options->operands);
}

static bool takes_path(const struct option_row *option)
{
	return option->placeholder && list_has("FILE|PATH|OLD", option->placeholder);
}

/* A first word that is no command and no file was most likely meant as a command. */
static bool find_command(struct options *options, const struct commands *commands, const char *word,
                         struct diag *diag)
{
	struct suggestion suggestion = {.typed = word};

	for (size_t i = 0; i < commands->count; i++) {
		suggestion_offer(&suggestion, commands->items[i].name);
		if (strcmp(word, commands->items[i].name) == 0) {
			options->command = &commands->items[i];
			options->command_named = true;
		}
	}
	if (options->command_named || word[0] == '-' || strpbrk(typed_path(word), "./=") ||
	    disk_has(word))
		return true;
	diag_set(diag, QUOTED " is neither a command nor a file", word);
	if (!suggestion_append(&suggestion, "", diag))
		diag_append(diag, "; see `hitcalc --help`");
	return false;
}

static bool refuse_for_command(const struct option_row *option, const struct command *command,
                               struct diag *diag)
{
	/* Each of these modes has a command that writes its rows. */
	if ((command->abilities & WRITES_ROWS) && list_has("fight|ttk|duel", option->name) &&
	    strcmp(command->name, option->name) != 0)
		return FAIL(diag, "%s has no --%s; use `hitcalc %s`", command->name, option->name,
		            option->name);
	return FAIL(diag, "%s has no --%s; see `hitcalc %s --help`", command->name, option->name,
	            command->name);
}

static bool take_option(struct options *options, const struct option_row *option, const char *text,
                        struct diag *diag)
{
	void *member = (char *)options + option->offset;

	if (!option_applies(option, options->command))
		return refuse_for_command(option, options->command, diag);
	if (takes_path(option))
		text = typed_path(text);
	if (option->shapes == SHAPES_RULES)
		add_option_words(&options->rule_words, option, text);
	if (option->shapes != SHAPES_NOTHING)
		add_option_words(&options->command_words, option, text);
	if (option->argument == NO_ARGUMENT)
		*(bool *)member = true;
	else if (option->argument == ONE_STRING)
		*(const char **)member = text;
	else if (option->argument == MANY_STRINGS && takes_path(option))
		typed_path_expand(text, member);
	else if (option->argument == MANY_STRINGS)
		PUSH((struct strings *)member, text);
	else if (!option->parse(options, text, diag))
		return FAIL_AT(diag, "--%s: ", option->name);
	return true;
}

static bool refuse_option(int code, const char *typed, struct diag *diag)
{
	struct suggestion suggestion = {.typed = typed};

	if (code == ':')
		return FAIL(diag, "%.80s needs a value", typed);
	if (optopt > 0 && optopt < FIRST_LONG_CODE)
		return FAIL(diag, "unknown option -%c; see `hitcalc --help`", optopt);
	for (size_t i = 0; i < option_count; i++)
		suggestion_offer(&suggestion, option_rows[i].name);
	diag_set(diag, "unknown option %.80s", typed);
	if (!suggestion_append(&suggestion, "--", diag))
		diag_append(diag, "; see `hitcalc --help`");
	return false;
}

static bool take_code(struct options *options, int code, const char *typed, struct diag *diag)
{
	if (code == OPERAND_CODE) {
		add_operand(options, optarg);
		return true;
	}
	for (size_t i = 0; i < option_count; i++)
		if (code == option_rows[i].letter || code == FIRST_LONG_CODE + (int)i)
			return take_option(options, &option_rows[i], optarg, diag);
	return refuse_option(code, typed, diag);
}

struct getopt_tables {
	struct option *items;
	size_t count;
	size_t capacity;
	struct text letters;
	struct arena memory;
};

static size_t count_starting_alike(const char *name, size_t length, bool newer)
{
	size_t count = 0;

	for (size_t i = 0; i < option_count; i++)
		count += option_rows[i].is_newer == newer &&
		         strncmp(option_rows[i].name, name, length) == 0;
	return count;
}

/* Spells out each short form that a newer option would make ambiguous, such as --ex. */
static void keep_short_forms(struct getopt_tables *tables, struct option option)
{
	const char *name = option.name;

	for (size_t length = 1; length < strlen(name); length++) {
		if (count_starting_alike(name, length, true) == 0)
			return;
		if (count_starting_alike(name, length, false) > 1)
			continue;
		option.name = arena_copy(&tables->memory, name, length);
		PUSH(tables, option);
	}
}

static void make_getopt_tables(struct getopt_tables *tables)
{
	text_add(&tables->letters, "-:");
	for (size_t i = 0; i < option_count; i++) {
		const struct option_row *row = &option_rows[i];
		const struct option option = {row->name,
		                              row->placeholder ? required_argument : no_argument,
		                              NULL, FIRST_LONG_CODE + (int)i};

		PUSH(tables, option);
		if (!row->is_newer)
			keep_short_forms(tables, option);
		if (row->letter)
			text_printf(&tables->letters, "%c%s", row->letter,
			            row->placeholder ? ":" : "");
	}
	PUSH(tables, (struct option){0});
}

static bool read_arguments(struct options *options, int argc, char **argv, struct diag *diag)
{
	struct getopt_tables tables = {0};
	bool read = true;

	make_getopt_tables(&tables);
	optind = 0;
	while (read) {
		int code =
			getopt_long(argc, argv, text_string(&tables.letters), tables.items, NULL);

		if (code == -1)
			break;
		read = take_code(options, code, argv[optind - 1], diag);
	}
	while (read && optind < argc)
		add_operand(options, argv[optind++]);
	text_free(&tables.letters);
	free(tables.items);
	arena_free(&tables.memory);
	return read;
}

static bool check_order(const struct options *options, const struct commands *commands,
                        struct diag *diag)
{
	const char *first = options->operands.count ? options->operands.items[0] : "";

	if (options->command_named)
		return true;
	for (size_t i = 0; i < commands->count; i++)
		if (strcmp(first, commands->items[i].name) == 0 && !disk_has(first))
			return FAIL(diag, "the command comes first: hitcalc %s [OPTION...]", first);
	return true;
}

static bool check_modes(const struct options *options, struct diag *diag)
{
	const struct command *command = options->command;

	if (options->fight + options->ttk + options->duel > 1)
		return FAIL(diag, "--fight, --ttk and --duel exclude each other");
	if (command->mode && command->mode != options->play.mode)
		return FAIL(diag, "%s has no --%s; use `hitcalc %s`", command->name,
		            options->play.mode->name, options->play.mode->name);
	return true;
}

static bool check_play(const struct options *options, struct diag *diag)
{
	const struct play_options *play = &options->play;
	const struct plan *plan = &play->plan;

	if (!check_modes(options, diag))
		return false;
	if (play->mode->is_log && play_gives_means(play))
		return FAIL(
			diag,
			"a fight is one timeline, so it has no --%s; use --seed, or ttk or duel",
			plan->exact ? "exact" : "trials");
	if (play->lists_odds && plan->exact && options->has_seed)
		return FAIL(diag, "odds takes --seed only with --trials; else it rolls no dice");
	if (plan->exact && (plan->trials > 0 || options->has_seed))
		return FAIL(diag, "--exact rolls no dice, so it excludes --%s",
		            plan->trials > 0 ? "trials" : "seed");
	if ((plan->within >= 0 || plan->within_hits >= 0) &&
	    !(play->mode->stages & STAGE_BIT(STAGE_WITHIN)))
		return FAIL(diag, "--within and --within-hits need --ttk");
	if (play->lists_odds && (plan->within >= 0 || plan->within_hits >= 0))
		return FAIL(diag,
		            "odds has no --within or --within-hits; see its column cumulative");
	if (plan->trials > 0 && !play->mode->is_summary &&
	    !(options->command->abilities & MAY_WEIGH))
		return FAIL(diag, "%s --trials needs --ttk or --duel; for one hit, use --seed",
		            options->command->name);
	return true;
}

static bool check_workbook_output(const struct options *options, struct diag *diag)
{
	const char *path = options->output.path ? options->output.path : "";
	const struct format *format = options->output.format;

	if (has_ending(path, "xls|xlsm|ods"))
		return FAIL(diag,
		            "%s: the only workbook that is written is .xlsx, which every "
		            "spreadsheet opens",
		            path);
	if (has_ending(path, "xlsx") && !format->is_workbook)
		return FAIL(diag, "%s: that name is a workbook's, but the format is %s", path,
		            format->name);
	if (format->is_workbook &&
	    (options->help || options->version || !(options->command->abilities & WRITES_TABLE)))
		return FAIL(diag, "%s: this output is no table, so it cannot be a workbook",
		            *path ? path : "--format xlsx");
	return true;
}

static bool check_combination(const struct options *options, struct diag *diag)
{
	const struct strings *assignments = &options->input.assignments;

	if (!check_play(options, diag) || !check_workbook_output(options, diag))
		return false;
	if (options->layout.all && options->layout.columns)
		return FAIL(diag, "--all and --columns exclude each other");
	if (assignments->count > 0 && !(options->command->abilities & READS_HITS))
		return FAIL(diag, "%s reads no hits, so it takes no assignment such as " QUOTED,
		            options->command->name, assignments->items[0]);
	return true;
}

static const struct play_mode *choose_mode(const struct options *options)
{
	if (options->fight)
		return &fight_mode;
	if (options->ttk)
		return &ttk_mode;
	if (options->duel)
		return &duel_mode;
	if (options->command->mode)
		return options->command->mode;
	return play_gives_means(&options->play) ? &mean_hit_mode : &hit_mode;
}

static unsigned optional_stages(const struct command *command)
{
	unsigned stages = 0;

	if (command->mode)
		return 0;
	if (command->abilities & MAY_FIGHT)
		stages |= fight_mode.stages;
	if (command->abilities & MAY_REPEAT)
		stages |= ttk_mode.stages & ~STAGE_BIT(STAGE_CUMULATIVE);
	if (command->abilities & MAY_DUEL)
		stages |= duel_mode.stages;
	return stages;
}

static void complete_play(struct options *options)
{
	struct play_options *play = &options->play;

	play->lists_odds = options->command->abilities & LISTS_ODDS;
	if (play->lists_odds && play->plan.trials == 0)
		play->plan.exact = true;
	if (play->plan.exact)
		play->dice.mode = DICE_SCRIPTED;
	else if (play->plan.trials > 0 || options->has_seed)
		play->dice.mode = DICE_SEEDED;
	play->mode = choose_mode(options);
}

/* Fills in what follows from the command and the other options. */
static void complete(struct options *options)
{
	const struct command *command = options->command;

	complete_play(options);
	options->load.hints = options->input.hints;
	options->layout.play = &options->play;
	options->layout.stage = command->is_stage ? command->name : NULL;
	options->layout.optional_stages = optional_stages(command);
	if (!options->format_stated && options->output.path &&
	    has_ending(options->output.path, "xlsx"))
		options->output.format = &formats[FORMAT_XLSX];
	options->output.tab.name = command->abilities & WRITES_ROWS ? "results" : command->name;
	options->output.pads_point = options->input.hints.mark == MARK_COMMA;
}

bool options_parse(struct options *options, const struct commands *commands, int argc, char **argv,
                   struct diag *diag)
{
	*options = (struct options){
		.command = &commands->items[0],
		.step = USUAL_STEP,
		.output = {.format = &formats[FORMAT_CSV], .precision = USUAL_PRECISION},
		.play.plan = USUAL_PLAN};
	if (argc > 1 && !find_command(options, commands, argv[1], diag))
		return false;
	text_printf(&options->command_words, "hitcalc %s", options->command->name);
	int skipped = options->command_named ? 1 : 0;

	if (!read_arguments(options, argc - skipped, argv + skipped, diag))
		return false;
	if (!check_order(options, commands, diag))
		return false;
	complete(options);
	return check_combination(options, diag);
}

void options_free(struct options *options)
{
	free(options->load.systems.items);
	free(options->load.configs.items);
	free(options->load.stages.items);
	free(options->load.rosters.items);
	free(options->load.items.items);
	free(options->input.assignments.items);
	free(options->operands.items);
	text_free(&options->rule_words);
	text_free(&options->row_words);
	text_free(&options->command_words);
}
