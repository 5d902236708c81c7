#include "cli/options.h"

#include <errno.h>
#include <stdlib.h>

enum { THREAD_LIMIT = 256, TRIAL_LIMIT = 1000000, BUDGET_LIMIT = 100000000 };

static bool read_whole(const char *text, long low, long high, long *whole, struct diag *diag)
{
	char *end;

	errno = 0;
	*whole = strtol(text, &end, 10);
	return (end != text && *end == '\0' && errno == 0 && *whole >= low && *whole <= high) ||
	       FAIL(diag, QUOTED " is not a whole number from %ld to %ld", text, low, high);
}

static bool parse_seed(struct options *options, const char *text, struct diag *diag)
{
	char *end;

	errno = 0;
	options->play.dice.seed = strtoull(text, &end, 10);
	options->has_seed = true;
	return (end != text && *end == '\0' && errno == 0) ||
	       FAIL(diag, QUOTED " is not a whole number of at most 64 bits", text);
}

static bool parse_precision(struct options *options, const char *text, struct diag *diag)
{
	long precision;
	bool read = read_whole(text, 0, PRECISION_LIMIT, &precision, diag);

	options->precision_stated = true;
	options->output.precision = (int)precision;
	return read;
}

static bool parse_threads(struct options *options, const char *text, struct diag *diag)
{
	return read_whole(text, 1, THREAD_LIMIT, &options->threads, diag);
}

static bool parse_trials(struct options *options, const char *text, struct diag *diag)
{
	return read_whole(text, 1, TRIAL_LIMIT, &options->play.plan.trials, diag);
}

static bool parse_within(struct options *options, const char *text, struct diag *diag)
{
	return number_read(text, MARK_ASSUMED_POINT, PERCENT_REFUSED, &options->play.plan.within,
	                   diag) &&
	       (options->play.plan.within >= 0 || FAIL(diag, QUOTED " is negative", text));
}

static bool parse_within_hits(struct options *options, const char *text, struct diag *diag)
{
	return read_whole(text, 0, HIT_LIMIT, &options->play.plan.within_hits, diag);
}

static bool parse_budget(struct options *options, const char *text, struct diag *diag)
{
	options->budget_stated = true;
	return read_whole(text, 1, BUDGET_LIMIT, &options->play.plan.replay_budget, diag);
}

static bool parse_format(struct options *options, const char *text, struct diag *diag)
{
	static const struct field choice = {WORD(0, formats)};
	union value value;

	if (field_read(&choice, text, MARK_POINT, &value, diag) != FIELD_OK)
		return false;
	options->format_stated = true;
	options->output.format = &formats[(size_t)value.number];
	return true;
}

static bool parse_reduce(struct options *options, const char *text, struct diag *diag)
{
	static const struct field choice = {WORD(0, reduction_names)};
	union value value;

	if (field_read(&choice, text, MARK_POINT, &value, diag) != FIELD_OK)
		return false;
	options->matrix.reduction = (enum reduction)value.number;
	options->matrix.reduction_stated = true;
	return true;
}

static bool parse_step(struct options *options, const char *text, struct diag *diag)
{
	double percent;

	if (!number_read(text, MARK_ASSUMED_POINT, PERCENT_AS_WRITTEN, &percent, diag))
		return false;
	if (percent < 1 && !strchr(text, '%'))
		return FAIL(diag, QUOTED " could be a share or a percent; write the percent sign",
		            text);
	if (percent <= 0 || percent > 100)
		return FAIL(diag, QUOTED " is not above 0%% and at most 100%%", text);
	options->step = percent / 100;
	return true;
}

static bool parse_table(struct options *options, const char *text, struct diag *diag)
{
	(void)text;
	return parse_format(options, formats[FORMAT_TABLE].name, diag);
}

static bool parse_delimiter(struct options *options, const char *text, struct diag *diag)
{
	if (strcmp(text, "\\t") == 0 || same_keyword(text, "tab"))
		text = "\t";
	options->input.hints.delimiter = text[0];
	return (strlen(text) == 1 && !strchr("\"\r\n", text[0])) ||
	       FAIL(diag, QUOTED " is not one character other than a quote, or `tab`", text);
}

static bool parse_decimal(struct options *options, const char *text, struct diag *diag)
{
	bool comma = same_keyword(text, "comma");

	options->input.hints.mark = comma ? MARK_COMMA : MARK_POINT;
	return comma || same_keyword(text, "point") ||
	       FAIL(diag, QUOTED " is neither point nor comma", text);
}

#define SETS(member) .argument = NO_ARGUMENT, .offset = offsetof(struct options, member)
#define STORES(member) .argument = ONE_STRING, .offset = offsetof(struct options, member)
#define COLLECTS(member) .argument = MANY_STRINGS, .offset = offsetof(struct options, member)
#define PARSES(function) .argument = PARSED, .parse = (function)

#define NEWER .is_newer = true

