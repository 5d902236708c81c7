#include "cli/options.h"

#include "support/memory.h"

#include <getopt.h>
#include <stdlib.h>
#include <unistd.h>

enum { FIRST_LONG_CODE = 256, OPERAND_CODE = 1 };

bool option_applies(const struct option_row *option, const struct command *command)
{
	return option->needs == 0 || (option->needs & command->abilities) != 0;
}

static void add_operand(struct options *options, const char *text)
{
	bool assigns = text[strcspn(text, "=/")] == '=';

	PUSH(assigns ? &options->input.assignments : &options->operands, text);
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
	if (options->command_named || word[0] == '-' || strpbrk(word, "./=") ||
	    access(word, F_OK) == 0)
		return true;
	diag_set(diag, QUOTED " is neither a command nor a file", word);
	if (!suggestion_append(&suggestion, "", diag))
		diag_append(diag, "; see `hitcalc --help`");
	return false;
}

static bool take_option(struct options *options, const struct option_row *option, const char *text,
                        struct diag *diag)
{
	void *member = (char *)options + option->offset;

	if (!option_applies(option, options->command))
		return FAIL(diag, "%s has no --%s; see `hitcalc %s --help`", options->command->name,
		            option->name, options->command->name);
	if (option->argument == NO_ARGUMENT)
		*(bool *)member = true;
	else if (option->argument == ONE_STRING)
		*(const char **)member = text;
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

static bool read_arguments(struct options *options, int argc, char **argv, struct diag *diag)
{
	struct option *longs = allocate(option_count + 1, sizeof(*longs));
	struct text letters = {0};
	bool read = true;

	text_add(&letters, "-:");
	for (size_t i = 0; i < option_count; i++) {
		const struct option_row *row = &option_rows[i];

		longs[i] = (struct option){row->name,
		                           row->placeholder ? required_argument : no_argument, NULL,
		                           FIRST_LONG_CODE + (int)i};
		if (row->letter)
			text_printf(&letters, "%c%s", row->letter, row->placeholder ? ":" : "");
	}
	optind = 0;
	while (read) {
		int code = getopt_long(argc, argv, text_string(&letters), longs, NULL);

		if (code == -1)
			break;
		read = take_code(options, code, argv[optind - 1], diag);
	}
	while (read && optind < argc)
		add_operand(options, argv[optind++]);
	text_free(&letters);
	free(longs);
	return read;
}

static bool check_order(const struct options *options, const struct commands *commands,
                        struct diag *diag)
{
	const char *first = options->operands.count ? options->operands.items[0] : "";

	if (options->command_named)
		return true;
	for (size_t i = 0; i < commands->count; i++)
		if (strcmp(first, commands->items[i].name) == 0 && access(first, F_OK) != 0)
			return FAIL(diag, "the command comes first: hitcalc %s [OPTION...]", first);
	return true;
}

static bool check_combination(const struct options *options, struct diag *diag)
{
	const struct ttk_plan *plan = &options->play.plan;
	const struct strings *assignments = &options->input.assignments;
	const char *path = options->output.path;
	const char *ending = path ? strrchr(path, '.') : NULL;

	if (options->fight && options->ttk)
		return FAIL(diag, "--fight and --ttk exclude each other");
	if (!options->play.mode->is_summary && (plan->trials > 0 || plan->within >= 0))
		return FAIL(diag, "--trials and --within need --ttk");
	if (ending && list_has("xlsx|xls|ods", ending + 1))
		return FAIL(diag,
		            "%s: workbooks are not written; name a .csv file, with --format excel",
		            path);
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
	return options->command->mode ? options->command->mode : &hit_mode;
}

static unsigned optional_stages(const struct command *command)
{
	unsigned stages = 0;

	if (command->mode)
		return 0;
	if (command->abilities & MAY_FIGHT)
		stages |= fight_mode.stages;
	if (command->abilities & MAY_REPEAT)
		stages |= ttk_mode.stages;
	return stages;
}

/* Fills in what follows from the command and the other options. */
static void complete(struct options *options)
{
	const struct command *command = options->command;

	options->play.mode = choose_mode(options);
	if (options->play.plan.trials > 0)
		options->play.dice.mode = DICE_SEEDED;
	options->load.hints = options->input.hints;
	options->layout.play = &options->play;
	options->layout.stage = command->is_stage ? command->name : NULL;
	options->layout.optional_stages = optional_stages(command);
	options->output.pads_point = options->input.hints.mark == MARK_COMMA;
}

bool options_parse(struct options *options, const struct commands *commands, int argc, char **argv,
                   struct diag *diag)
{
	*options = (struct options){
		.command = &commands->items[0],
		.output = {.format = &formats[FORMAT_CSV], .precision = USUAL_PRECISION},
		.play.plan = {.hit_limit = TTK_HIT_LIMIT, .within = -1}};
	if (argc > 1 && !find_command(options, commands, argv[1], diag))
		return false;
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
	free(options->input.assignments.items);
	free(options->operands.items);
}
