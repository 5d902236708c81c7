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

	PUSH(assigns ? &options->assignments : &options->operands, text);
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
	for (int code;
	     read && (code = getopt_long(argc, argv, text_string(&letters), longs, NULL)) != -1;)
		read = take_code(options, code, argv[optind - 1], diag);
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

	for (size_t i = 0; !options->command_named && i < commands->count; i++)
		if (strcmp(first, commands->items[i].name) == 0 && access(first, F_OK) != 0)
			return FAIL(diag, "the command comes first: hitcalc %s [OPTION...]", first);
	return true;
}

static bool settle(struct options *options, struct diag *diag)
{
	options->mode = options->fight ? MODE_FIGHT
	                : options->ttk ? MODE_TTK
	                               : options->command->mode;
	options->dice.seeded |= options->plan.trials > 0;
	if (options->fight && options->ttk)
		return FAIL(diag, "--fight and --ttk exclude each other");
	if (options->mode != MODE_TTK && (options->plan.trials > 0 || options->plan.within >= 0))
		return FAIL(diag, "--trials and --within need --ttk");
	if (options->output &&
	    list_has("xlsx|xls|ods",
	             strrchr(options->output, '.') ? strrchr(options->output, '.') + 1 : ""))
		return FAIL(diag,
		            "%s: workbooks are not written; name a .csv file, with --format excel",
		            options->output);
	if (options->all && options->columns)
		return FAIL(diag, "--all and --columns exclude each other");
	if (options->assignments.count > 0 && !(options->command->abilities & READS_HITS))
		return FAIL(diag, "%s reads no hits, so it takes no assignment such as " QUOTED,
		            options->command->name, options->assignments.items[0]);
	return true;
}

bool options_parse(struct options *options, const struct commands *commands, int argc, char **argv,
                   struct diag *diag)
{
	*options = (struct options){.command = &commands->items[0],
	                            .format = &formats[FORMAT_CSV],
	                            .precision = USUAL_PRECISION,
	                            .plan = {.hit_limit = TTK_HIT_LIMIT, .within = -1}};
	if (argc > 1 && !find_command(options, commands, argv[1], diag))
		return false;
	return read_arguments(options, argc - options->command_named, argv + options->command_named,
	                      diag) &&
	       check_order(options, commands, diag) && settle(options, diag);
}

void options_free(struct options *options)
{
	free(options->systems.items);
	free(options->configs.items);
	free(options->stages.items);
	free(options->rosters.items);
	free(options->assignments.items);
	free(options->operands.items);
}