const struct option_row option_rows[] = {
	{"system", 's', "NAME[@EDITION],...", "turn these systems on", USES_RULES,
         COLLECTS(load.systems), .shapes = SHAPES_RULES},
	{"config", 'c', "PATH", "a game's config file, or a folder to search; later wins",
         USES_RULES, COLLECTS(load.configs), .shapes = SHAPES_RULES},
	{"stage", 0, "STAGE=SYSTEM", "take dodge, block or mitigate from SYSTEM, or none",
         USES_RULES, COLLECTS(load.stages), .shapes = SHAPES_RULES},
	{"roster", 'r', "FILE", "a sheet of combatants; later wins", USES_RULES,
         COLLECTS(load.rosters), .shapes = SHAPES_RULES},
	{"items", 0, "FILE", "a sheet of armor and weapons; later wins", USES_RULES,
         COLLECTS(load.items), .shapes = SHAPES_RULES, NEWER},
	{"no-input", 'n', NULL, "start from one empty row instead of a file", READS_HITS,
         SETS(input.no_input)},
	{"seed", 0, "N", "roll dice", READS_HITS, PARSES(parse_seed)},
	{"fight", 0, NULL, "work on the outcomes of fight", MAY_FIGHT, SETS(fight)},
	{"ttk", 0, NULL, "work on the outcomes of ttk", MAY_REPEAT, SETS(ttk)},
	{"duel", 0, NULL, "work on the outcomes of duel", MAY_DUEL, SETS(duel), NEWER},
	{"trials", 0, "N", "roll dice, and average N trials", MAY_AVERAGE, PARSES(parse_trials)},
	{"exact", 0, NULL, "weigh every way that the dice can fall", MAY_WEIGH,
         SETS(play.plan.exact), NEWER},
	{"budget", 0, "N", "sample a row whose exact odds take over N replays", MAY_WEIGH,
         PARSES(parse_budget), NEWER},
	{"within", 0, "SECONDS", "for ttk: add the chance to kill in this time", MAY_REPEAT,
         PARSES(parse_within)},
	{"within-hits", 0, "N", "for ttk: add the chance to kill in N hits", MAY_REPEAT,
         PARSES(parse_within_hits), NEWER},
	{"junit", 0, "FILE", "also write each expectation as a JUnit test", CHECKS, STORES(junit)},
	{"tolerance", 0, "AMOUNT[%]", "ignore changes up to this size", COMPARES,
         STORES(tolerance)},
	{"for", 0, "COLUMN=LOW..HIGH", "the input or rule to search", SOLVES, STORES(solve_for)},
	{"target", 0, "OUTCOME=VALUE", "what to reach; <= and >= work too", SOLVES, STORES(target)},
	{"x-axis", 'x', "COLUMN", "what runs across the chart or matrix",
         PLOTS | LAYS_OUT | REPORTS, STORES(matrix.axes.x)},
	{"y-axis", 'y', "OUTCOME", "what is measured", PLOTS | LAYS_OUT | RANKS | REPORTS,
         STORES(matrix.axes.y)},
	{"by", 0, "COLUMN", "one line, bar or row for each of its values",
         PLOTS | LAYS_OUT | REPORTS, STORES(matrix.axes.by)},
	{"heatmap", 0, NULL, "draw -x against --by, with -y as colour", PLOTS, SETS(heatmap)},
	{"reduce", 0, "mean|min|max", "how rows that share a cell are combined", LAYS_OUT,
         PARSES(parse_reduce), NEWER},
	{"sort", 0, NULL, "order the rows and columns by their means", LAYS_OUT, SETS(matrix.sort),
         NEWER},
	{"step", 0, "PERCENT", "how far to move each value; 10% unless given", RANKS | REPORTS,
         PARSES(parse_step), NEWER},
	{"since", 0, "OLD", "begin with what changed since this side of a diff", REPORTS,
         STORES(since), NEWER},
	{"columns", 0, "A,B,...", "only these columns, in this order", PICKS_COLUMNS,
         STORES(layout.columns)},
	{"all", 0, NULL, "every outcome of the active systems", PICKS_COLUMNS, SETS(layout.all)},
	{"expect", 0, NULL, "name the outcomes expect.*, as a baseline for check", WRITES_ROWS,
         SETS(layout.expect)},
	{"keep-going", 0, NULL, "write a bad row with its message in an error column", WRITES_ROWS,
         SETS(layout.keep_going)},
	{"format", 0, "FORMAT", "csv, tsv, excel, excel-eu, table, markdown, jsonl or xlsx",
         WRITES_TABLE, PARSES(parse_format)},
	{"table", 't', NULL, "the same as --format table", WRITES_TABLE, PARSES(parse_table)},
	{"raw", 0, NULL, "no guard on cells that a spreadsheet would run", WRITES_TABLE,
         SETS(output.raw)},
	{"precision", 0, "N", "decimals to write; 4 unless given", USES_RULES,
         PARSES(parse_precision)},
	{"output", 'o', "FILE", "replace FILE once it is complete; for import, a folder", 0,
         STORES(output.path), .shapes = SHAPES_NOTHING},
	{"delimiter", 'd', "CHARACTER", "what splits the input's cells", USES_RULES,
         PARSES(parse_delimiter), .shapes = SHAPES_RULES},
	{"decimal", 0, "point|comma", "the input's decimal mark", USES_RULES, PARSES(parse_decimal),
         .shapes = SHAPES_RULES},
	{"encoding", 0, "NAME", "the input's encoding, such as UTF-16", USES_RULES,
         STORES(input.hints.encoding), .shapes = SHAPES_RULES},
	{"threads", 'j', "N", "how many to use; all cores unless given", USES_RULES,
         PARSES(parse_threads), .shapes = SHAPES_NOTHING},
	{"strict", 0, NULL, "make warnings errors", USES_RULES, SETS(strict)},
	{"quiet", 'q', NULL, "no warnings or progress", USES_RULES, SETS(quiet),
         .shapes = SHAPES_NOTHING},
	{"help", 'h', NULL, "show this help", 0, SETS(help)},
	{"version", 0, NULL, "show the version", 0, SETS(version)},
};

const size_t option_count = COUNT_OF(option_rows);
