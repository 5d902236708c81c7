#include "cli/commands.h"
#include "support/standard_streams.h"
#include "systems/registry.h"

#define HITS "[OPTION...] [COLUMN=VALUE...] [FILE...]"
#define READER (USES_RULES | READS_HITS)
#define FILTER (READER | WRITES_TABLE | PICKS_COLUMNS | WRITES_ROWS)
#define ANY_DICE (MAY_AVERAGE | MAY_WEIGH)
#define TO_THE_DEATH (MAY_REPEAT | MAY_DUEL)

/* clang-format off */
#define STAGE(name, what) \
	{name, run_command, FILTER | ANY_DICE, HITS, "each row, then " what, name " hits.csv", .is_stage = true}
/* clang-format on */

static const struct command table[] = {
	{"run", run_command, FILTER | ANY_DICE, HITS, "each row, then its main outcomes",
         .example = "-n attacker=zombie,warden position=chest defender.armor=0..20/5 -t"},
	STAGE("locate", "where the hit lands"),
	STAGE("attack", "the damage that comes in"),
	STAGE("dodge", "the chance to dodge"),
	STAGE("block", "what the guard does"),
	STAGE("mitigate", "what armor, defense and resistances stop"),
	STAGE("effects", "build-ups and stuns"),
	STAGE("knockback", "how the defender is pushed"),
	STAGE("health", "the damage dealt and the health left"),
	{"explain", explain_command, READER | MAY_FIGHT | TO_THE_DEATH | MAY_AVERAGE, HITS,
         "each step of each hit, with its numbers and their sources",
         .example = "explain -n attacker=warden defender.armor=20 position=chest"},
	{"check", check_command,
         READER | WRITES_TABLE | MAY_FIGHT | TO_THE_DEATH | ANY_DICE | CHECKS, HITS,
         "the expect.* cells that do not hold",
         .example = "check -n attacker=zombie 'expect.dealt=<4'"},
	{"diff", diff_command,
         READER | WRITES_TABLE | PICKS_COLUMNS | TO_THE_DEATH | ANY_DICE | COMPARES,
         "OLD NEW " HITS, "the outcomes that differ between two sets of rules, and why",
         .example = "diff old/combat.json combat.json --format markdown"},
	{"fight", run_command, FILTER, HITS,
         "the rows as a timeline, with what happens between them", "fight -r roster.csv duel.csv",
         .mode = &fight_mode},
	{"ttk", run_command, FILTER | MAY_REPEAT | ANY_DICE, HITS,
         "each row, then the hits and the time to kill",
         "ttk -n attacker=zombie,warden defender.armor=0..20/5", .mode = &ttk_mode},
	{"duel", run_command, FILTER | MAY_DUEL | ANY_DICE, HITS,
         "each row, then who wins when both sides strike",
         "duel --exact -s vanilla -n attacker=zombie defender=skeleton,spider", .mode = &duel_mode},
	{"odds", odds_command,
         READER | WRITES_TABLE | PICKS_COLUMNS | TO_THE_DEATH | ANY_DICE | LISTS_ODDS, HITS,
         "each row once for each result that it can have, with its chance",
         .example = "odds --ttk -s vanilla -n attacker=skeleton defender.armor_set=iron"},
	{"solve", solve_command,
         READER | WRITES_TABLE | PICKS_COLUMNS | TO_THE_DEATH | ANY_DICE | SOLVES,
         "--for COLUMN=LOW..HIGH --target OUTCOME=VALUE " HITS,
         "each row with the lowest value that reaches a target",
         .example = "solve -n attacker=vindicator --for defender.armor=0..30 --target dealt=9"},
	{"plot", plot_command, READER | MAY_FIGHT | TO_THE_DEATH | ANY_DICE | PLOTS,
         "-x COLUMN -y OUTCOME " HITS, "a chart: as text, or with -o as SVG or PNG",
         .example = "plot -n damage=10 defender.armor=0..20 -x defender.armor -y dealt"},
	{"matrix", matrix_command,
         READER | WRITES_TABLE | MAY_FIGHT | TO_THE_DEATH | ANY_DICE | LAYS_OUT, HITS,
         "one outcome, with a row and a column for each value of two inputs",
         .example = "matrix --ttk -s vanilla -n attacker=@hostile defender.armor_set=@all -t"},
	{"rank", rank_command, READER | WRITES_TABLE | TO_THE_DEATH | ANY_DICE | RANKS, HITS,
         "the settings and stats that move an outcome most",
         .example = "rank -n attacker=zombie,warden defender.armor_set=iron position=chest -t"},
	{"report", report_command, READER | WRITES_TABLE | TO_THE_DEATH | ANY_DICE | REPORTS, HITS,
         "one page about a pack: as Markdown, or with -o as HTML or a workbook",
         .example = "report -c ~/pack -o balance.html"},
	{"rules", rules_command, USES_RULES | WRITES_TABLE, "[OPTION...]",
         "every setting in force, and warnings about the config files",
         .example = "rules -c ~/pack --strict"},
	{"import", import_command, USES_RULES, "PACK [-o FOLDER] [OPTION...]",
         "a modpack's gear and mobs, as sheets for --items and -r",
         .example = "import ~/pack -o sheets"},
	{"list", list_command, USES_RULES | WRITES_TABLE, "TOPIC [OPTION...]",
         "the systems, columns, stats, outcomes and other names",
         .example = "list stats -s dragonminez -t"},
	{"completion", completion_command, 0, "bash|zsh|fish", "a completion script for that shell",
         .example = "completion bash"},
};

static const struct commands commands = {table, COUNT_OF(table)};

static enum status dispatch(struct session *session)
{
	struct text version = {0};

	if (session->options.help)
		return help_command(session);
	if (!session->options.version)
		return session->options.command->run(session);
	text_add(&version, "hitcalc " HITCALC_VERSION "\n");
	return session_write_text(session, &version);
}

int main(int argc, char **argv)
{
	struct session session = {
		.commands = &commands, .catalog = &catalog, .version = HITCALC_VERSION};
	enum status status = STATUS_TROUBLE;

	standard_streams_prepare();
	if (session_open(&session, argc, argv))
		status = dispatch(&session);
	if (status == STATUS_TROUBLE && session.messages.error.message[0])
		say("%s", session.messages.error.message);
	session_close(&session);
	return (int)status;
}
